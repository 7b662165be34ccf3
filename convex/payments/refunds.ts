import type { Doc } from "../_generated/dataModel";
import type { MutationCtx } from "../_generated/server";
import { bookTransaction } from "../ledger/transactions";
import { createUnread, update } from "../lib/db";
import { describeSubject } from "../lib/subject";
import { clearIncidents } from "../notify/incidents/clear";
import { raiseIncident } from "../notify/incidents/raise";
import type { Refund } from "../stripe/refunds";
import { portionNamedBy } from "./allocation";
import { promised, type Charge, type Portion } from "./amounts";
import { accountFor } from "./converted";
import { pageOfPayment, returnsOf, type Returns } from "./records";
import { markUnneeded, rememberAdminRefund } from "./refundDecisions";
import { summaryFor } from "./shares";

type Stored = Doc<"refunds">;

const REFUNDS_AT_ONCE = 50;

/** A failure is final, and a success does not turn pending again, whatever an older read says. */
function hasChanged(known: Stored | undefined, { status, awaitsFunds, cash }: Refund): boolean {
  if (!known || cash.length > known.transactions) return true;
  if (known.failedAt !== undefined) return false;
  if (known.status === "succeeded" && status === "pending") return false;
  return known.status !== status || known.awaitsFunds !== awaitsFunds;
}

/** Stores what is new among these, oldest first, in the database and in `returns`. */
export async function storeRefunds(
  ctx: MutationCtx,
  portions: Portion[],
  returns: Returns,
  refunds: Refund[],
): Promise<{ added: Stored[]; changed: Stored[]; complete: boolean }> {
  const { charge } = portions[0]!;
  const before = [...returns.refunds];
  const known = new Map(before.map((row) => [row.stripeId, row]));
  const toStore = refunds.filter((refund) => hasChanged(known.get(refund.id), refund));
  const changed: Stored[] = [];
  for (const refund of toStore.slice(0, REFUNDS_AT_ONCE)) {
    const row = known.get(refund.id);
    await bookRefund(ctx, charge, refund);
    await alertIfUnfunded(ctx, charge, row, refund);
    if (row && row.status !== refund.status) changed.push(row);
    if (row) await changeRefund(ctx, row, refund, before);
    else await addRefund(ctx, portions, returns, refund);
  }
  return {
    added: returns.refunds.slice(before.length),
    changed,
    complete: toStore.length <= REFUNDS_AT_ONCE,
  };
}

async function bookRefund(ctx: MutationCtx, charge: Charge, refund: Refund): Promise<void> {
  for (const cash of refund.cash) {
    const kind = cash.amount < 0 ? "refund" : "refund_failure";
    const account = accountFor(charge, cash, "owed_customers");
    await bookTransaction(ctx, cash, { kind, account, subject: charge.subject });
  }
}

/** One that Holdback made belongs to the order that it was made for, whether or not it fits. */
function ownerOf(
  refund: Pick<Stored, "origin" | "orderId">,
  portions: Portion[],
): Portion | undefined {
  if (!portions[0]!.charge.shared) return portions[0];
  return refund.origin && portionNamedBy(refund, portions);
}

async function addRefund(
  ctx: MutationCtx,
  portions: Portion[],
  returns: Returns,
  { id: stripeId, object, cash, failedByChargeback, unneeded, adminRefunds, ...facts }: Refund,
): Promise<void> {
  const { _id: chargeId, shared } = portions[0]!.charge;
  const movementId = facts.origin?.movementId;
  const owner = ownerOf(facts, portions);
  const allocation = shared && owner && [{ portionId: owner._id, amount: facts.amount }];
  const decisions = { adminRefunds, unneeded };
  const isUnclaimed = owner?.subject.kind === "payment";
  if (owner && !isUnclaimed) await learnDecisions(ctx, owner, decisions);

  const isDuplicate =
    movementId && returns.refunds.some(({ origin }) => origin?.movementId === movementId);
  const promisedNow = (portion: Portion): number =>
    promised({ ...portion, summary: summaryFor(portion, returns) });
  const promisedBefore = owner && isDuplicate ? promisedNow(owner) : 0;
  const fields = {
    chargeId,
    stripeId,
    ...facts,
    transactions: cash.length,
    allocation,
    ...(isUnclaimed && { decisions }),
  };
  returns.refunds.push(await createUnread(ctx, "refunds", fields));
  if (!owner || !isDuplicate) return;
  const duplicated = (owner.duplicated ?? 0) + promisedNow(owner) - promisedBefore;
  await update(ctx, "portions", owner, { duplicated });
}

/** For a payment that was unclaimed until now, and so had no owner to learn them. */
export async function learnKeptDecisions(ctx: MutationCtx, portions: Portion[]): Promise<void> {
  for (const refund of (await returnsOf(ctx, portions[0]!.charge)).refunds) {
    const owner = ownerOf(refund, portions);
    if (owner && refund.decisions) await learnDecisions(ctx, owner, refund.decisions);
  }
}

/** A restore can have forgotten the decisions that a refund's metadata lists. */
async function learnDecisions(
  ctx: MutationCtx,
  portion: Portion,
  { adminRefunds: listed, unneeded }: NonNullable<Stored["decisions"]>,
): Promise<void> {
  if (unneeded) await markUnneeded(ctx, portion);
  const { adminRefunds: known } = portion;
  const forgotten = listed.filter(
    ({ requestId }) => !known.some((each) => each.requestId === requestId),
  );
  if (forgotten.length === 0) return;
  await update(ctx, "portions", portion, { adminRefunds: [...known, ...forgotten] });
  for (const each of forgotten) await rememberAdminRefund(ctx, portion, each);
}

/** `before` is the payment's refunds as they stood before the read that this one is from. */
function changeRefund(
  ctx: MutationCtx,
  row: Stored,
  { status, awaitsFunds, cash, failedAt }: Refund,
  before: Stored[],
): Promise<void> {
  // Stripe dates a failure only if money had moved. It came after any refund we saw beside this one.
  const seenBeside = before.map((other) => (other === row ? 0 : other.createdAt + 1));
  return update(ctx, "refunds", row, {
    status,
    awaitsFunds,
    transactions: cash.length,
    failedAt: row.failedAt ?? (failedAt && Math.max(failedAt, ...seenBeside)),
  });
}

async function alertIfUnfunded(
  ctx: MutationCtx,
  charge: Charge,
  known: Stored | undefined,
  { id, amount, awaitsFunds }: Refund,
): Promise<void> {
  const { subject, currency } = charge;
  if (awaitsFunds) {
    await raiseIncident(ctx, {
      kind: "short_of_funds",
      cause: "refunds",
      ref: id,
      detail: `Stripe holds back refund ${id}, on ${describeSubject(subject)}, and fails it after 45 days.`,
      target: pageOfPayment(charge),
      money: { amount, currency },
    });
  } else if (known?.awaitsFunds) {
    await clearIncidents(ctx, id, { only: ["short_of_funds"] });
  }
}
