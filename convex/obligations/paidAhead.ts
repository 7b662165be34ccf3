import type { Doc } from "../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { findEarnings } from "../ledger/earnings";
import { update } from "../lib/db";
import { refuse } from "../lib/errors";
import { raiseIncident } from "../notify/incidents/raise";
import { loadParty } from "../parties/records";
import { loadDebt, reduceDebts, unreserved, type Debt, type DebtShare } from "./debts";
import { countMoved, wholeOf } from "./moved";
import type { Obligation } from "./obligations";

// A transfer that a restore forgot is booked as a debt, so that nothing is paid twice. To its payee
// it is no debt: pay that it takes was sent, and can be reversed from that transfer. One that names
// an order goes back to that order (orders/obligation.ts).

/** `aheadBy` has Stripe's ids of the transfers that sent `sentAhead`, and `usedUp` those with nothing over. */
export type Netted = {
  keptForDebt: number;
  sentAhead: number;
  aheadBy: string[];
  usedUp: string[];
};

/** Tells real debts from forgotten transfers, before they are reduced. */
export async function nettedBy(ctx: QueryCtx, debts: DebtShare[]): Promise<Netted> {
  const netted: Netted = { keptForDebt: 0, sentAhead: 0, aheadBy: [], usedUp: [] };
  for (const { debtId, amount } of debts) {
    const { aheadBy, outstanding } = await loadDebt(ctx, debtId);
    netted[aheadBy ? "sentAhead" : "keptForDebt"] += amount;
    if (aheadBy) netted.aheadBy.push(aheadBy);
    if (aheadBy && amount === outstanding) netted.usedUp.push(aheadBy);
  }
  return netted;
}

/** Counts what a payment sent and netted, and notes the forgotten transfers that a refund can reverse. */
export async function countPayment(
  ctx: MutationCtx,
  obligation: Obligation,
  cash: number,
  { keptForDebt, sentAhead, aheadBy }: Netted,
): Promise<void> {
  await countMoved(ctx, obligation, { transferred: cash + sentAhead, keptForDebt });
  if (aheadBy.length === 0) return;
  const whole = await wholeOf(ctx, obligation);
  await update(ctx, "obligations", whole, { aheadBy: [...(whole.aheadBy ?? []), ...aheadBy] });
}

/** Far more transfers than one order has. */
const MOST_OF_AN_ORDER = 20;

/** The forgotten transfers that name an order, and that it has yet to count. */
export function paidAheadFor(
  ctx: QueryCtx,
  { externalId, providerId, currency }: Doc<"orders">,
): Promise<Debt[]> {
  return ctx.db
    .query("debts")
    .withIndex("by_order_ahead", (q) =>
      q.eq("aheadFor", externalId).eq("payeeId", providerId).eq("currency", currency),
    )
    .take(MOST_OF_AN_ORDER);
}

/** Keeps a held order's forgotten transfers for its own decision, so that they delay no other pay. */
export async function keepForOrder(ctx: MutationCtx, order: Doc<"orders">): Promise<void> {
  for (const debt of await paidAheadFor(ctx, order))
    await update(ctx, "debts", debt, { waitsForOrder: true });
}

/** Its order has been decided, and counts it once. */
export function markCountedByOrder(ctx: MutationCtx, debt: Debt): Promise<void> {
  return update(ctx, "debts", debt, { aheadFor: undefined, waitsForOrder: undefined });
}

/** Takes a reversal off what its own transfer paid ahead. Resolves to how much of it that used. */
export async function reversePaidAhead(
  ctx: MutationCtx,
  transferId: string,
  reversal: number,
  { byHand }: { byHand: boolean },
): Promise<number> {
  const debt = await ctx.db
    .query("debts")
    .withIndex("by_transfer_ahead", (q) => q.eq("aheadBy", transferId))
    .unique();
  if (!debt?.open) return 0;
  const amount = Math.min(reversal, unreserved(debt));
  await update(ctx, "debts", debt, {
    reversed: (debt.reversed ?? 0) + amount,
    reversedByHand: byHand || debt.reversedByHand,
  });
  await reduceDebts(ctx, [{ debtId: debt._id, amount }]);
  // An order holds the new pay for review. Nothing says which other pay should be.
  if (byHand && debt.aheadFor === undefined) await alertAboutReversal(ctx, debt, amount);
  return amount;
}

async function alertAboutReversal(ctx: MutationCtx, debt: Debt, amount: number): Promise<void> {
  const { externalId: id, name } = await loadParty(ctx, debt.payeeId);
  await raiseIncident(ctx, {
    kind: "forgotten_reversal",
    cause: debt.payeeId,
    ref: debt._id,
    detail: `Someone reversed ${debt.aheadBy}, a forgotten transfer to ${name}.`,
    target: { kind: "party", id },
    money: { amount, currency: debt.currency },
  });
}

/** A forgotten transfer that names no order could be for any pay that is still to come. */
export async function requireNotPaidAgain(ctx: QueryCtx, debt: Debt): Promise<void> {
  if (!debt.aheadBy || !debt.open) return;
  const { held = 0, due = 0 } = (await findEarnings(ctx, debt.payeeId, debt.currency)) ?? {};
  if (debt.aheadFor === undefined && held + due === 0) return;
  refuse(
    "wrong_state.unsettled_money",
    "This was paid ahead, and may be for pay that is still to come, which a write-off would send twice. If it was for something that cannot be reported again, credit the payee that amount instead.",
  );
}
