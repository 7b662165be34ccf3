import { fetchLocally } from "../localHosts.ts";
import { Slot } from "./context.ts";
import { outside } from "./outside.ts";

/** One run of an action. Once `killedBy` is set, its next contact with the world never returns. */
export type Life = { killedBy?: Error; fail(error: Error): void };

type Call = (...args: never[]) => Promise<unknown>;

const lives = new Slot<Life>();

export const callingAction = (): Life | undefined => lives.getStore();

/** A promise that never settles gives no `catch` or `finally` block a turn. */
function haltIfKilled(life: Life | undefined): Promise<never> | undefined {
  if (!life?.killedBy) return undefined;
  life.fail(life.killedBy);
  return new Promise(() => {});
}

function guard<F extends Call>(call: F): F {
  const guarded: Call = (...args) => {
    const life = callingAction();
    return haltIfKilled(life) ?? call(...args).finally(() => haltIfKilled(life));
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
    lives.run({ fail }, async () => handler(guardMethods(ctx))).then(resolve, fail);
  });
}
