import { literals } from "convex-helpers/validators";
import { defineTable } from "convex/server";
import { v } from "convex/values";
import { CUT_CAUSES } from "../lib/cuts";
import { metadataValidator } from "../lib/metadata";
import { oldFields } from "../lib/oldFields";
import { searchTextValidator } from "../lib/searchText";
import { STAGES } from "./machine";

export const PAYOUT_WAITS = ["minimum", "floor", "account"] as const;

export const REVIEW_DECISIONS = ["hold", "release", "void"] as const;

const total = v.optional(v.object({ key: v.string(), amount: v.number() }));

export const commissionTables = {
  brands: defineTable({
    externalId: v.string(),
    name: v.string(),
    /** By currency. One that is absent takes the default. */
    payoutMinimum: v.record(v.string(), v.number()),
    holdDays: v.optional(v.number()),
    searchText: searchTextValidator,
  })
    .index("by_external_id", ["externalId"])
    .searchIndex("by_text", { searchField: "searchText" }),

  sales: defineTable({
    externalId: v.string(),
    chargeId: v.optional(v.id("charges")),
    currency: v.string(),
    /** The payment that its commissions were checked against. */
    amount: v.number(),
    voidNote: v.optional(v.string()),
    metadata: metadataValidator,
    searchText: searchTextValidator,
    ...oldFields({ request: v.string() }),
  })
    .index("by_external_id", ["externalId"])
    .searchIndex("by_text", { searchField: "searchText" }),

  /** Commissions. A table cannot be renamed, because its name is in its rows' ids. */
  entries: defineTable({
    /** It comes from a sale or an order. With neither, it is an admin's credit. */
    saleId: v.optional(v.id("sales")),
    orderId: v.optional(v.id("orders")),
    payeeId: v.id("parties"),
    brandId: v.id("brands"),
    /** The marketplace's ids, which never change. */
    names: v.object({
      sale: v.optional(v.string()),
      order: v.optional(v.string()),
      adjustment: v.optional(v.string()),
      payee: v.string(),
      brand: v.string(),
    }),
    role: v.optional(v.string()),
    /** Of a credit. Its payee reads it. */
    note: v.optional(v.string()),
    currency: v.string(),
    amount: v.number(),
    holdDays: v.number(),

    /** An admin's last decision about it. */
    review: v.optional(
      v.object({
        decision: literals(...REVIEW_DECISIONS),
        note: v.string(),
        by: v.id("parties"),
        at: v.number(),
      }),
    ),

    /** Written only by commissions.ts. */
    stage: literals(...STAGES),
    remaining: v.number(),
    /** Why `remaining` last fell. */
    cutBy: v.optional(literals(...CUT_CAUSES)),
    /** When its charge was made, or its credit given. */
    paidAt: v.optional(v.number()),
    maturesAt: v.optional(v.number()),
    payoutId: v.optional(v.id("payouts")),
    /** It would be frozen, but is in a payout that it cannot leave. */
    underChargeback: v.optional(v.boolean()),
    /** What freezes it, if that is not a chargeback. */
    frozenBy: v.optional(literals("unread", "allocation", "fraud_warning", "review")),
    /** What it stood at when that attempt was started, if it has changed since. */
    committed: v.optional(v.object({ by: v.string(), amount: v.number() })),
    /** Its own, once it differs from what its payout paid for it. */
    obligationId: v.optional(v.id("obligations")),
    /** Its part of the forecast. */
    due: total,
    ...oldFields({ disputed: v.boolean() }),
  })
    .index("by_sale", ["saleId"])
    .index("by_order", ["orderId"])
    .index("by_maturity", ["stage", "maturesAt"])
    .index("by_stage", ["stage"])
    .index("by_review", ["review.decision", "stage"])
    .index("by_currency", ["currency", "stage"])
    .index("by_payout", ["payoutId"])
    .index("by_payout_chargeback", ["payoutId", "underChargeback"])
    .index("by_payout_changed", ["payoutId", "obligationId", "committed.by"])
    .index("by_payout_age", ["payoutId", "paidAt"])
    .index("by_stage_age", ["stage", "paidAt"])
    .index("by_payee", ["payeeId"])
    .index("by_payee_stage", ["payeeId", "stage"])
    .index("by_brand", ["brandId"])
    .index("by_brand_stage", ["brandId", "stage"])
    .index("by_payee_brand", ["payeeId", "brandId"])
    .index("by_payee_brand_stage", ["payeeId", "brandId", "stage"])
    .index("by_group", ["payeeId", "stage", "currency", "brandId", "maturesAt"]),

  /** A batch of one payee's commissions, of one brand and currency. */
  payouts: defineTable({
    payeeId: v.id("parties"),
    brandId: v.id("brands"),
    currency: v.string(),
    obligationId: v.optional(v.id("obligations")),
    open: v.boolean(),
    entries: v.number(),
    /** What its commissions have changed by since it was paid. With its obligation, that is its total. */
    changedBy: v.optional(v.number()),
    /** When to look whether it has been held too long, while it is unpaid. */
    alertAt: v.optional(v.number()),
    /** The payout run at which it stops waiting for its minimum. */
    limitAt: v.number(),
    waitsFor: v.optional(literals(...PAYOUT_WAITS)),
    /** When a payout run should next look at it. One that waits for nothing timed is not read. */
    dueAt: v.optional(v.number()),
    /** Its part of the forecast. */
    due: total,
  })
    .index("by_group", ["payeeId", "open", "currency", "brandId"])
    .index("by_payee", ["payeeId"])
    .index("by_payee_open", ["payeeId", "open"])
    .index("by_open", ["open"])
    .index("by_brand", ["brandId", "open"])
    .index("by_brand_alone", ["brandId"])
    .index("by_payee_brand", ["payeeId", "brandId"])
    .index("by_payee_brand_open", ["payeeId", "brandId", "open"])
    .index("by_alert", ["alertAt"])
    .index("by_due", ["dueAt"]),
};
