import { defineTable } from "convex/server";
import { v } from "convex/values";

export const stripeWriteFields = {
  operation: v.string(),
  idempotencyKey: v.optional(v.string()),
  /** Zero when no reply came. */
  status: v.number(),
  objectId: v.optional(v.string()),
  errorCode: v.optional(v.string()),
  requestId: v.optional(v.string()),
};

export const stripeTables = {
  /** One row for each write sent to Stripe. Bodies are left out, so no secret can get in. */
  stripeWrites: defineTable(stripeWriteFields).index("by_key", ["idempotencyKey"]),
};
