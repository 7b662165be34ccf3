import { SECOND } from "../time.ts";
import type { MovementClaim } from "./claims.ts";
import { movementsOf, sentAhead, type Evidence } from "./evidence.ts";
import { demand, total } from "./violation.ts";

// Nothing is marked paid that Stripe lacks.

const RULE = "marked paid, but Stripe lacks it";

function isPaid({ status }: MovementClaim): boolean {
  return status === "done" || status === "paid_outside";
}

/** Whether the transfers that a restore forgot cover all that is said to have been sent ahead. */
function wasPaidAhead(evidence: Evidence, payee: string, currency: string): boolean {
  const theirs = evidence.movements.filter(
    (each) => each.payee?.id === payee && each.currency === currency,
  );
  const forgotten = evidence.model.forgottenTransfers(payee, currency);
  return (
    total(theirs, (each) => sentAhead(evidence, each)) <= total(forgotten, ({ amount }) => amount)
  );
}

export function judgePaidClaims(evidence: Evidence): void {
  const { model } = evidence;
  for (const movement of evidence.movements.filter(isPaid)) {
    const { id, status, kind, payee, currency } = movement;
    const ahead = sentAhead(evidence, movement);
    const isTrue =
      status === "done"
        ? ahead === 0 ||
          (kind === "transfer" && ahead > 0 && wasPaidAhead(evidence, payee!.id, currency))
        : model.paidOutside.has(id);
    demand(isTrue, RULE, { movement });
  }

  const wasSent = (id: string | null) =>
    movementsOf(evidence, id ?? "").some((each) => each.kind === "transfer" && isPaid(each));
  for (const commission of evidence.commissions) {
    demand(commission.status !== "paid" || wasSent(commission.payoutId), RULE, { commission });
  }

  for (const { id, status } of evidence.orders) {
    const { settlement, portion } = model.orders.get(id)!;
    if (!settlement || !portion || status === "settling") continue;
    const wasOwedNothing = settlement.share.owed.least(settlement.at + SECOND) === 0;
    demand(wasSent(id) || wasOwedNothing, RULE, { id, status });
    // How much went back is judged at rest, since Holdback can learn late of a failure or a win.
    const wentBack = portion.returns.mostReturned > 0 || portion.payment.wasLost;
    demand(settlement.share.of === portion.amount || wentBack, RULE, { id, status });
  }
}
