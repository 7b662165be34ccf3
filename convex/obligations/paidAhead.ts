import type { MutationCtx } from "../_generated/server";
import { update } from "../lib/db";
import { loadDebt, type DebtShare } from "./debts";
import { wholeOf } from "./moved";
import type { Obligation } from "./obligations";

// A transfer that a restore forgot is booked as a debt, so that nothing is paid twice. To its payee
// it is no debt: pay that it takes was sent, and can be reversed from that transfer.

export type Netted = { keptForDebt: number; sentAhead: number; aheadBy?: string };

/** Tells real debts from forgotten transfers, and notes those on the obligation that they paid. */
export async function noteNetted(
  ctx: MutationCtx,
  obligation: Obligation,
  debts: DebtShare[],
): Promise<Netted> {
  const netted: Netted = { keptForDebt: 0, sentAhead: 0 };
  for (const { debtId, amount } of debts) {
    const { aheadBy } = await loadDebt(ctx, debtId);
    if (!aheadBy) {
      netted.keptForDebt += amount;
      continue;
    }
    netted.sentAhead += amount;
    netted.aheadBy = aheadBy;
    const whole = await wholeOf(ctx, obligation);
    await update(ctx, "obligations", whole, { aheadBy: [...(whole.aheadBy ?? []), aheadBy] });
  }
  return netted;
}
