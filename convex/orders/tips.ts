import * as z from "zod";
import type { Doc } from "../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { requireSelf } from "../auth/audiences";
import { publicQuery } from "../auth/operation";
import { createUnread, find, findOrRefuse, update } from "../lib/db";
import { refuse } from "../lib/errors";
import * as fields from "../lib/fields";
import { LIMITS } from "../lib/limits";
import { words } from "../lib/machine";
import { moneyView, type Money } from "../lib/moneySummary";
import { detailFor, type Reader } from "../lib/moneyWords";
import * as reply from "../lib/replyFields";
import { searchTextOf } from "../lib/searchText";
import { summariseMoney } from "../movements/summary";
import { movementView, viewMovementsOf } from "../movements/view";
import { recordEvent } from "../notify/events/record";
import { loadObligation, openObligation, type Obligation } from "../obligations/obligations";
import { leftToRefund, owedOf, type Portion } from "../payments/amounts";
import { loadParty, requireNotErased } from "../parties/records";
import { chargeAt, portionsOf } from "../payments/records";
import { paymentView, viewPayment } from "../payments/view";
import { TIP_CATEGORY } from "../pricing/categories";
import { activeSchedule, priceUnder } from "../pricing/quote";
import { loadOrder, orderSubject, portionOfPaidOrder, type Order } from "./records";
import { TIP_STATUSES } from "./tables";

// A tip is a payment of its own, which goes to the provider as soon as it succeeds.

export type Tip = Doc<"tips">;
type TipPrice = Pick<Tip, "amount" | "total" | "providerNet">;

export function tipSubject({ _id }: Tip): { kind: "tip"; id: string } {
  return { kind: "tip", id: _id };
}

export function findTipById(ctx: QueryCtx, id: string): Promise<Tip | null> {
  return find(ctx, "tips", id);
}

export function tipAt(ctx: QueryCtx, id: string): Promise<Tip> {
  return findOrRefuse(ctx, "tips", id);
}

export async function tipsOf(ctx: QueryCtx, { _id, tipped }: Order): Promise<Tip[]> {
  if (tipped === undefined) return [];
  const tips = await ctx.db
    .query("tips")
    .withIndex("by_order", (q) => q.eq("orderId", _id))
    .take(LIMITS.tipsPerOrder);
  return tips.sort((a, b) => a._creationTime - b._creationTime);
}

export async function tipNamed(ctx: QueryCtx, order: Order, tipId: string): Promise<Tip> {
  const tip = (await tipsOf(ctx, order)).find(({ externalId }) => externalId === tipId);
  return tip ?? refuse("not_found.no_such_object", `This order has no tip "${tipId}".`);
}

export async function portionOfTip(ctx: QueryCtx, tip: Tip): Promise<Portion> {
  return (await portionsOf(ctx, await chargeAt(ctx, tip.paymentIntentId)))[0]!;
}

function takesTips({ status }: Order): boolean {
  return status === "released" || status === "split";
}

/** An unpaid tip counts until it is cancelled, because it can be paid at any moment. */
export function tipRoomOf(order: Order, portion: Portion | null): number {
  return takesTips(order) && portion && leftToRefund(portion) > 0
    ? order.pricing.price - (order.tipped ?? 0)
    : 0;
}

/** Refuses a tip that the order cannot take. */
export async function priceTip(ctx: QueryCtx, order: Order, amount: number): Promise<TipPrice> {
  const { currency, status } = order;
  requireNotErased(await loadParty(ctx, order.providerId));
  if (!takesTips(order)) {
    refuse(
      "wrong_state.wrong_status",
      `Only an order that is released or split can be tipped, and this one is ${words(status)}.`,
    );
  }
  const portion = await portionOfPaidOrder(ctx, order);
  if (leftToRefund(portion) === 0)
    refuse(
      "wrong_state.nothing_left",
      "Nothing is left of this order's payment, so it cannot be tipped.",
    );
  const room = tipRoomOf(order, portion);
  if (amount > room) {
    const message = `amount must be at most ${room}, since an order's tips, paid or not, cannot exceed its price.`;
    refuse("invalid_input.amount_too_high", message, "amount");
  }
  fields.requireMultiple(amount, currency, "amount");
  if ((await tipsOf(ctx, order)).length === LIMITS.tipsPerOrder) {
    refuse("limit_reached.too_many_tips", `An order takes at most ${LIMITS.tipsPerOrder} tips.`);
  }
  const schedule = await activeSchedule(ctx, currency, TIP_CATEGORY);
  if (!schedule) return { amount, total: amount, providerNet: amount };
  const { total, providerNet } = priceUnder(schedule, { price: amount });
  return { amount, total, providerNet };
}

