import type { QueryCtx } from "../_generated/server";
import type { Money, Words } from "../lib/moneySummary";
import {
  detailFor,
  payeeHeadline,
  payeeLabel,
  returnedOf,
  returnsLabel,
  unpaidDetail,
  type Reader,
} from "../lib/moneyWords";
import { summariseMoney } from "../movements/summary";
import { obligationAsKnown } from "../obligations/obligations";
import type { Portion } from "../payments/amounts";
import { isHeld } from "./machine";
import { obligationIdOf } from "./obligation";
import type { Order } from "./records";
import { providerShareOf } from "./settlement";

// The summary of an order's money, and its headline for each reader.

export async function moneyOfOrder(
  ctx: QueryCtx,
  order: Order,
  portion: Portion | null,
): Promise<Money> {
  const obligationId = obligationIdOf(order);
  return summariseMoney({
    earned: providerShareOf(order, portion),
    portion,
    obligation: obligationId && (await obligationAsKnown(ctx, obligationId)),
    advance: order.alreadyPaid,
  });
}

type Standing = {
  order: Order;
  money: Money;
  /** Stripe's, if it has a payment. */
  paymentStatus: string | null;
  /** Something holds up the reader's transfer or refund. */
  isWaiting: boolean;
};

export function describeOrder(standing: Standing, reader: Reader): Words {
  const { order, money, paymentStatus, isWaiting } = standing;
  const { currency, status } = order;
  const isDecided = status !== "awaiting_payment" && !isHeld(order);
  const label = labelOf(order, money, reader);
  const detail = detailFor(reader, money, currency);
  if (reader === "staff" || !isDecided) return { label, headline: null, detail };
  if (reader === "customer") {
    const headline = customerHeadline(order, money, isWaiting);
    return { label, headline, detail: money.charged > 0 ? detail : unpaidDetail(paymentStatus) };
  }
  if (status === "cancelled")
    return { label: null, headline: "This order was cancelled", detail: "It was never funded." };
  return { label, headline: payeeHeadline(money, isWaiting), detail };
}

function labelOf(order: Order, money: Money, reader: Reader): string | null {
  if (isHeld(order) || order.status === "awaiting_payment") return null;
  const returns = returnsLabel(money);
  const isSplit = order.settlement?.outcome === "split";
  // "Split" says this much already.
  const label = isSplit && returns === "Partly refunded" ? null : returns;
  if (reader !== "customer") return label ?? payeeLabel(money);
  // A customer does not wait for the provider's transfer.
  return label ?? (order.status === "settling" ? (isSplit ? "Split" : "Released") : null);
}

function customerHeadline({ status, settlement }: Order, money: Money, isWaiting: boolean): string {
  if (money.refundFailed > 0) return "Your refund failed";
  if (money.refundPending > 0)
    return isWaiting ? "Your refund is held up" : "Your refund is pending";
  if (status === "cancelled") return "This order was cancelled";
  const returned = returnedOf(money);
  if (returned >= money.charged)
    return money.chargedBack > 0 ? "Your bank took this payment back" : "This order was refunded";
  if (settlement?.outcome === "split") return "This order was settled at a lower price";
  return returned > 0
    ? "This order is complete, and part of your payment has gone back"
    : "This order is complete";
}
