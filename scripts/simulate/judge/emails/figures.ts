import { movementsOf, sentAhead, sentFor, sharesOf, type Evidence } from "../evidence.ts";
import { priced } from "../fees.ts";
import type { Commission, Order } from "../model.ts";
import type { Portion } from "../portion.ts";
import { amountOf, total } from "../violation.ts";

// What each figure of an order, a tip, a commission or a payout can truly be said to be. An email
// can be late, so any value that the figure has had will do.

export type Figure =
  | "held"
  | "offered"
  | "earned"
  | "cut"
  | "sent"
  | "keptForDebt"
  | "paidOutside"
  | "reversed"
  | "becameDebt"
  | "paidAgain"
  | "unpaid"
  | "overpaid"
  | "refunded"
  | "refundOwed"
  | "refundFailed"
  | "refundedOutside"
  | "chargedBack"
  | "credit"
  | "debit"
  | "debtEnded";

type Test = (amount: number) => boolean;
export type Figures = { currency: string } & Partial<Record<Figure, Test>>;

const oneOf =
  (amounts: number[]): Test =>
  (amount) =>
    amounts.includes(amount);
const atMost =
  (most: number): Test =>
  (amount) =>
    amount <= most;

/** Each sum that takes one value from every list. */
function sumsOf(choices: number[][]): number[] {
  return choices.reduce(
    (sums, values) => [...new Set(sums.flatMap((sum) => values.map((value) => sum + value)))],
    [0],
  );
}

/** Holdback can hear of things in any order, so a running total is the sum of some of them. */
export const someOf =
  (amounts: number[]): Test =>
  (amount) =>
    sumsOf(amounts.map((each) => [0, each])).includes(amount);

function payeeFigures(evidence: Evidence, id: string, earnings: number[][]) {
  const { transfers, reversals } = sentFor(evidence, id);
  const movements = movementsOf(evidence, id);
  const withStatus = (status: string) =>
    movements.filter((each) => each.kind !== "refund" && each.status === status);
  const kept = withStatus("done").map(({ debtTaken }) => debtTaken);
  // A transfer that Stripe made twice is a debt too.
  const duplicates = transfers.filter(
    (each) => !movements.some(({ stripeId }) => stripeId === each.id),
  );
  const debts = [...withStatus("became_debt"), ...duplicates].map(amountOf);
  const most = total(earnings, (values) => Math.max(0, ...values));
  return {
    earned: (amount) => sumsOf(earnings).includes(amount),
    cut: (amount) => sumsOf(earnings).some((value, _, all) => all.includes(value - amount)),
    sent: someOf([
      ...transfers.map(amountOf),
      ...movements.map((each) => sentAhead(evidence, each)),
    ]),
    reversed: someOf(reversals.map(amountOf)),
    paidOutside: someOf(withStatus("paid_outside").map(amountOf)),
    // Pay that is owed again cancels the debt that it left, and both then show less.
    keptForDebt: debts.length > 0 ? atMost(total(kept, Number)) : someOf(kept),
    becameDebt: atMost(total(debts, Number)),
    paidAgain: atMost(total(debts, Number) + total(reversals, amountOf)),
    unpaid: atMost(most + total(reversals, amountOf)),
    overpaid: atMost(
      Math.max(
        most,
        total([...transfers, ...withStatus("paid_outside")], amountOf) + total(kept, Number),
      ),
    ),
  } satisfies Omit<Figures, "currency">;
}

function customerFigures({ model }: Evidence, portions: Portion[]) {
  const refunds = portions.flatMap((portion) => portion.payment.refundsOf(portion));
  const failed = refunds.filter(({ id }) => model.stripe.get("refunds", id).status === "failed");
  const succeeded = refunds.filter(({ id }) => model.hasSucceeded(id));
  const outside = portions.flatMap((portion) =>
    portion.payment.factsOf(portion).filter(({ kind }) => kind === "repaidOutside"),
  );
  const losses = portions.flatMap((portion) => portion.payment.lossesOf(portion));
  return {
    refunded: someOf([...succeeded, ...outside].map(amountOf)),
    refundFailed: someOf(failed.map(amountOf)),
    refundedOutside: someOf(outside.map(amountOf)),
    chargedBack: someOf(losses),
    // A refund can be announced before Holdback hears of the chargeback that replaces it.
    refundOwed: atMost(
      total(losses, Number) +
        total(refunds, amountOf) +
        total(portions, (portion) => portion.owedToCustomer.most(0)),
    ),
  } satisfies Omit<Figures, "currency">;
}

export function orderFigures(evidence: Evidence, order: Order): Figures {
  const { id, currency, portion, settlement, offers } = order;
  const { total: whole, net } = priced(order);
  const unsettled = (portion?.kept.during(0) ?? []).map((kept) => Math.floor((net * kept) / whole));
  return {
    currency,
    held: oneOf([whole, ...(portion?.kept.during(0) ?? [])]),
    offered: oneOf(offers.flatMap(({ price }) => price ?? [])),
    ...payeeFigures(evidence, id, [
      [net, ...unsettled, ...(settlement?.share.owed.during(0) ?? [])],
    ]),
    ...customerFigures(evidence, evidence.model.portionsOf(id)),
  };
}

export function tipFigures(evidence: Evidence, id: string): Figures {
  const { portion, share } = evidence.model.tips.get(id)!;
  return {
    currency: portion.payment.currency,
    ...payeeFigures(evidence, id, [share.owed.during(0)]),
    ...customerFigures(evidence, [portion]),
  };
}

export function commissionFigures({ portion, share, amount }: Commission): Figures {
  return { currency: portion.payment.currency, earned: oneOf([amount, ...share.owed.during(0)]) };
}

export function payoutFigures(evidence: Evidence, id: string, currency: string): Figures {
  const shares = sharesOf(evidence, { subject: { kind: "payout", id } });
  return {
    currency,
    ...payeeFigures(
      evidence,
      id,
      shares.map(({ share }) => share.owed.during(0)),
    ),
  };
}

/** Of what an admin recorded about a payee. */
export function payeeRecords({ model }: Evidence, payee: string, currency: string): Figures {
  const recorded = (...kinds: string[]) =>
    model.adjustments
      .filter((a) => a.payee === payee && a.currency === currency && kinds.includes(a.kind))
      .map(amountOf);
  const credits = model.commissions.filter(
    (each) => each.payee === payee && each.portion.owner.startsWith("adjustment"),
  );
  return {
    currency,
    credit: oneOf(credits.map(amountOf)),
    debit: oneOf(recorded("debit")),
    debtEnded: oneOf(recorded("writtenOff", "repaidOutside")),
  };
}
