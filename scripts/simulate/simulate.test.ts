import { readdirSync, readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { CONVEX_DIR, modulesIn } from "../sandbox/engine/modules.ts";
import { hasFirstRelease, patched, removeCopies } from "./backends.ts";
import { BUGS } from "./bugs.ts";
import { historyOf } from "./generate/histories.ts";
import { CRASH_SITES } from "./generate/faults.ts";
import { play } from "./play.ts";
import { SMALL_PAGES } from "./smallPages.ts";
import { merge } from "./tally.ts";

afterAll(removeCopies);

test.for([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
  "the history of seed %i breaks no promise",
  async (seed, { skip }) => {
    const history = historyOf(seed);
    const upgrades = history.steps.some((step) => step.do === "upgrade");
    skip(upgrades && !hasFirstRelease(), "It needs release 0.1.0 from git's history.");
    const { violation, reached } = await play(history);
    expect(violation).toBeUndefined();
    expect(reached).toContain("transfer: done");
  },
);

test("a seed always gives the same history, of at least 50 steps", () => {
  expect(historyOf(1)).toEqual(historyOf(1));
  expect(historyOf(1)).not.toEqual(historyOf(2));
  expect(historyOf(1).steps.length).toBeGreaterThanOrEqual(50);
});

test.each([...BUGS, { name: "small pages", patches: SMALL_PAGES }])(
  "the patch still applies: $name",
  ({ patches }) => {
    expect(() => patches.map((patch) => patched(patch))).not.toThrow();
  },
);

test.each(CRASH_SITES)("the backend has the function that a history crashes: %s", async (site) => {
  const [file, name] = site.split(/[: ]/);
  expect(await modulesIn(CONVEX_DIR).get(file)()).toHaveProperty(name);
});

test("the judge imports nothing from the backend", () => {
  const folder = new URL("judge/", import.meta.url);
  for (const file of readdirSync(folder, { recursive: true }).filter((name) =>
    name.endsWith(".ts"),
  )) {
    expect(readFileSync(new URL(file, folder), "utf8")).not.toMatch(/from "[^"]*convex\//);
  }
});

test("the counts of two runs add up, unless they share a seed", () => {
  const first = { seeds: [1, 2], steps: 101, seconds: 4, failedSeeds: [], reached: { a: 2, b: 1 } };
  const second = { seeds: [9], steps: 50, seconds: 2, failedSeeds: [9], reached: { b: 1, c: 1 } };
  expect(merge([first, second])).toEqual({
    seeds: [1, 2, 9],
    steps: 151,
    seconds: 6,
    failedSeeds: [9],
    reached: { a: 2, b: 2, c: 1 },
  });
  expect(() => merge([first, second, first])).toThrow("Seed 1 is in two of the runs");
});
