import { v } from "convex/values";
import { internal } from "../../_generated/api";
import type { Doc } from "../../_generated/dataModel";
import { internalMutation, type MutationCtx } from "../../_generated/server";
import { load, update } from "../../lib/db";
import { assert } from "../../lib/errors";
import { lease, readLease } from "../../scheduling/leases";
import { scheduledMutation } from "../../lib/restores";
import { backoffMs, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../../lib/time";
import { resultValidator, type DeliveryResult } from "./result";
import { viewEvent } from "../events/record";
import { dueIn } from "./outbox";
import { slackMessage } from "./slackMessage";
import { nextToSend } from "./nextToSend";

const WORKER_LEASE_MS = 2 * MINUTE_MS;
const ENDPOINT_BATCH = 10;
/** With the back-off below, about three days. */
const ENDPOINT_TRIES = 24;
/** Slows a lane in an outage, and is short enough not to keep a sign-in link waiting. */
const LONGEST_REST_MS = 3 * SECOND_MS;
const GIVE_UP_AFTER_MS = 3 * DAY_MS;
/** Slack takes a message a second in a channel; Resend takes two requests a second. */
const GAP_MS = { slack: 1100, email: 550, endpoint: 0 };
/** After a rest no longer than this, the next message is chosen now, and saves a wake-up. */
const CHOOSE_AHEAD_MS = GAP_MS.email;

/** Hands the lane's next messages to an action, unless one is already at work. */
export async function startLane(ctx: MutationCtx, lane: string): Promise<void> {
  const { leftMs: restMs, isHeld } = await readLease(ctx, lane);
  if (isHeld) return;
  const rows = await dueIn(ctx, lane, lane in GAP_MS ? 1 : ENDPOINT_BATCH);
  if (!rows[0]) return;
  const { delivery } = internal.notify;
  const next = restMs <= CHOOSE_AHEAD_MS && (await nextToSend(ctx, rows[0]));
  if (!next) {
    await ctx.scheduler.runAfter(restMs, delivery.lanes.deliverNext, { lane });
    return;
  }
  await lease(ctx, lane, restMs + WORKER_LEASE_MS);
  const { _id: messageId, message } = next;
  if (message.channel === "slack") {
    const content = await slackMessage(ctx, message);
    await ctx.scheduler.runAfter(restMs, delivery.slack.post, { messageId, content });
  } else if (message.channel === "email") {
    await ctx.scheduler.runAfter(restMs, delivery.email.send, { messageId, message });
  } else {
    const deliveries = await Promise.all(rows.map((row) => deliveryOf(ctx, row)));
    const { endpointId } = message;
    await ctx.scheduler.runAfter(restMs, delivery.endpoints.post, { endpointId, deliveries });
  }
}

export const deliverNext = internalMutation({
  args: { lane: v.string() },
  handler: (ctx, { lane }): Promise<void> => startLane(ctx, lane),
});

async function deliveryOf(
  ctx: MutationCtx,
  { _id: messageId, message }: Doc<"outbox">,
): Promise<{ messageId: typeof messageId; eventId: string; body: string }> {
  assert(message.channel === "endpoint", "an endpoint's lane holds only events");
  const event = viewEvent(await load(ctx, "events", message.eventId));
  return { messageId, eventId: event.id, body: JSON.stringify(event) };
}

export const report = scheduledMutation({
  args: { lane: v.string(), results: v.array(resultValidator) },
  handler: async (ctx, { lane, results }): Promise<void> => {
    let restMs = 0;
    for (const result of results) restMs = Math.max(restMs, await storeResult(ctx, result));
    await lease(ctx, lane, restMs, { resting: true });
    await startLane(ctx, lane);
  },
});

/** Resolves to how long the lane should rest. */
async function storeResult(ctx: MutationCtx, result: DeliveryResult): Promise<number> {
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
  const restMs = Math.max(backoffMs(tried.tries, gapMs, LONGEST_REST_MS), result.retryAfterMs ?? 0);
  if (result.outcome === "rejected" || (await shouldGiveUp(ctx, { ...row, ...tried }))) {
    await update(ctx, "outbox", row, { ...tried, status: "failed" });
    return restMs;
  }
  // Only this message waits long, because an error seldom shows whether the next would fail too.
  const waitMs =
    message.channel === "endpoint"
      ? backoffMs(tried.tries, 5 * SECOND_MS, 6 * HOUR_MS)
      : backoffMs(tried.tries, gapMs, 10 * MINUTE_MS);
  const nextTryAt = Date.now() + Math.max(waitMs, restMs);
  await update(ctx, "outbox", row, { ...tried, nextTryAt });
  await ctx.scheduler.runAt(nextTryAt, internal.notify.delivery.lanes.deliverNext, { lane });
  return restMs;
}

/** Slack and email wait out an outage of any length, and give up only if a later message got out. */
async function shouldGiveUp(ctx: MutationCtx, row: Doc<"outbox">): Promise<boolean> {
  if (row.message.channel === "endpoint") return row.tries >= ENDPOINT_TRIES;
  if (Date.now() - row.dueAt < GIVE_UP_AFTER_MS) return false;
  const later = await ctx.db
    .query("outbox")
    .withIndex("by_lane_due", (q) =>
      q.eq("lane", row.lane).eq("status", "delivered").gt("dueAt", row.dueAt),
    )
    .first();
  return later !== null;
}
