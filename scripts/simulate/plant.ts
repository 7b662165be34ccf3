import { patched } from "./backends.ts";
import { BUGS, type Bug } from "./bugs.ts";
import { historyOf } from "./generate/histories.ts";
import { play } from "./play.ts";

/** Resolves to how the judge caught the bug, or to null if it did not. */
async function hunt({ patches, ...bug }: Bug, seeds: number[]): Promise<string | null> {
  for (const seed of bug.seed === undefined ? seeds : [bug.seed, ...seeds]) {
    const history = historyOf(seed);
    const { violation } = await play(history, { patches });
    // A patch that only makes the backend throw says nothing about the judge.
    if (!violation || /threw|broke/.test(violation.rule)) continue;
    if (bug.rule && violation.rule !== bug.rule) continue;
    if ((await play(history)).violation) throw new Error(`Seed ${seed} fails with no bug planted.`);
    return `seed ${seed}, ${violation.rule}`;
  }
  return null;
}

/** Resolves to whether every bug was caught. */
export async function plantAll(seeds: number[]): Promise<boolean> {
  for (const patch of BUGS.flatMap(({ patches }) => patches)) patched(patch);
  let caught = 0;
  for (const bug of BUGS) {
    const how = await hunt(bug, seeds);
    console.log(how ? `caught  ${bug.name}: ${how}` : `MISSED  ${bug.name}`);
    if (how) caught++;
  }
  console.log(`${caught} of ${BUGS.length} planted bugs were caught.`);
  return caught === BUGS.length;
}
