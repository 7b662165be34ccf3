import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const LOCK_TRIES = 60;

type Options = { env?: Record<string, string>; signal?: AbortSignal };

/** In a process of its own, because Vitest's NODE_ENV would bundle React's development build. */
export async function viteBuild(args: string[], { env, signal }: Options = {}): Promise<void> {
  // Vitest's global set-up has no `import.meta.resolve`.
  const manifest = createRequire(import.meta.url).resolve("vite/package.json");
  const vite = path.join(path.dirname(manifest), "bin/vite.js");
  const options = { cwd: ROOT, env: { ...process.env, NODE_ENV: "production", ...env }, signal };
  for (let tries = 1; ; tries++) {
    try {
      await promisify(execFile)(process.execPath, [vite, "build", ...args], options);
      return;
    } catch (error) {
      // Vite allows one build of a project at a time, so wait for the other to end.
      if (tries === LOCK_TRIES || !String(error).includes("another Vite build")) throw error;
      await setTimeout(1000, undefined, { signal });
    }
  }
}
