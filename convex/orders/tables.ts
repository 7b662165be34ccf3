import { literals } from "convex-helpers/validators";
import { defineTable } from "convex/server";
import { v } from "convex/values";
import { metadataValidator } from "../lib/metadata";
import { oldFields } from "../lib/oldFields";
import { searchTextValidator } from "../lib/searchText";
import { DISPUTE_STATUSES, OUTCOMES } from "./disputes/machine";
import { HELD, NOTE_KINDS, ORDER_STATUSES } from "./machine";

export const RELEASE_PATHS = ["approval", "clock", "ruling", "agreement"] as const;
export const OFFER_KINDS = ["cancel", "price", "deadline"] as const;
export const RAISERS = ["customer", "provider", "admin", "stripe"] as const;

const pricing = v.object({
  price: v.number(),
  customerFee: v.number(),
  providerFee: v.number(),
  /** An order of format 1 has neither. */
  tax: v.optional(v.number()),
  discount: v.optional(v.number()),
  total: v.number(),
  providerNet: v.number(),
  scheduleVersion: v.number(),
});

export const TIP_STATUSES = ["awaiting_payment", "paid", "cancelled"] as const;

export const orderTables = {
  orders: defineTable({
    // The terms, written once.
    externalId: v.string(),
    customerId: v.id("parties"),
    providerId: v.id("parties"),
    title: v.string(),
    currency: v.string(),
    category: v.optional(v.string()),
    pricing,
    /** Of a milestone: its contract, and the prices that were placed before it. */
    milestone: v.optional(v.object({ contract: v.string(), earlier: v.number() })),
    /** The payees of its commissions, if it has any. */
    referrerIds: v.optional(v.array(v.id("parties"))),
    /** It was begun in another system. */
    imported: v.optional(v.literal(true)),
    approvalDays: v.number(),
    metadata: metadataValidator,
    searchText: searchTextValidator,

    /** Written only by transition.ts. */
    status: literals(...ORDER_STATUSES),
    /** The payment that funds it, or the latest that was meant to. */
    chargeId: v.optional(v.id("charges")),
    /** What the other system had paid the provider. */
    alreadyPaid: v.optional(v.number()),
    /** Its obligation, if it has ended with nothing for a provider who had been paid. */
    owedBackOn: v.optional(v.id("obligations")),
    /** Absent for a milestone, which waits for payment without end. */
    payBy: v.optional(v.number()),
    checkoutFailures: v.number(),
    deliverBy: v.optional(v.number()),
    overdueAt: v.optional(v.number()),
    releaseAt: v.optional(v.number()),
    remindAt: v.optional(v.number()),
    holdingAlertAt: v.optional(v.number()),
    revisions: v.number(),
    /** The latest, open or not. */
    disputeId: v.optional(v.id("disputes")),
    withdrewDispute: v.boolean(),
    /** Its part of the provider's held earnings. */
    heldForProvider: v.number(),
    /** The charges that do not match it, of which staff have been told. */
    announced: v.array(v.string()),

    /** The one that is open. Written only by offers.ts. */
    offer: v.optional(
      v.object({
        /** Its note's. */
        id: v.id("notes"),
        kind: literals(...OFFER_KINDS),
        by: literals("customer", "provider"),
        price: v.optional(v.number()),
        deliverBy: v.optional(v.number()),
        note: v.string(),
        expiresAt: v.number(),
      }),
    ),

    /** Decided once. The provider is owed `share × kept ÷ total`. */
    settlement: v.optional(
      v.object({
        outcome: literals(...OUTCOMES),
        share: v.number(),
        total: v.number(),
        /** What that total includes. Only a split has a price of its own. */
        price: v.optional(v.number()),
        tax: v.optional(v.number()),
        discount: v.optional(v.number()),
        releasedBy: v.optional(literals(...RELEASE_PATHS)),
        obligationId: v.optional(v.id("obligations")),
      }),
    ),
    /** Its part of the tax that is payable. */
    taxBooked: v.optional(v.number()),
    /** The sum of its tips that are not cancelled, once it has had any. */
    tipped: v.optional(v.number()),
    ...oldFields({ request: v.string(), lastStep: v.string(), pageHeldAt: v.number() }),
  })
    .index("by_external_id", ["externalId"])
    .index("by_status", ["status"])
    .index("by_currency", ["currency", "status"])
    .index("by_pay_by", ["status", "payBy"])
    .index("by_contract", ["milestone.contract"])
    .index("by_contract_status", ["milestone.contract", "status"])
    .index("by_release", ["status", "releaseAt"])
    .index("by_reminder", ["status", "remindAt"])
    .index("by_overdue", ["overdueAt"])
    .index("by_offer_expiry", ["offer.expiresAt"])
    .index("by_holding_alert", ["holdingAlertAt"])
    .index("by_customer", ["customerId"])
    .index("by_customer_status", ["customerId", "status"])
    .index("by_provider", ["providerId"])
    .index("by_provider_status", ["providerId", "status"])
    .index("by_sides", ["customerId", "providerId"])
    .index("by_sides_status", ["customerId", "providerId", "status"])
    .searchIndex("by_text", { searchField: "searchText" }),

  /** What a contract's milestones share. The first one sets it. */
  contracts: defineTable({
    externalId: v.string(),
    customerId: v.id("parties"),
    providerId: v.id("parties"),
    currency: v.string(),
    category: v.optional(v.string()),
    scheduleVersion: v.number(),
  }).index("by_external_id", ["externalId"]),

  /** Orders of one customer that are paid for together. */
  checkouts: defineTable({
    externalId: v.string(),
    customerId: v.id("parties"),
    orderIds: v.array(v.id("orders")),
    /** Its latest payment. */
    chargeId: v.id("charges"),
    searchText: searchTextValidator,
  })
    .index("by_external_id", ["externalId"])
    .searchIndex("by_text", { searchField: "searchText" }),

  tips: defineTable({
    orderId: v.id("orders"),
    externalId: v.string(),
    amount: v.number(),
    /** With the customer's fee. */
    total: v.number(),
    providerNet: v.number(),
    status: literals(...TIP_STATUSES),
    paymentIntentId: v.string(),
    obligationId: v.optional(v.id("obligations")),
    searchText: searchTextValidator,
  })
    .index("by_order", ["orderId", "externalId"])
    .searchIndex("by_text", { searchField: "searchText" }),

  /** What people wrote on an order. Appended, never edited. */
  notes: defineTable({
    orderId: v.id("orders"),
    kind: literals(...NOTE_KINDS),
    authorId: v.id("parties"),
    text: v.string(),
    links: v.array(v.string()),
    files: v.array(v.object({ id: v.id("files"), name: v.string(), size: v.number() })),
  })
    .index("by_order", ["orderId"])
    .index("by_author", ["orderId", "authorId", "kind"]),

  files: defineTable({
    orderId: v.id("orders"),
    uploaderId: v.id("parties"),
    storageId: v.id("_storage"),
    name: v.string(),
    size: v.number(),
  }).index("by_uploader", ["orderId", "uploaderId"]),

  disputes: defineTable({
    orderId: v.id("orders"),
    /** Its order's, for lists. Only a row that awaits migration has neither. */
    customerId: v.optional(v.id("parties")),
    providerId: v.optional(v.id("parties")),
    status: literals(...DISPUTE_STATUSES),
    raisedBy: literals(...RAISERS),
    raiserId: v.optional(v.id("parties")),
    reason: v.string(),
    /** Where the order goes back to if it is withdrawn. */
    returnTo: v.optional(literals(...HELD)),
    claim: v.optional(v.object({ adminId: v.id("parties"), until: v.number() })),
    /** When staff are next alerted, if it is still open. */
    escalateAt: v.optional(v.number()),
    ruling: v.optional(
      v.object({
        adminId: v.id("parties"),
        outcome: literals(...OUTCOMES),
        notes: v.string(),
        price: v.optional(v.number()),
        at: v.number(),
      }),
    ),
    ...oldFields({ pageAt: v.number() }),
  })
    .index("by_status", ["status"])
    .index("by_customer", ["customerId", "status"])
    .index("by_provider", ["providerId", "status"])
    .index("by_sides", ["customerId", "providerId", "status"])
    .index("by_escalation", ["status", "escalateAt"]),
};
