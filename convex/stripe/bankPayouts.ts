import { v, type Infer } from "convex/values";
import * as z from "zod";
import { LIST_ROWS, read, valueOf } from "./core";
import { maybe, seconds } from "./shapes";
import { bankPayoutFields } from "./tables";

/** A payout from a connected account to its own bank. */
export const bankPayoutValidator = v.object(bankPayoutFields);

export type BankPayout = Infer<typeof bankPayoutValidator>;

const UNEXPLAINED = "The bank refused it, and gave no reason.";

export const bankPayout = z
  .object({
    object: z.literal("payout"),
    id: z.string(),
    amount: z.int(),
    currency: z.string(),
    status: z.enum(["pending", "in_transit", "paid", "failed", "canceled"]),
    created: seconds,
    arrival_date: seconds,
    trace_id: maybe(z.object({ value: maybe(z.string()) })),
    failure_code: maybe(z.string()),
    failure_message: maybe(z.string()),
  })
  .transform(({ id, amount, currency, status, ...payout }): BankPayout => ({
    stripeId: id,
    amount,
    currency,
    status: status === "canceled" ? "cancelled" : status,
    createdAt: payout.created,
    arrivesAt: payout.arrival_date,
    traceId: payout.trace_id?.value,
    failureCode: payout.failure_code,
    failure: status === "failed" ? (payout.failure_message ?? UNEXPLAINED) : undefined,
  }));

/** The newest hundred, oldest first, in one call. */
export async function readBankPayouts(accountId: string): Promise<BankPayout[]> {
  const reply = await read(z.object({ data: z.array(bankPayout) }), (stripe) =>
    stripe.payouts.list({ limit: LIST_ROWS }, { stripeAccount: accountId }),
  );
  return valueOf(reply).data.reverse();
}
