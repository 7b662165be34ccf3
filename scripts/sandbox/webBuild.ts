import fs from "node:fs";
import path from "node:path";
import type { WebApp } from "./server/webApp.ts";
import { ROOT, viteBuild } from "./viteBuild.ts";

const WEB_DIR = path.join(ROOT, "dist/sandbox");

// Pages import the backend's tables of states and the runbook, so those count as sources.
const SOURCES = ["src", "convex", "docs/operations.md", "vite.config.ts", "package-lock.json"];

function lastChange(file: string): number {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  const children = fs.readdirSync(file).map((name) => lastChange(path.join(file, name)));
  return Math.max(stats.mtimeMs, ...children);
}

/** An installed package ships its builds, and has no Vite config to make another with. */
export function canBuild(): boolean {
  return ["src", "vite.config.ts"].every((name) => fs.existsSync(path.join(ROOT, name)));
}

function needsBuild(): boolean {
  if (!canBuild()) return false;
  const builtAt = lastChange(path.join(WEB_DIR, "index.html"));
  return SOURCES.some((name) => lastChange(path.join(ROOT, name)) > builtAt);
}

export function buildWebApp(signal?: AbortSignal): Promise<void> {
  return viteBuild(["--mode", "sandbox"], { signal });
}

/** The app for a real deployment. The empty URL keeps one in `.env.local` out of the build. */
export function buildPortableApp(dir: string): Promise<void> {
  return viteBuild(["--mode", "portable", "--outDir", dir], { env: { VITE_CONVEX_URL: "" } });
}

/** Starts a build in the background if the one on disk is missing or older than its sources. */
export function prepareWebApp(signal: AbortSignal): WebApp {
  const ready = needsBuild() ? buildWebApp(signal) : undefined;
  ready?.catch((error: Error) => signal.aborted || console.error(error.message));
  return { dir: WEB_DIR, ready };
}
