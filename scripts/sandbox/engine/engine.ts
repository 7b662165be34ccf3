import { convexTest } from "convex-test";
import { makeFunctionReference } from "convex/server";
import type { Crons, GenericSchema, SchemaDefinition } from "convex/server";
import { createTokenVerifier } from "./auth.ts";
import type { Clock } from "./clock.ts";
import { cronEntries, type CronEntry } from "./crons.ts";
import { Faults, isInjected } from "./faults.ts";
import { instrument } from "./instrument.ts";
import {
  callAny,
  openInternals,
  type Args,
  type Job,
  type Listeners,
  type Outcome,
  type Snapshot,
} from "./internals.ts";
import { markJobSpent, markJobStarted, startJob } from "./jobStart.ts";
import { COMPONENT_DIRS, CONVEX_DIR, modulesIn, type Modules } from "./modules.ts";
import { outside } from "./outside.ts";
import { skipPauses } from "./pauses.ts";
import { ReadGate } from "./readGate.ts";
import { Timeline } from "./timeline.ts";

export type EngineOptions = {
  clock: Clock;
  /** The Convex app to run. The project's own by default. */
  dir?: string;
  /** Background jobs at once. A frozen clock gets 1, which makes runs repeatable; otherwise 8. */
  concurrency?: number;
  /** How many jobs may follow one another before an advance gives up on quiet. */
  maxSteps?: number;
  /** How many calls a transaction may make. Five by default. */
  mostNestedCalls?: number;
  /** Set it to restore rows of a real deployment. `v.id()` then takes any string. */
  convexIds?: boolean;
  /** Where this deployment was served before. */
  formerUrls?: string[];
  onError?(error: BackgroundError): void;
};

export type BackgroundError = { source: string; error: unknown; at: number; injected: boolean };

/** `name` is the outermost query or mutation, and `calls` are the ones it made. */
export type Transaction = Outcome & { name: string; calls: string[] };

export type StoredJob = { name: string; args: Args; dueAt: number };

export type Engine = Awaited<ReturnType<typeof startEngine>>;

/** Convex loads modules afresh for each, and may count them all against the caller's one second. */
const MOST_NESTED_CALLS = 5;

const keyOf = ({ component, id }: Job): string => `${component}/${id}`;

async function defaultExport<T>(modules: Modules, name: string): Promise<T> {
  return (await modules.get(name)?.())?.default as T;
}

