import type { MutationCtx, QueryCtx } from "../../_generated/server";
import { bookTransaction, findTransaction } from "../../ledger/transactions";
import { update } from "../../lib/db";
import { assert } from "../../lib/errors";
import { openDebt, totalOf, type DebtShare } from "../../obligations/debts";
import { countMoved } from "../../obligations/moved";
import { applyPayment, labelsOf, loadObligation, uncover } from "../../obligations/obligations";
import { countPayment, nettedBy, type Netted } from "../../obligations/paidAhead";
import type { Charge } from "../../payments/amounts";
import { loadCharge, type StoredRefund } from "../../payments/records";
import type { Refund } from "../../stripe/refunds";
import type { Origin } from "../../stripe/shapes";
import type { Reversal, Transfer } from "../../stripe/transfers";
import { alertAboutMovement } from "../alerts";
import { isInFlight } from "../machine";
import {
  attemptInFlight,
  chargeOfMovement,
  findAttempt,
  findMovement,
  findTransfer,
  type Attempt,
  type Movement,
  type SentTransfer,
} from "../records";
import { giveTransfers } from "../recovery/forgottenTransfers";
import { reportUnknownTransfer } from "../recovery/unknownTransfers";
import { transitionMovement } from "../transition";
import { freeDebts } from "./attempts";

// Records a transfer, reversal or refund that Stripe has made, once. Each function resolves to the
// movement that this ended, if it ended one.

type Ours = { movement: Movement; attempt: Attempt };

async function attemptBehind(ctx: QueryCtx, origin: Origin | undefined): Promise<Ours | null> {
  const movement = origin && (await findMovement(ctx, origin.movementId));
  const attempt = movement && (await findAttempt(ctx, movement._id, origin.attempt));
  return attempt ? { movement, attempt } : null;
}

/** A refund is booked with its payment, so the last attempt can stand for a later one that a restore forgot. */
async function attemptBehindRefund(
  ctx: QueryCtx,
  origin: Origin | undefined,
): Promise<Ours | null> {
  const movement = origin && (await findMovement(ctx, origin.movementId));
  const attempt =
    movement && (await findAttempt(ctx, movement._id, Math.min(origin.attempt, movement.attempts)));
  return attempt ? { movement, attempt } : null;
}

/** Ends the movement, and gives the debts that this attempt had reserved. Null for a duplicate. */
async function succeed(
  ctx: MutationCtx,
  { movement, attempt }: Ours,
  { id, amount }: { id: string; amount: number },
): Promise<{ debts: DebtShare[]; netted: Netted } | null> {
  const stripeIds = [...attempt.stripeIds, id];
  await update(ctx, "attempts", attempt, { outcome: "done", error: undefined, stripeIds });
  if (!movement.live) {
    const duplicate = { ...movement, amount, lastError: `Stripe also made ${id}.` };
    await alertAboutMovement(ctx, duplicate, "duplicate", id);
    return null;
  }
  if (isInFlight(movement) && movement.attempts !== attempt.number) {
    await freeDebts(ctx, await attemptInFlight(ctx, movement));
  }
  const debts = await freeDebts(ctx, attempt);
  const netted = await nettedBy(ctx, debts);
  await transitionMovement(ctx, movement, "succeed", "stripe", {
    stripeId: id,
    amount: amount + totalOf(debts),
    lastError: undefined,
    ...(movement.kind === "transfer" && {
      debtTaken: netted.keptForDebt,
      sentAhead: netted.sentAhead,
    }),
  });
  return { debts, netted };
}

