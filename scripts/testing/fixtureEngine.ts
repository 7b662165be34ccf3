import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { installClock, type ClockOptions } from "../sandbox/engine/clock.ts";
import { startEngine, type EngineOptions } from "../sandbox/engine/engine.ts";

export const FIXTURE_DIR = fileURLToPath(new URL("../sandbox/engine/fixture", import.meta.url));
export const FIXTURE_START = Date.parse("2027-01-04T00:00:00Z");

/** An engine on the fixture app, for the length of one test. */
export async function fixtureEngine(options: Partial<EngineOptions> & ClockOptions = {}) {
  const clock = installClock({ frozen: true, startAt: FIXTURE_START, ...options });
  const engine = await startEngine({ clock, dir: FIXTURE_DIR, ...options });
  onTestFinished(async () => {
    await engine.stop();
    clock.uninstall();
  });
  return engine;
}
