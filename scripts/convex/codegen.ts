// Writes convex/_generated without a deployment. With --check, only reports whether it is current.
import fs from "node:fs";
import path from "node:path";
import { projectRoot, runOffline, withScratchDir } from "./offlineCli.ts";

const GENERATED = "convex/_generated";

// The CLI learns of components from a deployment, so offline they are added here.
const COMPONENT_TYPES = `
export declare const components: {
  rateLimiter: import("@convex-dev/rate-limiter/_generated/component.js").ComponentApi<"rateLimiter">;
};
`;

function readFolder(dir: string): Map<string, string> {
  const names = fs.existsSync(dir) ? fs.readdirSync(dir) : [];
  return new Map(names.map((name) => [name, fs.readFileSync(path.join(dir, name), "utf8")]));
}

/** Works in a copy, so that a check or a failed run leaves the project untouched. */
function generate(): Promise<Map<string, string>> {
  return withScratchDir(async (copy) => {
    for (const name of ["convex", "package.json"]) {
      fs.cpSync(path.join(projectRoot, name), path.join(copy, name), { recursive: true });
    }
    fs.rmSync(path.join(copy, GENERATED), { recursive: true, force: true });
    fs.symlinkSync(
      path.join(projectRoot, "node_modules"),
      path.join(copy, "node_modules"),
      "junction",
    );
    await runOffline(["codegen", "--system-udfs"], copy);

    const files = readFolder(path.join(copy, GENERATED));
    const api = files.get("api.js")?.replace("{ anyApi }", "{ anyApi, componentsGeneric }");
    files.set("api.js", `${api}export const components = componentsGeneric();\n`);
    files.set("api.d.ts", `${files.get("api.d.ts")}${COMPONENT_TYPES}`);
    return files;
  });
}

const target = path.join(projectRoot, GENERATED);
const wanted = await generate();
const present = readFolder(target);
const stale = [...new Set([...wanted.keys(), ...present.keys()])].filter(
  (name) => wanted.get(name) !== present.get(name),
);

if (!process.argv.includes("--check")) {
  fs.mkdirSync(target, { recursive: true });
  for (const name of stale) {
    const text = wanted.get(name);
    if (text === undefined) fs.rmSync(path.join(target, name));
    else fs.writeFileSync(path.join(target, name), text);
  }
} else if (stale.length > 0) {
  console.error(`${GENERATED} is out of date (${stale.join(", ")}). Run: npm run codegen`);
  process.exitCode = 1;
}
