import { setImmediate as yieldToIo } from "node:timers/promises";
import { HOUR_MS } from "../../../convex/lib/time.ts";
import { insertSorted } from "../sorted.ts";
import { realNow, type Clock } from "./clock.ts";
import type { CronEntry } from "./crons.ts";
import type { Job } from "./internals.ts";
import { outside } from "./outside.ts";

/** Something else that has work to do as the clock moves, such as Stripe's webhooks. */
export type TimedSource = {
  nextDueAt(): number | null | undefined;
  runDue(): unknown;
};

export type TimelineOptions = {
  clock: Clock;
  crons: CronEntry[];
  concurrency: number;
  maxSteps: number;
  runJob(job: Job): Promise<unknown>;
  runCron(cron: CronEntry): Promise<unknown>;
  onError(source: string, error: unknown): void;
};

/** Work that reschedules itself within this gap is being paced, and is not finished yet. */
const PACING_GAP_MS = 2_000;
const TICK_MS = 20;

/** While coasting, a cron rests this long after each run. A daily one therefore misses none. */
const REST_MS = 8 * HOUR_MS;
/** No cron rests this near to either end of a coast. */
const EDGE_MS = 2 * HOUR_MS;

/** Runs scheduled jobs, crons and other timed work, each when the clock reaches it. */
export class Timeline {
  /** While true, work starts only when the clock is advanced. */
  held = false;
  isAdvancing = false;
  private jobs: Job[] = [];
  private readonly crons: { entry: CronEntry; dueAt: number }[];
  private readonly sources = new Map<string, TimedSource>();
  /** Keyed by the job, cron or source at work. */
  private readonly running = new Map<object, Promise<void>>();
  private readonly ticker: NodeJS.Timeout | undefined;
  private advancing: Promise<unknown> = Promise.resolve();
  private yieldedAt = realNow();
  private stopped = false;
  private resting: { from: number; until: number } | undefined;
  private stopWaiting = (): void => {};

  constructor(private readonly options: TimelineOptions) {
    const { clock, crons } = options;
    this.crons = crons.map((entry) => ({ entry, dueAt: entry.nextAfter(clock.now()) }));
    if (!clock.frozen)
      this.ticker = setInterval(() => this.held || this.startDue(), TICK_MS).unref();
  }

  addJob(job: Job): void {
    insertSorted(this.jobs, job, ({ dueAt }) => dueAt);
  }

  addSource(name: string, source: TimedSource): void {
    this.sources.set(name, source);
  }

  pendingJobs(): readonly Job[] {
    return this.jobs;
  }

  /** Lets the clock go on without the work that is running, and gives that work to wait for. */
  setAside(): Promise<void>[] {
    const work = [...this.running.values()];
    this.running.clear();
    this.stopWaiting();
    return work;
  }

  /** Moves the clock to the time that `target` names when its turn comes, and waits for quiet. */
  advance(target: () => number, { coast = false } = {}): Promise<number> {
    const turn = this.advancing
      .then(() => {
        this.isAdvancing = true;
        const time = target();
        if (coast)
          this.resting = { from: this.options.clock.now() + EDGE_MS, until: time - EDGE_MS };
        return this.runToQuiet(time);
      })
      .finally(() => {
        this.isAdvancing = false;
        this.resting = undefined;
      });
    this.advancing = turn.catch(() => {});
    return turn;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.ticker);
    await Promise.all([this.advancing, ...this.running.values()]);
  }

  private async runToQuiet(target: number): Promise<number> {
    const { clock } = this.options;
    await this.runUntil(target);
    for (let steps = 0; !this.stopped; steps++) {
      const next = this.jobs[0];
      if (!next || next.dueAt > clock.now() + PACING_GAP_MS) break;
      this.assertBounded(steps);
      await this.runUntil(next.dueAt);
    }
    return clock.now();
  }

  private async runUntil(target: number): Promise<void> {
    const { clock } = this.options;
    do {
      await this.drain();
      clock.moveTo(Math.min(target, this.nextDueAt()));
    } while (clock.now() < target && !this.stopped);
    await this.drain();
  }

  private async drain(): Promise<void> {
    for (let steps = 0; this.startDue(); steps++) {
      await new Promise<void>((resolve) => (this.stopWaiting = resolve));
      this.assertBounded(steps);
      // Mutations need no I/O, so a long run of them would keep every socket waiting.
      if (realNow() - this.yieldedAt > TICK_MS) {
        await yieldToIo();
        this.yieldedAt = realNow();
      }
    }
  }

  private assertBounded(steps: number): void {
    if (steps < this.options.maxSteps) return;
    const next = this.jobs[0]?.target.udfPath ?? "none";
    throw new Error(`Background work is not quiet after ${steps} steps. Next job: ${next}.`);
  }

  private nextDueAt(): number {
    let next = this.jobs[0]?.dueAt ?? Infinity;
    for (const { dueAt } of this.crons) if (dueAt < next) next = dueAt;
    for (const source of this.sources.values()) next = Math.min(next, source.nextDueAt() ?? next);
    return next;
  }

  private endOfRest(now: number): number {
    const { resting } = this;
    return resting && now >= resting.from ? Math.min(now + REST_MS, resting.until) : now;
  }

  /** Starts as much due work as there is room for, and says whether any is running. */
  private startDue(): boolean {
    const { clock, concurrency, runJob, runCron } = this.options;
    const now = clock.now();
    const hasRoom = () => !this.stopped && this.running.size < concurrency;

    for (const cron of this.crons) {
      if (cron.dueAt > now || !hasRoom()) continue;
      cron.dueAt = cron.entry.nextAfter(Math.max(now, this.endOfRest(now)));
      // Convex skips a run that would overlap the one before.
      if (!this.running.has(cron)) this.start(cron, cron.entry.name, () => runCron(cron.entry));
    }
    for (let job = this.jobs[0]; job && job.dueAt <= now && hasRoom(); job = this.jobs[0]) {
      this.jobs.shift();
      this.start(job, job.target.udfPath, runJob.bind(null, job));
    }
    for (const [name, source] of this.sources) {
      if (!hasRoom() || this.running.has(source)) continue;
      if ((source.nextDueAt() ?? Infinity) > now) continue;
      this.start(source, name, async () => source.runDue());
    }
    return this.running.size > 0;
  }

  private start(key: object, name: string, work: () => Promise<unknown>): void {
    const finish = () => {
      if (this.running.get(key) === done) this.running.delete(key);
      this.stopWaiting();
    };
    const done: Promise<void> = outside(work).then(finish, (error: unknown) => {
      finish();
      this.options.onError(name, error);
    });
    this.running.set(key, done);
  }
}
