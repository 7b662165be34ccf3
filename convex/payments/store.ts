import { compareValues } from "convex/values";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { bookTransaction } from "../ledger/transactions";
import { update } from "../lib/db";
import { isLiveMode } from "../lib/env";
import { assert, refuse } from "../lib/errors";
import { proRata } from "../lib/money";
import { describeSubject } from "../lib/subject";
import { raiseIncident } from "../notify/incidents/raise";
import type { Chargeback } from "../stripe/chargebacks";
import type { Payment } from "../stripe/charges";
import type { Refund } from "../stripe/refunds";
import { allocateByRule, noteUnallocated } from "./allocation";
import type { Charge, Portion } from "./amounts";
import type { BeforeRead } from "./beforeRead";
import { storeChargeback } from "./chargebacks";
import { accountFor, markConverted } from "./converted";
import { holdIfWarned } from "./fraudWarnings";
import { postReturns } from "./postings";
import {
  findCharge,
  paymentIdOf,
  returnsOf,
  type Returns,
  type StoredRefund,
  type StoredReturn,
} from "./records";
import { storeRefunds } from "./refunds";
import { summaryFor, unallocatedOf } from "./shares";
import { summarise } from "./summary";

// Facts are merged, never replaced: two reads can be stored in either order, and the older one
// must not bring back money that has gone.

/** What a read has shown that was not known before. */
export type PaymentChanges = {
  addedRefunds: StoredRefund[];
  /** Refunds whose orders were not known before. */
  allocatedRefunds: StoredRefund[];
  /** Lost chargebacks that had waited for their orders to be known. */
  allocatedLosses: StoredReturn[];
  /** Newly allocated refunds, and refunds and chargebacks that have another status now. */
  changed: StoredReturn[];
  debitFailed: boolean;
};

export const NO_CHANGES: PaymentChanges = {
  addedRefunds: [],
  allocatedRefunds: [],
  allocatedLosses: [],
  changed: [],
  debitFailed: false,
};

/** `complete` is false if there were too many refunds for one transaction. The same call stores more. */
export type Stored = PaymentChanges & { complete: boolean };

const NOTHING_NEW: Stored = { ...NO_CHANGES, complete: true };

/** True if a read shows a settled charge just as it is stored, with nothing sent back. Most do. */
export function isUnchanged(charge: BeforeRead, { charge: paid, ...payment }: Payment): boolean {
  return (
    charge.staleSince === undefined &&
    paid !== undefined &&
    paid.id === charge.stripeId &&
    paid.refunds.length + paid.chargebacks.length === 0 &&
    paid.cash.availableAt === charge.availableAt &&
    paid.cash.currency === charge.currency &&
    payment.amount === charge.amount &&
    payment.transferGroup === charge.transferGroup
  );
}

export async function storePayment(
  ctx: MutationCtx,
  portions: Portion[],
  payment: Payment,
): Promise<Stored> {
  assert(payment.livemode === isLiveMode(), "a payment is in the mode of the key that read it");
  const { charge, account: held } = portions[0]!;
  const { status: paymentStatus, amount, currency, transferGroup, readAt, forwarded } = payment;
  // An open Checkout Session does not show that it forwards its money. None of that is ours to hold.
  const paid = forwarded ? undefined : payment.charge;
  if (readAt < charge.readAt || (charge.stripeId && !paid)) return NOTHING_NEW;
  if (forwarded && payment.charge && paymentStatus !== charge.paymentStatus)
    await alertForwarded(ctx, charge, payment);

  const availableAt = paid?.cash.availableAt ?? charge.availableAt;
  const debitFailed =
    charge.paymentStatus === "processing" && !["processing", "succeeded"].includes(paymentStatus);
  const isNewlyPaid = !charge.stripeId;
  const hasNewCash = isNewlyPaid || availableAt !== charge.availableAt;
  if (amount !== charge.amount || currency !== charge.currency)
    await resize(ctx, portions, payment);
  await update(ctx, "charges", charge, {
    ...{ paymentStatus, amount, currency, transferGroup, readAt, availableAt },
    paymentIntentId: charge.paymentIntentId ?? (await requireUnowned(ctx, payment)),
    stripeId: paid?.id,
    paidAt: paid?.createdAt,
    ...(paymentStatus !== charge.paymentStatus && { debitFailed: debitFailed || undefined }),
  });
  if (!paid) return { ...NOTHING_NEW, debitFailed };
  if (isNewlyPaid) await holdIfWarned(ctx, charge);

  const isNewlyConverted = paid.cash.currency !== currency && !charge.converted;
  if (isNewlyConverted) await markConverted(ctx, charge, portions, paid.cash);
  for (const cash of hasNewCash || isNewlyConverted ? [paid.cash, ...paid.uncaptured] : []) {
    const account = accountFor(charge, cash, held);
    await bookTransaction(ctx, cash, { kind: "payment", account, subject: charge.subject });
  }
  return storeReturns(ctx, portions, paid.refunds, paid.chargebacks);
}

