import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildApp, emptyDir } from "../scripts/browser/build.ts";

const CONVEX_URL = "https://example-123.convex.cloud";
const OF_THE_SANDBOX = [
  "/sandbox",
  "apiKey",
  "advanceSeconds",
  "Switch person",
  "Move the clock",
  "pm_card_",
  "two-minute tour",
  "sign-in-link",
];

async function build(mode, convexUrl) {
  const { dir, remove } = emptyDir();
  onTestFinished(remove);
  await buildApp(dir, mode, convexUrl);
  return fs
    .readdirSync(dir, { recursive: true })
    .filter((name) => /\.\w+$/.test(name))
    .map((name) => fs.readFileSync(path.join(dir, name), "utf8"))
    .join("\n");
}

test("nothing of the sandbox is in a production build", async () => {
  const sandbox = await build("sandbox");
  const production = await build("production", CONVEX_URL);

  expect(production.includes(CONVEX_URL)).toBe(true);
  expect(OF_THE_SANDBOX.filter((text) => sandbox.includes(text))).toEqual(OF_THE_SANDBOX);
  expect(OF_THE_SANDBOX.filter((text) => production.includes(text))).toEqual([]);
  expect([sandbox, production].map((code) => code.includes("js.stripe.com"))).toEqual([
    false,
    true,
  ]);
});

test("a production build says so when it has no deployment to talk to", async () => {
  await expect(build("production", "")).rejects.toThrow("VITE_CONVEX_URL is not set");
});
