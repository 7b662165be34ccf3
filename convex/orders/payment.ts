import { v } from "convex/values";
import { internalMutation, type MutationCtx } from "../_generated/server";
import { bookTransaction } from "../ledger/transactions";
import { update } from "../lib/db";
import { formatMoney } from "../lib/money";
import { raiseIncident } from "../notify/incidents/raise";
import { isPaid, type Charge, type Portion } from "../payments/amounts";
import { setAdvance } from "../payments/postings";
import { shareOf } from "../payments/shares";
import type { PaymentChanges } from "../payments/store";
import type { BalanceTransaction } from "../stripe/shapes";
import { loadOrder, nameOrder, orderSubject, portionOfPaidOrder, type Order } from "./records";
import { recountHeld } from "./transition";

// What an order makes of its payment, and who is told.

function isAsAsked({ pricing, currency }: Order, { amount, charge }: Portion): boolean {
  const isWhole = !charge.shared || charge.shared.asked === charge.amount;
  return isWhole && amount === pricing.total && charge.currency === currency;
}

export function isFundedBy(order: Order, portion: Portion): boolean {
  return isPaid(portion) && isAsAsked(order, portion) && !portion.converted;
}

/** It was not paid in time, on Stripe's word from after its deadline. */
export function hasExpired(
  { payBy = Infinity }: Order,
  { readAt, paymentStatus }: Charge,
): boolean {
  return Math.min(Date.now(), readAt) >= payBy && paymentStatus !== "processing";
}

export async function alertIfWrongAmount(
  ctx: MutationCtx,
  order: Order,
  portion: Portion,
): Promise<void> {
  const { stripeId, amount, currency } = portion.charge;
  if (!stripeId || isAsAsked(order, portion) || order.announced.includes(stripeId)) return;
  await update(ctx, "orders", order, { announced: [...order.announced, stripeId] });
  const asked = formatMoney(order.pricing.total, order.currency);
  await raiseIncident(ctx, {
    kind: "wrong_payment",
    cause: stripeId,
    ref: stripeId,
    detail: `${nameOrder(order)} is for ${asked}, but ${portion.charge.shared ? "its part of " : ""}${stripeId} is not.`,
    target: orderSubject(order),
    money: { amount, currency },
  });
}

/** Staff know already of one that had to wait for its allocation, and of an imported order's old ones. */
export async function alertAboutOutsideRefunds(
  ctx: MutationCtx,
  order: Order,
  portion: Portion,
  { addedRefunds, allocatedRefunds }: PaymentChanges,
): Promise<void> {
  if (order.imported && order.status === "awaiting_payment") return;
  for (const refund of addedRefunds) {
    const { stripeId: id, origin } = refund;
    const amount = shareOf(portion, refund);
    if (amount === 0 || origin || !allocatedRefunds.includes(refund)) continue;
    await raiseIncident(ctx, {
      kind: "outside_refund",
      cause: id,
      ref: id,
      detail: `${nameOrder(order)} has the refund ${id}.`,
      target: orderSubject(order),
      money: { amount, currency: order.currency },
    });
  }
}

export function linkCharge(
  ctx: MutationCtx,
  order: Order,
  { _id: chargeId }: Charge,
): Promise<void> {
  return update(ctx, "orders", order, { chargeId });
}

/** It counts as a failed checkout, or the next would have the same key and get the same payment. */
export function unlinkCharge(ctx: MutationCtx, order: Order): Promise<void> {
  const checkoutFailures = order.checkoutFailures + 1;
  return update(ctx, "orders", order, { chargeId: undefined, checkoutFailures });
}

export async function recordAlreadyPaid(
  ctx: MutationCtx,
  order: Order,
  alreadyPaid: number,
): Promise<void> {
  await update(ctx, "orders", order, { alreadyPaid });
  await setAdvance(ctx, await portionOfPaidOrder(ctx, order), alreadyPaid);
}

/** Holds a reversed advance with the rest of its order. False if a settlement has counted it. */
export async function takeBackAdvance(
  ctx: MutationCtx,
  order: Order,
  cash: BalanceTransaction,
): Promise<boolean> {
  const portion = await portionOfPaidOrder(ctx, order);
  if (!portion.advance) return false;
  await bookTransaction(ctx, cash, {
    kind: "imported",
    account: "platform",
    subject: portion.subject,
  });
  await recordAlreadyPaid(ctx, order, portion.advance - cash.amount);
  await recountHeld(ctx, order, portion);
  return true;
}

export const countCheckoutFailure = internalMutation({
  args: { orderId: v.id("orders") },
  handler: async (ctx, { orderId }): Promise<void> => {
    const order = await loadOrder(ctx, orderId);
    await update(ctx, "orders", order, { checkoutFailures: order.checkoutFailures + 1 });
  },
});
