import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const VITE = fileURLToPath(new URL("../../node_modules/vite/bin/vite.js", import.meta.url));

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
  await promisify(execFile)(process.execPath, args, { cwd: ROOT, env });
}
