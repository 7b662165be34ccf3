import { literals } from "convex-helpers/validators";
import type { FunctionReference } from "convex/server";
import { v, type Value } from "convex/values";
import { internal } from "../_generated/api";
import { internalMutation, type MutationCtx } from "../_generated/server";
import { RECOVERED_STATUSES } from "../flows/recoverMovement";
import { MOST_NESTED_CALLS } from "../lib/batches";
import { env } from "../lib/env";
import { MINUTE_MS } from "../lib/time";
import { restartLanes } from "../notify/delivery/outbox";
import { restartPublisher } from "../notify/events/publisher";
import { isolated } from "../notify/incidents/isolate";
import { adminPage } from "../notify/incidents/target";
import { CLOCK_TIMERS } from "../orders/timers";
import { PRUNED_TABLES } from "../privacy/prune";
import { lastCheckpoint, overdueByMs, saveCheckpoint } from "../scheduling/checkpoints";
import { JOBS, nextRun } from "../scheduling/cronTimes";
import { isUpgrading } from "../settings/dataVersion";
import { readSettings } from "../settings/settings";

// The crons that are made of several sweeps. Each sweep does its first page here, and pages on
// by itself. A sweep makes no nested call of its own.

type Sweep = [FunctionReference<"mutation", "internal">, Record<string, Value>];

export const SWEEPING_JOBS = [
  "orderClock",
  "movementRetries",
  "reconciler",
  "disputeEscalation",
  "pruning",
] as const;
type SweepingJob = (typeof SWEEPING_JOBS)[number];

const SWEEPS: Record<SweepingJob, (startedAt: number, lastRanAt: number) => Sweep[]> = {
  orderClock: () => [
    ...CLOCK_TIMERS.map((timer): Sweep => [internal.flows.orderClock.sweep, { timer }]),
    [internal.commissions.holdingLimit.sweep, {}],
    [internal.idempotency.requests.prune, {}],
    [internal.adjustments.import.stage.prune, {}],
    [internal.approvals.records.lapse, {}],
    [internal.chargebacks.reminders.sweep, {}],
    [internal.payments.fraudWarnings.remind, {}],
  ],
  movementRetries: (startedAt, lastRanAt) => {
    // Stripe rations reads, so what can wait a day is read once, in time for the payout run.
    // If that run of this job is missed, the next one makes up for it.
    const dayOf = (time: number): number =>
      nextRun("commissions", time + JOBS.movementRetries.everyMs);
    const daily: Sweep[] = [
      [internal.flows.syncAccount.readWatched, { watched: "daily" }],
      [internal.flows.syncPayment.sweepUndecided, {}],
    ];
    return [
      ...(dayOf(startedAt) > dayOf(lastRanAt) ? daily : []),
      [internal.flows.syncAccount.readWatched, { watched: "hourly" }],
      [internal.flows.resumeMovements.retries, {}],
      [internal.flows.resumeMovements.blocked, {}],
      [internal.flows.fundTransfers.begin, { again: true }],
    ];
  },
  reconciler: () => [
    ...RECOVERED_STATUSES.map((status): Sweep => [
      internal.flows.recoverMovement.sweep,
      { status },
    ]),
    [internal.flows.syncPayment.sweepStale, {}],
    [internal.chargebacks.send.sweep, {}],
    [internal.adjustments.import.run.watchdog, {}],
    [internal.privacy.erase.work, {}],
  ],
  disputeEscalation: () => [[internal.orders.disputes.escalation.sweep, {}]],
  pruning: () => PRUNED_TABLES.map((table) => [internal.privacy.prune.sweep, { table }]),
};

async function runSweeps(
  ctx: MutationCtx,
  job: SweepingJob,
  { startedAt = Date.now(), from = 0, allRan = true } = {},
): Promise<void> {
  if (isUpgrading(await readSettings(ctx))) {
    await ctx.scheduler.runAfter(0, internal.jobs.upgrade.inBackground, {});
    return;
  }
  const sweeps = SWEEPS[job](
    startedAt,
    (await lastCheckpoint(ctx, job)) ?? startedAt - JOBS[job].everyMs,
  );
  const until = from + MOST_NESTED_CALLS;
  for (const [sweep, args] of sweeps.slice(from, until)) {
    const row = { job, ref: "one of its sweeps", target: adminPage("health") };
    const ran = await isolated(ctx, row, () => ctx.runMutation(sweep, args).then(() => true));
    allRan &&= ran === true;
  }
  if (until < sweeps.length) {
    const rest = { job, startedAt, from: until, allRan };
    await ctx.scheduler.runAfter(0, internal.jobs.sweeps.moreSweeps, rest);
  } else if (allRan) {
    await saveCheckpoint(ctx, job);
  }
}

export const moreSweeps = internalMutation({
  args: {
    job: literals(...SWEEPING_JOBS),
    startedAt: v.number(),
    from: v.number(),
    allRan: v.boolean(),
  },
  handler: (ctx, { job, ...progress }): Promise<void> => runSweeps(ctx, job, progress),
});

export const orderClock = internalMutation({
  args: {},
  handler: (ctx): Promise<void> => runSweeps(ctx, "orderClock"),
});

export const movementRetries = internalMutation({
  args: {},
  handler: (ctx): Promise<void> => runSweeps(ctx, "movementRetries"),
});

export const disputeEscalation = internalMutation({
  args: {},
  handler: (ctx): Promise<void> => runSweeps(ctx, "disputeEscalation"),
});

export const pruning = internalMutation({
  args: {},
  handler: (ctx): Promise<void> => runSweeps(ctx, "pruning"),
});

/** Long enough for the daily run to have finished, if it was going to. */
const BOOKS_PATIENCE_MS = 40 * MINUTE_MS;

/** The recovery job. Scheduled actions run at most once, and this finds what one left undone. */
export const reconciler = internalMutation({
  args: {},
  handler: async (ctx): Promise<void> => {
    await restartLanes(ctx);
    await restartPublisher(ctx);
    // That pause is set for a restore, and reconciling is what finds the transfers it forgot.
    if ((await overdueByMs(ctx, "books")) > BOOKS_PATIENCE_MS || env().HOLDBACK_PAUSED) {
      await ctx.scheduler.runAfter(0, internal.reconciliation.daily.daily, {});
    }
    await runSweeps(ctx, "reconciler");
  },
});
