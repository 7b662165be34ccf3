import { HOUR } from "../time.ts";
import type { EntryClaim, MovementClaim, OrderClaim, Waiting } from "./claims.ts";
import { cameLate, commissionOf, heldForCustomer, madeFor, movementsOf } from "./hearing.ts";
import { sentFor, sharesOf, originOf, type Hearing } from "./hearing.ts";
import { maturityOf } from "./model.ts";
import { demand, total } from "./violation.ts";

// Once faults have stopped, whatever is unpaid must wait for a reason that is true.

const RULE = "money waits for a reason that is not true";
const REFUSALS_BEFORE_FAILURE = 6;

function cannotReceive({ model }: Hearing, payee = ""): boolean {
  const account = model.payees.get(payee)!.accounts.at(-1)!;
  return model.stripe.get("accounts", account).capabilities?.transfers !== "active";
}

const isAhead = ({ now }: Hearing, { until }: Waiting) => Date.parse(until ?? "") > now;

/** The most that orders and customers can have a claim on. */
function spokenFor({ model }: Hearing, currency: string): number {
  const held = [...model.orders.values()].filter((o) => o.currency === currency && !o.settlement);
  const payments = [...model.payments.values()].filter((each) => each.currency === currency);
  return (
    total(held, ({ payment }) => payment?.kept.now ?? 0) +
    total(payments, (payment) => heldForCustomer(model, payment))
  );
}

function isTrueOfMovement(hearing: Hearing, movement: MovementClaim, waiting: Waiting): boolean {
  const { model } = hearing;
  const { id, kind, subject, currency, payee } = movement;
  const payments =
    kind === "refund"
      ? [hearing.model.paymentBehind(movement.subject.id)!]
      : sharesOf(hearing, movement).map(({ payment }) => payment);

  switch (waiting.reason) {
    case "paused":
      return model.paused.now === 1;
    case "payee_paused":
      return model.payees.get(payee!.id)!.paused.now === 1;
    case "account":
      return cannotReceive(hearing, payee?.id);
    case "chargeback":
      return payments.some(({ underReview }) => underReview.now === 1);
    case "funds": {
      const transfers = hearing.movements.filter(
        (each) => each.kind === "transfer" && each.currency === currency && !each.endedAt,
      );
      const wanted = total(transfers, ({ amount }) => amount) + spokenFor(hearing, currency);
      return model.stripe.balance(currency).available < wanted;
    }
    case "unconfirmed":
      if (movement.status === "unconfirmed") return madeFor(hearing, movement).length === 0;
      return movementsOf(hearing, subject.id).some(({ status }) => status === "unconfirmed");
    case "retry":
      return isAhead(hearing, waiting);
    case "failed": {
      const refused = hearing.calls.filter(
        ({ idempotencyKey, status }) => idempotencyKey?.includes(id) && status === 400,
      );
      return new Set(refused.map((call) => call.idempotencyKey)).size >= REFUSALS_BEFORE_FAILURE;
    }
    case "review":
      return kind === "refund"
        ? model.stripe.refunds.some(
            (r) => r.charge === payments[0]!.chargeId && r.status === "failed",
          )
        : sentFor(hearing, subject.id).reversals.some(
            (reversal) => !originOf(reversal).movement || cameLate(model, reversal),
          );
    default:
      return false;
  }
}

function isTrueOfEntry(hearing: Hearing, entry: EntryClaim, waiting: Waiting): boolean {
  const commission = commissionOf(hearing, entry);
  const fellows = hearing.entries.filter(({ payoutId }) => payoutId === entry.payoutId);
  const sum = total(fellows, (each) => commissionOf(hearing, each).share.owed.now);
  switch (waiting.reason) {
    case "payment":
      return commission.payment.paidAt === undefined;
    case "hold":
      return isAhead(hearing, waiting) && Date.parse(waiting.until!) >= maturityOf(commission);
    case "chargeback":
      return commission.payment.underReview.now === 1;
    case "minimum":
      return isAhead(hearing, waiting) && sum < hearing.model.minimums.get(entry.brand)!.now;
    case "floor":
      return sum < hearing.floor;
    case "account":
      return cannotReceive(hearing, entry.payee);
    case "payday":
      return isAhead(hearing, waiting);
    default:
      return false;
  }
}

/** An entry that is not yet in a payout with a movement, and so waits for reasons of its own. */
export function isUnsent(hearing: Hearing, { payoutId }: EntryClaim): boolean {
  return movementsOf(hearing, payoutId ?? "").length === 0;
}

export function judgeReasons(hearing: Hearing): void {
  for (const movement of hearing.movements.filter(({ endedAt }) => !endedAt)) {
    const { waitingFor } = movement;
    demand(waitingFor && isTrueOfMovement(hearing, movement, waitingFor), RULE, { movement });
  }
  for (const entry of hearing.entries) {
    const { share, payment } = commissionOf(hearing, entry);
    const owed = share.owed.now;
    if (payment.paidAt === undefined) continue;
    demand(entry.remaining === owed, "an entry shows the wrong amount", { entry, owed });
    if (owed === 0 || !isUnsent(hearing, entry)) continue;
    demand(entry.waitingFor && isTrueOfEntry(hearing, entry, entry.waitingFor), RULE, { entry });
  }
  for (const order of hearing.orders)
    demand(!isStuck(hearing, order), "an order is stuck", { order });
}

function isStuck(hearing: Hearing, { id, status }: OrderClaim): boolean {
  const { payment, releaseAt = Infinity, dispute, settlement } = hearing.model.orders.get(id)!;
  if (status === "settling") return movementsOf(hearing, id).every(({ endedAt }) => endedAt);
  if (status === "awaiting_payment") return payment?.paidAt !== undefined;
  if (status === "cancelled" || settlement) return false;
  const hasMoney = payment!.kept.now > 0;
  if (status === "refunded") return hasMoney && payment!.underReview.now === 0;
  return !hasMoney || (!dispute && releaseAt + HOUR < hearing.now);
}
