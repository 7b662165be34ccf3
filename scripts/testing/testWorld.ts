import { getFunctionName, type FunctionReference } from "convex/server";
import { onTestFinished } from "vitest";
import type { Identity } from "../sandbox/engine/auth.ts";
import { restClient } from "../sandbox/restClient.ts";
import { callPublic, type Kind } from "../sandbox/server/publicFunctions.ts";
import { startWorld, type World, type WorldOptions } from "../sandbox/world.ts";

/** A Monday, at midnight UTC. */
export const START = "2027-01-04T00:00:00.000Z";

/** Stands for a marketplace's own OIDC issuer, whose tokens need no session at Holdback. */
const MARKETPLACE_ISSUER = "https://auth.marketplace.example";

export type Duration = { days?: number; hours?: number; minutes?: number; seconds?: number };
export type TestWorld = Awaited<ReturnType<typeof testWorld>>;

function toMs({ days = 0, hours = 0, minutes = 0, seconds = 0 }: Duration): number {
  return (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
}

/** Reads "06:00" as the next such time of day, and anything longer as a date. Both are UTC. */
function resolveTime(time: string, now: number): number {
  if (/^\d\d:\d\d$/.test(time)) {
    const today = Date.parse(`${new Date(now).toISOString().slice(0, 10)}T${time}Z`);
    return today > now ? today : today + toMs({ days: 1 });
  }
  const moment = Date.parse(/T[\d:.]+$/.test(time) ? `${time}Z` : time);
  if (!(moment >= now)) throw new Error(`"${time}" is not a time in the world's future.`);
  return moment;
}

function client({ engine }: World, identity: Identity | null) {
  const caller =
    (kind: Kind) =>
    (reference: FunctionReference<Kind> | string, args: object = {}) => {
      const name = typeof reference === "string" ? reference : getFunctionName(reference);
      return callPublic(engine, { kind, name, args, identity });
    };
  return { query: caller("query"), mutation: caller("mutation"), action: caller("action") };
}

/**
 * A frozen, seeded world for one test. It closes itself, and fails the test if a background job
 * threw anything that the test neither injected nor collected with `takeErrors`.
 */
export async function testWorld(options: WorldOptions = {}) {
  const world = await startWorld({ frozen: true, seed: 1, startAt: Date.parse(START), ...options });
  const { engine } = world;

  onTestFinished(async () => {
    await world.close();
    const unexpected = engine.errors.filter(({ injected }) => !injected);
    if (unexpected.length === 0) return;
    const lines = new Set(unexpected.map(({ source, error }) => `${source}: ${String(error)}`));
    const message = ["Background work failed.", ...lines].join("\n");
    throw new Error(message, { cause: unexpected[0]?.error });
  });

  return {
    ...world,
    advance: (duration: Duration) => world.advance(toMs(duration)),
    advanceTo: async (time: string) => world.advanceTo(resolveTime(time, world.now())),
    /** For days of waiting, when it does not matter how often the hourly crons run meanwhile. */
    coast: (duration: Duration) => engine.coastTo(world.now() + toMs(duration)),
    coastTo: async (time: string) => engine.coastTo(resolveTime(time, world.now())),
    /** Runs the jobs and webhooks that are due. Nothing runs in the background until asked. */
    settle: () => world.advance(0),
    /** Calls public Convex functions as a signed-in party, with any further claims of its token. */
    as: (partyId: string, claims: Identity = {}) =>
      client(world, { subject: partyId, issuer: MARKETPLACE_ISSUER, ...claims }),
    anonymous: client(world, null),
    apiWithKey: (key: string) => restClient(engine.fetch, key),
    takeErrors: () => engine.errors.splice(0),
  };
}
