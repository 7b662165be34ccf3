import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { runOffline, withScratchDir } from "./offlineCli.ts";

const Module = z.object({ path: z.string(), source: z.string(), sourceMap: z.string().optional() });
const PushRequest = z.object({
  appDefinition: z.object({ changedModules: z.array(Module).min(1) }),
});

/** Bundles convex/ as a deploy would, and stops before anything is sent. */
export function deployedModules(): Promise<z.infer<typeof Module>[]> {
  return withScratchDir(async (dir) => {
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
}
