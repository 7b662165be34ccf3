import type { MutationCtx, QueryCtx } from "../_generated/server";
import { findEarnings } from "../ledger/earnings";
import { update } from "../lib/db";
import { refuse } from "../lib/errors";
import type { Order } from "../orders/records";
import { loadDebt, reduceDebts, unreserved, type Debt, type DebtShare } from "./debts";
import { countMoved, wholeOf } from "./moved";
import type { Obligation } from "./obligations";

// A transfer that a restore forgot is booked as a debt, so that nothing is paid twice. To its payee
// it is no debt: pay that it takes was sent, and can be reversed from that transfer. One that names
// an order goes back to that order (orders/obligation.ts).

/** `aheadBy` has Stripe's ids of the transfers that sent `sentAhead`. */
export type Netted = { keptForDebt: number; sentAhead: number; aheadBy: string[] };

/** Tells real debts from forgotten transfers. */
export async function nettedBy(ctx: QueryCtx, debts: DebtShare[]): Promise<Netted> {
  const netted: Netted = { keptForDebt: 0, sentAhead: 0, aheadBy: [] };
  for (const { debtId, amount } of debts) {
    const { aheadBy } = await loadDebt(ctx, debtId);
    netted[aheadBy ? "sentAhead" : "keptForDebt"] += amount;
    if (aheadBy) netted.aheadBy.push(aheadBy);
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
  { externalId, providerId, currency }: Order,
): Promise<Debt[]> {
  return ctx.db
    .query("debts")
    .withIndex("by_order_ahead", (q) =>
      q.eq("aheadFor", externalId).eq("payeeId", providerId).eq("currency", currency),
    )
    .take(MOST_OF_AN_ORDER);
}

/** What a forgotten transfer has paid ahead, unless all of it has been counted. */
export async function paidAheadBy(ctx: QueryCtx, transferId: string): Promise<Debt | null> {
  const debt = await ctx.db
    .query("debts")
    .withIndex("by_transfer_ahead", (q) => q.eq("aheadBy", transferId))
    .unique();
  return debt?.open ? debt : null;
}

/** Takes a reversal off what its own transfer paid ahead. Resolves to how much of it that used. */
export async function reversePaidAhead(
  ctx: MutationCtx,
  debt: Debt,
  reversal: number,
  { byHand }: { byHand: boolean },
): Promise<number> {
  const amount = Math.min(reversal, unreserved(debt));
  await update(ctx, "debts", debt, {
    reversed: (debt.reversed ?? 0) + amount,
    reversedByHand: byHand || debt.reversedByHand,
  });
  await reduceDebts(ctx, [{ debtId: debt._id, amount }]);
  return amount;
}

/** A forgotten transfer that names no order could be for any pay that is still to come. */
export async function hasPayToCome(ctx: QueryCtx, { payeeId, currency }: Debt): Promise<boolean> {
  const { held = 0, due = 0 } = (await findEarnings(ctx, payeeId, currency)) ?? {};
  return held + due > 0;
}

export async function requireNotPaidAgain(ctx: QueryCtx, debt: Debt): Promise<void> {
  if (!debt.aheadBy || !debt.open) return;
  if (debt.aheadFor === undefined && !(await hasPayToCome(ctx, debt))) return;
  refuse(
    "wrong_state.unsettled_money",
    "This was paid ahead, and may be for pay that is still to come, which a write-off would send twice. If it was for something that cannot be reported again, credit the payee that amount instead.",
  );
}
