import { literals } from "convex-helpers/validators";
import { defineTable } from "convex/server";
import { v } from "convex/values";
import { chargebackValidator } from "../stripe/chargebacks";
import { refundValidator } from "../stripe/refunds";

export const chargeTables = {
  /** One for each payment that backs an order or a sale. */
  charges: defineTable({
    subject: v.object({ kind: literals("order", "sale"), id: v.string() }),
    /** Those whose money it is, and who may not repair it. */
    partyIds: v.array(v.id("parties")),
    paymentIntentId: v.string(),
    /** A transfer that a restore forgot has used it as a source. */
    drawnOn: v.optional(v.boolean()),

    // What Stripe says. Written only by store.ts.
    paymentStatus: v.string(),
    amount: v.number(),
    currency: v.string(),
    /** The charge, once the payment has succeeded. */
    stripeId: v.optional(v.string()),
    availableAt: v.optional(v.number()),
    refunds: v.array(refundValidator.omit("cash", "object")),
    /** `lost` is how much of it the cardholder has for good. */
    chargebacks: v.array(chargebackValidator.omit("cash").extend({ lost: v.number() })),
    /** What second refunds of one movement have sent above what was due. */
    duplicated: v.optional(v.number()),
    /** We have heard of a chargeback or inquiry, so each read asks for them. */
    contested: v.optional(v.boolean()),
    /** A chargeback or refund is still open, and can close without moving any cash. */
    undecided: v.optional(v.boolean()),
    readAt: v.number(),

    // What was decided about refunds. Written only by movements/refunds.ts.
    /** A settlement refunds all above this. */
    keepAtMost: v.optional(v.number()),
    /** Refunds that an admin granted. `upTo` is all that the customer was then due back. */
    grants: v.array(
      v.object({
        requestId: v.string(),
        amount: v.number(),
        upTo: v.number(),
        borneByPlatform: v.number(),
      }),
    ),
    paidOutside: v.array(v.object({ amount: v.number(), at: v.number() })),

    /** The account that its money is in, and how much of it the journal has moved out. */
    account: literals("held_orders", "revenue"),
    booked: v.object({ refunds: v.number(), lost: v.number() }),

    /** Set while Stripe may know more than this row, or its rail has yet to catch up. */
    staleSince: v.optional(v.number()),
    /** Counts the times it went stale, so that a read cannot clear news that came after it. */
    news: v.number(),
  })
    .index("by_payment_intent", ["paymentIntentId"])
    .index("by_stripe_id", ["stripeId"])
    .index("by_undecided", ["undecided"])
    .index("by_stale", ["subject.kind", "staleSince"]),
};
