import type { MutationCtx, QueryCtx } from "../_generated/server";
import { findEarnings } from "../ledger/earnings";
import { update } from "../lib/db";
import { refuse } from "../lib/errors";
import { loadDebt, type Debt, type DebtShare } from "./debts";
import { countMoved, wholeOf } from "./moved";
import type { Obligation } from "./obligations";

// A transfer that a restore forgot is booked as a debt, so that nothing is paid twice. To its payee
// it is no debt: pay that it takes was sent, and can be reversed from that transfer.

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

/** Nothing says which pay a forgotten transfer was for, so any that is still to come could be it. */
export async function requireNotPaidAgain(ctx: QueryCtx, debt: Debt): Promise<void> {
  if (!debt.aheadBy || !debt.open) return;
  const { held = 0, due = 0 } = (await findEarnings(ctx, debt.payeeId, debt.currency)) ?? {};
  if (held + due === 0) return;
  refuse(
    "wrong_state.unsettled_money",
    "This was paid ahead, and may be for pay that is still held or due, which a write-off would send twice. If it was for something that cannot be reported again, credit the payee that amount instead.",
  );
}
