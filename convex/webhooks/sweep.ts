import { v } from "convex/values";
import { internal } from "../_generated/api";
import { internalAction, internalMutation } from "../_generated/server";
import { reach, resumePoint } from "../lib/checkpoints";
import { HOUR_MS } from "../lib/time";
import { outage } from "../stripe/core";
import { eventsSince } from "../stripe/events";
import { PAYMENT_EVENTS } from "./eventTypes";

const JOB = "webhookSweep";
/** Stripe's event list can lag, so each run reads the last stretch again. */
const OVERLAP_MS = 2 * HOUR_MS;

/** Finds the events whose webhooks never came. */
export const start = internalMutation({
  args: {},
  handler: async (ctx): Promise<void> => {
    if (!(await ctx.db.query("charges").first())) return reach(ctx, JOB);
    const sinceMs = (await resumePoint(ctx, JOB)) - OVERLAP_MS;
    await ctx.scheduler.runAfter(0, internal.webhooks.sweep.read, { sinceMs });
  },
});

/** After a failure the checkpoint stays, so the next run covers the gap. */
export const read = internalAction({
  args: { sinceMs: v.number() },
  handler: async (ctx, { sinceMs }): Promise<void> => {
    const at = Date.now();
    try {
      for await (const events of eventsSince(PAYMENT_EVENTS, sinceMs)) {
        await ctx.runMutation(internal.webhooks.receive.apply, { events });
      }
      await ctx.runMutation(internal.lib.checkpoints.record, { name: JOB, at });
    } catch (error) {
      outage(error);
    }
  },
});
