import { v } from "convex/values";
import { internal } from "../_generated/api";
import { internalMutation, type MutationCtx } from "../_generated/server";
import { backoffMs, SECOND_MS } from "../lib/time";
import { turnIntoDebt } from "../movements/endings";
import {
  chargeOfMovement,
  loadAttempt,
  loadMovement,
  type Attempt,
  type Movement,
} from "../movements/records";
import { endAttempt, isCurrentSend } from "../movements/send/attempts";
import {
  countUnsentCall,
  markUnconfirmed,
  mayHaveRun,
  recordError,
  recordNotRun,
  recordRefusal,
  recordSendError,
  sendFailureValidator,
  type SendFailure,
} from "../movements/send/failure";
import {
  chargeOfRefund,
  recordRefund,
  recordReversal,
  recordTransfer,
} from "../movements/send/success";
import { stripeResultValidator, type StripeResult } from "../movements/send/toStripe";
import {
  ACTION_TIMEOUT_MS,
  ALERT_UNCONFIRMED_MS,
  FIRST_LOOKUP_MS,
  UNSENT_CALLS_BEFORE_ALERT,
} from "../movements/timing";
import { updateMovement } from "../movements/transition";
import { loadParty } from "../parties/records";
import { waitForAccount } from "../payees/accounts";
import { portionsOf } from "../payments/records";
import { storeReturns } from "../payments/store";
import { schedulePaced } from "../stripe/pace";
import { movementChanged } from "./movementChanged";
import { scheduleSend } from "./moveMoney";
import { applyOutsideReversal } from "./outsideReversal";
import { saveAccount } from "./payeeChanged";
import { paymentChanged } from "./paymentChanged";
import { sideRecordsValidator, storeSideRecords } from "./sideRecords";
import { requestSync } from "./syncPayment";

// Stripe gives an attempt one of four answers. Of these, only a refusal ends its key.
//
//   done     Stripe made it.
//   unknown  It may have been made. Look for it, and resend under the same key (recoverMovement.ts).
//   not_run  Stripe did not run the call. The same attempt is sent again.
//   refused  Stripe said no. The attempt is over, and a retry is a new attempt with a new key.

/**
 * Records what Stripe has made. It is the same whether that came as a reply, a lookup, a webhook
 * or a balance transaction, and however often it comes.
 */
export async function recordSuccess(ctx: MutationCtx, result: StripeResult): Promise<void> {
  switch (result.object) {
    case "transfer": {
      const ended = await recordTransfer(ctx, result);
      if (ended) await movementChanged(ctx, ended);
      for (const reversal of result.reversals) await recordSuccess(ctx, reversal);
      return;
    }
    case "transfer_reversal": {
      const { ended, unasked, isForgotten } = await recordReversal(ctx, result);
      if (ended) await movementChanged(ctx, ended);
      if (unasked) await applyOutsideReversal(ctx, unasked, result, { isForgotten });
      return;
    }
    case "refund": {
      const charge = await chargeOfRefund(ctx, result);
      const portions = await portionsOf(ctx, charge);
      const changes = await storeReturns(ctx, portions, [result]);
      await paymentChanged(ctx, portions, changes);
      if (changes.addedRefunds.length > 0) return;
      // After a restore, a read can have stored it before its attempt was made again.
      const ended = await recordRefund(ctx, {
        ...result,
        chargeId: charge._id,
        stripeId: result.id,
      });
      if (ended) await movementChanged(ctx, ended);
    }
  }
}

export const success = internalMutation({
  args: { result: stripeResultValidator, side: v.optional(sideRecordsValidator) },
  handler: async (ctx, { result, side }): Promise<void> => {
    await storeSideRecords(ctx, side);
    await recordSuccess(ctx, result);
  },
});

