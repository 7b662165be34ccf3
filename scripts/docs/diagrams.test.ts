import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { withDiagrams } from "./diagrams.ts";

const PAGE = fileURLToPath(new URL("../../docs/architecture.md", import.meta.url));

// To redraw them: npx vitest run scripts/docs --update
test("the architecture page draws the four machines as their tables stand", async () => {
  const page = withDiagrams(readFileSync(PAGE, "utf8"));
  expect(page.match(/stateDiagram-v2/g)).toHaveLength(4);
  await expect(page).toMatchFileSnapshot(PAGE);
});
