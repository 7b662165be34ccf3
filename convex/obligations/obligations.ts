import type { Doc, Id } from "../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import type { Account } from "../ledger/accounts";
import { post, type Posting } from "../ledger/post";
import { createUnread, load, loadOnce, oneCopy, update } from "../lib/db";
import { reduceDebts, totalOf, type DebtShare } from "./debts";
import { countMoved } from "./moved";

// What each payee is owed. An order or a payout sets `owed`, and movements bring `covered` to it.

export type Obligation = Doc<"obligations">;

export async function loadObligation(ctx: QueryCtx, id: Id<"obligations">): Promise<Obligation> {
  return oneCopy(ctx, await load(ctx, "obligations", id));
}

/** For a view or an event. It costs no read if this transaction has the row already. */
export function obligationAsKnown(ctx: QueryCtx, id: Id<"obligations">): Promise<Obligation> {
  return loadOnce(ctx, "obligations", id);
}

export async function openObligation(
  ctx: MutationCtx,
  fields: Pick<
    Obligation,
    "subject" | "payeeId" | "currency" | "chargeId" | "payable" | "brandId" | "feeRate"
  >,
): Promise<Obligation> {
  const empty = { ...fields, owed: 0, covered: 0, forgiven: 0 };
  return oneCopy(ctx, await createUnread(ctx, "obligations", empty));
}

/** Positive: still to pay. Negative: to take back. */
export function gapOf({ owed, covered }: Obligation): number {
  return owed - covered;
}

type Labels = Pick<Obligation, "subject" | "payeeId" | "brandId" | "feeRate">;

/** What each of its postings says, so that its brand's totals and its payee's year count it. */
export function labelsOf({ subject, payeeId, brandId, feeRate }: Obligation): Labels {
  return { subject, payeeId, brandId, feeRate };
}

type Counterpart = { account: Account } & Pick<Posting, "kind" | "note" | "cutBy" | "source">;

/**
 * Changes what is owed or covered, and posts it against `account`. What is still to pay sits in
 * `owed_payees`, and what is to be taken back sits in `debts`.
 */
export async function adjustObligation(
  ctx: MutationCtx,
  obligation: Obligation,
  { owed = 0, covered = 0 }: { owed?: number; covered?: number },
  { account: from, ...label }: Counterpart,
): Promise<void> {
  const before = gapOf(obligation);
  const after = before + owed - covered;
  const totals = { owed: obligation.owed + owed, covered: obligation.covered + covered };
  await update(ctx, "obligations", obligation, totals);
  const about = { ...label, ...labelsOf(obligation), from };
  await post(ctx, obligation.currency, [
    { ...about, to: "owed_payees", amount: Math.max(after, 0) - Math.max(before, 0) },
    { ...about, to: "debts", amount: Math.min(after, 0) - Math.min(before, 0) },
  ]);
}

export async function changeOwed(
  ctx: MutationCtx,
  obligation: Obligation,
  by: number,
  counterpart: Counterpart,
): Promise<void> {
  if (by === 0) return;
  await adjustObligation(ctx, obligation, { owed: by }, counterpart);
  await withholdForgiven(ctx, obligation);
}

/** The payee kept what was written off, so it is not paid again if it comes to be owed. */
export async function withholdForgiven(ctx: MutationCtx, obligation: Obligation): Promise<void> {
  const covered = Math.min(obligation.forgiven, gapOf(obligation));
  if (covered <= 0) return;
  await adjustObligation(
    ctx,
    obligation,
    { covered },
    { account: "written_off", kind: "write_off" },
  );
  await update(ctx, "obligations", obligation, { forgiven: obligation.forgiven - covered });
  await countMoved(ctx, obligation, { becameDebt: -covered });
}

export async function forgive(
  ctx: MutationCtx,
  obligation: Obligation,
  amount: number,
): Promise<void> {
  await update(ctx, "obligations", obligation, { forgiven: obligation.forgiven + amount });
  await withholdForgiven(ctx, obligation);
}

/** Moves part of one obligation's gap to another of the same payee. The two postings cancel out. */
export async function moveGap(
  ctx: MutationCtx,
  from: Obligation,
  to: Obligation,
  { owed = 0, covered = 0 }: { owed?: number; covered?: number },
): Promise<void> {
  const counterpart = { account: "debts", kind: "adjustment" } as const;
  await adjustObligation(ctx, from, { owed: -owed, covered: -covered }, counterpart);
  await adjustObligation(ctx, to, { owed, covered }, counterpart);
}

/**
 * Gives a part of a paid obligation one of its own, so that what is taken back, owed as debt or
 * written off belongs to that part alone. The whole goes on counting it at what was paid.
 */
export function openPart(ctx: MutationCtx, whole: Obligation, paid: number): Promise<Obligation> {
  const { _id: partOf, currency } = whole;
  return createUnread(ctx, "obligations", {
    ...{ ...labelsOf(whole), currency, partOf },
    ...{ payable: true, owed: paid, covered: paid, forgiven: 0 },
  });
}

export function writtenOffParts(
  ctx: QueryCtx,
  wholeId: Id<"obligations">,
  rows: number,
): Promise<Obligation[]> {
  return ctx.db
    .query("obligations")
    .withIndex("by_whole", (q) => q.eq("partOf", wholeId).gt("forgiven", 0))
    .take(rows);
}

export function setFeeRate(
  ctx: MutationCtx,
  obligation: Obligation,
  feeRate: Obligation["feeRate"],
): Promise<void> {
  return update(ctx, "obligations", obligation, { feeRate });
}

/** Takes the decision to pay. */
export function makePayable(ctx: MutationCtx, obligation: Obligation): Promise<void> {
  return update(ctx, "obligations", obligation, { payable: true });
}

/** Counts a payment toward its obligation: `cash` sent, and `debts` kept back from it. */
export async function applyPayment(
  ctx: MutationCtx,
  obligation: Obligation,
  { cash, debts, paid }: { cash: number; debts: DebtShare[]; paid: Obligation["paid"] },
): Promise<void> {
  const amount = totalOf(debts);
  await reduceDebts(ctx, debts);
  await post(ctx, obligation.currency, [
    { kind: "debt_recovery", from: "owed_payees", to: "debts", amount, ...labelsOf(obligation) },
  ]);
  const counterpart = { account: "owed_payees", kind: "adjustment" } as const;
  await adjustObligation(ctx, obligation, { covered: cash + amount }, counterpart);
  await markPaid(ctx, obligation, paid);
}

/** Only the first payment is recorded. */
export async function markPaid(
  ctx: MutationCtx,
  obligation: Obligation,
  paid: Obligation["paid"],
): Promise<void> {
  if (!obligation.paid) await update(ctx, "obligations", obligation, { paid });
}

/** Counts money as no longer with the payee: it was reversed, or it is now their debt. */
export function uncover(ctx: MutationCtx, obligation: Obligation, amount: number): Promise<void> {
  return adjustObligation(
    ctx,
    obligation,
    { covered: -amount },
    { account: "debts", kind: "adjustment" },
  );
}

export function paidBy({ paid }: Obligation): string | undefined {
  return paid?.key ?? paid?.movementId;
}
