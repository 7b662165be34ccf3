import { literals } from "convex-helpers/validators";
import { defineTable } from "convex/server";
import { v } from "convex/values";
import { oldFields } from "../lib/oldFields";
import { adminRefundValidator } from "../stripe/adminRefunds";
import { originValidator } from "../stripe/shapes";
import { CHARGEBACK_STAGES, FRAUD_WARNING_STATUSES } from "./stages";

const refundFields = {
  amount: v.number(),
  status: v.string(),
  createdAt: v.number(),
  failedAt: v.optional(v.number()),
  awaitsFunds: v.boolean(),
  origin: v.optional(originValidator),
};

const chargebackFields = {
  amount: v.number(),
  status: v.string(),
  respondBy: v.optional(v.number()),
  /** How much of it the cardholder has for good. */
  lost: v.number(),
};

export const summaryValidator = v.object({
  refunds: v.number(),
  /** How many are pending until the platform's balance covers them. */
  unfundedRefunds: v.number(),
  chargebacks: v.number(),
  /** Inquiries included. */
  openChargebacks: v.number(),
  openInquiries: v.number(),

  /** What the customer has been sent and still has, or has on its way. */
  repaid: v.number(),
  /** That, and failed refunds that nothing has made good. */
  mostRefunded: v.number(),
  /** The part of `repaid` that Stripe has yet to complete. */
  pending: v.number(),
  lost: v.number(),
  /** The part of `lost` that took the place of a failed refund. */
  lostInsteadOfRefund: v.number(),
});

const paidOutside = v.array(v.object({ amount: v.number(), at: v.number() }));
const booked = v.object({ refunds: v.number(), lost: v.number() });

/** Whose it is, on a payment with several portions. What it does not cover is unallocated. */
const allocation = v.optional(
  v.array(v.object({ portionId: v.id("portions"), amount: v.number() })),
);

export const OWNER_KINDS = ["order", "sale", "tip", "payment"] as const;
export const CHARGE_KINDS = [...OWNER_KINDS, "checkout"] as const;

export const format1Fields = {
  refunds: v.array(v.object({ id: v.string(), ...refundFields })),
  chargebacks: v.array(v.object({ id: v.string(), ...chargebackFields })),
  partyIds: v.array(v.id("parties")),
  duplicated: v.number(),
  keepAtMost: v.number(),
  grants: v.array(adminRefundValidator),
  paidOutside,
  account: literals("held_orders", "revenue"),
  booked,
  news: v.number(),
  contested: v.boolean(),
};

