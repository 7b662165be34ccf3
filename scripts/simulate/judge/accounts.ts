import type { DebtClaim, MovementClaim } from "./claims.ts";
import { heldForCustomer, modelOf, sentFor, sharesOf, taxPayable } from "./evidence.ts";
import { unclaimedIn, wasUnasked, type Evidence } from "./evidence.ts";
import type { Adjustment } from "./model.ts";
import { isUnsent } from "./reasons.ts";
import { amountOf, demand, total } from "./violation.ts";

// Once faults have stopped, every minor unit is accounted for.

/** The platform keeps a reversal of a transfer that a restore forgot, as far as it tells staff so. */
function keptFrom({ model, incidents }: Evidence, payee: string, currency: string): number {
  const forgotten = model.forgottenTransfers(payee, currency);
  const told = incidents.filter(
    (each) =>
      each.kind === "unmatched_reversal" &&
      each.currency === currency &&
      each.detail.includes(`from ${payee} `),
  );
  return Math.min(
    total(told, amountOf),
    total(forgotten, (each) => each.amount_reversed),
  );
}

/** What a payee was owed and does not have, on the judge's own figures. Negative if overpaid. */
function positionOf(evidence: Evidence, payee: string, currency: string) {
  const { model } = evidence;
  const orders = [...model.orders.values()].filter(
    (order) => order.provider === payee && order.currency === currency,
  );
  const shares = [
    ...orders.flatMap(({ settlement }) => settlement ?? []),
    ...[...model.tips.values()].filter(({ order }) => orders.includes(order)),
    ...model.commissions.filter(
      (c) => c.payee === payee && c.portion.payment.currency === currency,
    ),
  ];
  const { accounts } = model.payees.get(payee)!;
  const transfers = model.stripe.transfers.filter(
    (transfer) => accounts.includes(transfer.destination) && transfer.currency === currency,
  );
  const recorded = (kind: Adjustment["kind"]) =>
    model.adjustments.filter(
      (a) => a.kind === kind && a.payee === payee && a.currency === currency,
    );
  const has =
    total(transfers, (transfer) => transfer.amount - transfer.amount_reversed) +
    total(recorded("paidOutside"), amountOf) -
    total(recorded("repaidOutside"), amountOf) +
    keptFrom(evidence, payee, currency);
  return {
    short: total(shares, ({ share }) => share.owed.now) - total(recorded("debit"), amountOf) - has,
    writeOffs: recorded("writtenOff"),
  };
}

/** A write-off is undone as far as its own share rises again, or its transfer is reversed by hand. */
function mostUndone(evidence: Evidence, { debt, amount }: Adjustment): number {
  const { subject, amount: cut } = debt!;
  if (!subject || subject.kind === "adjustment") return 0;
  const shares = sharesOf(evidence, { subject }).map(({ share }) => share.owed);
  // A payout's debt does not name its commission, but its size mostly does.
  const matching = shares.filter((owed) => owed.fellBy(cut));
  const rises = total(matching.length > 0 ? matching : shares, (owed) => owed.recovered);
  const { reversals } = sentFor(evidence, subject.id);
  const byHand = reversals.filter((reversal) => wasUnasked(evidence.model, reversal));
  return Math.min(amount, rises + total(byHand, amountOf));
}

/** Each payee has what they are owed, but for what Holdback says is waiting or owed back. */
export function judgePayees(evidence: Evidence, currency: string, debts: DebtClaim[]): void {
  for (const payee of evidence.model.payees.keys()) {
    const isTheirs = (row: MovementClaim | DebtClaim) =>
      row.payee?.id === payee && row.currency === currency;
    const live = evidence.movements.filter((each) => isTheirs(each) && !each.endedAt);
    // An unconfirmed movement keeps the amount it was sent for, whatever is owed by now.
    if (live.some(({ status }) => status === "unconfirmed")) continue;
    const unsent = evidence.commissions.filter(
      (commission) =>
        commission.payee === payee &&
        commission.currency === currency &&
        isUnsent(evidence, commission),
    );
    const waiting =
      total(live, ({ kind, amount }) => (kind === "transfer" ? amount : -amount)) +
      total(unsent, (commission) => modelOf(evidence, commission).share.owed.now);
    const debt = total(debts.filter(isTheirs), ({ outstanding }) => outstanding);
    const { short, writeOffs } = positionOf(evidence, payee, currency);
    const forgiven = waiting - debt - short;
    const most = total(writeOffs, amountOf);
    const undone = total(writeOffs, (writeOff) => mostUndone(evidence, writeOff));
    const least = most - undone;
    const about = { payee, currency, short, waiting, debt, forgiven, least, most };
    demand(least <= forgiven && forgiven <= most, "a payee's money does not add up", about);
  }
}

