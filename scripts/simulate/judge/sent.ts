import { HOUR, MINUTE, SECOND } from "../time.ts";
import type { AttemptClaim, MovementClaim } from "./claims.ts";
import { attemptName, cameLate, forgottenFor, madeFor, movementsOf, originOf } from "./evidence.ts";
import {
  modelOf,
  sentFor,
  sharesOf,
  wasUnasked,
  type Evidence,
  type StripeResult,
} from "./evidence.ts";
import { judgeSpending } from "./funds.ts";
import { amountOf, demand, total } from "./violation.ts";

// Each transfer, refund and reversal that Stripe made for Holdback is judged once.

/** A payout run reads Stripe, and may then wait this long before it closes payouts. */
const PAYOUT_RUN = 20 * MINUTE;

const REPLAYED_FOR = 20 * HOUR;

const UNALLOCATED = "money moved before a refund or loss was allocated";

/** `decidedAt` is when the attempt was written, and `readAt` the oldest facts it may rest on. */
type Case = { made: StripeResult; movement: MovementClaim; decidedAt: number; readAt: number };

export function judgeMade(
  evidence: Evidence,
  made: StripeResult,
  movement: MovementClaim,
  attempts: AttemptClaim[],
): void {
  const { model } = evidence;
  const attempt = attempts.find(({ number }) => number === originOf(made).attempt);
  demand(attempt, "money moved with no attempt on record", { made: made.id });
  const decidedAt = Date.parse(attempt.firstSentAt);
  // Holdback itself may give up an attempt that is too old to replay, once nothing is owed.
  const endedAt = Date.parse(movement.endedAt ?? "");
  const name = attemptName(movement.id, attempt.number);
  if (
    movement.status === "cancelled" &&
    endedAt - decidedAt >= REPLAYED_FOR &&
    !model.givenUp.has(name)
  ) {
    model.givenUp.set(name, endedAt);
  }
  const times = madeFor(evidence, movement).filter((each) => !cameLate(model, each));
  demand(times.length <= 1, "a movement was made twice", { made: times.map(({ id }) => id) });
  if (cameLate(model, made)) return;

  const isPaused = model.paused.least(decidedAt, decidedAt) === 1;
  demand(!isPaused, "money moved during a pause", { made: made.id });
  const judge = { transfer: judgeTransfer, refund: judgeRefund, reversal: judgeReversal };
  judge[movement.kind](evidence, { made, movement, decidedAt, readAt: model.readSince(decidedAt) });
}

/** An order's charge is read just before each attempt, and a payout's charges in its payout run. */
export function closingReadAt(evidence: Evidence, payoutId: string): number {
  const closedAt = Date.parse(movementsOf(evidence, payoutId)[0]!.createdAt);
  return evidence.model.readSince(closedAt) - PAYOUT_RUN;
}

function judgeTransfer(evidence: Evidence, { made, movement, decidedAt, ...rest }: Case): void {
  const { model } = evidence;
  const { subject } = movement;
  const readAt = subject.kind === "payout" ? closingReadAt(evidence, subject.id) : rest.readAt;
  const shares = sharesOf(evidence, movement);
  const payments = shares.map(({ portion }) => portion.payment);
  const about = { made: made.id, amount: made.amount, subject };

  const { destination, currency, source_transaction } = model.stripe.get("transfers", made.id);
  const order = model.tips.get(subject.id)?.order ?? model.orders.get(subject.id);
  const payeeId = order?.provider ?? movement.payee!.id;
  const payee = model.payees.get(payeeId)!;
  const isTheirs =
    payee.inUse.during(decidedAt, decidedAt).includes(payee.accounts.indexOf(destination)) &&
    payments.every((payment) => payment.currency === currency) &&
    (source_transaction === null || source_transaction === payments[0]?.chargeId);
  demand(isTheirs, "a transfer has the wrong payee, currency or source", about);
  demand(payee.paused.least(decidedAt, decidedAt) === 0, "money moved during a pause", about);
  const isClear = payments.every(({ underReview }) => underReview.least(readAt, decidedAt) === 0);
  demand(isClear, "a payee was paid during a chargeback", about);
  const isUnwarned = payments.every(({ warned }) => warned.least(decidedAt, decidedAt) === 0);
  demand(isUnwarned, "a payee was paid during a fraud warning", about);
  const isReviewed = evidence.commissions
    .filter(({ payoutId }) => payoutId === subject.id)
    .every((each) => modelOf(evidence, each).inReview.least(decidedAt, decidedAt) === 0);
  demand(isReviewed, "a commission was paid during its review", about);
  const isAllocated = payments.every(
    (each) => each.awaitsAllocation.least(readAt, decidedAt) === 0,
  );
  demand(isAllocated, UNALLOCATED, about);
  const fits = source_transaction === null || made.amount <= shares[0]!.portion.amount;
  demand(fits, "a transfer draws on more than its own portion", about);
  if (decidedAt > model.upgradedAt) judgeSpending(evidence, made, rest.readAt);

  const sent = sentFor(evidence, subject.id);
  const owed = total(shares, ({ share }) => share.owed.most(readAt, decidedAt));
  const notAskedFor = sent.reversals.filter((reversal) => wasUnasked(model, reversal));
  const limit = owed + total(notAskedFor, amountOf);
  demand(made.amount <= limit, "a payee was sent more than was owed", { ...about, owed });

  // Over its life, a share pays out once, and again only what came back or was won back.
  const first = Date.parse(movementsOf(evidence, subject.id)[0]!.createdAt);
  const since = Math.min(readAt, first);
  const earned = total(
    shares,
    ({ share }) => share.owed.during(since)[0]! + share.owed.travel(since, 1),
  );
  const inTime = sent.transfers.filter((transfer) => !cameLate(model, transfer));
  const net = total(inTime, amountOf) - total(sent.reversals, amountOf);
  demand(net <= earned, "a share was paid twice", { ...about, net, earned });
}

function judgeRefund({ model }: Evidence, { made, movement, decidedAt, readAt }: Case): void {
  const { subject } = movement;
  const { charge } = model.stripe.get("refunds", made.id);
  const portion = model.portionsOf(subject.id).find(({ payment }) => payment.chargeId === charge);
  const owed = portion?.owedToCustomer.most(readAt, made.created * SECOND) ?? 0;
  const about = { made: made.id, amount: made.amount, owed, subject };
  demand(portion && made.amount <= owed, "a customer was refunded more than was owed", about);
  const { payment } = portion;
  demand(payment.partOf(made.id, portion) === made.amount, "a refund names the wrong order", about);
  demand(payment.awaitsAllocation.least(readAt, decidedAt) === 0, UNALLOCATED, about);
}

function judgeReversal(evidence: Evidence, { made, movement }: Case): void {
  const { model } = evidence;
  const { transfers, reversals } = sentFor(evidence, movement.subject.id);
  const asked = reversals.filter((reversal) => !wasUnasked(model, reversal));
  const late = transfers.filter((transfer) => cameLate(model, transfer));
  const shares = sharesOf(evidence, movement);
  // An order that ended undecided after a restore has no share, and loses all that it was sent.
  const lost =
    shares.length > 0
      ? total(shares, ({ share }) => share.owed.travel(0, -1))
      : total(forgottenFor(model, movement.subject.id), amountOf);
  const limit = lost + total(late, amountOf);
  const about = { made: made.id, taken: total(asked, amountOf), limit };
  demand(about.taken <= limit, "more was taken back than a payee lost", about);
}
