import type { Id } from "../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { update } from "../lib/db";
import { env } from "../lib/env";
import type { WaitingReason } from "../lib/waitingWords";
import { recordEvent } from "../notify/events/record";
import { loadParty } from "../parties/records";
import { portionOfMovement, type Movement } from "./records";

function delayOf({ status, blockedBy, delayedFor }: Movement): WaitingReason | null {
  if (status !== "blocked")
    return status === "retrying" ? "retry" : status === "permanently_failed" ? "failed" : null;
  // These pass in a moment.
  if (!blockedBy || blockedBy === "upgrade" || blockedBy === "unconfirmed") return null;
  // After a restore, it may have been sent already.
  if (blockedBy === "books" || env().HOLDBACK_PAUSED) return null;
  // An account has an email of its own, which is enough unless another reason was given before.
  return blockedBy === "account" && !delayedFor ? null : blockedBy;
}

/** A sale's buyer is not a party. */
async function recipientOf(ctx: QueryCtx, movement: Movement): Promise<Id<"parties"> | undefined> {
  if (movement.kind !== "refund") return movement.payeeId;
  return movement.subject.kind === "sale"
    ? undefined
    : (await portionOfMovement(ctx, movement))?.partyIds[0];
}

/** Tells whoever waits for a transfer or a refund, once for each reason that holds it up. */
export async function announceIfDelayed(
  ctx: MutationCtx,
  movement: Movement,
  reason = delayOf(movement),
): Promise<void> {
  const { _id: movementId, kind, subject, amount, currency, delayedFor = [] } = movement;
  // They have been told that the chargeback is over, and would take the money to be on its way.
  const told = delayedFor.at(-1) === "chargeback" ? ["chargeback"] : delayedFor;
  if (!reason || told.includes(reason) || kind === "reversal") return;
  const recipientId = await recipientOf(ctx, movement);
  if (!recipientId) return;
  await update(ctx, "movements", movement, {
    delayedFor: [...delayedFor.filter((each) => each !== reason), reason],
  });
  const { externalId: party } = await loadParty(ctx, recipientId);
  await recordEvent(ctx, {
    type: `${kind}.delayed`,
    subject,
    data: { movementId, party, amount, currency, reason },
  });
}