export async function addTip(
  ctx: MutationCtx,
  order: Order,
  fields: TipPrice & Pick<Tip, "externalId" | "paymentIntentId">,
): Promise<Tip> {
  await update(ctx, "orders", order, { tipped: (order.tipped ?? 0) + fields.amount });
  return createUnread(ctx, "tips", {
    ...fields,
    orderId: order._id,
    status: "awaiting_payment",
    searchText: searchTextOf([fields.externalId]),
  });
}

export async function cancelTip(ctx: MutationCtx, order: Order, tip: Tip): Promise<void> {
  await update(ctx, "tips", tip, { status: "cancelled" });
  await update(ctx, "orders", order, { tipped: (order.tipped ?? 0) - tip.amount });
}

export function feeRateOfTip({ amount, providerNet: share }: Tip): Obligation["feeRate"] {
  return share > 0 ? { fee: amount - share, share } : undefined;
}

/** The first call marks the tip as paid. */
export async function obligationOfTip(
  ctx: MutationCtx,
  order: Order,
  tip: Tip,
  { chargeId }: Portion,
): Promise<Obligation> {
  if (tip.obligationId) return loadObligation(ctx, tip.obligationId);
  const { providerId: payeeId, currency } = order;
  const obligation = await openObligation(ctx, {
    subject: tipSubject(tip),
    payeeId,
    currency,
    chargeId,
    feeRate: feeRateOfTip(tip),
    payable: true,
  });
  await update(ctx, "tips", tip, { status: "paid", obligationId: obligation._id });
  const data = { tipId: tip.externalId, amount: tip.amount };
  await recordEvent(ctx, { type: "order.tipped", subject: orderSubject(order), data });
  return obligation;
}

export async function moneyOfTip(ctx: QueryCtx, tip: Tip, portion: Portion): Promise<Money> {
  const obligation = tip.obligationId && (await loadObligation(ctx, tip.obligationId));
  const earned = tip.status === "paid" ? owedOf(tip.providerNet, portion, tip.total) : 0;
  return summariseMoney({ earned, portion, obligation });
}

export const tipView = reply.object(
  "Tip",
  "An extra payment from a customer to a provider, after a release or a split.",
  {
    id: reply.text("Your id for the tip."),
    amount: reply.amount("The tip."),
    total: reply.amount("The tip with the customer's fee."),
    providerNet: reply.amount("The tip less the provider's fee."),
    providerShare: reply.amount(
      "What the provider is owed of it, after any refund or lost chargeback. Zero until it is paid.",
    ),
    status: z.enum(TIP_STATUSES).describe("How it stands."),
    paymentIntentId: reply.text("Stripe's id for its PaymentIntent."),
    paymentStatus: reply.text("Stripe's status of the PaymentIntent."),
    debitFailed: reply.flag("Whether its last try was a bank debit, which failed."),
    money: moneyView,
    summary: reply.text("`money` in words, for whoever asks."),
  },
);

export async function viewTip(
  ctx: QueryCtx,
  tip: Tip,
  reader: Reader,
): Promise<z.infer<typeof tipView>> {
  const { externalId: id, amount, total, providerNet, status, paymentIntentId } = tip;
  const portion = await portionOfTip(ctx, tip);
  const money = await moneyOfTip(ctx, tip, portion);
  return {
    ...{ id, amount, total, providerNet, status, paymentIntentId, money },
    providerShare: money.earned,
    paymentStatus: portion.charge.paymentStatus,
    debitFailed: portion.charge.debitFailed ?? false,
    summary: detailFor(reader, money, portion.currency),
  };
}

export const get = publicQuery({
  who: "self",
  summary: "Read a tip by the id that movements, postings and events give as their subject.",
  args: { id: fields.id },
  returns: reply.named(
    "TipDetail",
    "A tip, with its payment and its movements.",
    tipView.extend({
      order: reply.text("Your id for its order."),
      currency: z.string(),
      payment: paymentView,
      movements: z
        .array(movementView)
        .describe("Its transfers, refunds and reversals, oldest first."),
    }),
  ),
  handler: async (ctx, { id }, caller) => {
    const tip = await tipAt(ctx, id);
    const { externalId: order, providerId, currency } = await loadOrder(ctx, tip.orderId);
    requireSelf(caller, providerId, "read");
    const payment = await viewPayment(ctx, await portionOfTip(ctx, tip));
    const movements = await viewMovementsOf(ctx, tipSubject(tip));
    return { ...(await viewTip(ctx, tip, "staff")), order, currency, payment, movements };
  },
});
