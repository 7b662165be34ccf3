import type { MutationCtx } from "../_generated/server";
import { update } from "../lib/db";
import { countHolds } from "../obligations/holds";
import {
  loadObligation,
  moveGap,
  openPart,
  paidBy,
  type Obligation,
} from "../obligations/obligations";
import type { Commission, Payout } from "./records";

// A payout pays many commissions at once. One that changes afterwards gets an obligation of its own,
// so that its reversal, its debt and any write-off have nothing to do with the others.

/** What a commission counted for when its payout was paid, or else what it counts for now. */
export function paidAmount({ committed, remaining }: Commission, whole: Obligation): number {
  return committed && committed.by === paidBy(whole) ? committed.amount : remaining;
}

export async function ownObligation(
  ctx: MutationCtx,
  commission: Commission,
  payout: Payout,
  whole: Obligation,
): Promise<Obligation> {
  if (commission.obligationId) return loadObligation(ctx, commission.obligationId);
  const paid = paidAmount(commission, whole);
  const part = await openPart(ctx, whole, paid);
  await update(ctx, "entries", commission, { obligationId: part._id });
  if (commission.underChargeback) {
    await countHolds(ctx, whole, -1, commission.frozenBy);
    await countHolds(ctx, part, 1, commission.frozenBy);
  }
  // It changed while the transfer was in flight, and so far the whole has borne that.
  const owed = commission.remaining - paid;
  if (owed !== 0) {
    await moveGap(ctx, whole, part, { owed });
    await update(ctx, "payouts", payout, { changedBy: (payout.changedBy ?? 0) + owed });
  }
  return part;
}

/** Does that for commissions that changed while the transfer was in flight, and gives their obligations. */
export async function separateChanged(
  ctx: MutationCtx,
  payout: Payout,
  whole: Obligation,
  rows: number,
): Promise<Obligation[]> {
  const changed = await ctx.db
    .query("entries")
    .withIndex("by_payout_changed", (q) =>
      q.eq("payoutId", payout._id).eq("obligationId", undefined).eq("committed.by", paidBy(whole)),
    )
    .take(rows);
  const parts: Obligation[] = [];
  for (const commission of changed) parts.push(await ownObligation(ctx, commission, payout, whole));
  return parts;
}
