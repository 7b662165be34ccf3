import type { MutationCtx } from "../_generated/server";
import { update } from "../lib/db";
import { assert } from "../lib/errors";
import { DAY_MS } from "../lib/time";
import { offsetAgainstWhole } from "../movements/rebalance";
import { commitmentOf } from "../movements/records";
import { countHolds } from "../obligations/holds";
import { changeOwed, type Obligation } from "../obligations/obligations";
import { nextRun } from "../scheduling/cronTimes";
import {
  addToPayout,
  frozenBy,
  transitionCommission,
  type Batch,
  type Target,
} from "./commissions";
import { endHolding } from "./holdingLimit";
import type { CommissionEvent } from "./machine";
import { ownObligation } from "./paidCommissions";
import { payoutObligation, reviewPayout } from "./payouts";
import { commissionSubject, loadPayout, type Commission, type Payout } from "./records";

// Brings a commission in line with its payment. There are three cases:
//
//   - It is in no payout. Its held amount changes.
//   - Its payout cannot have been paid. It changes there, or leaves if it is frozen or empty.
//   - Its payout is paid. It gets its own obligation, so a cut is reversed and a rise is paid.

/** What a change to a commission leaves for its caller to do. */
export type CommissionUpdate = {
  /** Obligations whose gap may have changed. */
  changed?: Obligation[];
  /** An obligation that this commission no longer holds back, or does for another cause. */
  unfrozen?: Obligation;
  /** A payout that should be paid now, and not by the next run. */
  overdue?: Payout;
};

type InPayout = { commission: Commission; payout: Payout; whole: Obligation };

export async function updateCommission(
  ctx: MutationCtx,
  batch: Batch,
  commission: Commission,
  target: Target,
): Promise<CommissionUpdate> {
  if (commission.stage !== "in_payout") return updateHeld(ctx, batch, commission, target);

  assert(commission.payoutId, "a commission in a payout names it");
  const payout = await loadPayout(ctx, commission.payoutId);
  const whole = await payoutObligation(ctx, payout);
  const commitment = await commitmentOf(ctx, whole);
  const isPayable = target.remaining > 0 && !target.frozenBy;
  if (commitment !== undefined || isPayable) {
    return updateInPayout(ctx, batch, { commission, payout, whole }, target, commitment);
  }

  const result = await leavePayout(ctx, { commission, payout, whole });
  await updateHeld(ctx, batch, commission, target);
  return result;
}

async function updateHeld(
  ctx: MutationCtx,
  batch: Batch,
  commission: Commission,
  target: Target,
): Promise<CommissionUpdate> {
  const { remaining, paidAt = commission.paidAt } = target;
  const isNew = commission.stage === "awaiting_payment";
  const { kind: source } = commissionSubject(commission);
  batch.postings.push({
    kind: !isNew ? "adjustment" : source === "adjustment" ? "credit" : "commission",
    note: isNew ? commission.note : undefined,
    from: "revenue",
    to: "held_commissions",
    amount: remaining - (isNew ? 0 : commission.remaining),
    subject: commissionSubject(commission),
    payeeId: commission.payeeId,
    brandId: commission.brandId,
    cutBy: target.cutBy,
  });
  const stage = remaining === 0 ? "cancelled" : target.frozenBy ? "frozen" : "held";
  const wasFrozenBy = frozenBy(commission);
  const maturesAt = commission.maturesAt ?? Date.now() + commission.holdDays * DAY_MS;
  const event = eventFor(commission, stage);
  await transitionCommission(ctx, batch, commission, event, {
    stage,
    remaining,
    cutBy: target.cutBy,
    paidAt,
    maturesAt,
    payoutId: undefined,
    underChargeback: false,
    frozenBy: storedCause(target.frozenBy),
  });
  if (!wasFrozenBy || stage !== "held" || maturesAt > Date.now()) return {};
  const payout = await addToPayout(ctx, batch, [commission]);
  // Our own failure to read kept it from a payout run, so it does not wait for another.
  const missedRun = wasFrozenBy === "unread" && nextRun("commissions", maturesAt) <= Date.now();
  return missedRun ? { overdue: payout } : {};
}

function storedCause(cause: Target["frozenBy"]): Commission["frozenBy"] {
  return cause === "chargeback" ? undefined : cause;
}

function eventFor(
  { stage: from }: Commission,
  to: "cancelled" | "frozen" | "held",
): CommissionEvent {
  if (to === from) return "adjust";
  return to === "cancelled" ? "cancel" : to === "frozen" ? "freeze" : "hold";
}

async function leavePayout(
  ctx: MutationCtx,
  { commission, payout, whole }: InPayout,
): Promise<CommissionUpdate> {
  const { underChargeback, remaining } = commission;
  if (underChargeback) await countHolds(ctx, whole, -1, commission.frozenBy);
  await update(ctx, "payouts", payout, { entries: payout.entries - 1 });
  await changeOwed(ctx, whole, -remaining, { account: "held_commissions", kind: "maturity" });
  if (whole.owed === 0) await endHolding(ctx, payout);
  await reviewPayout(ctx, payout, whole.owed);
  return { changed: [whole], unfrozen: underChargeback ? whole : undefined };
}

/** `commitment` names the attempt that has paid the payout, or may have. */
async function updateInPayout(
  ctx: MutationCtx,
  batch: Batch,
  { commission, payout, whole }: InPayout,
  { remaining, cutBy, frozenBy: cause }: Target,
  commitment: string | undefined,
): Promise<CommissionUpdate> {
  const change = remaining - commission.remaining;
  const hasOwn =
    whole.paid !== undefined && (commission.obligationId !== undefined || change !== 0);
  const obligation = hasOwn ? await ownObligation(ctx, commission, payout, whole) : whole;

  const underChargeback = cause !== undefined;
  const was = frozenBy(commission);
  const isLifted = was !== undefined && was !== cause;
  if (isLifted) await countHolds(ctx, obligation, -1, storedCause(was));
  if (cause && cause !== was) await countHolds(ctx, obligation, 1, storedCause(cause));

  // The statement shows what it counted for in that attempt, so its first change keeps that.
  const isFirstChange =
    commitment !== undefined && change !== 0 && commission.committed?.by !== commitment;
  const committed = isFirstChange
    ? { by: commitment, amount: commission.remaining }
    : commission.committed;
  await transitionCommission(ctx, batch, commission, "adjust", {
    remaining,
    cutBy,
    underChargeback,
    frozenBy: storedCause(cause),
    committed,
  });
  await changeOwed(ctx, obligation, change, {
    account: "revenue",
    kind: "adjustment",
    cutBy,
    source: commissionSubject(commission),
  });

  const changed = hasOwn || change !== 0 ? [obligation] : [];
  if (hasOwn && change !== 0) {
    await update(ctx, "payouts", payout, { changedBy: (payout.changedBy ?? 0) + change });
    if (await offsetAgainstWhole(ctx, obligation, whole)) changed.unshift(whole);
  }
  await reviewPayout(ctx, payout, whole.owed);
  return { changed, unfrozen: isLifted ? obligation : undefined };
}
