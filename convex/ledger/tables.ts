import { literals } from "convex-helpers/validators";
import { defineTable } from "convex/server";
import { v } from "convex/values";
import { CUT_CAUSES } from "../lib/cuts";
import { subjectValidator } from "../lib/subject";
import { balanceTransactionValidator, originValidator } from "../stripe/shapes";
import { ACCOUNTS, POSTING_KINDS } from "./accounts";

const account = literals(...ACCOUNTS);

/** The provider bears `fee` for each `share` that they are paid. */
export const feeRateValidator = v.object({ fee: v.number(), share: v.number() });

export const MISMATCH_KINDS = [
  "foreign_transfer",
  "forgotten_transfer",
  "amount_differs",
  "missing_at_stripe",
  "unexplained_balance",
] as const;

export const ledgerTables = {
  /** Appended by `post`, and never changed. */
  postings: defineTable({
    at: v.number(),
    kind: literals(...POSTING_KINDS),
    from: account,
    to: account,
    amount: v.number(),
    currency: v.string(),
    subject: v.optional(subjectValidator),
    payeeId: v.optional(v.id("parties")),
    /** As it was then, so that renaming a party does not change a past month. */
    payee: v.optional(v.object({ id: v.string(), name: v.string() })),
    brandId: v.optional(v.id("brands")),
    /** The month whose bill it changes, if it changes its brand's. */
    billedIn: v.optional(v.string()),
    /** Why a commission is lower, if this lowers one. */
    cutBy: v.optional(literals(...CUT_CAUSES)),
    /** Of a change to a commission in a payout: its sale, order or adjustment. */
    source: v.optional(subjectValidator),
    feeRate: v.optional(feeRateValidator),
    stripeId: v.optional(v.string()),
    note: v.optional(v.string()),
    /** It counts in the totals of its month. Only a row that awaits migration does not. */
    inMonth: v.optional(v.literal(true)),
    /** The same, for the months of its payee's year. */
    inYear: v.optional(v.literal(true)),
  })
    .index("by_time", ["at"])
    .index("by_payee", ["payeeId", "at"])
    .index("by_brand", ["brandId", "at"])
    .index("by_payee_brand", ["payeeId", "brandId", "at"])
    .index("by_bill", ["brandId", "currency", "billedIn"])
    .index("by_subject", ["subject.kind", "subject.id"])
    .index("by_stripe_id", ["stripeId"]),

  /** Running sums: for each key one folded row, and the changes not yet folded into it. */
  totals: defineTable({
    key: v.string(),
    folded: v.boolean(),
    amount: v.number(),
    /** Of a change that postings made: their month, which the fold adds it to as well. */
    month: v.optional(v.string()),
  })
    .index("by_key", ["key", "folded"])
    .index("by_folded", ["folded"])
    .index("by_folded_key", ["folded", "key"]),

  /** What each balance changed by in one UTC month, by its key in `totals`. */
  monthTotals: defineTable({ month: v.string(), changes: v.record(v.string(), v.number()) }).index(
    "by_month",
    ["month"],
  ),

  /** Running sums of one payee. */
  earnings: defineTable({
    payeeId: v.id("parties"),
    currency: v.string(),
    held: v.number(),
    due: v.number(),
    paid: v.number(),
    debt: v.number(),
  }).index("by_payee", ["payeeId", "currency"]),

  yearlyPaid: defineTable({
    year: v.number(),
    payeeId: v.id("parties"),
    /** As of their last payment in that year. */
    payee: v.object({ id: v.string(), name: v.string() }),
    currency: v.string(),
    paid: v.number(),
    /** By the month's number. Written only by years.ts. */
    months: v.optional(
      v.record(
        v.string(),
        v.object({
          /** The payee's share that was transferred, kept for a debt or paid outside. */
          settled: v.number(),
          /** What that share fell by afterwards. */
          cut: v.number(),
          /** The fees on those two, in thousandths of a minor unit. */
          settledFee: v.number(),
          cutFee: v.number(),
          adjustments: v.number(),
          debtChange: v.number(),
        }),
      ),
    ),
  })
    .index("by_year", ["year", "payeeId", "currency"])
    .index("by_payee", ["payeeId"]),

  /** One row for each balance transaction in the ledger, so that none is posted twice. */
  cash: defineTable({
    ...balanceTransactionValidator.fields,
    account,
    /** Reconciliation has seen it at Stripe, or has reported that it cannot. */
    checked: v.boolean(),
    /** Its part of the money that Stripe has yet to make available. */
    settling: v.optional(v.object({ key: v.string(), amount: v.number() })),
  })
    .index("by_stripe_id", ["id"])
    .index("by_source", ["sourceId", "id"])
    .index("by_checked", ["checked", "currency"]),

  /** Where Stripe and the ledger disagree, until an admin explains it. */
  strays: defineTable({
    kind: literals(...MISMATCH_KINDS),
    /** The balance transaction, where there is one. */
    key: v.string(),
    stripeId: v.string(),
    currency: v.string(),
    /** Stripe less the ledger. */
    amount: v.number(),
    open: v.boolean(),
    cash: v.optional(balanceTransactionValidator),
    destination: v.optional(v.string()),
    sourceCharge: v.optional(v.string()),
    orderId: v.optional(v.string()),
    /** Of a reversal. */
    transferId: v.optional(v.string()),
    origin: v.optional(originValidator),
  })
    .index("by_key", ["key"])
    .index("by_open", ["open", "currency"])
    .index("by_kind", ["kind", "open"])
    .index("by_transfer", ["transferId", "open"])
    .index("by_stripe_id", ["stripeId", "open"]),
};
