import { v } from "convex/values";
import { Webhook } from "standardwebhooks";
import { internal } from "../../_generated/api";
import type { Doc } from "../../_generated/dataModel";
import { internalQuery } from "../../_generated/server";
import { load } from "../../lib/db";
import { env, isLiveMode } from "../../lib/env";
import { messageOf } from "../../lib/errors";
import { scheduledAction } from "../../lib/restores";
import { SECOND_MS } from "../../lib/time";
import { addressProblem, isLoopback } from "./addresses";
import { withTimeout, type SendResult } from "./result";

/** Only a test deployment that is itself on loopback may send there, or without TLS. */
export function endpointProblem(url: string): string | undefined {
  const runsLocally = !isLiveMode() && isLoopback(new URL(env().CONVEX_SITE_URL));
  return addressProblem(new URL(url), runsLocally);
}

export const get = internalQuery({
  args: { endpointId: v.id("endpoints") },
  handler: (ctx, { endpointId }): Promise<Doc<"endpoints">> => load(ctx, "endpoints", endpointId),
});

/** Signs to the Standard Webhooks spec. The id is the event's, so a receiver can drop repeats. */
async function postEvent(
  { url, secret, active }: Doc<"endpoints">,
  { eventId, body }: { eventId: string; body: string },
  signal: AbortSignal,
): Promise<SendResult> {
  if (!active) return { outcome: "rejected", error: "The endpoint was removed." };
  const problem = endpointProblem(url);
  if (problem) return { outcome: "rejected", error: `Not sent: ${problem}` };
  const now = new Date();
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        "webhook-id": eventId,
        "webhook-timestamp": String(Math.floor(now.getTime() / SECOND_MS)),
        "webhook-signature": new Webhook(secret).sign(eventId, now, body),
      },
      body,
      redirect: "manual",
      signal,
    });
    await response.body?.cancel();
    if (response.ok) return { outcome: "delivered" };
    return { outcome: "retry", error: `Answered ${response.status}.` };
  } catch (error) {
    return { outcome: "retry", error: messageOf(error) };
  }
}

export const post = scheduledAction({
  args: {
    endpointId: v.id("endpoints"),
    deliveries: v.array(
      v.object({ messageId: v.id("outbox"), eventId: v.string(), body: v.string() }),
    ),
  },
  handler: async (ctx, { endpointId, deliveries }): Promise<void> => {
    const endpoint = await ctx.runQuery(internal.notify.delivery.endpoints.get, { endpointId });
    const results = await Promise.all(
      deliveries.map(async ({ messageId, ...event }) => ({
        messageId,
        ...(await withTimeout((signal) => postEvent(endpoint, event, signal))),
      })),
    );
    await ctx.runMutation(internal.notify.delivery.lanes.report, { lane: endpointId, results });
  },
});
