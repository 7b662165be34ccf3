import { internal } from "../../_generated/api";
import { internalMutation, type MutationCtx, type QueryCtx } from "../../_generated/server";
import type { Rows } from "../../lib/db";
import { startLane } from "../delivery/lanes";
import { activeEndpoints, enqueue, withoutWaking } from "../delivery/outbox";
import { emailAbout } from "../emails/send";

const PUBLISH_ROWS = 100;

function unpublished(ctx: QueryCtx): Rows<"events"> {
  return ctx.db.query("events").withIndex("by_sequence", (q) => q.eq("sequence", undefined));
}

/** For events whose publisher failed, if no later event has started another. */
export async function restartPublisher(ctx: MutationCtx): Promise<void> {
  if (await unpublished(ctx).first())
    await ctx.scheduler.runAfter(0, internal.notify.events.publisher.publish, {});
}

/**
 * Numbers new events, and queues them for each endpoint and as emails. Creation times are not in
 * commit order, so a reader who paged by them could miss an event; and a counter in every
 * transaction would make all orders conflict.
 */
export const publish = internalMutation({
  args: {},
  handler: async (ctx): Promise<void> => {
    const fresh = await unpublished(ctx).take(PUBLISH_ROWS);
    if (fresh.length === 0) return;
    const last = await ctx.db.query("events").withIndex("by_sequence").order("desc").first();
    const endpoints = await activeEndpoints(ctx);
    let sequence = last?.sequence ?? 0;
    for (const { _id: eventId } of fresh) {
      await ctx.db.patch("events", eventId, { sequence: ++sequence });
      for (const { _id: endpointId } of endpoints) {
        await enqueue(ctx, { channel: "endpoint", endpointId, eventId });
      }
    }
    if (await withoutWaking(ctx, "email", () => emailAbout(ctx, fresh)))
      await startLane(ctx, "email");
    if (fresh.length === PUBLISH_ROWS) {
      await ctx.scheduler.runAfter(0, internal.notify.events.publisher.publish, {});
    }
  },
});
