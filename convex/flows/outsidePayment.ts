import { v } from "convex/values";
import { internal } from "../_generated/api";
import { internalMutation, internalQuery, type ActionCtx } from "../_generated/server";
import { refusalIn, refuse } from "../lib/errors";
import { raiseIncident } from "../notify/incidents/raise";
import { adminPage } from "../notify/incidents/target";
import type { Charge } from "../payments/amounts";
import { openCharge } from "../payments/open";
import { findChargeOf, hasUntriedSession, paymentIdOf, type PaymentIds } from "../payments/records";
import { readSettings } from "../settings/settings";
import { paymentValidator, readPayment, type PaymentWithSecret } from "../stripe/charges";
import { findSessionOf, readSession } from "../stripe/sessions";
import { listTransfersInGroup } from "../stripe/transfers";
import { fieldOf } from "./adoptPayment";
import { applyStripePayment, syncPayment } from "./syncPayment";

// Reads a payment that the marketplace's own checkout made, and holds it if it is refused.

/** With the transfers that go with it. */
export async function readOutsidePayment(
  ctx: ActionCtx,
  ids: PaymentIds,
): Promise<PaymentWithSecret> {
  const { paymentIntentId, checkoutSessionId = "" } = ids;
  const read = paymentIntentId ? await readPayment(paymentIntentId) : null;
  const payment = paymentIntentId ? read?.payment : await readSession(checkoutSessionId);
  if (!payment)
    refuse("unknown_payment", `Stripe has no payment ${paymentIdOf(ids)}.`, fieldOf(ids));
  if (paymentIntentId) await syncItsSession(ctx, paymentIntentId);
  // A transfer that draws on a charge always shares its group.
  const { transferGroup, forwarded } = payment;
  const transfers =
    transferGroup && !forwarded ? await listTransfersInGroup(transferGroup) : undefined;
  return { payment: { ...payment, transfers }, clientSecret: read?.clientSecret ?? null };
}

/** A PaymentIntent does not name its session, so it can belong to an order without our knowing. */
async function syncItsSession(ctx: ActionCtx, paymentIntentId: string): Promise<void> {
  if (!(await ctx.runQuery(internal.flows.outsidePayment.awaitsSession, {}))) return;
  const checkoutSessionId = await findSessionOf(paymentIntentId);
  if (!checkoutSessionId) return;
  const charge = await ctx.runQuery(internal.flows.outsidePayment.ofSession, { checkoutSessionId });
  if (charge) await syncPayment(ctx, charge);
}

export const awaitsSession = internalQuery({
  args: {},
  handler: (ctx): Promise<boolean> => hasUntriedSession(ctx),
});

export const ofSession = internalQuery({
  args: { checkoutSessionId: v.string() },
  handler: (ctx, ids): Promise<Charge | null> => findChargeOf(ctx, ids),
});

/** For a payment whose adoption was refused, whatever the cause, or that a restore forgot. */
export async function holdIfUnclaimed(ctx: ActionCtx, ids: PaymentIds): Promise<void> {
  try {
    const { payment } = await readOutsidePayment(ctx, ids);
    await ctx.runMutation(internal.flows.outsidePayment.holdUnclaimed, { payment });
  } catch (error) {
    // The caller needs the first refusal, and not this one.
    if (!refusalIn(error)) throw error;
  }
}

/** A customer has paid or is paying, and no order has the payment. It is still their money. */
export const holdUnclaimed = internalMutation({
  args: { payment: paymentValidator },
  handler: async (ctx, { payment }): Promise<void> => {
    const { paymentIntentId: id, amount, currency, charge: paid, forwarded } = payment;
    const hasMoney = paid ?? payment.status === "processing";
    if (!id || !hasMoney || forwarded || (await findChargeOf(ctx, payment))) return;

    const subject = { kind: "payment", id } as const;
    const { currencies } = await readSettings(ctx);
    const isInBooks =
      currencies.includes(currency) && (paid?.cash.currency ?? currency) === currency;
    if (!isInBooks) {
      const detail = `Payment ${id} was refused for an order, and is not in a currency that Holdback keeps books in.`;
      const about = { cause: id, ref: id, target: adminPage("books"), money: { amount, currency } };
      return raiseIncident(ctx, { kind: "wrong_payment", detail, ...about });
    }
    const owners = [{ subject, partyIds: [], account: "unclaimed" as const, asked: amount }];
    await applyStripePayment(ctx, await openCharge(ctx, payment, { subject, owners }), payment);
  },
});
