import { v } from "convex/values";
import { internal } from "../_generated/api";
import { internalAction, type MutationCtx } from "../_generated/server";
import { liveOfPortion } from "../movements/records";
import { isDead, isPaid, type Charge, type Portion } from "../payments/amounts";
import { markEnded } from "../payments/open";
import { movePortion } from "../payments/postings";
import { markUnneeded, refundAbove } from "../payments/refundDecisions";
import { cancelPayment } from "../stripe/charges";
import { schedulePaced } from "../stripe/pace";
import { expireSession } from "../stripe/sessions";
import { refundCustomer, resumeIfCleared } from "./moveMoney";

/**
 * For a portion that its owner no longer needs. If it was paid, it is refunded. If not, its whole
 * payment ends, and any other orders in it can be checked out again.
 */
export async function returnPayment(ctx: MutationCtx, portion: Portion): Promise<void> {
  if (!isPaid(portion)) return endPayment(ctx, portion.charge);
  if (portion.keepAtMost !== undefined) return;
  await markUnneeded(ctx, portion);
  await refundAbove(ctx, portion, 0);
  await movePortion(ctx, portion, "revenue");
  await refundCustomer(ctx, portion, { decided: true });
}

async function endPayment(ctx: MutationCtx, charge: Charge): Promise<void> {
  if (isDead(charge)) return;
  await markEnded(ctx, charge);
  const { paymentIntentId, checkoutSessionId } = charge;
  await schedulePaced(ctx, internal.flows.returnPayment.stop, {
    paymentIntentId,
    checkoutSessionId,
  });
}

/** Its answer is not needed, because what lands anyway funds an order or is refunded. */
export const stop = internalAction({
  args: { paymentIntentId: v.optional(v.string()), checkoutSessionId: v.optional(v.string()) },
  handler: async (ctx, { paymentIntentId, checkoutSessionId }): Promise<void> => {
    // Stripe cancels a session's PaymentIntent only through the session.
    if (checkoutSessionId) await expireSession(ctx, checkoutSessionId);
    else if (paymentIntentId) await cancelPayment(ctx, paymentIntentId);
  },
});

/** Sends what a customer is still owed, and resumes whatever waited for the payment to change. */
export async function updateCustomerRefund(ctx: MutationCtx, portion: Portion): Promise<void> {
  await refundCustomer(ctx, portion);
  const live = await liveOfPortion(ctx, portion);
  for (const cause of ["chargeback", "allocation", "fraud_warning", "unconfirmed"] as const)
    await resumeIfCleared(ctx, live, cause);
}
