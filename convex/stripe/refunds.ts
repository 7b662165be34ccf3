import { v, type Infer } from "convex/values";
import * as z from "zod";
import type { ActionCtx } from "../_generated/server";
import { all, pages, since, write, type Reply } from "./core";
import { adminRefundsIn, adminRefundValidator } from "./adminRefunds";
import {
  balanceTransaction,
  balanceTransactionValidator,
  maybe,
  origin,
  originValidator,
  reference,
  seconds,
} from "./shapes";

export const refundBodyValidator = v.object({
  charge: v.string(),
  /** Absent for a whole refund, so that Stripe's ledger decides it. */
  amount: v.optional(v.number()),
  /** The attempt, and the admin refunds. */
  metadata: v.record(v.string(), v.string()),
});

export const refundValidator = v.object({
  object: v.literal("refund"),
  id: v.string(),
  amount: v.number(),
  status: v.string(),
  createdAt: v.number(),
  /** Set once it has failed or been cancelled, and the money is back with the platform. */
  failedAt: v.optional(v.number()),
  /** A chargeback made it fail while it was pending. */
  failedByChargeback: v.optional(v.boolean()),
  /** Pending because the platform's available balance cannot cover it. */
  awaitsFunds: v.boolean(),
  origin: v.optional(originValidator),
  /** The order that its metadata names. */
  orderId: v.optional(v.string()),
  /** Holdback made it because the order did not need this payment. */
  unneeded: v.optional(v.boolean()),
  adminRefunds: v.array(adminRefundValidator),
  cash: v.array(balanceTransactionValidator),
});

export type Refund = Infer<typeof refundValidator>;

export const REFUND_EXPANSIONS = ["balance_transaction", "failure_balance_transaction"];

export const refund = z
  .object({
    object: z.literal("refund"),
    id: z.string(),
    amount: z.int(),
    status: maybe(z.string()),
    pending_reason: maybe(z.string()),
    failure_reason: maybe(z.string()),
    created: seconds,
    metadata: maybe(z.record(z.string(), z.string())),
    balance_transaction: maybe(balanceTransaction),
    failure_balance_transaction: maybe(balanceTransaction),
  })
  .transform((raw): Refund => {
    const { object, id, amount, status = "pending", failure_balance_transaction: returned } = raw;
    const failed = status === "failed" || status === "canceled";
    return {
      object,
      id,
      amount,
      status,
      createdAt: raw.created,
      failedAt: failed ? (returned?.createdAt ?? raw.created) : undefined,
      failedByChargeback: raw.failure_reason === "charge_for_pending_refund_disputed" || undefined,
      awaitsFunds: status === "pending" && raw.pending_reason === "insufficient_funds",
      origin: origin.parse(raw.metadata),
      orderId: raw.metadata?.holdback_order?.trim(),
      unneeded: raw.metadata?.holdback_unneeded === "true" || undefined,
      adminRefunds: adminRefundsIn(raw.metadata),
      cash: [raw.balance_transaction, returned].filter((cash) => cash !== undefined),
    };
  });

export function createRefund(
  ctx: ActionCtx,
  body: Infer<typeof refundBodyValidator>,
  idempotencyKey: string,
): Promise<Reply<Refund>> {
  return write(ctx, { operation: "refunds.create", idempotencyKey }, refund, (stripe) =>
    stripe.refunds.create({ ...body, expand: REFUND_EXPANSIONS }, { idempotencyKey }),
  );
}

export function listRefunds(charge: string): Promise<Refund[]> {
  const expand = REFUND_EXPANSIONS.map((field) => `data.${field}`);
  return all(pages(refund, (stripe, page) => stripe.refunds.list({ charge, expand, ...page })));
}

/** A refund or a chargeback, and the payment that it is against. */
export const paymentReturn = z
  .object({ id: z.string(), payment_intent: maybe(reference) })
  .transform(({ id, payment_intent }) => ({ id, paymentIntentId: payment_intent }));

export type PaymentReturn = z.output<typeof paymentReturn>;

export function refundsSince(ms: number): AsyncIterable<PaymentReturn[]> {
  return pages(paymentReturn, (stripe, page) =>
    stripe.refunds.list({ created: since(ms), ...page }),
  );
}
