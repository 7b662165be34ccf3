import type { MutationCtx, QueryCtx } from "../_generated/server";
import type { Target } from "../commissions/commissions";
import type { Commission } from "../commissions/records";
import { cancelledBy, cutOf, targetFor } from "../commissions/target";
import { post } from "../ledger/post";
import { update } from "../lib/db";
import { assert, refuse } from "../lib/errors";
import { scale, stepOf } from "../lib/money";
import { liveOfPortion } from "../movements/records";
import { changeOwed, type Obligation } from "../obligations/obligations";
import { kept, owedOf, reallyKeptOf, type Portion } from "../payments/amounts";
import { movePortion } from "../payments/postings";
import { refundAbove } from "../payments/refundDecisions";
import { priceUnder, scheduleOfVersion, type Pricing } from "../pricing/quote";
import type { Outcome } from "./disputes/machine";
import { isHeld, type OrderEvent, type OrderStatus, type OrderTransition } from "./machine";
import {
  countAlreadyPaid,
  countIfAlreadyPaid,
  obligationOf,
  type ProviderSide,
} from "./obligation";
import { orderSubject, type Order } from "./records";
import type { Step, Terms } from "./step";

export type Settlement = NonNullable<Order["settlement"]>;

const RELEASED_BY: Partial<Record<OrderEvent, Settlement["releasedBy"]>> = {
  approve: "approval",
  auto_release: "clock",
  rule: "ruling",
  agree: "agreement",
};

function releaseTerms({ pricing }: Order): Terms {
  const { providerNet: share, total, tax, discount } = pricing;
  return { outcome: "release", share, total, tax, discount };
}

const REFUND_TERMS: Terms = { outcome: "refund", share: 0, total: 0 };

/** A split settles as if the price had been lower, under the order's own schedule. */
export async function termsOf(
  ctx: QueryCtx,
  order: Order,
  outcome: Outcome,
  price?: number,
): Promise<Terms> {
  if (outcome !== "split") {
    if (price !== undefined)
      refuse("invalid_input.conflicting_fields", "price is only for a split.", "price");
    return outcome === "release" ? releaseTerms(order) : REFUND_TERMS;
  }
  if (price === undefined)
    refuse("invalid_input.missing_field", "price is required for a split.", "price");
  if (price >= order.pricing.price) {
    refuse(
      "invalid_input.amount_too_high",
      `price must be below the order's price of ${order.pricing.price}.`,
      "price",
    );
  }
  return splitTerms(ctx, order, price);
}

/** Tax and discount scale with the price. */
async function splitTerms(
  ctx: QueryCtx,
  { pricing, milestone, currency }: Order,
  price: number,
): Promise<Terms> {
  const schedule = await scheduleOfVersion(ctx, pricing.scheduleVersion);
  const scaled = (amount = 0): number => scale(amount, price, pricing.price, stepOf(currency));
  const [tax, discount] = [scaled(pricing.tax), scaled(pricing.discount)];
  const { providerNet: share, total } = priceUnder(schedule, {
    price,
    tax,
    earlier: milestone?.earlier,
  });
  if (total <= discount) {
    refuse(
      "invalid_input.bad_value",
      "price is so low that its discount leaves nothing to pay. Refund it in full instead.",
      "price",
    );
  }
  return {
    outcome: "split",
    price,
    share,
    total: Math.min(total - discount, pricing.total),
    tax,
    discount,
  };
}

export function owedToProvider({ share, total }: Terms, portion: Portion): number {
  return share === 0 ? 0 : owedOf(share, portion, total);
}

export function taxKept({ tax = 0, total }: Terms, portion: Portion): number {
  return tax === 0 ? 0 : reallyKeptOf(tax, portion, total);
}

export function termsOfStep(
  order: Order,
  settles: OrderTransition["settles"],
  { ruling, agreed }: Step,
): Terms {
  if (settles === "release") return releaseTerms(order);
  if (settles === "refund") return REFUND_TERMS;
  const terms = ruling?.terms ?? agreed;
  assert(terms, "a ruling or an agreement brings its terms");
  return terms;
}

/**
 * The one settlement of an order, by approval, the clock, a ruling, an agreement or a cancellation. It records
 * what each side is owed, and ends the hold. The caller sends the money.
 */
