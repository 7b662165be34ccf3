import { readFileSync } from "node:fs";
import * as z from "zod";

const Tally = z.object({
  seeds: z.array(z.int()),
  steps: z.number(),
  seconds: z.number(),
  failedSeeds: z.array(z.int()),
  /** The number of histories in which each fault or state came about. */
  reached: z.record(z.string(), z.number()),
});

export type Tally = z.infer<typeof Tally>;

export function readTally(file: string): Tally {
  const text = readFileSync(file, "utf8");
  try {
    return Tally.parse(JSON.parse(text));
  } catch (cause) {
    throw new Error(`${file} is not a file that --out wrote.`, { cause });
  }
}

export function merge(tallies: Tally[]): Tally {
  const sum: Tally = { seeds: [], steps: 0, seconds: 0, failedSeeds: [], reached: {} };
  for (const { seeds, steps, seconds, failedSeeds, reached } of tallies) {
    const repeated = seeds.find((seed) => sum.seeds.includes(seed));
    if (repeated !== undefined)
      throw new Error(`Seed ${repeated} is in two of the runs, and would count twice.`);
    sum.seeds.push(...seeds);
    sum.steps += steps;
    sum.seconds += seconds;
    sum.failedSeeds.push(...failedSeeds);
    for (const [name, count] of Object.entries(reached)) {
      sum.reached[name] = (sum.reached[name] ?? 0) + count;
    }
  }
  return sum;
}

export function headline({ seeds, steps, seconds, failedSeeds }: Tally): string {
  const failures = failedSeeds.length > 0 ? ` (seeds ${failedSeeds.join(", ")})` : "";
  return `${seeds.length} histories, ${steps} steps, ${failedSeeds.length} violations${failures}, ${Math.round(seconds)} s`;
}

export function report(tally: Tally): string {
  const names = Object.keys(tally.reached).sort();
  const lines = names.map((name) => `${String(tally.reached[name]).padStart(7)}  ${name}`);
  return ["Histories that reached each fault and state:", ...lines, headline(tally)].join("\n");
}
