import { SECOND } from "../time.ts";
import type { MovementClaim } from "./claims.ts";
import { madeFor, movementsOf, type Hearing } from "./hearing.ts";
import { demand } from "./violation.ts";

// Nothing is marked paid that Stripe lacks.

const RULE = "marked paid, but Stripe lacks it";

function isPaid({ status }: MovementClaim): boolean {
  return status === "done" || status === "paid_outside";
}

export function judgePaidClaims(hearing: Hearing): void {
  const { model } = hearing;
  for (const movement of hearing.movements.filter(isPaid)) {
    const { id, status, stripeId, amount, debtTaken } = movement;
    const cash = madeFor(hearing, movement).find((made) => made.id === stripeId)?.amount ?? 0;
    demand(status === "done" ? cash + debtTaken === amount : model.paidOutside.has(id), RULE, {
      movement,
    });
  }

  const wasSent = (id: string | null) =>
    movementsOf(hearing, id ?? "").some((each) => each.kind === "transfer" && isPaid(each));
  for (const entry of hearing.entries) {
    demand(entry.status !== "paid" || wasSent(entry.payoutId), RULE, { entry });
  }

  for (const { id, status } of hearing.orders) {
    const { settlement, payment } = model.orders.get(id)!;
    if (!settlement || !payment || status === "settling") continue;
    const wasOwedNothing = settlement.share.owed.least(settlement.at + SECOND) === 0;
    demand(wasSent(id) || wasOwedNothing, RULE, { id, status });
    // How much went back is judged at rest, since news of a failure or a win can be late.
    const wentBack = payment.mostReturned > 0 || payment.wasLost;
    demand(settlement.outcome === "release" || wentBack, RULE, { id, status });
  }
}
