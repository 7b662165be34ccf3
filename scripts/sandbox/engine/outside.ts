import { AsyncResource } from "node:async_hooks";

const root = new AsyncResource("sandbox");

/**
 * Runs `work` as if no Convex function were running. convex-test finds the open transaction, the
 * caller's identity and even `Date` through the async context, which new work must not inherit.
 */
export function outside<T>(work: () => T): T {
  return root.runInAsyncScope(work);
}
