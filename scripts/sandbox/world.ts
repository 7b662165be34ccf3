import { convexToJson, jsonToConvex, type Value } from "convex/values";
import * as z from "zod";
import type { MutationCtx } from "../../convex/_generated/server.js";
import { installClock, type Clock, type ClockOptions } from "./engine/clock.ts";
import { startEngine, type Engine, type EngineOptions, type StoredJob } from "./engine/engine.ts";
import type { Snapshot } from "./engine/internals.ts";
import { seedRandom } from "./engine/random.ts";
import type { Row } from "./engine/sortedIndex.ts";
import { assertSafe, borrowEnv, type EnvChanges } from "./env.ts";
import { restClient } from "./restClient.ts";
import type { Misbehaviour } from "./server/bar.ts";
import { controlRoutes } from "./server/controls.ts";
import { listen } from "./server/listen.ts";
import { serveEngine } from "./server/serve.ts";
import type { WebApp } from "./server/webApp.ts";
import { startResend } from "./standins/resend.ts";
import { startSlack } from "./standins/slack.ts";
import {
  buttonPressBody,
  INTERACTIONS_PATH,
  signSlackRequest,
  type ButtonPress,
} from "./standins/slackButtons.ts";
import {
  startStripeSimulator,
  type StripeSimulator,
  type StripeSimulatorOptions,
} from "./stripe/index.ts";
import { backendEnv, connectWebhooks, STRIPE_KEY } from "./wiring.ts";

/** A deployment that ran before this world began. */
export type Past = {
  database: Snapshot;
  jobs: StoredJob[];
  /** An admin key that the database knows. */
  apiKey: string;
  /** Brings Stripe and the clock to where they stood. It runs before webhooks are connected. */
  replay(stripe: StripeSimulator, clock: Clock): Promise<void>;
};

export type WorldOptions = ClockOptions &
  Omit<EngineOptions, "clock"> & {
    /** Makes `Math.random` repeatable. */
    seed?: number;
    port?: number;
    /** Overrides the backend's variables; `undefined` unsets one. */
    env?: EnvChanges;
    /** The rate limit is off by default when the clock is frozen. */
    stripe?: Omit<StripeSimulatorOptions, "meteredKey">;
    web?: WebApp;
    /** Without one, the database is empty. */
    past?: Past;
    /** The folder of an earlier release, which runs until `upgrade`. The port waits until then. */
    earlierRelease?: string;
    /** Loads saved state into a new engine. Resolves to an admin key, if it has one that works. */
    load?(engine: Engine, clock: Clock): Promise<string | undefined>;
    /** Called before anything is sent to a client of the port. */
    beforeReply?(): void;
    /** Runs before the port answers anything. */
    prepare?(world: World): Promise<void>;
  };

export type World = Awaited<ReturnType<typeof assemble>>["world"];

/** What to undo on closing, last first. */
type Undo = (() => unknown)[];

async function unwind(undo: Undo): Promise<void> {
  for (const step of undo.splice(0).reverse()) await step();
}

/** Resolves to an admin key. */
async function openDatabase(engine: Engine, past: Past | undefined): Promise<string> {
  if (!past) {
    return z.object({ key: z.string() }).parse(await engine.call("access/keys:bootstrap")).key;
  }
  await engine.restore(past.database);
  for (const job of past.jobs) await engine.schedule(job);
  return past.apiKey;
}

/** The parts of a world that a deploy replaces. */
function backendOf(engine: Engine, apiKey: string) {
  return {
    engine,
    /** The REST API, called in process with the admin key. */
    api: restClient(engine.fetch, apiKey),
    advance: engine.advance,
    advanceTo: engine.advanceTo,
    /** Reads or writes the database directly, in one transaction. */
    run: engine.backend.run as <T>(work: (ctx: MutationCtx) => Promise<T>) => Promise<T>,
  };
}

async function assemble(options: Omit<WorldOptions, "prepare">, undo: Undo) {
  async function own<Service extends { close(): unknown }>(starting: Promise<Service>) {
    const service = await starting;
    undo.push(() => service.close());
    return service;
  }

  const clock = installClock(options);
  undo.push(clock.uninstall);
  if (options.seed !== undefined) undo.push(seedRandom(options.seed));
  const env = borrowEnv();
  undo.push(env.restore);

  const stripe = await own(
    startStripeSimulator({
      meteredKey: options.env?.STRIPE_SECRET_KEY ?? STRIPE_KEY,
      ...(clock.frozen && { rateLimit: Infinity }),
      ...options.stripe,
    }),
  );
  const slack = await own(startSlack());
  const resend = await own(startResend());
  const listener = await own(listen(options.port));
  const { url } = listener;
  const urls = { site: url, stripe: stripe.url, slack: slack.url, resend: resend.url };
  env.set({ ...(await backendEnv(urls)), ...options.env });

  await options.past?.replay(stripe, clock);
  async function deploy(release?: Partial<EngineOptions>): Promise<Engine> {
    const engine = await startEngine({ ...options, ...release, clock });
    undo.push(engine.stop);
    engine.addSource("stripe", stripe);
    return engine;
  }
  const { earlierRelease: dir } = options;
  // Release 0.1.0 nested more calls than the sandbox now allows.
  let engine = await deploy(dir ? { dir, mostNestedCalls: Infinity } : {});
  connectWebhooks(stripe, (path, init) => engine.fetch(path, init), url);
  const apiKey =
    (await options.load?.(engine, clock)) ?? (await openDatabase(engine, options.past));
  const misbehaviour: Misbehaviour = { trouble: "none", webhooks: "deliver" };

  const world = {
    url,
    apiKey,
    ...backendOf(engine, apiKey),
    stripe,
    slack,
    resend,
    /** What the controls have told Stripe to get wrong. */
    misbehaviour,
    /** Sends the backend what Slack would, and resolves to its answer. */
    pressSlackButton: async (press: ButtonPress): Promise<Response> =>
      engine.fetch(INTERACTIONS_PATH, signSlackRequest(buttonPressBody(slack, press))),
    now: clock.now,
    setEnv: env.set,
    /** Deploys over the earlier release. As on Convex, its rows and scheduled jobs stay. */
    async upgrade(): Promise<void> {
      await engine.stop();
      const [database, jobs] = [engine.snapshot(), engine.unfinishedJobs()];
      // convex-test keeps a field that was set to undefined, where Convex drops it.
      for (const part of Object.values(database))
        part.rows = jsonToConvex(convexToJson(part.rows as Value)) as Row[];
      engine = await deploy();
      await engine.restore(database);
      engine.stored.skipIds(world.engine.stored.nextIds());
      await engine.resumeJobs(jobs);
      Object.assign(world, backendOf(engine, apiKey));
      open();
    },
    close: () => unwind(undo),
  };

  function open(): void {
    const { web, beforeReply } = options;
    undo.push(serveEngine(listener, engine, { controls: controlRoutes(world), web, beforeReply }));
  }
  return { world, open };
}

/**
 * Holdback's backend with a Stripe, a Slack and a Resend of its own, all on one clock. It borrows
 * `Date` and `process.env` until it is closed, so a process runs one world at a time.
 */
export async function startWorld(options: WorldOptions = {}): Promise<World> {
  assertSafe({ STRIPE_SECRET_KEY: process.env.STRIPE_SECRET_KEY });
  const undo: Undo = [];
  try {
    const { world, open } = await assemble(options, undo);
    await options.prepare?.(world);
    if (!options.earlierRelease) open();
    return world;
  } catch (error) {
    await unwind(undo);
    throw error;
  }
}
