import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { viteBuild } from "../sandbox/viteBuild.ts";

export function emptyDir(): { dir: string; remove(): void } {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "holdback-web-"));
  return { dir, remove: () => fs.rmSync(dir, { recursive: true, force: true }) };
}

export function buildApp(
  dir: string,
  mode: "production" | "sandbox",
  convexUrl = "",
): Promise<void> {
  return viteBuild(["--mode", mode, "--outDir", dir], { env: { VITE_CONVEX_URL: convexUrl } });
}
