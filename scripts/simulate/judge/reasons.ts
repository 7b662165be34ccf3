import { HOUR } from "../time.ts";
import type { CommissionClaim, MovementClaim, OrderClaim, Waiting } from "./claims.ts";
import { modelOf, heldForCustomer, madeFor, movementsOf } from "./evidence.ts";
import {
  sentFor,
  sharesOf,
  taxPayable,
  unclaimedIn,
  wasUnasked,
  type Evidence,
} from "./evidence.ts";
import { maturityOf } from "./model.ts";
import { demand, total } from "./violation.ts";

// Once faults have stopped, whatever is unpaid must wait for a reason that is true.

const RULE = "money waits for a reason that is not true";
const REFUSALS_BEFORE_FAILURE = 6;

function cannotReceive({ model }: Evidence, payee = ""): boolean {
  const account = model.payees.get(payee)!.accounts.at(-1)!;
  return model.stripe.get("accounts", account).capabilities?.transfers !== "active";
}

const isAhead = ({ now }: Evidence, { until }: Waiting) => Date.parse(until ?? "") > now;

/** The most that orders, customers and the tax office can have a claim on. */
function reservedFunds({ model }: Evidence, currency: string): number {
  const held = [...model.orders.values()].filter((o) => o.currency === currency && !o.settlement);
  const payments = [...model.payments.values()].filter((each) => each.currency === currency);
  return (
    unclaimedIn(model, currency) +
    total(held, ({ portion }) => portion?.kept.now ?? 0) +
    total(payments, (payment) => heldForCustomer(model, payment)) +
    Math.max(0, taxPayable(model, currency))
  );
}

function isTrueOfMovement(evidence: Evidence, movement: MovementClaim, waiting: Waiting): boolean {
  const { model } = evidence;
  const { id, kind, subject, currency, payee } = movement;
  const portions =
    kind === "refund"
      ? model.portionsOf(subject.id)
      : sharesOf(evidence, movement).map(({ portion }) => portion);
  const payments = portions.map(({ payment }) => payment);

  switch (waiting.reason) {
    case "paused":
      return model.paused.now === 1;
    case "payee_paused":
      return model.payees.get(payee!.id)!.paused.now === 1;
    case "account":
      return cannotReceive(evidence, payee?.id);
    case "chargeback":
      return payments.some(({ underReview }) => underReview.now === 1);
    case "allocation":
      return payments.some(({ awaitsAllocation }) => awaitsAllocation.now > 0);
    case "fraud_warning":
      return payments.some(({ warned }) => warned.now === 1);
    case "funds": {
      const transfers = evidence.movements.filter(
        (each) => each.kind === "transfer" && each.currency === currency && !each.endedAt,
      );
      const wanted = total(transfers, ({ amount }) => amount) + reservedFunds(evidence, currency);
      return model.stripe.balance(currency).available < wanted;
    }
    case "unconfirmed":
      if (movement.status === "unconfirmed") return madeFor(evidence, movement).length === 0;
      return movementsOf(evidence, subject.id).some(({ status }) => status === "unconfirmed");
    case "retry":
      return isAhead(evidence, waiting);
    case "failed": {
      const refused = evidence.calls.filter(
        ({ idempotencyKey, status }) => idempotencyKey?.includes(id) && status === 400,
      );
      return new Set(refused.map((call) => call.idempotencyKey)).size >= REFUSALS_BEFORE_FAILURE;
    }
    case "review":
      return kind === "refund"
        ? model.stripe.refunds.some(
            (r) => r.status === "failed" && portions.some((p) => p.payment.partOf(r.id, p) > 0),
          )
        : sentFor(evidence, subject.id).reversals.some((reversal) => wasUnasked(model, reversal));
    default:
      return false;
  }
}

function isTrueOfCommission(
  evidence: Evidence,
  commission: CommissionClaim,
  waiting: Waiting,
): boolean {
  const expected = modelOf(evidence, commission);
  const { payment } = expected.portion;
  const inPayout = evidence.commissions.filter(({ payoutId }) => payoutId === commission.payoutId);
  const sum = total(inPayout, (each) => modelOf(evidence, each).share.owed.now);
  switch (waiting.reason) {
    case "payment":
      return payment.paidAt === undefined;
    case "hold":
      return isAhead(evidence, waiting) && Date.parse(waiting.until!) >= maturityOf(expected);
    case "chargeback":
      return payment.underReview.now === 1;
    case "allocation":
      return payment.awaitsAllocation.now > 0;
    case "fraud_warning":
      return payment.warned.now === 1;
    case "review":
      return expected.inReview.now === 1;
    case "minimum":
      return isAhead(evidence, waiting) && sum < evidence.model.minimums.get(commission.brand)!.now;
    case "floor":
      return sum < evidence.floor;
    case "account":
      return cannotReceive(evidence, commission.payee);
    case "payday":
      return isAhead(evidence, waiting);
    default:
      return false;
  }
}

/** A commission that is not yet in a payout with a movement waits for reasons of its own. */
export function isUnsent(evidence: Evidence, { payoutId }: CommissionClaim): boolean {
  return movementsOf(evidence, payoutId ?? "").length === 0;
}

export function judgeReasons(evidence: Evidence): void {
  for (const movement of evidence.movements.filter(({ endedAt }) => !endedAt)) {
    const { waitingFor } = movement;
    demand(waitingFor && isTrueOfMovement(evidence, movement, waitingFor), RULE, { movement });
  }
  for (const commission of evidence.commissions) {
    const { share, portion } = modelOf(evidence, commission);
    const owed = share.owed.now;
    if (portion.payment.paidAt === undefined) continue;
    demand(commission.remaining === owed, "a commission shows the wrong amount", {
      commission,
      owed,
    });
    if (owed === 0 || !isUnsent(evidence, commission)) continue;
    demand(
      commission.waitingFor && isTrueOfCommission(evidence, commission, commission.waitingFor),
      RULE,
      { commission },
    );
  }
  for (const order of evidence.orders)
    demand(!isStuck(evidence, order), "an order is stuck", { order });
}

function isStuck(evidence: Evidence, { id, status }: OrderClaim): boolean {
  const { model } = evidence;
  const { portion, releaseAt = Infinity, dispute, settlement } = model.orders.get(id)!;
  if (status === "settling") return movementsOf(evidence, id).every(({ endedAt }) => endedAt);
  if (status === "awaiting_payment")
    return model.portionsOf(id).some(({ payment }) => payment.paidAt);
  if (status === "cancelled" || settlement) return false;
  const hasMoney = portion!.kept.now > 0;
  if (status === "refunded") return hasMoney && portion!.payment.underReview.now === 0;
  return !hasMoney || (!dispute && releaseAt + HOUR < evidence.now);
}
