import { internal } from "../_generated/api";
import {
  internalAction,
  internalMutation,
  type ActionCtx,
  type MutationCtx,
} from "../_generated/server";
import { busyIn } from "../lib/conflicts";
import { migrateBatch } from "../migrations/run";
import { overdueByMs } from "../scheduling/checkpoints";
import { isUpgrading } from "../settings/dataVersion";
import { readSettings } from "../settings/settings";
import { SWEEPING_JOBS } from "./sweeps";

// Migrates the stored data, and then takes up the work that stood still.

/** Resolves to whether there may be more to do. */
async function runBatch(ctx: MutationCtx): Promise<boolean> {
  if (!(await migrateBatch(ctx))) return false;
  if (!isUpgrading(await readSettings(ctx)))
    await ctx.scheduler.runAfter(0, internal.jobs.upgrade.resume, {});
  return true;
}

export const batch = internalMutation({
  args: {},
  handler: (ctx): Promise<boolean> => runBatch(ctx),
});

/** The crons start this whenever they find a migration pending, as they do after a restore. */
export const inBackground = internalMutation({
  args: {},
  handler: async (ctx): Promise<void> => {
    if (await runBatch(ctx)) {
      await ctx.scheduler.runAfter(0, internal.jobs.upgrade.inBackground, {});
    }
  },
});

/** A cron's run, or live traffic, can beat a batch on each of the tries that Convex gives it. */
async function tryBatch(ctx: ActionCtx): Promise<boolean> {
  try {
    return await ctx.runMutation(internal.jobs.upgrade.batch, {});
  } catch (error) {
    if (busyIn(error)) return true;
    throw error;
  }
}

/** `npm run deploy` runs this, and so fails if a migration does. */
export const all = internalAction({
  args: {},
  handler: async (ctx): Promise<{ batches: number }> => {
    let batches = 0;
    while (await tryBatch(ctx)) batches++;
    return { batches };
  },
});

/**
 * A scheduled job names its function by path, so a release that moves the function strands the
 * job. Every job's work is also recorded in rows, and this starts whatever reads those rows.
 */
export const resume = internalMutation({
  args: {},
  handler: async (ctx): Promise<void> => {
    const workers = [
      internal.ledger.totals.fold,
      internal.notify.events.publisher.publish,
      internal.commissions.payouts.reviewOpen,
      internal.webhooks.sweep.start,
      ...SWEEPING_JOBS.map((job) => internal.jobs.sweeps[job]),
      ...((await overdueByMs(ctx, "commissions")) >= 0 ? [internal.flows.payoutRun.start] : []),
    ];
    for (const worker of workers) await ctx.scheduler.runAfter(0, worker, {});
  },
});
