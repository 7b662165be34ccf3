import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createRequire } from "node:module";
import { outside } from "./outside.ts";

export type Module = Record<string, unknown>;
/** Loaders by module name: `commands/orderSteps` for `commands/orderSteps.ts`. */
export type Modules = Map<string, () => Promise<Module>>;

const folders = new Map<string, Modules>();

export function importFile(file: string, query = ""): Promise<Module> {
  return outside(() => import(/* @vite-ignore */ pathToFileURL(file).href + query));
}

/** Lists what a deploy would: every script with one dot in its name. Each loads on first use. */
export function modulesIn(dir: string): Modules {
  const known = folders.get(dir);
  if (known) return known;

  const modules: Modules = new Map();
  for (const file of fs.readdirSync(dir, { recursive: true, encoding: "utf8" })) {
    const name = /^([^.]+)\.[jt]s$/.exec(file.replaceAll(path.sep, "/"))?.[1];
    let loading: Promise<Module> | undefined;
    if (name) modules.set(name, () => (loading ??= importFile(path.join(dir, file))));
  }
  folders.set(dir, modules);
  return modules;
}

export const CONVEX_DIR = fileURLToPath(new URL("../../../convex", import.meta.url));

const rateLimiter = createRequire(import.meta.url).resolve("@convex-dev/rate-limiter/package.json");
const batchWorker = createRequire(rateLimiter).resolve("@convex-dev/batch-worker/package.json");

/** The folder of each component that convex.config.ts installs, by its path in the app. */
export const COMPONENT_DIRS = {
  rateLimiter: path.join(rateLimiter, "../dist/component"),
  "rateLimiter/batchWorker": path.join(batchWorker, "../dist/component"),
};
