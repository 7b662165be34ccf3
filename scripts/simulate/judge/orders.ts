import { DAY, MINUTE } from "../time.ts";
import type { OrderClaim } from "./claims.ts";
import { priced } from "./fees.ts";
import type { Model, Offer, Order, Outcome } from "./model.ts";
import { demand } from "./violation.ts";

// Who may end an order, and on what terms.

const CLAIM_LASTS = 15 * MINUTE;

export function settle(model: Model, order: Order, outcome: Outcome, at: number, price?: number) {
  const { id, portion, settlement } = order;
  demand(!settlement, "an order was settled twice", { id, outcome });
  demand(portion?.payment.paidAt, "an unpaid order was settled", { id });
  const { net, tax, ...repriced } = priced(order, outcome === "refund" ? 0 : price);
  const total = Math.min(repriced.total, portion.amount);
  portion.keepAtMost(total, at);
  order.settlement = {
    ...{ outcome, at },
    share: portion.addShare(net, total, at),
    tax: portion.addShare(tax, total, at, "reallyKept"),
  };
  order.dispute = order.releaseAt = order.emptied = order.refunded = undefined;
  if (outcome === "refund") return;
  for (const planned of order.commissions) {
    const share = portion.addShare(planned.amount, portion.amount, at, "reallyKept");
    model.addCommission(planned, portion, share, at);
  }
}

export function approve(model: Model, order: Order, at: number): void {
  demand(!order.dispute, "a dispute was settled without a ruling", { id: order.id });
  if (order.settlement?.outcome !== "release") settle(model, order, "release", at);
}

type Ruling = { admin: string; outcome: Outcome; price?: number };

export function rule(model: Model, order: Order, { admin, outcome, price }: Ruling, at: number) {
  const claim = order.dispute?.claim;
  const holdsClaim = claim?.admin === admin && claim.until > at;
  demand(holdsClaim, "a ruling without a claim", { id: order.id, admin, claim });
  settle(model, order, outcome, at, price);
}

const OFFER_LASTS = 7 * DAY;

export function accept(model: Model, order: Order, offer: Offer, side: string, at: number): void {
  const isOpen = !offer.answer && !offer.lapsed && at < offer.madeAt + OFFER_LASTS;
  const isClaimed = (order.dispute?.claim?.until ?? 0) > at;
  const mayAccept = isOpen && side !== offer.by && !isClaimed;
  demand(mayAccept, "an offer was accepted that could not be", { id: order.id, offer, side });
  if (offer.kind === "deadline") order.dispute = undefined;
  else settle(model, order, offer.kind === "cancel" ? "refund" : "split", at, offer.price);
}

export function claim({ id, dispute }: Order, admin: string, at: number): void {
  const other = dispute?.claim?.admin !== admin && (dispute?.claim?.until ?? 0) > at;
  demand(dispute && !other, "a claim on a dispute that was not free", { id, admin });
  dispute.claim = { admin, until: at + CLAIM_LASTS };
}

export function raiseDispute(order: Order, at: number): void {
  order.dispute = { raisedAt: at };
  order.disputesRaised++;
}

/** Accepts what the clock or Stripe did to an order, if they were entitled to. */
export function followOrder(model: Model, seen: OrderClaim, now: number): void {
  const { id, status, outcome } = seen;
  if (status === "cancelled" || status === "awaiting_payment") return;
  const order = model.orders.get(id)!;
  const { portion } = order;
  demand(portion?.payment.paidAt, "an order was funded without a payment", { id });
  order.fundedAt ??= now;
  for (const offer of order.offers) if (offer.madeIn !== status) offer.lapsed = true;

  if (outcome && !order.settlement) {
    demand(!order.dispute, "a dispute was settled without a ruling", { id });
    const { releaseAt = Infinity } = order;
    demand(releaseAt <= now, "an order was settled by nobody", { id, outcome });
    settle(model, order, "release", releaseAt);
  }
  const ruled = order.settlement?.outcome ?? null;
  demand(outcome === ruled, "an order's outcome is not what was decided", { id, outcome, ruled });

  order.refunded = status === "refunded";
  if (order.refunded && outcome !== "refund") {
    const wasEmptied = portion.kept.during(0).slice(1).includes(0);
    demand(wasEmptied, "an order was ended with money still in it", { id });
  }
  order.emptied = (order.refunded && !outcome) || undefined;
  if (order.emptied) {
    order.dispute = order.releaseAt = undefined;
  } else if (status === "disputed" && !order.dispute) {
    demand(portion.payment.wasLost, "a dispute that nobody raised", { id });
    order.releaseAt = undefined;
    raiseDispute(order, now);
  }
  demand(!order.dispute || status === "disputed", "a dispute was dropped", { id, status });
}
