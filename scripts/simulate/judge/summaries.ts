import type { MoneyClaim, PayoutClaim } from "./claims.ts";
import { someOf } from "./emails/figures.ts";
import {
  movementsOf,
  sentAhead,
  sentFor,
  sharesOf,
  strayReversalsFor,
  wasUnasked,
  type Evidence,
} from "./evidence.ts";
import type { Portion } from "./portion.ts";
import { amountOf, demand, total } from "./violation.ts";

// Every summary of an order's, a tip's or a payout's money agrees with Stripe's records.

const RULE = "a summary of money disagrees with Stripe";

type Summary = { kind: string; id: string; money: MoneyClaim };

function summariesOf({ orders }: Evidence, payouts: PayoutClaim[]): Summary[] {
  return [
    ...orders.map(({ id, money }) => ({ kind: "order", id, money })),
    ...orders.flatMap(({ tips }) => tips.map(({ id, money }) => ({ kind: "tip", id, money }))),
    ...payouts.map(({ id, money }) => ({ kind: "payout", id, money })),
  ];
}

function customerSide({ model }: Evidence, portion: Portion): Partial<MoneyClaim> {
  const { payment, returns, owedToCustomer } = portion;
  const refunds = (status: string) =>
    total(payment.refundsOf(portion), ({ id, amount }) =>
      model.stripe.get("refunds", id).status === status ? amount : 0,
    );
  return {
    charged: payment.paidAt === undefined ? 0 : portion.amount,
    refunded: refunds("succeeded"),
    refundPending: refunds("pending") + owedToCustomer.now,
    refundedOutside: returns.repaidOutside,
    chargedBack: returns.lost,
  };
}

function payeeSide(evidence: Evidence, id: string) {
  const { transfers, reversals } = sentFor(evidence, id);
  const paid = movementsOf(evidence, id).filter(({ kind }) => kind === "transfer");
  return {
    transferred: total(transfers, amountOf) + total(paid, (each) => sentAhead(evidence, each)),
    reversed: total(reversals, amountOf),
    keptForDebt: total(paid, ({ status, debtTaken }) => (status === "done" ? debtTaken : 0)),
    paidOutside: total(paid, ({ status, amount }) => (status === "paid_outside" ? amount : 0)),
  };
}

/** At any moment: Holdback may be behind Stripe, and never ahead of it. */
export function judgeSummariesSoFar(evidence: Evidence): void {
  for (const { id, money } of summariesOf(evidence, [])) {
    const { transferred, reversed } = payeeSide(evidence, id);
    demand(money.transferred <= transferred && money.reversed <= reversed, RULE, {
      id,
      money,
      transferred,
      reversed,
    });
  }
}

/** Once Holdback has heard everything. */
export function judgeSummaries(evidence: Evidence, payouts: PayoutClaim[]): void {
  const { model, orders } = evidence;
  for (const subject of summariesOf(evidence, payouts)) {
    const { id, money } = subject;
    const paymentId = orders.find((order) => order.id === id)?.payment?.paymentIntentId;
    const portion = model
      .portionsOf(id)
      .find(({ payment }) => payment.id === (paymentId ?? model.tips.get(id)?.portion.payment.id));
    const shares = sharesOf(evidence, { subject });
    const earned = total(shares, ({ share }) => share.owed.now);
    const { reversed, ...payee } = payeeSide(evidence, id);
    const uncounted = strayReversalsFor(evidence, id).map(amountOf);
    demand(someOf(uncounted)(reversed - money.reversed), RULE, {
      id,
      field: "reversed",
      reversed,
      money,
    });
    const expected = {
      ...(portion && customerSide(evidence, portion)),
      ...payee,
      ...(shares.length > 0 && { earned }),
    };
    for (const [field, amount] of Object.entries(expected)) {
      demand(money[field as keyof MoneyClaim] === amount, RULE, {
        id,
        field,
        expected: amount,
        money,
      });
    }

    // A reversal by hand may have repaid another debt. An open payout has nothing due yet.
    const isPlain = sentFor(evidence, id).reversals.every((each) => !wasUnasked(model, each));
    if (!isPlain || movementsOf(evidence, id).length === 0) continue;
    const paid = money.transferred + money.keptForDebt + money.paidOutside + money.due;
    const back = money.reversed + money.becameDebt + money.takingBack;
    demand(shares.length === 0 || paid - back === earned, RULE, { id, field: "its sum", money });
  }
}
