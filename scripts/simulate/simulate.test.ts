import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUGS } from "./bugs.ts";
import { historyOf } from "./generate/histories.ts";
import { patched } from "./plant.ts";
import { play } from "./play.ts";
import { merge } from "./tally.ts";

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
  "the history of seed %i breaks no promise",
  async (seed) => {
    const { violation, reached } = await play(historyOf(seed));
    expect(violation).toBeUndefined();
    expect(reached).toContain("transfer: done");
  },
);

test("a seed always gives the same history, of at least 50 steps", () => {
  expect(historyOf(1)).toEqual(historyOf(1));
  expect(historyOf(1)).not.toEqual(historyOf(2));
  expect(historyOf(1).steps.length).toBeGreaterThanOrEqual(50);
});

test.each(BUGS)("the patch still applies: $name", (bug) => {
  expect(() => patched(bug)).not.toThrow();
});

test("the judge imports nothing from the backend", () => {
  const folder = new URL("judge/", import.meta.url);
  for (const file of readdirSync(folder)) {
    expect(readFileSync(new URL(file, folder), "utf8")).not.toMatch(/from "[^"]*convex\//);
  }
});

test("the counts of two runs add up", () => {
  const first = { histories: 2, steps: 101, seconds: 4, failedSeeds: [], reached: { a: 2, b: 1 } };
  const second = { histories: 1, steps: 50, seconds: 2, failedSeeds: [9], reached: { b: 1, c: 1 } };
  expect(merge([first, second])).toEqual({
    histories: 3,
    steps: 151,
    seconds: 6,
    failedSeeds: [9],
    reached: { a: 2, b: 2, c: 1 },
  });
});