/** Runs a Convex app, unchanged, on convex-test, with its scheduler and crons on `clock`. */
export async function startEngine(options: EngineOptions) {
  const { clock, dir = CONVEX_DIR, convexIds, mostNestedCalls = MOST_NESTED_CALLS } = options;
  const faults = new Faults();
  const gate = new ReadGate();
  const observers = new Set<(transaction: Transaction) => void>();
  const errors: BackgroundError[] = [];
  const spentJobs = new Set<string>();
  let entered: string[] = [];

  type Schema = SchemaDefinition<GenericSchema, boolean>;
  const instruments = {
    faults,
    convexIds,
    onEnterTransaction(name: string) {
      markJobStarted();
      entered.push(name);
    },
    onEnterAction() {
      markJobStarted();
      markJobSpent();
      skipPauses(clock, () => clock.frozen || timeline.isAdvancing);
    },
  };
  const modules = modulesIn(dir);
  const backend = convexTest({
    schema: await defaultExport<Schema>(modules, "schema"),
    modules: instrument(modules, "", instruments),
    transactionLimits: true,
  });
  for (const [component, componentDir] of Object.entries(COMPONENT_DIRS)) {
    const own = modulesIn(componentDir);
    const schema = await defaultExport<Schema>(own, "schema");
    backend.registerComponent(component, schema, instrument(own, component, instruments));
  }

  function reportError(source: string, error: unknown): void {
    const report = { source, error, at: clock.now(), injected: isInjected(error) };
    errors.push(report);
    options.onError?.(report);
  }

  const listeners: Listeners = {
    now: clock.now,
    beforeBegin: () => gate.wait(),
    onScheduled: (job) => timeline.addJob(job),
    // On Convex this is a timeout, which the function cannot catch.
    commitRefusal() {
      const [name, ...calls] = entered;
      if (calls.length <= mostNestedCalls) return undefined;
      return new Error(`${name} made ${calls.length} nested calls, over ${mostNestedCalls}.`);
    },
    onEnd(outcome) {
      const [name = "(direct)", ...calls] = entered;
      entered = [];
      markJobSpent();
      if (outcome.writes.length > 0) gate.version++;
      for (const observer of observers) {
        try {
          outside(() => observer({ ...outcome, name, calls }));
        } catch (error) {
          reportError("observer", error);
        }
      }
    },
  };
  const internals = openInternals(backend, listeners, convexIds);

  const crons = cronEntries(await defaultExport<Crons | undefined>(modules, "crons"));
  const runCron = ({ target, args }: CronEntry) => callAny(backend, target, args);
  const timeline: Timeline = new Timeline({
    clock,
    crons,
    concurrency: options.concurrency ?? (clock.frozen ? 1 : 8),
    maxSteps: options.maxSteps ?? 100_000,
    runCron,
    async runJob(job) {
      const call = () => callAny(backend, job.target, job.args);
      try {
        if (internals.claimJob(job)) await startJob(call, () => spentJobs.add(keyOf(job)));
      } finally {
        spentJobs.delete(keyOf(job));
        internals.forgetJob(job);
      }
    },
    onError: reportError,
  });

  return {
    /** convex-test's own handle: `query`, `mutation`, `action`, `withIdentity`. */
    backend,
    modules,
    /** What jobs, crons and HTTP actions have thrown, oldest first. */
    errors,
    cronNames: crons.map((cron) => cron.name),
    verifyToken: createTokenVerifier(dir, options.formerUrls),
    consistently: gate.consistently.bind(gate),
    intercept: faults.add.bind(faults),
    clearIntercepts: faults.clear.bind(faults),
    addSource: timeline.addSource.bind(timeline),
    pendingJobs: timeline.pendingJobs.bind(timeline),
    setAside: timeline.setAside.bind(timeline),
    snapshot: internals.snapshot,
    stored: internals.stored,
    stop: () => timeline.stop(),

    /** Starts no background work by itself until the returned function is called. */
    hold(): () => void {
      timeline.held = true;
      return () => void (timeline.held = false);
    },

    /** What a restart must run, so that a mutation runs exactly once and an action at most once. */
    unfinishedJobs: (): Job[] => internals.jobs().filter((job) => !spentJobs.has(keyOf(job))),

    async resumeJobs(jobs: Job[]): Promise<void> {
      await backend.run(async () => jobs.forEach(internals.putJob));
    },

    /** Calls any function by name, internal ones too. */
    call: (name: string, args: Args = {}) =>
      outside(() => callAny(backend, { componentPath: "", udfPath: name }, args)),

    async fetch(path: string, init?: RequestInit): Promise<Response> {
      try {
        return await outside(() => backend.fetch(path, init));
      } catch (error) {
        reportError(`${init?.method ?? "GET"} ${path}`, error);
        return new Response("The HTTP action failed.", { status: 500 });
      }
    },

    async advance(ms: number): Promise<number> {
      if (!Number.isFinite(ms) || ms < 0) throw new Error(`Cannot advance the clock by ${ms} ms.`);
      return timeline.advance(() => clock.now() + ms);
    },

    /** A time already past moves nothing, and only waits for quiet. */
    async advanceTo(time: number): Promise<number> {
      if (!Number.isFinite(time)) throw new Error(`Cannot advance the clock to ${time}.`);
      return timeline.advance(() => time);
    },

    /**
     * `advanceTo`, for a long wait. Jobs, webhooks and daily crons run on time. The other crons run
     * about three times a day, and in full for the first and last two hours.
     */
    coastTo: (time: number) => timeline.advance(() => time, { coast: true }),

    /** Passes time as a stopped deployment would. Each cron that was missed then runs once. */
    async skip(ms: number): Promise<number> {
      return timeline.advance(() => {
        clock.moveTo(clock.now() + ms);
        return clock.now();
      });
    },

    /** Runs a cron now, even while another run of it is under way. */
    async runCron(name: string): Promise<void> {
      const cron = crons.find((each) => each.name === name);
      if (!cron) throw new Error(`No cron "${name}" among: ${crons.map((c) => c.name).join(", ")}`);
      await outside(() => runCron(cron));
    },

    /** Reports each query and mutation as it ends, until the returned function is called. */
    observe(observer: (transaction: Transaction) => void): () => void {
      observers.add(observer);
      return () => void observers.delete(observer);
    },

    /** Schedules a job whether or not its function exists, as an earlier deploy may have done. */
    async schedule({ name, args, dueAt }: StoredJob): Promise<void> {
      const target = makeFunctionReference<"mutation">(name);
      await backend.run((ctx) => ctx.scheduler.runAt(dueAt, target, args));
    },

    /**
     * As with a Convex backup, it replaces the rows and files, and leaves scheduled jobs and running
     * actions alone. It changes nothing if a row does not fit the schema.
     */
    async restore(snapshot: Snapshot): Promise<void> {
      await backend.run(async () => {
        internals.restore(snapshot);
        gate.version++;
      });
    },
  };
}