export async function settle(
  ctx: MutationCtx,
  order: Order,
  portion: Portion,
  terms: Terms,
  event: OrderEvent,
): Promise<{ settlement: Settlement; provider?: ProviderSide }> {
  assert(!order.settlement, "an order is settled once");
  if (terms.outcome !== "release") await refundAbove(ctx, portion, terms.total);
  if (terms.outcome === "refund")
    return { settlement: terms, provider: await endHold(ctx, order, portion) };

  const obligation = await obligationOf(ctx, order, portion, feeRateOf(order, terms));
  const owed = owedToProvider(terms, portion);
  await changeOwed(ctx, obligation, owed, { account: "held_orders", kind: "settlement" });
  const provider = await countAlreadyPaid(ctx, order, portion, obligation);

  const discount = terms.discount ? owedOf(terms.discount, portion, terms.total) : 0;
  const subject = orderSubject(order);
  await post(ctx, order.currency, [
    { kind: "discount", from: "revenue", to: "held_orders", amount: discount, subject },
  ]);
  const tax = await bookTax(ctx, order, portion, terms);
  await movePortion(ctx, portion, "revenue", owed + tax - discount);

  const settlement = { ...terms, releasedBy: RELEASED_BY[event], obligationId: obligation._id };
  return { settlement, provider };
}

/** A split bears the fee of its own price. */
export function feeRateOf({ pricing }: Order, terms: Terms): Obligation["feeRate"] {
  const { share, price = pricing.price } = terms;
  return share > 0 ? { fee: price - share, share } : undefined;
}

/** Ends the hold with nothing for the provider. If they had been paid, they now owe it back. */
export async function endHold(
  ctx: MutationCtx,
  order: Order,
  portion: Portion,
): Promise<ProviderSide | undefined> {
  const provider = await countIfAlreadyPaid(ctx, order, portion);
  await movePortion(ctx, portion, "revenue");
  return provider;
}

/** Keeps `tax_payable` at what is kept of the order's tax. Resolves to the change. */
export async function bookTax(
  ctx: MutationCtx,
  order: Order,
  portion: Portion,
  terms: Terms,
): Promise<number> {
  const taxBooked = taxKept(terms, portion);
  const amount = taxBooked - (order.taxBooked ?? 0);
  if (amount === 0) return 0;
  const subject = orderSubject(order);
  await post(ctx, order.currency, [
    { kind: "tax", from: portion.account, to: "tax_payable", amount, subject },
  ]);
  await update(ctx, "orders", order, { taxBooked });
  return amount;
}

/** What a commission on an order should be now. Null until the order is decided. */
export function targetOfOrder(
  commission: Commission,
  order: Order,
  portion: Portion | null,
): Target | null {
  const { settlement, status, pricing } = order;
  if (portion && settlement)
    return targetFor(portion, reallyKeptOf(commission.amount, portion, pricing.total));
  if (status === "cancelled") return cancelledBy("cancelled");
  return portion && status === "refunded" ? cancelledBy(cutOf(portion)) : null;
}

/** How a settling order ends, once nothing is left to send. Taking money back does not hold it up. */
export async function finalStatus(
  ctx: QueryCtx,
  order: Order,
  portion: Portion,
): Promise<OrderStatus | null> {
  if (order.status !== "settling" || !order.settlement) return null;
  const live = await liveOfPortion(ctx, portion);
  if (live.some(({ kind }) => kind !== "reversal")) return null;

  const { outcome, total } = order.settlement;
  if (outcome === "refund" || kept(portion, total) === 0) return "refunded";
  return outcome === "split" ? "split" : "released";
}

/** As things stand, after any split, refund or lost chargeback. */
export function providerShareOf(order: Order, portion: Portion | null): number {
  if (order.status === "awaiting_payment") return order.pricing.providerNet;
  const terms = order.settlement ?? (isHeld(order) ? releaseTerms(order) : REFUND_TERMS);
  return portion ? owedToProvider(terms, portion) : 0;
}

/** What a split was settled at. Null for any other order. */
export function splitPricingOf({ settlement, pricing }: Order): Pricing | null {
  if (settlement?.price === undefined) return null;
  const { price, share: providerNet, total, tax = 0, discount = 0 } = settlement;
  return {
    ...{ price, tax, discount, total, providerNet, scheduleVersion: pricing.scheduleVersion },
    customerFee: total - price - tax + discount,
    providerFee: price - providerNet,
  };
}
