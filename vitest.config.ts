import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Browser tests are named *.e2e.ts, so that `npm test` needs no browser.
    include: ["{convex,scripts,src}/**/*.test.{ts,tsx}"],
    // Generous, because a story test runs weeks of crons. These only stop a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
