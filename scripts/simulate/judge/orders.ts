import { DAY, MINUTE } from "../time.ts";
import type { OrderClaim } from "./claims.ts";
import { priced } from "./fees.ts";
import type { Model, Order, Outcome } from "./model.ts";
import { demand } from "./violation.ts";

// Who may end an order, and on what terms.

export const CLAIM_LASTS = 15 * MINUTE;
const PAY_WITHIN = 7 * DAY;

export function settle(order: Order, outcome: Outcome, at: number, price = order.price): void {
  const { id, payment, settlement } = order;
  demand(!settlement, "an order was settled twice", { id, outcome });
  demand(payment?.paidAt, "an unpaid order was settled", { id });
  const { total, net } = outcome === "refund" ? { total: 0, net: 0 } : priced(price);
  payment.keepAtMost(total, at);
  order.settlement = { outcome, at, share: payment.addShare(net, total, at) };
  order.dispute = order.releaseAt = undefined;
}

export function approve(order: Order, at: number): void {
  demand(!order.dispute, "a dispute was settled without a ruling", { id: order.id });
  if (order.settlement?.outcome !== "release") settle(order, "release", at);
}

export function rule(order: Order, admin: string, outcome: Outcome, at: number, price?: number) {
  const claim = order.dispute?.claim;
  const holdsClaim = claim?.admin === admin && claim.until > at;
  demand(holdsClaim, "a ruling without a claim", { id: order.id, admin, claim });
  settle(order, outcome, at, price);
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

export function cancelUnpaid(order: Order, at: number): void {
  order.cancelled = true;
  order.payment?.keepAtMost(0, at);
}

/** Accepts what the clock or Stripe did to an order, if they were entitled to. */
export function followOrder(model: Model, seen: OrderClaim, now: number): void {
  const { id, status, outcome, pricing } = seen;
  const order = model.orders.get(id)!;
  const { total, net } = priced(order.price);
  demand(pricing.total === total && pricing.providerNet === net, "a wrong price", { seen });
  if (seen.payment && !order.payment) {
    order.paymentIntentId = seen.payment.paymentIntentId;
    order.payment = model.payment(order.paymentIntentId);
  }
  const { payment } = order;

  if (status === "cancelled" && !order.cancelled) {
    demand(now >= order.placedAt + PAY_WITHIN, "an order expired early", { id });
    cancelUnpaid(order, order.placedAt + PAY_WITHIN);
  }
  if (status === "cancelled" || status === "awaiting_payment") return;
  demand(payment?.paidAt, "an order was funded without a payment", { id });

  if (outcome && !order.settlement) {
    demand(!order.dispute, "a dispute was settled without a ruling", { id });
    const { releaseAt = Infinity } = order;
    demand(releaseAt <= now, "an order was settled by nobody", { id, outcome });
    settle(order, "release", releaseAt);
  }
  const ruled = order.settlement?.outcome ?? null;
  demand(outcome === ruled, "an order's outcome is not what was decided", { id, outcome, ruled });

  if (status === "refunded" && !outcome) {
    const wasEmptied = payment.kept.during(0).slice(1).includes(0);
    demand(wasEmptied, "an order was ended with money still in it", { id });
    order.dispute = order.releaseAt = undefined;
  } else if (status === "disputed" && !order.dispute) {
    demand(payment.wasLost, "a dispute that nobody raised", { id });
    order.releaseAt = undefined;
    raiseDispute(order, now);
  }
  demand(!order.dispute || status === "disputed", "a dispute was dropped", { id, status });
}
