import { literals } from "convex-helpers/validators";
import { defineTable } from "convex/server";
import { v, type Infer } from "convex/values";

export const endpointValidator = literals("platform", "connect");
export const outcomeValidator = literals("verified", "failed");

export type Endpoint = Infer<typeof endpointValidator>;
export type Outcome = Infer<typeof outcomeValidator>;

export const webhookTables = {
  /** Events of ours that have had their effect, written in the same transaction as that effect. */
  seenEvents: defineTable({ stripeId: v.string() }).index("by_stripe_id", ["stripeId"]),

  /** Appended unread, so that two orders never write one row. The hourly sweep drops all but the newest. */
  webhookSignatures: defineTable({
    endpoint: endpointValidator,
    outcome: outcomeValidator,
    /** The start of a hash of the secret that it was checked with. */
    secretMark: v.string(),
    at: v.number(),
  }).index("by_outcome", ["endpoint", "outcome"]),
};
