import type { Call } from "../../sandbox/stripe/index.ts";
import { SECOND } from "../time.ts";
import type { Claims, CommissionClaim, IncidentClaim, MovementClaim } from "./claims.ts";
import type { Commission, Model } from "./model.ts";
import type { Payment } from "./payment.ts";
import type { Portion, Share } from "./portion.ts";
import { demand, total } from "./violation.ts";

/** Everything that the judge can read. */
export type Evidence = Claims & {
  model: Model;
  calls: readonly Call[];
  /** What Slack has been sent. */
  alerts: { text?: string; thread_ts?: string }[];
  /** The open ones, which are read only after a restore. */
  incidents: IncidentClaim[];
  floor: number;
  now: number;
};

/** A transfer, refund or reversal in Stripe's records. */
export type StripeResult = {
  id: string;
  object: string;
  amount: number;
  created: number;
  metadata: object | null;
};

export function originOf({ metadata }: StripeResult): { movement?: string; attempt: number } {
  const { holdback_movement: movement, holdback_attempt } = metadata as Record<string, string>;
  return { movement, attempt: Number(holdback_attempt) };
}

/** Less what a restore forgot, which has no attempt on record. */
export function allMade({ stripe, forgotten }: Model): StripeResult[] {
  return [...stripe.transfers, ...stripe.refunds, ...stripe.reversals].filter(
    ({ id }) => !forgotten.has(id),
  );
}

export function madeFor({ model }: Evidence, { id }: MovementClaim): StripeResult[] {
  return allMade(model).filter((made) => originOf(made).movement === id);
}

export const attemptName = (movement: string | undefined, attempt: number): string =>
  `${movement} ${attempt}`;

/** Stripe completed it only after its attempt had been given up. */
export function cameLate(model: Model, made: StripeResult): boolean {
  const { movement, attempt } = originOf(made);
  const givenUpAt = model.givenUp.get(attemptName(movement, attempt)) ?? Infinity;
  return (made.created + 1) * SECOND > givenUpAt;
}

/** No movement that Holdback knows of was waiting for it. */
export function wasUnasked(model: Model, made: StripeResult): boolean {
  return !originOf(made).movement || model.forgotten.has(made.id) || cameLate(model, made);
}

/** The model's own record of a commission that Holdback shows. */
export function modelOf({ model }: Evidence, commission: CommissionClaim): Commission {
  const expected = model.commissions.find(
    ({ portion, payee, brand }) =>
      portion.owner === (commission.sale ?? commission.order ?? commission.adjustment) &&
      payee === commission.payee &&
      brand === commission.brand,
  );
  demand(expected, "a commission that nobody reported", { commission });
  return expected;
}

/** The shares that a transfer or reversal is about, each with the portion that backs it. */
export function sharesOf(
  evidence: Evidence,
  { subject }: { subject: { kind: string; id: string } },
): { share: Share; portion: Portion }[] {
  if (subject.kind === "payout") {
    const commissions = evidence.commissions.filter(({ payoutId }) => payoutId === subject.id);
    return commissions.map((commission) => modelOf(evidence, commission));
  }
  if (subject.kind === "tip") return [evidence.model.tips.get(subject.id)!];
  const { settlement, portion } = evidence.model.orders.get(subject.id) ?? {};
  return settlement && portion ? [{ share: settlement.share, portion }] : [];
}

/** What a customer has yet to be sent. A refund that waits at Stripe for funds has not left. */
export function heldForCustomer({ stripe }: Model, payment: Payment): number {
  const unfunded = stripe.refunds.filter(
    (each) =>
      each.charge === payment.chargeId && each.status === "pending" && !each.balance_transaction,
  );
  const owed = total(payment.portions, ({ owedToCustomer }) => owedToCustomer.now);
  return owed + total(unfunded, ({ amount }) => amount);
}

export function unclaimedIn({ unclaimed }: Model, currency: string): number {
  return total([...unclaimed], ({ payment, kept }) =>
    payment.currency === currency ? kept.now : 0,
  );
}

/** The tax that is kept of settled orders, and has not been remitted. */
export function taxPayable({ orders, remittances }: Model, currency: string): number {
  const settled = [...orders.values()].filter((order) => order.currency === currency);
  const kept = total(settled, ({ settlement }) => settlement?.tax.owed.now ?? 0);
  return kept - (remittances.get(currency) ?? 0);
}

/** The movements of one order or payout, oldest first. */
export function movementsOf({ movements }: Pick<Claims, "movements">, id: string): MovementClaim[] {
  return movements.filter(({ subject }) => subject.id === id).reverse();
}

/** The transfers that a restore forgot, and that name this order. They are still its own. */
export function forgottenFor({ stripe, forgotten }: Model, orderId: string) {
  return stripe.transfers.filter(
    ({ id, metadata }) => forgotten.has(id) && metadata.holdback_order === orderId,
  );
}

/**
 * Reversals that nobody here asked for, of forgotten transfers that name no order. Each can count
 * for any of its payee's pay that was sent ahead, and Stripe cannot say which.
 */
export function strayReversalsFor(evidence: Evidence, subjectId: string) {
  const { model } = evidence;
  const ahead = movementsOf(evidence, subjectId).find(
    (each) => each.kind === "transfer" && sentAhead(evidence, each) > 0,
  );
  const transfers = ahead ? model.forgottenTransfers(ahead.payee!.id, ahead.currency) : [];
  return model.stripe.reversals.filter(
    (each) =>
      transfers.some(({ id }) => id === each.transfer) &&
      (!originOf(each).movement || model.forgotten.has(each.id)),
  );
}

/** The transfers that Stripe holds for one order or payout, and their reversals. */
export function sentFor(evidence: Evidence, subjectId: string) {
  const ids = movementsOf(evidence, subjectId).map(({ id }) => id);
  const { stripe, forgotten } = evidence.model;
  const transfers = [
    ...forgottenFor(evidence.model, subjectId),
    ...stripe.transfers.filter(
      (each) => ids.includes(originOf(each).movement ?? "") && !forgotten.has(each.id),
    ),
  ];
  const reversals = stripe.reversals.filter(
    (each) =>
      transfers.some(({ id }) => id === each.transfer) ||
      (ids.includes(originOf(each).movement ?? "") && !forgotten.has(each.id)),
  );
  return { transfers, reversals: [...reversals, ...strayReversalsFor(evidence, subjectId)] };
}

/** The part of a movement that Holdback says a forgotten transfer of no order had already sent. */
export function sentAhead(evidence: Evidence, movement: MovementClaim): number {
  const { status, subject, stripeId, amount, debtTaken } = movement;
  const { model } = evidence;
  const own = [
    ...madeFor(evidence, movement),
    ...forgottenFor(model, subject.id),
    ...model.stripe.refunds.filter((each) => originOf(each).movement === movement.id),
  ];
  const cash = own.find((made) => made.id === stripeId)?.amount ?? 0;
  return status === "done" ? amount - debtTaken - cash : 0;
}
