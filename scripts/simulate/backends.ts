import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { CONVEX_DIR } from "../sandbox/engine/modules.ts";

// The copies of convex/ that a history can run. Each is made once, and lasts as long as the process.

/** `replace` must match the file exactly once. */
export type Patch = { file: string; replace: string | RegExp; by: string };

const PROJECT_DIR = path.dirname(CONVEX_DIR);
const FIRST_RELEASE = "b8bb74b";

const copies = new Map<string, string>();

function copyOnce(key: string, fill: (root: string) => void): string {
  const known = copies.get(key);
  if (known) return known;
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "holdback-backend-"));
  if (copies.size === 0) process.once("exit", removeCopies);
  const dir = path.join(root, "convex");
  copies.set(key, dir);
  fs.writeFileSync(path.join(root, "package.json"), '{ "type": "module" }');
  fs.symlinkSync(
    path.join(PROJECT_DIR, "node_modules"),
    path.join(root, "node_modules"),
    "junction",
  );
  fill(root);
  return dir;
}

export function removeCopies(): void {
  for (const dir of copies.values()) fs.rmSync(path.dirname(dir), { recursive: true });
  copies.clear();
}

/** The text of a file with a patch in it. Throws if the code has moved on. */
export function patched({ file, replace, by }: Patch, dir = CONVEX_DIR): string {
  const parts = fs.readFileSync(path.join(dir, file), "utf8").split(replace);
  if (parts.length === 2) return parts.join(by);
  throw new Error(`${String(replace)} matches convex/${file} ${parts.length - 1} times.`);
}

/** The folder of today's backend with these patches. */
export function backendWith(patches: Patch[]): string {
  if (patches.length === 0) return CONVEX_DIR;
  const key = patches.map(({ file, replace, by }) => [file, replace, by].join()).join();
  return copyOnce(key, (root) => {
    const dir = path.join(root, "convex");
    fs.cpSync(CONVEX_DIR, dir, { recursive: true });
    for (const patch of patches) fs.writeFileSync(path.join(dir, patch.file), patched(patch, dir));
  });
}

/** False in a shallow clone, or in a download without git's history. */
export function hasFirstRelease(): boolean {
  return spawnSync("git", ["cat-file", "-e", FIRST_RELEASE], { cwd: PROJECT_DIR }).status === 0;
}

/** The folder of release 0.1.0's backend, taken from git. */
export function firstRelease(): string {
  if (!copies.has(FIRST_RELEASE) && !hasFirstRelease()) {
    throw new Error(
      `A history with an upgrade needs a git clone that has commit ${FIRST_RELEASE}.`,
    );
  }
  return copyOnce(FIRST_RELEASE, (root) => {
    const archive = path.join(root, "release.tar");
    execFileSync("git", ["archive", "--output", archive, FIRST_RELEASE, "convex"], {
      cwd: PROJECT_DIR,
    });
    execFileSync("tar", ["-xf", archive], { cwd: root });
  });
}