function alertForwarded(
  ctx: MutationCtx,
  { _id, subject }: Charge,
  payment: Payment,
): Promise<void> {
  const { amount, currency } = payment;
  return raiseIncident(ctx, {
    kind: "wrong_payment",
    cause: _id,
    ref: _id,
    detail: `Payment ${paymentIdOf(payment)} went straight to a connected account, so it does not fund ${describeSubject(subject)}. Holdback will neither pay from it nor refund it.`,
    target: subject,
    money: { amount, currency },
  });
}

/** The marketplace can change its own payment before it is paid, or capture only part of it. */
async function resize(
  ctx: MutationCtx,
  portions: Portion[],
  { amount, currency }: Payment,
): Promise<void> {
  const amounts = proRata(
    amount,
    portions.map(({ asked }) => asked),
  );
  for (const [at, portion] of portions.entries()) {
    await update(ctx, "portions", portion, { amount: amounts[at]!, currency });
  }
}

/** A Checkout Session's PaymentIntent may have been given to something else before we learned of it. */
async function requireUnowned(
  ctx: QueryCtx,
  { paymentIntentId }: Payment,
): Promise<string | undefined> {
  const other = paymentIntentId && (await findCharge(ctx, paymentIntentId));
  if (!other) return paymentIntentId;
  refuse(
    "payment_in_use.backs_something_else",
    `The payment ${paymentIntentId} already backs ${describeSubject(other.subject)}.`,
  );
}

/** Stores refunds and chargebacks, allocates those that a rule covers, and posts what has changed. */
export async function storeReturns(
  ctx: MutationCtx,
  portions: Portion[],
  refunds: Refund[],
  chargebacks: Chargeback[] = [],
): Promise<Stored> {
  const { charge } = portions[0]!;
  const returns = await returnsOf(ctx, charge);
  const { added, changed, complete } = await storeRefunds(ctx, portions, returns, refunds);
  const changedChargebacks: StoredReturn[] = [];
  for (const chargeback of chargebacks)
    changedChargebacks.push(...(await storeChargeback(ctx, charge, returns, chargeback)));
  const byRule = await allocateByRule(ctx, charge, portions, returns);

  await update(ctx, "charges", charge, {
    summary: summarise(returns.refunds, returns.chargebacks, []),
    hasChargeback: charge.hasChargeback || chargebacks.length > 0 || undefined,
  });
  const isNewlyAllocated = (row: StoredRefund): boolean =>
    byRule.includes(row) || (added.includes(row) && unallocatedOf(charge, row) === 0);
  const allocated = returns.refunds.filter(isNewlyAllocated);
  await sumPortions(ctx, portions, returns);
  return {
    ...{ addedRefunds: added, allocatedRefunds: allocated, debitFailed: false, complete },
    allocatedLosses: byRule.filter((row) => "lost" in row && !changedChargebacks.includes(row)),
    changed: [...new Set([...changed, ...allocated, ...changedChargebacks])],
  };
}

/** Brings each portion's sums and postings in line with what is allocated to it. */
export async function sumPortions(
  ctx: MutationCtx,
  portions: Portion[],
  returns: Returns,
): Promise<void> {
  for (const portion of portions) {
    const summary = summaryFor(portion, returns);
    if (compareValues(summary, portion.summary) !== 0)
      await update(ctx, "portions", portion, { summary });
    await postReturns(ctx, portion);
  }
  await noteUnallocated(ctx, portions[0]!.charge, returns);
}
