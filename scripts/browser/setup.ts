import type { TestProject } from "vitest/node";
import { buildApp, emptyDir } from "./build.ts";
import { findChromium } from "./chromium.ts";

declare module "vitest" {
  export interface ProvidedContext {
    webDir: string;
  }
}

/** Builds the sandbox's app once, for every browser test. */
export default async function setup(project: TestProject): Promise<() => void> {
  findChromium();
  const { dir, remove } = emptyDir();
  await buildApp(dir, "sandbox");
  project.provide("webDir", dir);
  return remove;
}
