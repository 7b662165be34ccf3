import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format } from "prettier";
import { expect, test } from "vitest";
import { withEventTables } from "./events.ts";

const PAGE = fileURLToPath(new URL("../../docs/events.md", import.meta.url));

// To rewrite them: npx vitest run scripts/docs --update
test("events.md lists the events as their catalogue stands", async () => {
  const page = await format(withEventTables(readFileSync(PAGE, "utf8")), { parser: "markdown" });
  expect(page.match(/<!-- events: \w+ -->/g)).toHaveLength(2);
  await expect(page).toMatchFileSnapshot(PAGE);
});
