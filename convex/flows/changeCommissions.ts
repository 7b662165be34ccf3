import { internal } from "../_generated/api";
import type { MutationCtx } from "../_generated/server";
import { inBatch, isAt, type Batch, type Target } from "../commissions/commissions";
import { commissionsOfOrder, type Commission } from "../commissions/records";
import { afterReview } from "../commissions/review";
import { updateCommission } from "../commissions/update";
import { liveFor } from "../movements/records";
import type { Order } from "../orders/records";
import { targetOfOrder } from "../orders/settlement";
import type { Portion } from "../payments/amounts";
import { closeGap, resumeIfCleared } from "./moveMoney";

/** Changing a payout takes many reads, so a transaction changes only this many. */
export const PAYOUTS_AT_ONCE = 12;

/**
 * Brings a commission in line with its payment, and moves the money that this calls for. If a
 * refund or a lost chargeback cuts one that has been paid, closing its gap reverses that much.
 */
async function changeCommission(
  ctx: MutationCtx,
  batch: Batch,
  commission: Commission,
  target: Target,
): Promise<void> {
  const {
    changed = [],
    unfrozen,
    overdue,
  } = await updateCommission(ctx, batch, commission, target);
  for (const obligation of changed) await closeGap(ctx, obligation);
  const waiting = unfrozen && (await liveFor(ctx, unfrozen));
  if (waiting?.blockedBy) await resumeIfCleared(ctx, [waiting], waiting.blockedBy);
  if (overdue) {
    await ctx.scheduler.runAfter(0, internal.flows.payoutRun.payLate, { payoutId: overdue._id });
  }
}

/** `targetOf` gives null for one that stays as it is. False if some are left for another transaction. */
export async function changeCommissions(
  ctx: MutationCtx,
  commissions: Commission[],
  targetOf: (commission: Commission) => Target | null,
): Promise<boolean> {
  if (!commissions[0]) return true;
  let room = PAYOUTS_AT_ONCE;
  let finished = true;
  await inBatch(ctx, commissions[0].currency, async (batch) => {
    for (const commission of commissions) {
      const target = targetOf(commission);
      if (!target) continue;
      const touchesPayout = commission.stage === "in_payout" || commission.stage === "frozen";
      if (touchesPayout && room-- <= 0) finished = false;
      else await changeCommission(ctx, batch, commission, target);
    }
  });
  return finished;
}

/** For `changeCommissions`: applies any review, and leaves out those that need no change. */
export function ifChanged(targetOf: (commission: Commission) => Target | null): typeof targetOf {
  return (commission) => {
    const target = afterReview(commission, targetOf(commission));
    return target && !isAt(commission, target) ? target : null;
  };
}

/** An order has too few to need a second transaction. */
export async function changeOrderCommissions(
  ctx: MutationCtx,
  order: Order,
  portion: Portion | null,
): Promise<void> {
  if (!order.referrerIds) return;
  const commissions = await commissionsOfOrder(ctx, order._id);
  await changeCommissions(
    ctx,
    commissions,
    ifChanged((commission) => targetOfOrder(commission, order, portion)),
  );
}