/** A payee whom no fault touches has all that they have earned, at Stripe. */
export function judgeBystander(evidence: Evidence, payee: string): void {
  const { model } = evidence;
  const order = [...model.orders.values()].find(({ provider }) => provider === payee)!;
  const { short } = positionOf(evidence, payee, order.currency);
  const about = { payee, short, released: Boolean(order.settlement) };
  demand(
    about.released && short === 0,
    "a fault on one payment or payee delays another's money",
    about,
  );
}

/** Each order, sale or tip has given back what it does not keep, of every payment that it is in. */
export function judgeCustomers({ model, movements }: Evidence): void {
  const live = movements.filter(({ kind, endedAt }) => kind === "refund" && !endedAt);
  // An unclaimed payment has no movements. An alert stays open for it instead.
  const owned = model.portions.filter((portion) => !model.unclaimed.has(portion));
  for (const id of new Set(owned.map(({ owner }) => owner))) {
    const refunds = live.filter(({ subject }) => subject.id === id);
    if (refunds.some(({ status }) => status === "unconfirmed")) continue;
    const owed = total(model.portionsOf(id), ({ owedToCustomer }) => owedToCustomer.now);
    const about = { id, owed, waiting: total(refunds, amountOf) };
    demand(owed === about.waiting, "a customer's money does not add up", about);
  }
}

/** The ledger equals Stripe's balance, and each account of it equals the judge's figure. */
export function judgeBooks(
  evidence: Evidence,
  currency: string,
  books: Record<string, number>,
): void {
  const { model } = evidence;
  const { available, pending } = model.stripe.balance(currency);
  const inCurrency = (row: { currency: string }) => row.currency === currency;
  const held = [...model.orders.values()].filter(
    (order) => inCurrency(order) && !order.settlement && !order.emptied,
  );
  const payments = [...model.payments.values()].filter(inCurrency);
  const unallocated = payments.flatMap((payment) => payment.unallocated);
  const waiting = evidence.commissions.filter(
    (commission) => inCurrency(commission) && !commission.payoutId,
  );
  const heldCommissions = total(
    waiting,
    (commission) => modelOf(evidence, commission).share.owed.now,
  );
  const positions = [...model.payees.keys()].map((payee) => positionOf(evidence, payee, currency));
  const { owedToPayees = 0, payeeDebts = 0, writtenOff = 0 } = books;

  const expected = {
    atStripe: available + pending,
    stripeFees: total(model.stripe.balanceTransactions.filter(inCurrency), ({ fee }) => fee),
    heldForOrders: total(held, ({ portion }) => portion?.kept.now ?? 0),
    heldCommissions,
    owedToCustomers: total(payments, (payment) => heldForCustomer(model, payment)),
    unclaimed: unclaimedIn(model, currency),
    taxPayable: taxPayable(model, currency),
    unallocated: total(unallocated, ({ amount, stands }) => (stands ? amount : 0)),
    payeesNet: total(positions, ({ short }) => short) - heldCommissions,
  };
  const found: Record<string, number> = {
    ...books,
    payeesNet: owedToPayees - payeeDebts - writtenOff,
  };
  for (const [account, amount] of Object.entries(expected)) {
    const about = { currency, account, expected: amount, found: found[account] };
    demand(found[account] === amount, "the books are wrong", about);
  }
}
