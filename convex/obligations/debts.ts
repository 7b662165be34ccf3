import type { Doc, Id } from "../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { post } from "../ledger/post";
import { create, find, findOrRefuse, load, update, type Rows } from "../lib/db";
import { assert, refuse } from "../lib/errors";
import { sum } from "../lib/money";
import { recordEvent } from "../notify/events/record";
import { clearIncidents } from "../notify/incidents/clear";
import { raiseIncident } from "../notify/incidents/raise";
import { loadParty } from "../parties/records";

// Who owes what. The postings are the caller's, since they depend on how the money moved.

export type Debt = Doc<"debts">;
export type DebtShare = { debtId: Id<"debts">; amount: number };

const DEBTS_AT_ONCE = 40;

export async function openDebt(
  ctx: MutationCtx,
  fields: Pick<
    Debt,
    | "payeeId"
    | "currency"
    | "subject"
    | "obligationId"
    | "brandId"
    | "reason"
    | "amount"
    | "aheadBy"
    | "aheadFor"
  >,
): Promise<Debt> {
  const unpaid = { outstanding: fields.amount, reserved: 0, open: true };
  const debt = await create(ctx, "debts", { ...fields, ...unpaid });
  await alertAboutDebt(ctx, debt);
  return debt;
}

export async function alertAboutDebt(ctx: MutationCtx, debt: Debt): Promise<void> {
  // A debit is an admin's own decision, and no news to staff.
  if (debt.subject?.kind === "adjustment") return;
  if (!debt.open) return clearIncidents(ctx, debt._id);
  const { externalId, name } = await loadParty(ctx, debt.payeeId);
  await raiseIncident(ctx, {
    kind: debt.aheadBy ? "paid_ahead" : "debt",
    cause: debt.payeeId,
    ref: debt._id,
    detail: debt.aheadBy
      ? `${name} already has the transfer ${debt.aheadBy}.`
      : `${name} owes money back, and manual clawback may be needed. ${debt.reason}`,
    target: { kind: "party", id: externalId },
    money: { amount: debt.outstanding, currency: debt.currency },
  });
}

function openDebts(ctx: QueryCtx, payeeId: Id<"parties">, currency: string): Rows<"debts"> {
  return ctx.db
    .query("debts")
    .withIndex("by_payee", (q) =>
      q.eq("payeeId", payeeId).eq("open", true).eq("currency", currency),
    );
}

/** What no transfer in flight has reserved. */
export function unreserved({ outstanding, reserved }: Debt): number {
  return outstanding - reserved;
}

/**
 * Up to `limit` of a payee's debt that any pay can repay, oldest first. `more` says that it
 * stopped at the number of debts, while others could have taken more.
 */
export async function collectable(
  ctx: QueryCtx,
  payeeId: Id<"parties">,
  currency: string,
  limit: number,
  mostDebts = DEBTS_AT_ONCE,
): Promise<{ debts: DebtShare[]; more: boolean }> {
  const debts: DebtShare[] = [];
  for await (const debt of openDebts(ctx, payeeId, currency)) {
    if (totalOf(debts) >= limit) break;
    if (unreserved(debt) === 0 || debt.waitsForOrder) continue;
    if (debts.length === mostDebts) return { debts, more: true };
    debts.push({ debtId: debt._id, amount: Math.min(unreserved(debt), limit - totalOf(debts)) });
  }
  return { debts, more: false };
}

export function totalOf(shares: DebtShare[]): number {
  return sum(shares, ({ amount }) => amount);
}

export async function reserveDebts(
  ctx: MutationCtx,
  shares: DebtShare[],
  sign: 1 | -1 = 1,
): Promise<void> {
  for (const { debtId, amount } of shares) {
    const debt = await loadDebt(ctx, debtId);
    await update(ctx, "debts", debt, { reserved: debt.reserved + sign * amount });
  }
}

export async function reduceDebts(ctx: MutationCtx, shares: DebtShare[]): Promise<void> {
  for (const { debtId, amount } of shares)
    await reduceDebt(ctx, await loadDebt(ctx, debtId), amount);
}

async function reduceDebt(ctx: MutationCtx, debt: Debt, amount: number): Promise<void> {
  const outstanding = debt.outstanding - amount;
  assert(outstanding >= debt.reserved, "no debt is collected twice");
  await update(ctx, "debts", debt, { outstanding, open: outstanding > 0 });
  await alertAboutDebt(ctx, debt);
}

export function loadDebt(ctx: QueryCtx, id: Id<"debts">): Promise<Debt> {
  return load(ctx, "debts", id);
}

export function findDebt(ctx: QueryCtx, id: string): Promise<Debt | null> {
  return find(ctx, "debts", id);
}

export function debtAt(ctx: QueryCtx, id: string): Promise<Debt> {
  return findOrRefuse(ctx, "debts", id);
}

/** Writes a debt off, or records that it was repaid another way. Resolves to what was written off. */
export async function endDebt(
  ctx: MutationCtx,
  debt: Debt,
  { note, repaidOutside }: { note: string; repaidOutside: boolean },
): Promise<number> {
  const { payeeId, brandId, subject, outstanding: amount } = debt;
  if (!debt.open) refuse("wrong_state.nothing_left", "Nothing is left of this debt.");
  if (debt.reserved > 0)
    refuse("wrong_state.in_flight", "A transfer that repays this debt is in flight.");
  await reduceDebt(ctx, debt, amount);
  const { externalId: payee } = await loadParty(ctx, payeeId);
  const data = { payee, amount, currency: debt.currency, repaidOutside };
  await recordEvent(ctx, { type: "debt.ended", subject: { kind: "party", id: payee }, data });
  const how = repaidOutside
    ? ({ kind: "outside_payment", from: "paid_outside" } as const)
    : ({ kind: "write_off", from: "written_off" } as const);
  await post(ctx, debt.currency, [
    { ...how, to: "debts", amount, subject, payeeId, brandId, note },
  ]);
  if (repaidOutside) return 0;
  await update(ctx, "debts", debt, { writtenOff: amount });
  return amount;
}

export async function hasOpenDebt(
  ctx: QueryCtx,
  obligationId: Id<"obligations">,
): Promise<boolean> {
  const debt = await ctx.db
    .query("debts")
    .withIndex("by_obligation", (q) => q.eq("obligationId", obligationId).eq("open", true))
    .first();
  return debt !== null;
}
