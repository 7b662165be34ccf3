import type { History } from "./history.ts";
import { play, type PlayOptions } from "./play.ts";

const without = <Fields extends object>(fields: Fields, name: string) =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => key !== name));

/** Drops runs of steps, ever shorter, and then settings, for as long as the same rule is broken. */
export async function shrink(
  history: History,
  rule: string,
  options?: PlayOptions,
): Promise<History> {
  let best = history;
  async function keepIfFailing(candidate: History): Promise<boolean> {
    const fails = (await play(candidate, options)).violation?.rule === rule;
    if (fails) best = candidate;
    return fails;
  }

  for (let size = Math.ceil(best.steps.length / 2); size >= 1;) {
    const before = best.steps.length;
    for (let end = before; end > 0; end -= size) {
      const from = Math.max(0, end - size);
      await keepIfFailing({ ...best, steps: best.steps.toSpliced(from, end - from) });
    }
    if (size > 1 || best.steps.length === before) size = Math.floor(size / 2);
  }
  for (const name of Object.keys(best.setup)) {
    await keepIfFailing({ ...best, setup: without(best.setup, name) });
  }
  for (const name of Object.keys(best.setup.behaviours ?? {})) {
    const behaviours = without(best.setup.behaviours!, name);
    await keepIfFailing({ ...best, setup: { ...best.setup, behaviours } });
  }
  return best;
}

export function printHistory({ setup, steps }: History): string {
  const lines = steps.map((step) => `    ${JSON.stringify(step)},`);
  return ["{", `  "setup": ${JSON.stringify(setup)},`, '  "steps": [', ...lines, "  ],", "}"].join(
    "\n",
  );
}
