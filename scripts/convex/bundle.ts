// Bundles convex/ as a deploy would, and stops before anything is sent.
import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { runOffline, withScratchDir } from "./offlineCli.ts";

const PushRequest = z.object({
  appDefinition: z.object({
    changedModules: z.array(z.object({ path: z.string(), source: z.string() })).min(1),
  }),
});

// A deployment enforces this on every part of a module's path, but the CLI does not.
const PATH_PART = /^[\w.]{1,64}$/;

const modules = await withScratchDir(async (dir) => {
  const request = path.join(dir, "push");
  await runOffline([
    "deploy",
    "--codegen=disable",
    "--push-all-modules",
    "--skip-workos-check",
    `--write-push-request=${request}`,
  ]);
  const written: unknown = JSON.parse(fs.readFileSync(`${request}.json`, "utf8"));
  return PushRequest.parse(written).appDefinition.changedModules;
});

const refused = modules
  .map((module) => module.path)
  .filter((modulePath) => !modulePath.split("/").every((part) => PATH_PART.test(part)));

if (refused.length > 0) {
  console.error(`Convex allows only letters, digits, _ and . in a path: ${refused.join(", ")}`);
  process.exitCode = 1;
} else {
  const bytes = modules.reduce((sum, module) => sum + module.source.length, 0);
  console.log(`Bundled ${modules.length} modules, ${Math.round(bytes / 1024)} KB.`);
}
