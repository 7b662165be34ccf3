// Checks that convex/ bundles, under names that a deployment accepts.
import { deployedModules } from "./deployedModules.ts";

// A deployment enforces this on every part of a module's path, but the CLI does not.
const PATH_PART = /^[\w.]{1,64}$/;

const modules = await deployedModules();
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
