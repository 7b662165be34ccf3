import * as z from "zod";
import { isoOrNull } from "../lib/time";
import { grantable, isOpen, owedToCustomer, repaid, type Charge } from "./amounts";

export const paymentView = z.object({
  paymentIntentId: z.string(),
  chargeId: z.string().nullable(),
  /** Stripe's status of the PaymentIntent. */
  status: z.string(),
  amount: z.number(),
  refunded: z.number(),
  owedToCustomer: z.number(),
  /** What an admin could still grant as a refund. */
  refundable: z.number(),
  refunds: z.array(z.object({ id: z.string(), amount: z.number(), status: z.string() })),
  chargebacks: z.array(
    z.object({
      id: z.string(),
      amount: z.number(),
      status: z.string(),
      open: z.boolean(),
      respondBy: z.string().nullable(),
    }),
  ),
});

export function viewPayment(charge: Charge): z.infer<typeof paymentView> {
  return {
    paymentIntentId: charge.paymentIntentId,
    chargeId: charge.stripeId ?? null,
    status: charge.paymentStatus,
    amount: charge.amount,
    refunded: repaid(charge),
    owedToCustomer: owedToCustomer(charge),
    refundable: grantable(charge),
    refunds: charge.refunds.map(({ id, amount, status }) => ({ id, amount, status })),
    chargebacks: charge.chargebacks.map(({ id, amount, status, respondBy }) => ({
      id,
      amount,
      status,
      open: isOpen({ status }),
      respondBy: isoOrNull(respondBy),
    })),
  };
}
