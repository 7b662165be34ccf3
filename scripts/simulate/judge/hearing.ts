import type { Call } from "../../sandbox/stripe/index.ts";
import { SECOND } from "../time.ts";
import type { Claims, EntryClaim, MovementClaim } from "./claims.ts";
import type { Commission, Model } from "./model.ts";
import type { Payment, Share } from "./payment.ts";
import { demand, total } from "./violation.ts";

/** All that the judge has before it. */
export type Hearing = Claims & { model: Model; calls: readonly Call[]; floor: number; now: number };

/** A transfer, refund or reversal in Stripe's records. */
export type Made = { id: string; amount: number; created: number; metadata: object | null };

export function originOf({ metadata }: Made): { movement?: string; attempt: number } {
  const { holdback_movement: movement, holdback_attempt } = metadata as Record<string, string>;
  return { movement, attempt: Number(holdback_attempt) };
}

export function allMade({ stripe }: Model): Made[] {
  return [...stripe.transfers, ...stripe.refunds, ...stripe.reversals];
}

export function madeFor({ model }: Hearing, { id }: MovementClaim): Made[] {
  return allMade(model).filter((made) => originOf(made).movement === id);
}

export const attemptName = (movement: string | undefined, attempt: number): string =>
  `${movement} ${attempt}`;

/** Stripe completed it only after its attempt had been given up. */
export function cameLate(model: Model, made: Made): boolean {
  const { movement, attempt } = originOf(made);
  const givenUpAt = model.givenUp.get(attemptName(movement, attempt)) ?? Infinity;
  return (made.created + 1) * SECOND > givenUpAt;
}

export function commissionOf({ model }: Hearing, entry: EntryClaim): Commission {
  const commission = model.commissions.find(
    ({ sale, payee, brand }) =>
      sale === entry.sale && payee === entry.payee && brand === entry.brand,
  );
  demand(commission, "an entry that nobody reported", { entry });
  return commission;
}

/** The shares that a transfer or reversal is about, each with the payment that backs it. */
export function sharesOf(
  hearing: Hearing,
  { subject }: MovementClaim,
): { share: Share; payment: Payment }[] {
  if (subject.kind === "payout") {
    const entries = hearing.entries.filter(({ payoutId }) => payoutId === subject.id);
    return entries.map((entry) => commissionOf(hearing, entry));
  }
  const { settlement, payment } = hearing.model.orders.get(subject.id) ?? {};
  return settlement && payment ? [{ share: settlement.share, payment }] : [];
}

/** What a customer has yet to be sent. A refund that waits at Stripe for funds has not left. */
export function heldForCustomer({ stripe }: Model, payment: Payment): number {
  const unfunded = stripe.refunds.filter(
    (each) =>
      each.charge === payment.chargeId && each.status === "pending" && !each.balance_transaction,
  );
  return payment.owedToCustomer.now + total(unfunded, ({ amount }) => amount);
}

/** The movements of one order or payout, oldest first. */
export function movementsOf({ movements }: Pick<Claims, "movements">, id: string): MovementClaim[] {
  return movements.filter(({ subject }) => subject.id === id).reverse();
}

/** The transfers that Stripe holds for one order or payout, and their reversals. */
export function sentFor(hearing: Hearing, subjectId: string) {
  const ids = movementsOf(hearing, subjectId).map(({ id }) => id);
  const { stripe } = hearing.model;
  const transfers = stripe.transfers.filter((each) => ids.includes(originOf(each).movement ?? ""));
  const reversals = stripe.reversals.filter((each) =>
    transfers.some(({ id }) => id === each.transfer),
  );
  return { transfers, reversals };
}
