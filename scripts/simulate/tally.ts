/** `reached` counts the histories in which each fault or state came about. */
export type Tally = {
  histories: number;
  steps: number;
  seconds: number;
  failedSeeds: number[];
  reached: Record<string, number>;
};

export function merge(tallies: Tally[]): Tally {
  const sum: Tally = { histories: 0, steps: 0, seconds: 0, failedSeeds: [], reached: {} };
  for (const { histories, steps, seconds, failedSeeds, reached } of tallies) {
    sum.histories += histories;
    sum.steps += steps;
    sum.seconds += seconds;
    sum.failedSeeds.push(...failedSeeds);
    for (const [name, count] of Object.entries(reached)) {
      sum.reached[name] = (sum.reached[name] ?? 0) + count;
    }
  }
  return sum;
}

export function headline({ histories, steps, seconds, failedSeeds }: Tally): string {
  const failures = failedSeeds.length > 0 ? ` (seeds ${failedSeeds.join(", ")})` : "";
  return `${histories} histories, ${steps} steps, ${failedSeeds.length} violations${failures}, ${Math.round(seconds)} s`;
}

export function report(tally: Tally): string {
  const names = Object.keys(tally.reached).sort();
  const lines = names.map((name) => `${String(tally.reached[name]).padStart(7)}  ${name}`);
  return ["Histories that reached each fault and state:", ...lines, headline(tally)].join("\n");
}
