import { HOUR, SECOND } from "../time.ts";
import { movementsOf, type Evidence, type StripeResult } from "./evidence.ts";
import type { Portion } from "./portion.ts";
import { demand, total } from "./violation.ts";

// Money that is held for orders, owed to customers or due as tax is never spent or offered for
// withdrawal. Holdback can be late to hear of a rise, so each amount counts at the least it has been.

type Line = { net: number; available_on: number };

const HOUR_SECONDS = HOUR / SECOND;
const endOfHour = (second: number): number => second - (second % HOUR_SECONDS) + HOUR_SECONDS - 1;

function reservedAt(evidence: Evidence, currency: string, time: number) {
  const { model } = evidence;
  const orders = [...model.orders.values()].filter((order) => order.currency === currency);
  const held = orders.flatMap(({ portion, fundedAt = Infinity, settlement }) =>
    portion && fundedAt < time && (settlement?.at ?? Infinity) > time + SECOND
      ? {
          amount: portion.kept.least(portion.payment.paidAt! + SECOND, time),
          from: availableOn(evidence, portion),
        }
      : [],
  );
  const tax = total(orders, ({ settlement }) =>
    settlement && settlement.at + SECOND < time
      ? settlement.tax.owed.least(settlement.at + SECOND, time)
      : 0,
  );
  const refunds = model.portions.filter(({ payment }) => payment.currency === currency);
  const atOnce =
    Math.max(0, tax - (model.remittances.get(currency) ?? 0)) +
    total(refunds, (portion) => owedToCustomerAt(evidence, portion, time));
  return [...held, { amount: atOnce, from: 0 }];
}

/** As far as Holdback had a refund on its way for it. */
function owedToCustomerAt(evidence: Evidence, portion: Portion, time: number): number {
  const refund = movementsOf(evidence, portion.owner).find(
    ({ kind, createdAt, endedAt }) =>
      kind === "refund" &&
      Date.parse(createdAt) + SECOND < time &&
      (!endedAt || Date.parse(endedAt) > time),
  );
  return refund ? portion.owedToCustomer.least(Date.parse(refund.createdAt) + SECOND, time) : 0;
}

/** A held order needs no room until its own money is available. */
function availableOn({ model }: Evidence, { payment }: Portion): number {
  const line = model.stripe.balanceTransactions.find(({ source }) => source === payment.chargeId);
  return line?.available_on ?? Infinity;
}

/** The most that could leave at `time`, with enough available then and later for all that is reserved. */
function ownFunds(evidence: Evidence, currency: string, lines: Line[], time: number): number {
  const reserved = reservedAt(evidence, currency, time);
  const now = Math.floor(time / SECOND);
  // The ledger dates pending money by the hour, so what arrives within one hour arrives together.
  const later = lines.filter(({ available_on }) => available_on > now);
  const moments = [now, ...later.map(({ available_on }) => endOfHour(available_on))];
  const spare = moments.map(
    (moment) =>
      total(lines, ({ net, available_on }) => (available_on <= moment ? net : 0)) -
      total(reserved, ({ amount, from }) => (from <= moment ? amount : 0)),
  );
  return Math.min(...spare);
}

/**
 * A charge's line can come late, and Holdback hear of it later still. So while such a charge is
 * pending, neither its fee nor the transfers that draw on it count.
 */
function linesIn({ model: { stripe } }: Evidence, currency: string, time: number) {
  const lines = stripe.balanceTransactions.filter((line) => line.currency === currency);
  const late = stripe.charges.filter(({ id, created }) => {
    const line = lines.find(({ source }) => source === id);
    return !line || (line.created > created && line.available_on * SECOND > time);
  });
  const isLate = (charge: unknown) => late.some(({ id }) => id === charge);
  const waiting = stripe.transfers.filter((each) => isLate(each.source_transaction));
  return lines
    .filter(({ source }) => !waiting.some(({ id }) => id === source))
    .map((line) => (isLate(line.source) ? { ...line, net: line.amount } : line));
}

export function judgeSafeToWithdraw(evidence: Evidence, currency: string, safe: number): void {
  const own = ownFunds(evidence, currency, linesIn(evidence, currency, evidence.now), evidence.now);
  const about = { currency, safe, own };
  demand(
    safe <= Math.max(0, own),
    "money that is not the platform's is offered for withdrawal",
    about,
  );
}

/** A transfer with no source charge spends the balance. `readAt` is the oldest reading it may rest on. */
export function judgeSpending(evidence: Evidence, made: StripeResult, readAt: number): void {
  const { currency, source_transaction } = evidence.model.stripe.get("transfers", made.id);
  if (source_transaction) return;
  const lines = linesIn(evidence, currency, readAt);
  const before = lines.slice(
    0,
    lines.findIndex(({ source }) => source === made.id),
  );
  // Holdback cannot know what banks and people take out after its reading.
  const known = before.filter(
    ({ type, net, created }) => type === "transfer" || net > 0 || (created + 1) * SECOND <= readAt,
  );
  const own = ownFunds(evidence, currency, known, readAt);
  const about = { made: made.id, amount: made.amount, own };
  demand(made.amount <= own, "money that is not the platform's was spent", about);
}
