import { literals } from "convex-helpers/validators";
import { defineTable } from "convex/server";
import { v } from "convex/values";
import { oldFields } from "../lib/oldFields";
import { movementSubjectValidator } from "../lib/subject";
import { WAITING_REASONS } from "../lib/waitingWords";
import { refundBodyValidator } from "../stripe/refunds";
import { reversalBodyValidator, transferBodyValidator } from "../stripe/transfers";
import { SHORTAGES, type Shortage } from "./funding/budget";
import { MOVEMENT_STATUSES } from "./machine";
import { BLOCKERS, type Blocker } from "./waiting";

export const requestValidator = v.union(
  v.object({ kind: v.literal("transfer"), body: transferBodyValidator }),
  v.object({ kind: v.literal("refund"), body: refundBodyValidator }),
  v.object({ kind: v.literal("reversal"), transferId: v.string(), body: reversalBodyValidator }),
);

export const ATTEMPT_OUTCOMES = ["open", "done", "refused", "abandoned"] as const;

const common = {
  subject: movementSubjectValidator,
  currency: v.string(),
  /** What is owed now, before debt. Once it has ended, what it settled. */
  amount: v.number(),
  status: literals(...MOVEMENT_STATUSES),
  live: v.boolean(),
  /** When a job should next look at it. */
  dueAt: v.optional(v.number()),
  blockedBy: v.optional(literals(...(Object.keys(BLOCKERS) as Blocker[]))),
  attempts: v.number(),
  /** How much of the retry schedule it has used. */
  refusals: v.number(),
  /** Calls in a row that did not run. */
  unsentCalls: v.optional(v.number()),
  lastError: v.optional(v.string()),
  /** Stripe's last answer was that the key lacks a permission. */
  forbidden: v.optional(v.boolean()),
  /** Whoever waits for it has been told of these reasons. */
  delayedFor: v.optional(v.array(literals(...WAITING_REASONS))),
  stripeId: v.optional(v.string()),
  endedAt: v.optional(v.number()),
  ...oldFields({ reserved: v.number(), stalls: v.number() }),
};

const withPayee = {
  ...common,
  payeeId: v.id("parties"),
  obligationId: v.id("obligations"),
  /** An order's. A payout draws on many. */
  chargeId: v.optional(v.id("charges")),
};

const transferMovement = v.object({
  kind: v.literal("transfer"),
  ...withPayee,
  /** It names its charge as the source, and so needs no available balance. */
  sourced: v.boolean(),
  /** Any other transfer first asks for funds, and is denied or given an allowance. */
  funding: v.optional(literals("denied", "requested")),
  allowance: v.optional(v.number()),
  /** The part of Stripe's balance that its allowance is from, if that is not the default. */
  sourceType: v.optional(v.string()),
  /** Why it was last denied funds, if the balance was not simply too low. */
  shortage: v.optional(literals(...(Object.keys(SHORTAGES) as Shortage[]))),
  /** How much of it was kept back to repay the payee's debts. */
  debtTaken: v.optional(v.number()),
  /** How much of it a transfer that a restore forgot had already sent. */
  sentAhead: v.optional(v.number()),
});

const onceOnEveryKind = oldFields({ sourced: v.boolean(), debtTaken: v.number() });

const reversalMovement = v.object({
  kind: v.literal("reversal"),
  ...withPayee,
  ...onceOnEveryKind,
});

const refundMovement = v.object({
  kind: v.literal("refund"),
  ...common,
  chargeId: v.id("charges"),
  ...onceOnEveryKind,
});

export const movementTables = {
  movements: defineTable(v.union(transferMovement, reversalMovement, refundMovement))
    .index("by_subject", ["subject.kind", "subject.id", "live"])
    .index("by_obligation", ["obligationId", "live"])
    .index("by_portion", ["chargeId", "subject.id", "live"])
    .index("by_status", ["status"])
    .index("by_due", ["status", "dueAt"])
    .index("by_payee", ["payeeId", "status"])
    .index("by_payee_alone", ["payeeId"])
    .index("by_sourced", ["live", "sourced", "currency"])
    .index("by_funding", ["funding"]),

  /** Written before the call, so that a crash leaves the exact request behind. */
  attempts: defineTable({
    movementId: v.id("movements"),
    number: v.number(),
    key: v.string(),
    request: requestValidator,
    /** Debt kept back from this transfer, and reserved while it is in flight. */
    debts: v.array(v.object({ debtId: v.id("debts"), amount: v.number() })),
    firstSentAt: v.number(),
    lastSentAt: v.number(),
    sends: v.number(),
    /** The first send that may have run. The key's life is counted from here. */
    unconfirmedSince: v.optional(v.number()),
    outcome: literals(...ATTEMPT_OUTCOMES),
    error: v.optional(v.string()),
    /** What Stripe made of it. A second one is a duplicate. */
    stripeIds: v.array(v.string()),
    ...oldFields({ doubtSince: v.number() }),
  }).index("by_movement", ["movementId", "number"]),

  /** Each transfer that Stripe made for us or for an imported order, and how much of it has come back. */
  transfers: defineTable({
    stripeId: v.string(),
    payeeId: v.id("parties"),
    obligationId: v.optional(v.id("obligations")),
    amount: v.number(),
    reversed: v.number(),
    /** The charge that it drew on. */
    sourceId: v.optional(v.id("charges")),
    /** The id of the imported order that another system made it for. */
    advanceOn: v.optional(v.string()),
  })
    .index("by_source", ["sourceId"])
    .index("by_stripe_id", ["stripeId"])
    .index("by_obligation", ["obligationId"]),
};
