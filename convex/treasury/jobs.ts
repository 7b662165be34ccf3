import type { FunctionReference } from "convex/server";
import type { Value } from "convex/values";
import { internal } from "../_generated/api";
import { internalMutation, type MutationCtx } from "../_generated/server";
import { reach, resumePoint } from "../lib/checkpoints";
import { env } from "../lib/env";
import { JOBS, nextRun, type JobName } from "../lib/jobs";
import { MINUTE_MS } from "../lib/time";
import { WATCHED_STATUSES } from "../movements/reconciler";
import { isolated } from "../notify/isolate";
import { restartLanes } from "../notify/outbox";
import { DUTY_NAMES } from "../orders/clock";

// The crons that are made of several sweeps. Each sweep does its first page here, and pages on
// by itself.

type Sweep = [FunctionReference<"mutation", "internal">, Record<string, Value>];

async function runSweeps(ctx: MutationCtx, job: JobName, sweeps: Sweep[]): Promise<void> {
  let allRan = true;
  for (const [sweep, args] of sweeps) {
    const row = { job, ref: "one of its sweeps", path: "/admin/health" };
    const ran = await isolated(ctx, row, () => ctx.runMutation(sweep, args).then(() => true));
    allRan &&= ran === true;
  }
  if (allRan) await reach(ctx, job);
}

export const orderClock = internalMutation({
  args: {},
  handler: (ctx): Promise<void> =>
    runSweeps(
      ctx,
      "orderClock",
      DUTY_NAMES.map((duty) => [internal.orders.clock.sweep, { duty }]),
    ),
});

export const movementRetries = internalMutation({
  args: {},
  handler: (ctx): Promise<void> => {
    // Stripe rations reads, so what can wait a day is read once, in time for the morning run.
    const isLastBeforeMorning =
      nextRun("commissions", Date.now()) - Date.now() < JOBS.movementRetries.everyMs;
    const daily: Sweep[] = [
      [internal.access.accounts.refreshWatched, { watched: "daily" }],
      [internal.charges.refresh.undecided, {}],
    ];
    return runSweeps(ctx, "movementRetries", [
      ...(isLastBeforeMorning ? daily : []),
      [internal.access.accounts.refreshWatched, { watched: "hourly" }],
      [internal.movements.wake.ladder, {}],
      [internal.movements.wake.blocked, {}],
      [internal.movements.funding.begin, { again: true }],
    ]);
  },
});

/** Long enough for the daily run to have finished, if it was going to. */
const BOOKS_PATIENCE_MS = 40 * MINUTE_MS;

/** Scheduled actions run at most once. This finds whatever one of them left undone. */
export const reconciler = internalMutation({
  args: {},
  handler: async (ctx): Promise<void> => {
    await restartLanes(ctx);
    const booksWereDue = nextRun("books", (await resumePoint(ctx, "books")) + 1);
    // That pause is set for a restore, and reconciling is what finds the transfers it forgot.
    if (Date.now() - booksWereDue > BOOKS_PATIENCE_MS || env().HOLDBACK_PAUSED) {
      await ctx.scheduler.runAfter(0, internal.treasury.monitor.daily, {});
    }
    await runSweeps(ctx, "reconciler", [
      ...WATCHED_STATUSES.map((status): Sweep => [internal.movements.reconciler.sweep, { status }]),
      [internal.charges.refresh.resume, { kind: "order" }],
      [internal.charges.refresh.resume, { kind: "sale" }],
    ]);
  },
});

export const disputeEscalation = internalMutation({
  args: {},
  handler: (ctx): Promise<void> =>
    runSweeps(ctx, "disputeEscalation", [[internal.orders.disputes.escalation.sweep, {}]]),
});
