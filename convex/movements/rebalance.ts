import type { MutationCtx } from "../_generated/server";
import { gapOf, moveGap, type Obligation } from "../obligations/obligations";
import { owedToCustomer, summaryOf, type Portion } from "../payments/amounts";
import { isInFlight } from "./machine";
import { liveFor, liveRefundOf, type Movement } from "./records";
import { fitsSource } from "./source";
import { createMovement, transitionMovement, updateMovement } from "./transition";

// Each function here keeps one movement in step with what is owed, by opening, resizing or
// cancelling it. It resolves to the movement if that now has to be sent.

/** A transfer if the payee is owed money, and a reversal if they were paid too much. */
export async function rebalance(
  ctx: MutationCtx,
  obligation: Obligation,
  { forReview = false, portion }: { forReview?: boolean; portion?: Portion } = {},
): Promise<Movement | null> {
  if (!obligation.payable) return null;
  const gap = gapOf(obligation);
  const kind = gap > 0 ? "transfer" : "reversal";
  const amount = Math.abs(gap);

  const live = await liveFor(ctx, obligation);
  // One in flight is left alone. This runs again when its answer is in.
  if (live && isInFlight(live)) return null;
  if (live?.kind === kind && amount > 0) {
    if (live.amount !== amount) await updateMovement(ctx, live, { amount });
    return null;
  }
  if (live) await transitionMovement(ctx, live, "cancel", "engine", { amount: 0 });
  if (amount === 0) return null;

  const { _id: obligationId, subject, payeeId, currency, chargeId } = obligation;
  const about = { subject, payeeId, currency, obligationId, chargeId, amount };
  if (kind === "reversal") return createMovement(ctx, { ...about, kind, status: "queued" });
  const sourced = await fitsSource(ctx, about, portion);
  const status = forReview ? "needs_review" : "queued";
  const transfer = await createMovement(ctx, { ...about, kind, sourced, status });
  return forReview ? null : transfer;
}

/** A refund of what the customer is still owed. */
export async function rebalanceRefund(
  ctx: MutationCtx,
  portion: Portion,
  { decided = false } = {},
): Promise<Movement | null> {
  const { chargeId, currency } = portion;
  const { kind, id } = portion.subject;
  if (kind === "payment") return null;
  const subject = { kind, id };
  const amount = owedToCustomer(portion);

  const live = await liveRefundOf(ctx, portion);
  if (live && isInFlight(live)) return null;
  if (amount === 0) {
    if (live) await transitionMovement(ctx, live, "cancel", "engine", { amount });
    return null;
  }
  if (live?.status === "needs_review" && decided) {
    await transitionMovement(ctx, live, "resume", "engine", { amount });
    return live;
  }
  if (live) {
    if (live.amount !== amount) await updateMovement(ctx, live, { amount });
    return null;
  }

  // A refund that failed would likely fail again, so a person decides how to repay it.
  const { mostRefunded, repaid } = summaryOf(portion);
  const status = mostRefunded > repaid && !decided ? "needs_review" : "queued";
  const refund = await createMovement(ctx, {
    kind: "refund",
    subject,
    currency,
    chargeId,
    amount,
    status,
  });
  return status === "queued" ? refund : null;
}

/** For a payment that passes from one sale to another. */
export async function moveRefund(
  ctx: MutationCtx,
  from: Portion,
  to: Movement["subject"],
): Promise<void> {
  const live = await liveRefundOf(ctx, from);
  if (live) await updateMovement(ctx, live, { subject: to });
}

/**
 * What the payee has not been sent, or has had reversed already, need not be taken back. True if
 * the whole changed.
 */
export async function offsetAgainstWhole(
  ctx: MutationCtx,
  part: Obligation,
  whole: Obligation,
): Promise<boolean> {
  const covered = Math.min(-gapOf(part), gapOf(whole));
  if (covered <= 0) return false;
  const live = [await liveFor(ctx, whole), await liveFor(ctx, part)];
  if (live.some((movement) => movement && isInFlight(movement))) return false;
  await moveGap(ctx, part, whole, { covered });
  return true;
}
