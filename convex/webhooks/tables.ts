import { defineTable } from "convex/server";
import { v } from "convex/values";

export const webhookTables = {
  /** Events of ours that have had their effect, written in the same transaction as that effect. */
  seenEvents: defineTable({ stripeId: v.string() }).index("by_stripe_id", ["stripeId"]),
};
