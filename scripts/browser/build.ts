import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const VITE = fileURLToPath(new URL("../../node_modules/vite/bin/vite.js", import.meta.url));

const LOCK_TRIES = 30;

export function emptyDir(): { dir: string; remove(): void } {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "holdback-web-"));
  return { dir, remove: () => fs.rmSync(dir, { recursive: true, force: true }) };
}

/** In a process of its own, because Vitest's NODE_ENV would bundle React's development build. */
export async function buildApp(
  dir: string,
  mode: "production" | "sandbox",
  convexUrl = "",
): Promise<void> {
  const env = { ...process.env, NODE_ENV: "production", VITE_CONVEX_URL: convexUrl };
  const args = [VITE, "build", "--mode", mode, "--outDir", dir];
  for (let tries = 1; ; tries++) {
    try {
      await promisify(execFile)(process.execPath, args, { cwd: ROOT, env });
      return;
    } catch (error) {
      // Vite allows one build of a project at a time, so wait for the other to end.
      if (tries === LOCK_TRIES || !String(error).includes("another Vite build")) throw error;
      await setTimeout(1000);
    }
  }
}
