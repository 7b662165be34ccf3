import { v } from "convex/values";
import { internal } from "../_generated/api";
import type { Doc } from "../_generated/dataModel";
import { internalMutation, type MutationCtx } from "../_generated/server";
import { load, update } from "../lib/db";
import { isLeased, lease } from "../lib/lease";
import { backoffMs, HOUR_MS, MINUTE_MS, SECOND_MS } from "../lib/time";
import { resultValidator, type DeliveryResult } from "./delivery";
import { viewEvent } from "./events";
import { dueIn } from "./outbox";
import { slackPage } from "./slackPage";

const WORKER_LEASE_MS = 2 * MINUTE_MS;
const ENDPOINT_BATCH = 10;
/** With the back-off below, about three days. */
const ENDPOINT_TRIES = 24;
/** Slack takes a message a second in a channel; Resend takes two requests a second. */
const GAP_MS = { slack: 1100, email: 550, endpoint: 0 };

/** Hands the lane's next messages to an action, unless one is already at work. */
export const pump = internalMutation({
  args: { lane: v.string() },
  handler: async (ctx, { lane }): Promise<void> => {
    if (await isLeased(ctx, lane)) return;
    const rows = await dueIn(ctx, lane, lane in GAP_MS ? 1 : ENDPOINT_BATCH);
    if (!rows[0]) return;
    await lease(ctx, lane, WORKER_LEASE_MS);
    const { _id: messageId, message } = rows[0];
    if (message.channel === "slack") {
      const page = slackPage(await load(ctx, "incidents", message.incidentId), message);
      await ctx.scheduler.runAfter(0, internal.notify.slack.post, { messageId, page });
    } else if (message.channel === "email") {
      await ctx.scheduler.runAfter(0, internal.notify.email.send, { messageId, message });
    } else {
      const deliveries = await Promise.all(rows.map((row) => deliveryOf(ctx, row)));
      const { endpointId } = message;
      await ctx.scheduler.runAfter(0, internal.notify.endpoints.post, { endpointId, deliveries });
    }
  },
});

async function deliveryOf(
  ctx: MutationCtx,
  { _id: messageId, message }: Doc<"outbox">,
): Promise<{ messageId: typeof messageId; eventId: string; body: string }> {
  if (message.channel !== "endpoint") throw new Error("An endpoint's lane holds only events.");
  const event = viewEvent(await load(ctx, "events", message.eventId));
  return { messageId, eventId: event.id, body: JSON.stringify(event) };
}

export const report = internalMutation({
  args: { lane: v.string(), results: v.array(resultValidator) },
  handler: async (ctx, { lane, results }): Promise<void> => {
    let restMs = 0;
    for (const result of results) restMs = Math.max(restMs, await record(ctx, result));
    await lease(ctx, lane, restMs);
    await ctx.scheduler.runAfter(restMs, internal.notify.lanes.pump, { lane });
  },
});

/** Resolves to how long the lane should rest. */
async function record(ctx: MutationCtx, result: DeliveryResult): Promise<number> {
  const row = await load(ctx, "outbox", result.messageId);
  const { message, lane } = row;
  const gapMs = GAP_MS[message.channel];
  const tried = { tries: row.tries + 1, lastError: result.error };

  if (result.outcome === "delivered") {
    await update(ctx, "outbox", row, { ...tried, status: "delivered" });
    if (message.channel === "slack") {
      const incident = await load(ctx, "incidents", message.incidentId);
      if (!incident.slackTs) await update(ctx, "incidents", incident, { slackTs: result.slackTs });
    }
    return gapMs;
  }
  const exhausted = message.channel === "endpoint" && tried.tries >= ENDPOINT_TRIES;
  if (result.outcome === "rejected" || exhausted) {
    await update(ctx, "outbox", row, { ...tried, status: "failed" });
    return gapMs;
  }
  if (message.channel === "endpoint") {
    const dueAt = Date.now() + backoffMs(tried.tries, 5 * SECOND_MS, 6 * HOUR_MS);
    await update(ctx, "outbox", row, { ...tried, dueAt });
    await ctx.scheduler.runAt(dueAt, internal.notify.lanes.pump, { lane });
    return gapMs;
  }
  // Slack and email wait as a whole and never give up, so a reply cannot overtake its thread.
  await update(ctx, "outbox", row, tried);
  return Math.max(result.retryAfterMs ?? 0, backoffMs(tried.tries, gapMs, 10 * MINUTE_MS));
}