/** `send` says which send of the attempt this is about, so that a late report changes nothing. */
export const failure = internalMutation({
  args: { attemptId: v.id("attempts"), send: v.number(), failure: sendFailureValidator },
  handler: async (ctx, { attemptId, send, failure }): Promise<void> => {
    const attempt = await loadAttempt(ctx, attemptId);
    const movement = await loadMovement(ctx, attempt.movementId);
    if (!isCurrentSend(movement, attempt, send)) return;
    await recordSendError(ctx, movement, attempt, failure);

    if (mayHaveRun(attempt, failure)) return awaitConfirmation(ctx, movement, attempt, "stripe");
    if (failure.answer === "not_run") {
      await recordNotRun(ctx, movement, attempt);
      await sendAgainSoon(ctx, movement);
    } else {
      await endAttempt(ctx, attempt, "refused");
      await afterRefusal(ctx, movement, attempt, failure);
    }
    await movementChanged(ctx, movement);
  },
});

async function afterRefusal(
  ctx: MutationCtx,
  movement: Movement,
  { request }: Attempt,
  { blocker, error }: SendFailure,
): Promise<void> {
  if (movement.kind === "reversal") return turnIntoDebt(ctx, movement, `Stripe said: ${error}`);

  // It may have been refunded or disputed in the moment since it was read.
  const charge = await chargeOfMovement(ctx, movement);
  if (charge && blocker !== "funds" && blocker !== "account") await requestSync(ctx, charge);

  if (blocker === "account" && movement.kind === "transfer" && request.kind === "transfer") {
    const payee = await loadParty(ctx, movement.payeeId);
    if (payee.stripeAccountId === request.body.destination) {
      await saveAccount(ctx, payee, request.body.destination, false);
      await waitForAccount(ctx, payee);
    }
  }

  await recordRefusal(ctx, movement, charge, blocker);
  if (movement.status === "queued") await scheduleSend(ctx, movement);
}

/** The attempt may or may not have run. From here, only Stripe can say which. */
export async function awaitConfirmation(
  ctx: MutationCtx,
  movement: Movement,
  attempt: Attempt,
  who: "stripe" | "engine",
): Promise<void> {
  const movementId = movement._id;
  const { alertIfUnconfirmed, lookUp } = internal.flows.recoverMovement;
  if (attempt.unconfirmedSince === undefined) {
    const alertAt = Math.max(Date.now(), attempt.lastSentAt + ALERT_UNCONFIRMED_MS);
    await ctx.scheduler.runAt(alertAt, alertIfUnconfirmed, { movementId });
  }
  await markUnconfirmed(ctx, movement, attempt, who);

  // The first lookups come soon. Later ones are left to the recovery job.
  const afterMs =
    who === "engine" ? 0 : backoffMs(attempt.sends, FIRST_LOOKUP_MS, ACTION_TIMEOUT_MS);
  if (afterMs < ACTION_TIMEOUT_MS)
    await schedulePaced(ctx, lookUp, { movementId }, { afterMs, calls: 2 });
}

/** A call that did not run uses no retry. After many in a row, it is left to the recovery job. */
async function sendAgainSoon(ctx: MutationCtx, movement: Movement): Promise<void> {
  const calls = await countUnsentCall(ctx, movement);
  const afterMs = backoffMs(calls, SECOND_MS, ACTION_TIMEOUT_MS);
  if (calls < UNSENT_CALLS_BEFORE_ALERT) await scheduleSend(ctx, movement, { afterMs });
  else await updateMovement(ctx, movement, { dueAt: Date.now() });
}

/** The read before the attempt failed, so nothing was sent. */
export const couldNotRead = internalMutation({
  args: { movementId: v.id("movements"), error: v.string(), forbidden: v.optional(v.boolean()) },
  handler: async (ctx, { movementId, error, forbidden }): Promise<void> => {
    const movement = await loadMovement(ctx, movementId);
    if (movement.status !== "queued") return;
    await recordError(ctx, movement, error, forbidden);
    await sendAgainSoon(ctx, movement);
  },
});
