import { defineTable } from "convex/server";
import { v } from "convex/values";
import { feeRateValidator } from "../ledger/tables";
import { oldFields } from "../lib/oldFields";
import { movementSubjectValidator, subjectValidator } from "../lib/subject";

export const obligationTables = {
  /**
   * What one payee is owed for one order or payout, or for one commission that changed after it
   * was paid. Its order or payout sets `owed`; movements make `covered` equal to it, one at a time.
   */
  obligations: defineTable({
    subject: movementSubjectValidator,
    payeeId: v.id("parties"),
    currency: v.string(),
    /** Of a payout, or a part of one. */
    brandId: v.optional(v.id("brands")),
    /** Of an order or a tip whose provider bears a fee. */
    feeRate: v.optional(feeRateValidator),
    /** The one charge that it draws on, if there is only one. */
    chargeId: v.optional(v.id("charges")),
    /** It was paid as a part of that one, whose transfers it shares. */
    partOf: v.optional(v.id("obligations")),
    /** The decision to pay has been taken. */
    payable: v.boolean(),
    owed: v.number(),
    /** Transferred, netted against debt or paid outside; less what was reversed or became debt. */
    covered: v.number(),
    /** How many parts of it are held back: by a chargeback, unless `otherHolds` counts them. */
    openChargebacks: v.optional(v.number()),
    otherHolds: v.optional(v.record(v.string(), v.number())),
    /** Debt from it that was written off, and so need not be repaid after a late win. */
    forgiven: v.number(),
    /** Stripe's ids of the forgotten transfers that had paid some of it ahead. */
    aheadBy: v.optional(v.array(v.string())),
    /** What has become of its money and its parts'. Written only by moved.ts. */
    moved: v.optional(
      v.object({
        transferred: v.number(),
        keptForDebt: v.number(),
        paidOutside: v.number(),
        reversed: v.number(),
        becameDebt: v.number(),
        paidAgain: v.number(),
      }),
    ),
    /** The movement that first paid it, and the key of its attempt if there was one. */
    paid: v.optional(v.object({ movementId: v.id("movements"), key: v.optional(v.string()) })),
    ...oldFields({ holds: v.number() }),
  }).index("by_whole", ["partOf", "forgiven"]),

  debts: defineTable({
    payeeId: v.id("parties"),
    currency: v.string(),
    subject: v.optional(subjectValidator),
    obligationId: v.optional(v.id("obligations")),
    /** The brand that it arose from. Any brand's transfers repay it. */
    brandId: v.optional(v.id("brands")),
    reason: v.string(),
    amount: v.number(),
    outstanding: v.number(),
    reserved: v.number(),
    open: v.boolean(),
    writtenOff: v.optional(v.number()),
    /** Stripe's id of the transfer that paid it ahead, which a restore had forgotten. */
    aheadBy: v.optional(v.string()),
    /** The id of the order that the transfer names, until that order has counted it. */
    aheadFor: v.optional(v.string()),
    /** That order is held, so no other pay repays this. */
    waitsForOrder: v.optional(v.literal(true)),
    /** What a reversal of that transfer has repaid. */
    reversed: v.optional(v.number()),
    reversedByHand: v.optional(v.boolean()),
  })
    .index("by_order_ahead", ["aheadFor", "payeeId", "currency"])
    .index("by_payee", ["payeeId", "open", "currency"])
    .index("by_payee_open", ["payeeId", "open"])
    .index("by_obligation", ["obligationId", "open"])
    .index("by_transfer_ahead", ["aheadBy"])
    .index("by_open", ["open"])
    .index("by_currency", ["open", "currency"]),
};
