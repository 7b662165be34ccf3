import { v } from "convex/values";
import { internal } from "../../_generated/api";
import { internalMutation, type ActionCtx, type MutationCtx } from "../../_generated/server";
import { inBatch } from "../../commissions/commissions";
import { update } from "../../lib/db";
import { assert } from "../../lib/errors";
import { SECOND_MS } from "../../lib/time";
import { requireUpgraded } from "../../settings/dataVersion";
import { readSettings } from "../../settings/settings";
import { addAdjustment } from "../add";
import { pagesOf, runningImport, type Import } from "./records";

// A file is too large for one transaction. So one transaction decides that all of it is added, and
// each later one adds a page and deletes it. The request does that while it lives. If it dies, the
// watchdog continues, and the recovery job restarts the watchdog.

const DEFAULT_NOTE = "Imported balance";
const WATCH_MS = 5 * SECOND_MS;

export async function startImport(
  ctx: MutationCtx,
  staged: Import,
  by: Omit<NonNullable<Import["started"]>, "at">,
): Promise<void> {
  await update(ctx, "imports", staged, { status: "running", started: { ...by, at: Date.now() } });
  await ctx.scheduler.runAfter(WATCH_MS, internal.adjustments.import.run.watchdog, { seen: 0 });
}

async function addPage(ctx: MutationCtx, running: Import): Promise<void> {
  requireUpgraded(await readSettings(ctx));
  const { _id: importId, started, rowCount } = running;
  const page = await pagesOf(ctx, importId, running.added).first();
  assert(started && page?.first === running.added, "a running import has its next page");
  const origin = { importId, adminId: started.adminId, approverId: started.approverId };
  for (const currency of new Set(page.rows.map((row) => row.currency))) {
    await inBatch(ctx, currency, async (batch) => {
      for (const { note = DEFAULT_NOTE, ...row } of page.rows) {
        if (row.currency === currency) await addAdjustment(ctx, batch, { ...row, note }, origin);
      }
    });
  }
  await ctx.db.delete("importPages", page._id);
  const added = running.added + page.rows.length;
  await update(ctx, "imports", running, { added, status: added < rowCount ? "running" : "done" });
}

/** Resolves to true if there is more to add. */
export const step = internalMutation({
  args: {},
  handler: async (ctx): Promise<boolean> => {
    const running = await runningImport(ctx);
    if (running) await addPage(ctx, running);
    return running?.status === "running";
  },
});

export async function finishRunning(ctx: ActionCtx): Promise<void> {
  while (await ctx.runMutation(internal.adjustments.import.run.step, {}));
}

/** It adds a page only if nobody else has since `seen`, so that two writers do not conflict. */
export const watchdog = internalMutation({
  args: { seen: v.optional(v.number()) },
  handler: async (ctx, { seen }): Promise<void> => {
    const running = await runningImport(ctx);
    if (!running) return;
    const isIdle = seen === undefined || seen === running.added;
    if (isIdle) await addPage(ctx, running);
    await ctx.scheduler.runAfter(isIdle ? 0 : WATCH_MS, internal.adjustments.import.run.watchdog, {
      seen: running.added,
    });
  },
});
