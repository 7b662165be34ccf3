import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig, type TestUserConfig } from "vitest/config";
import { SlowFirst } from "./scripts/testing/slowFirst.ts";

const ROOT = fileURLToPath(new URL(".", import.meta.url));
const FOLDERS = ["client", "convex", "scripts", "src"];

const common = {
  // As in tsconfig.json.
  alias: { "holdback/client": path.join(ROOT, "client/index.ts") },
  // Generous, because a story test runs weeks of crons. These only stop a hang.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  // A world makes many short-lived objects. With room for them, few are ever copied.
  execArgv: ["--max-semi-space-size=64"],
};

const browserTests: TestUserConfig = {
  ...common,
  include: ["{scripts,src}/**/*.e2e.ts"],
  globalSetup: "scripts/browser/setup.ts",
  fileParallelism: false,
  expect: { poll: { timeout: 20_000 } },
};

function testsThatMockModules(): string[] {
  return FOLDERS.flatMap((folder) =>
    fs
      .readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .map((file) => `${folder}/${file.replaceAll(path.sep, "/")}`)
      .filter((file) => /\.test\.tsx?$/.test(file))
      .filter((file) => /\bvi\.(doM|m)ock\(/.test(fs.readFileSync(path.join(ROOT, file), "utf8"))),
  );
}

/** Files share a worker, since loading and warming up the backend outlasts most files' tests. */
function nodeTests(): TestUserConfig {
  const mocking = testsThatMockModules();
  const shared = {
    name: "shared",
    include: [`{${FOLDERS.join()}}/**/*.test.{ts,tsx}`],
    exclude: [...defaultExclude, ...mocking],
    isolate: false,
    setupFiles: "scripts/testing/noLeaks.ts",
  };
  const isolated = { name: "isolated", include: mocking };
  return {
    // One to spare, since some files spend their time waiting.
    maxWorkers: os.availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    projects: [shared, isolated].map((project) => ({ test: { ...common, ...project } })),
  };
}

export default defineConfig(({ mode }) => ({
  test: mode === "browser" ? browserTests : nodeTests(),
}));
