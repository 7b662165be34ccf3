import { setTimeout as realSetTimeout } from "node:timers";
import type { Clock } from "./clock.ts";

/** A shorter timer is taken for a pause between tries, and a longer one for a request's timeout. */
const LONGEST_PAUSE_MS = 6_000;

/**
 * Makes the running action's pauses move a frozen clock, where they would spend real time and
 * wake to the same rate limit. convex-test confines the assignment to that action.
 */
export function skipPauses(clock: Clock): void {
  const skipping = (wake: (...args: unknown[]) => void, ms = 0, ...args: unknown[]) => {
    if (ms > LONGEST_PAUSE_MS) return realSetTimeout(wake, ms, ...args);
    const wakeAt = clock.now() + ms;
    return realSetTimeout(() => {
      clock.moveTo(wakeAt);
      wake(...args);
    });
  };
  globalThis.setTimeout = skipping as typeof setTimeout;
}