export const paymentTables = {
  /** What Stripe says about one payment. Whose money it is, is in `portions`. */
  charges: defineTable({
    subject: v.object({ kind: literals(...CHARGE_KINDS), id: v.string() }),
    /** Absent until someone tries to pay its Checkout Session. */
    paymentIntentId: v.optional(v.string()),
    checkoutSessionId: v.optional(v.string()),
    /** How many portions it has, and what they were asked to pay together, if there are several. */
    shared: v.optional(v.object({ portions: v.number(), asked: v.number() })),
    /** Commissions depend on it, so the payout run reads it first if it is stale. */
    paysCommissions: v.optional(v.literal(true)),
    /** Nobody should pay it any more. If someone does, what no order needs is refunded. */
    ended: v.optional(v.literal(true)),
    /** A transfer that Holdback did not plan has used it as a source. */
    drawnOn: v.optional(v.boolean()),

    // What Stripe says. Written only by store.ts.
    paymentStatus: v.string(),
    amount: v.number(),
    currency: v.string(),
    /** The charge, once the payment has succeeded. */
    stripeId: v.optional(v.string()),
    availableAt: v.optional(v.number()),
    /** When the charge was made. Stripe's limit on holding money runs from then. */
    paidAt: v.optional(v.number()),
    transferGroup: v.optional(v.string()),
    /** Stripe settled it in another currency, so no transfer can draw on it. */
    converted: v.optional(v.literal(true)),
    /** Of its rows in `refunds` and `chargebacks`. Only a row that awaits migration has none. */
    summary: v.optional(summaryValidator),
    /** What no portion bears yet: all of it, and how much of that the ledger has. */
    unallocated: v.optional(v.object({ total: v.number(), booked })),
    /** We have heard of a chargeback or inquiry, so each read asks for them. */
    hasChargeback: v.optional(v.boolean()),
    /** A chargeback or refund is still open, and can close without moving any cash. */
    undecided: v.optional(v.boolean()),
    /** The early fraud warning that holds its unpaid money. Written only by fraudWarnings.ts. */
    fraudWarning: v.optional(v.object({ id: v.string(), type: v.string() })),
    /** Its last try was a bank debit, which failed. */
    debitFailed: v.optional(v.boolean()),
    readAt: v.number(),

    /** Set while Stripe may know more than this row, or its portions' owners have yet to catch up. */
    staleSince: v.optional(v.number()),
    /** Counts the times it went stale, so that a read cannot clear a change that came after it. */
    syncVersion: v.optional(v.number()),
    /** It is stale, and the last tries to read it failed. */
    unreadable: v.optional(v.boolean()),

    ...oldFields(format1Fields),
  })
    .index("by_payment_intent", ["paymentIntentId"])
    .index("by_session", ["checkoutSessionId"])
    .index("by_stripe_id", ["stripeId"])
    .index("by_currency", ["currency", "paymentStatus"])
    .index("by_undecided", ["undecided"])
    .index("by_stale", ["staleSince"])
    .index("by_kind_stale", ["subject.kind", "staleSince"])
    .index("by_readable", ["paysCommissions", "unreadable", "staleSince"]),

  /** One owner's part of a payment. A payment's portions always sum to it. */
  portions: defineTable({
    chargeId: v.id("charges"),
    subject: v.object({ kind: literals(...OWNER_KINDS), id: v.string() }),
    /** Those whose money it is, and who may not decide about it. */
    partyIds: v.array(v.id("parties")),
    currency: v.string(),
    /** What its owner was to be paid. `amount` differs only if the whole payment does. */
    asked: v.number(),
    amount: v.number(),

    /** Of the refunds and losses that are allocated to it, and of every open chargeback. */
    summary: summaryValidator,
    /** What second refunds of one movement have sent above what was due. */
    duplicated: v.optional(v.number()),
    /** Its part of what Stripe converted the payment to. */
    converted: v.optional(
      v.object({
        currency: v.string(),
        amount: v.number(),
        /** It is the platform's money: a sale's, or an order's that was paid out another way. */
        earned: v.boolean(),
        /** How much of it the ledger holds for the customer. */
        booked: v.number(),
      }),
    ),

    // What was decided about refunds. Decided only in refundDecisions.ts.
    /** A settlement refunds all above this. */
    keepAtMost: v.optional(v.number()),
    /** It went back because its owner did not need it, so it never funds an order. */
    unneeded: v.optional(v.literal(true)),
    /** Refunds that an admin decided. After a restore, Stripe's refunds bring them back. */
    adminRefunds: v.array(adminRefundValidator),
    paidOutside,

    // Where its money is in the ledger. Written only by postings.ts.
    account: literals("held_orders", "revenue", "unclaimed", "unrelated"),
    booked,
    /** What another system had paid the provider, until a settlement counts it. */
    advance: v.optional(v.number()),
    /** Its part of the held money that is pending. */
    pendingHeld: v.optional(v.object({ key: v.string(), amount: v.number() })),
  }).index("by_charge", ["chargeId", "subject.id"]),

  refunds: defineTable({
    chargeId: v.id("charges"),
    stripeId: v.string(),
    ...refundFields,
    /** How many of its balance transactions are in the ledger. */
    transactions: v.number(),
    /** The order that its metadata named. */
    orderId: v.optional(v.string()),
    /** What its metadata says was decided. Kept only if its payment was unclaimed when it was stored. */
    decisions: v.optional(
      v.object({ adminRefunds: v.array(adminRefundValidator), unneeded: v.optional(v.boolean()) }),
    ),
    allocation,
  })
    .index("by_charge", ["chargeId"])
    .index("by_stripe_id", ["stripeId"]),

  /** Inquiries too. */
  chargebacks: defineTable({
    chargeId: v.id("charges"),
    stripeId: v.string(),
    ...chargebackFields,
    openedAt: v.optional(v.number()),
    /** Stripe's word for what the cardholder says. */
    reason: v.optional(v.string()),
    /** Its place in the queue: see chargebackStages.ts. */
    stage: literals(...CHARGEBACK_STAGES),
    sortAt: v.number(),
    /** When staff are next reminded of its deadline. */
    remindAt: v.optional(v.number()),
    allocation,
  })
    .index("by_charge", ["chargeId"])
    .index("by_stripe_id", ["stripeId"])
    .index("by_stage", ["stage", "sortAt"])
    .index("by_reminder", ["remindAt"]),

  fraudWarnings: defineTable({
    stripeId: v.string(),
    stripeChargeId: v.string(),
    type: v.string(),
    status: literals("unmatched", ...FRAUD_WARNING_STATUSES),
    /** Absent while it is `unmatched`: no order or sale has its payment yet. */
    chargeId: v.optional(v.id("charges")),
    /** When staff are next reminded, while it is `open`. */
    remindAt: v.optional(v.number()),
    clearedBy: v.optional(v.object({ adminId: v.id("parties"), note: v.string() })),
  })
    .index("by_stripe_id", ["stripeId"])
    .index("by_stripe_charge", ["stripeChargeId", "status"])
    .index("by_status", ["status"])
    .index("by_reminder", ["status", "remindAt"]),
};
