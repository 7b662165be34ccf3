import { defineTable } from "convex/server";
import { v } from "convex/values";

export const schedulingTables = {
  /** How far each scheduled job or feed has got, written when it succeeds. */
  checkpoints: defineTable({ name: v.string(), at: v.number() }).index("by_name", ["name"]),

  /** When the latest read of each of Stripe's feeds began. */
  feedReads: defineTable({ name: v.string(), startedAt: v.number() }).index("by_name", ["name"]),

  /** Lets one action at a time do a job. */
  leases: defineTable({
    name: v.string(),
    until: v.number(),
    /** Nobody holds it, but the next worker must not begin before `until`. */
    resting: v.optional(v.literal(true)),
  }).index("by_name", ["name"]),
};
