import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { CONVEX_DIR } from "../sandbox/engine/modules.ts";
import { BUGS, type Bug } from "./bugs.ts";
import { historyOf } from "./generate/histories.ts";
import { play } from "./play.ts";

/** The text of a bug's file with the bug in it. Throws if the code has moved on. */
export function patched({ name, file, replace, by }: Bug): string {
  const parts = fs.readFileSync(path.join(CONVEX_DIR, file), "utf8").split(replace);
  if (parts.length === 2) return parts.join(by);
  throw new Error(`The patch for "${name}" matches convex/${file} ${parts.length - 1} times.`);
}

/** Resolves to how the judge caught the bug, or to null if it did not. */
async function hunt(bug: Bug, seeds: number[]): Promise<string | null> {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "holdback-bug-"));
  try {
    const dir = path.join(root, "convex");
    fs.cpSync(CONVEX_DIR, dir, { recursive: true });
    fs.writeFileSync(path.join(dir, bug.file), patched(bug));
    fs.writeFileSync(path.join(root, "package.json"), '{ "type": "module" }');
    fs.symlinkSync(
      path.join(CONVEX_DIR, "../node_modules"),
      path.join(root, "node_modules"),
      "junction",
    );

    for (const seed of bug.seed === undefined ? seeds : [bug.seed, ...seeds]) {
      const history = historyOf(seed);
      const { violation } = await play(history, { dir });
      // A patch that only makes the backend throw says nothing about the judge.
      if (!violation || /threw|broke/.test(violation.rule)) continue;
      if (bug.rule && violation.rule !== bug.rule) continue;
      if ((await play(history)).violation)
        throw new Error(`Seed ${seed} fails with no bug planted.`);
      return `seed ${seed}, ${violation.rule}`;
    }
    return null;
  } finally {
    fs.rmSync(root, { recursive: true });
  }
}

/** Resolves to whether every bug was caught. */
export async function plantAll(seeds: number[]): Promise<boolean> {
  BUGS.forEach(patched);
  let caught = 0;
  for (const bug of BUGS) {
    const how = await hunt(bug, seeds);
    console.log(how ? `caught  ${bug.name}: ${how}` : `MISSED  ${bug.name}`);
    if (how) caught++;
  }
  console.log(`${caught} of ${BUGS.length} planted bugs were caught.`);
  return caught === BUGS.length;
}
