import { v, type Infer } from "convex/values";
import * as z from "zod";
import { all, pages, since } from "./core";
import { paymentReturn, type PaymentReturn } from "./refunds";
import { balanceTransaction, balanceTransactionValidator, maybe, seconds } from "./shapes";

export const chargebackValidator = v.object({
  id: v.string(),
  amount: v.number(),
  /** Stripe's word. It adds new ones. */
  status: v.string(),
  /** When it took the money. For an inquiry that was escalated, Stripe's own date is earlier. */
  openedAt: v.number(),
  respondBy: v.optional(v.number()),
  reason: v.optional(v.string()),
  cash: v.array(balanceTransactionValidator),
});

export type Chargeback = Infer<typeof chargebackValidator>;

const chargeback = z
  .object({
    object: z.literal("dispute"),
    id: z.string(),
    amount: z.int(),
    status: z.string(),
    reason: maybe(z.string()),
    created: seconds,
    evidence_details: maybe(z.object({ due_by: maybe(seconds) })),
    balance_transactions: z.array(balanceTransaction),
  })
  .transform((raw): Chargeback => {
    const { id, amount, status, reason, balance_transactions: cash } = raw;
    const withdrawal = cash.find((transaction) => transaction.amount < 0);
    return {
      id,
      amount,
      status,
      reason,
      openedAt: Math.max(raw.created, withdrawal?.createdAt ?? 0),
      // Zero means that no response is allowed.
      respondBy: raw.evidence_details?.due_by || undefined,
      cash,
    };
  });

export function listChargebacks(charge: string): Promise<Chargeback[]> {
  return all(pages(chargeback, (stripe, page) => stripe.disputes.list({ charge, ...page })));
}

export function chargebacksSince(ms: number): AsyncIterable<PaymentReturn[]> {
  return pages(paymentReturn, (stripe, page) =>
    stripe.disputes.list({ created: since(ms), ...page }),
  );
}
