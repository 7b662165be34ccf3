import { fetchLocally } from "../localHosts.ts";
import { Slot } from "./context.ts";
import { outside } from "./outside.ts";

/** Once `killedBy` is set, the action's next `fetch` or call on its context never returns. */
type ActionRun = { killedBy?: Error; fail(error: Error): void };

type Call = (...args: never[]) => Promise<unknown>;

const runs = new Slot<ActionRun>();

export const callingAction = (): ActionRun | undefined => runs.getStore();

/** A promise that never settles keeps its `catch` and `finally` blocks from running. */
function haltIfKilled(run: ActionRun | undefined): Promise<never> | undefined {
  if (!run?.killedBy) return undefined;
  run.fail(run.killedBy);
  return new Promise(() => {});
}

function guard<F extends Call>(call: F): F {
  const guarded: Call = (...args) => {
    const run = callingAction();
    return haltIfKilled(run) ?? call(...args).finally(() => haltIfKilled(run));
  };
  return guarded as F;
}

function guardMethods(owner: object): object {
  const entries = Object.entries(owner).map(([name, member]: [string, unknown]) => {
    if (typeof member === "function") return [name, guard(member.bind(owner))];
    const reachesOut = name === "scheduler" || name === "storage";
    return [name, reachesOut ? guardMethods(member as object) : member];
  });
  return Object.fromEntries(entries);
}

const guardedFetch = guard<typeof fetch>((...args) => outside(() => fetchLocally(...args)));

/** Runs an action's handler so that a fault can end it between any two of its calls. */
export function runKillable(ctx: object, handler: (ctx: object) => unknown): Promise<unknown> {
  // convex-test confines this assignment to the running action.
  globalThis.fetch = guardedFetch;
  return new Promise((resolve, fail) => {
    runs.run({ fail }, async () => handler(guardMethods(ctx))).then(resolve, fail);
  });
}
