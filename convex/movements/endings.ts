import type { MutationCtx } from "../_generated/server";
import { assert } from "../lib/errors";
import { describeSubject } from "../lib/subject";
import { openDebt, totalOf, type DebtShare } from "../obligations/debts";
import { countMoved } from "../obligations/moved";
import {
  adjustObligation,
  applyPayment,
  gapOf,
  loadObligation,
  markPaid,
  uncover,
} from "../obligations/obligations";
import { countPayment, nettedBy } from "../obligations/paidAhead";
import { earnConverted } from "../payments/converted";
import { loadPortion } from "../payments/records";
import { repayOutside } from "../payments/refundDecisions";
import {
  portionOfMovement,
  type Movement,
  type RefundMovement,
  type ReversalMovement,
  type TransferMovement,
} from "./records";
import { giveTransfers } from "./recovery/forgottenTransfers";
import { transitionMovement } from "./transition";

// The ways in which a movement ends with no money moving at Stripe.

/** For a movement whose plan has no request. */
export function endWithoutStripe(
  ctx: MutationCtx,
  movement: Movement,
  debts: DebtShare[],
): Promise<void> {
  assert(movement.kind !== "refund", "a refund always has a request");
  return movement.kind === "transfer"
    ? netAgainstDebt(ctx, movement, debts)
    : turnIntoDebt(ctx, movement, "No transfer was left to reverse.");
}

/** The payee's debt takes all of a transfer. Any rest is a new one. */
async function netAgainstDebt(
  ctx: MutationCtx,
  transfer: TransferMovement,
  debts: DebtShare[],
): Promise<void> {
  const obligation = await loadObligation(ctx, transfer.obligationId);
  const netted = await nettedBy(ctx, debts);
  await applyPayment(ctx, obligation, { cash: 0, debts, paid: { movementId: transfer._id } });
  await countPayment(ctx, obligation, 0, netted);
  await giveTransfers(ctx, netted.usedUp, obligation);
  await transitionMovement(ctx, transfer, "net", "engine", {
    amount: totalOf(debts),
    debtTaken: netted.keptForDebt,
    sentAhead: netted.sentAhead,
    stripeId: netted.aheadBy.at(-1),
  });
}

/** A reversal is tried once. If it fails, all that is owed back is taken from later transfers. */
export async function turnIntoDebt(
  ctx: MutationCtx,
  reversal: ReversalMovement,
  why: string,
): Promise<void> {
  const obligation = await loadObligation(ctx, reversal.obligationId);
  const { _id: obligationId, subject, payeeId, brandId, currency } = obligation;
  // A chargeback may have been won while the reversal was in flight.
  const amount = Math.max(0, -gapOf(obligation));
  if (amount > 0) {
    await uncover(ctx, obligation, amount);
    await countMoved(ctx, obligation, { becameDebt: amount });
    const reason = `Taken back from ${describeSubject(subject)}. ${why}`;
    await openDebt(ctx, { payeeId, brandId, currency, subject, obligationId, amount, reason });
  }
  await transitionMovement(ctx, reversal, "become_debt", "engine", { amount, lastError: why });
}

export async function payOutside(
  ctx: MutationCtx,
  movement: TransferMovement | RefundMovement,
  note: string,
): Promise<void> {
  const { _id: movementId, amount } = movement;
  await transitionMovement(ctx, movement, "record_outside", "admin");
  if (movement.kind === "refund") {
    return repayOutside(
      ctx,
      await loadPortion(ctx, movement.chargeId, movement.subject),
      amount,
      note,
    );
  }
  const obligation = await loadObligation(ctx, movement.obligationId);
  const counterpart = { account: "paid_outside", kind: "outside_payment", note } as const;
  await adjustObligation(ctx, obligation, { covered: amount }, counterpart);
  await markPaid(ctx, obligation, { movementId });
  await countMoved(ctx, obligation, { paidOutside: amount });
  const portion = await portionOfMovement(ctx, movement);
  if (portion) await earnConverted(ctx, portion);
}
