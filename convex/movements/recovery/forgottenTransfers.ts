import type { MutationCtx } from "../../_generated/server";
import { update } from "../../lib/db";
import { assert } from "../../lib/errors";
import { unreserved, type Debt } from "../../obligations/debts";
import { countMoved, NOTHING_MOVED } from "../../obligations/moved";
import { applyPayment, type Obligation } from "../../obligations/obligations";
import { markCountedByOrder } from "../../obligations/paidAhead";
import { isInFlight } from "../machine";
import { findTransfer, liveFor, type Movement, type TransferMovement } from "../records";
import { createMovement, transitionMovement } from "../transition";

/** The pay that uses up a forgotten transfer takes it as its own, and is owed again if it is reversed by hand. */
export async function giveTransfers(
  ctx: MutationCtx,
  stripeIds: string[],
  { _id, partOf: obligationId = _id }: Obligation,
): Promise<void> {
  for (const stripeId of stripeIds) {
    const transfer = await findTransfer(ctx, stripeId);
    assert(transfer, "what was paid ahead has a transfer");
    await update(ctx, "transfers", transfer, { obligationId });
  }
}

/** The transfer that waits to send the same money again, or else a new one. */
async function movementFor(
  ctx: MutationCtx,
  obligation: Obligation,
  amount: number,
): Promise<TransferMovement> {
  const live = await liveFor(ctx, obligation);
  if (live?.kind === "transfer" && !isInFlight(live)) return live;
  const { _id: obligationId, subject, payeeId, currency, chargeId } = obligation;
  const about = { subject, payeeId, currency, obligationId, chargeId, amount };
  const made = await createMovement(ctx, {
    ...about,
    kind: "transfer",
    sourced: false,
    status: "queued",
  });
  assert(made.kind === "transfer", "a movement is of the kind that was asked for");
  return made;
}

/** An order's transfers are explained in any order. The largest is taken for its first. */
async function countInAnyOrder(
  ctx: MutationCtx,
  obligation: Obligation,
  transferred: number,
  reversed: number,
): Promise<void> {
  const others = obligation.moved?.transferred ?? 0;
  await countMoved(ctx, obligation, { transferred, reversed });
  if (transferred < others) return;
  const moved = obligation.moved ?? NOTHING_MOVED;
  const paidAgain = Math.min(others, moved.reversed + moved.becameDebt);
  await countMoved(ctx, obligation, { paidAgain: paidAgain - moved.paidAgain });
}

/**
 * Moves a forgotten transfer from its payee's debts to the obligation that it paid, whatever that
 * owes by now. Resolves to the movement that stands for it, unless other pay has taken it all.
 */
export async function restoreTransfer(
  ctx: MutationCtx,
  debt: Debt,
  obligation: Obligation,
): Promise<Movement | null> {
  const { _id: debtId, aheadBy: stripeId, reversed = 0 } = debt;
  await markCountedByOrder(ctx, debt);
  const amount = unreserved(debt) + reversed;
  if (amount === 0) return null;

  assert(stripeId, "only a forgotten transfer names an order");
  await giveTransfers(ctx, [stripeId], obligation);

  const movement = await movementFor(ctx, obligation, amount);
  const debts = [{ debtId, amount: amount - reversed }];
  await applyPayment(ctx, obligation, { cash: 0, debts, paid: { movementId: movement._id } });
  await countInAnyOrder(ctx, obligation, amount, reversed);
  await transitionMovement(ctx, movement, "succeed", "stripe", {
    stripeId,
    amount,
    sentAhead: amount,
    lastError: undefined,
  });
  return movement;
}