export async function recordTransfer(
  ctx: MutationCtx,
  transfer: Transfer,
): Promise<Movement | null> {
  const { id: stripeId, amount, destination } = transfer;
  if (await findTransfer(ctx, stripeId)) return null;

  const ours = await attemptBehind(ctx, transfer.origin);
  const request = ours?.attempt.request;
  // Metadata can be edited or copied in Stripe's Dashboard. The destination cannot.
  const isAsAsked = request?.kind === "transfer" && request.body.destination === destination;
  if (ours?.movement.kind !== "transfer" || !isAsAsked) {
    await reportUnknownTransfer(ctx, transfer);
    return null;
  }

  const { movement, attempt } = ours;
  const obligation = await loadObligation(ctx, movement.obligationId);
  const { subject, payeeId, brandId, currency } = obligation;
  const obligationId = obligation.partOf ?? obligation._id;
  const sourceId = transfer.sourceCharge ? movement.chargeId : undefined;
  await ctx.db.insert("transfers", {
    stripeId,
    payeeId,
    obligationId,
    amount,
    reversed: 0,
    sourceId,
  });

  const ended = await succeed(ctx, ours, transfer);
  const source = transfer.sourceCharge ? await chargeOfMovement(ctx, movement) : null;
  const cash = { ...transfer.cash, availableAt: source?.availableAt };
  const account = ended ? "owed_payees" : "debts";
  await bookTransaction(ctx, cash, { kind: "transfer", account, ...labelsOf(obligation) });
  if (!ended) {
    const reason = `Stripe also completed ${stripeId}, a duplicate.`;
    await openDebt(ctx, { payeeId, brandId, currency, subject, amount, reason });
    await countMoved(ctx, obligation, { transferred: amount, becameDebt: amount });
    return null;
  }
  const paid = { movementId: movement._id, key: attempt.key };
  await applyPayment(ctx, obligation, { cash: amount, debts: ended.debts, paid });
  await countPayment(ctx, obligation, amount, ended.netted);
  await giveTransfers(ctx, ended.netted.usedUp, obligation);
  return movement;
}

/** `unasked` is a transfer of ours that was reversed with no movement asking for it, or none that survived a restore. */
export async function recordReversal(
  ctx: MutationCtx,
  reversal: Reversal,
): Promise<{ ended?: Movement; unasked?: SentTransfer; isForgotten?: boolean }> {
  if (await findTransaction(ctx, reversal.cash)) return {};
  const transfer = await findTransfer(ctx, reversal.transferId);
  if (!transfer) {
    await reportUnknownTransfer(ctx, reversal);
    return {};
  }
  await update(ctx, "transfers", transfer, { reversed: transfer.reversed + reversal.amount });

  const ours = await attemptBehind(ctx, reversal.origin);
  if (ours?.movement.kind !== "reversal" || !(await succeed(ctx, ours, reversal))) {
    return { unasked: transfer, isForgotten: Boolean(reversal.origin) && !ours };
  }
  const obligation = await loadObligation(ctx, ours.movement.obligationId);
  await bookTransaction(ctx, reversal.cash, {
    kind: "reversal",
    account: "debts",
    ...labelsOf(obligation),
  });
  await uncover(ctx, obligation, reversal.amount);
  await countMoved(ctx, obligation, { reversed: reversal.amount });
  return { ended: ours.movement };
}

/** Its money is booked with its payment, so this only ends the movement that asked for it. */
export async function recordRefund(
  ctx: MutationCtx,
  {
    chargeId,
    stripeId: id,
    amount,
    origin,
  }: Pick<StoredRefund, "chargeId" | "stripeId" | "amount" | "origin">,
): Promise<Movement | null> {
  const ours = await attemptBehindRefund(ctx, origin);
  if (ours?.movement.kind !== "refund" || ours.movement.chargeId !== chargeId) return null;
  if (ours.attempt.stripeIds.includes(id)) return null;
  return (await succeed(ctx, ours, { id, amount })) && ours.movement;
}

export async function chargeOfRefund(ctx: QueryCtx, { origin }: Refund): Promise<Charge> {
  const chargeId = (await attemptBehindRefund(ctx, origin))?.movement.chargeId;
  assert(chargeId, "a refund that was looked for has a movement");
  return loadCharge(ctx, chargeId);
}
