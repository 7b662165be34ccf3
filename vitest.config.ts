import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type TestUserConfig } from "vitest/config";
import { SlowFirst } from "./scripts/testing/slowFirst.ts";

const ROOT = fileURLToPath(new URL(".", import.meta.url));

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

const nodeTests: TestUserConfig = {
  ...common,
  include: ["{client,convex,scripts,src}/**/*.test.{ts,tsx}"],
  // Files share a worker, since loading and warming up the backend outlasts most files' tests.
  isolate: false,
  setupFiles: "scripts/testing/noLeaks.ts",
  // One to spare, since some files spend their time waiting.
  maxWorkers: os.availableParallelism() + 1,
  sequence: { sequencer: SlowFirst },
};

export default defineConfig(({ mode }) => ({
  test: mode === "browser" ? browserTests : nodeTests,
}));
