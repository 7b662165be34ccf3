import { v } from "convex/values";
import { internal } from "../_generated/api";
import { internalMutation, internalQuery, type ActionCtx } from "../_generated/server";
import { messageOf } from "../lib/errors";
import { scheduledAction } from "../lib/restores";
import { blockIfNeeded } from "../movements/blockers";
import { endWithoutStripe } from "../movements/endings";
import { exceedsAllowance } from "../movements/funding/allowance";
import { chargeOfMovement, loadMovement, type Attempt } from "../movements/records";
import { planNextAttempt, storeAttempt } from "../movements/send/attempts";
import type { SendFailure } from "../movements/send/failure";
import { sendToStripe } from "../movements/send/toStripe";
import { updateMovement } from "../movements/transition";
import type { Charge } from "../payments/amounts";
import { lacksPermission, outage } from "../stripe/core";
import { movementChanged } from "./movementChanged";
import { scheduleSend } from "./moveMoney";
import { carrySideRecords, collectSideRecords } from "./sideRecords";
import { syncPayment } from "./syncPayment";
import { isRecent, turnValidator } from "./turns";

// Sends one transfer, refund or reversal: read its payment again, store an attempt, call Stripe,
// and record the answer (recordAnswer.ts).

export const send = scheduledAction({
  args: { movementId: v.id("movements"), turn: v.optional(turnValidator) },
  handler: async (ctx, { movementId, turn }): Promise<void> => {
    const queued = isRecent(turn)
      ? turn
      : await ctx.runQuery(internal.flows.sendMovement.ifQueued, { movementId });
    if (!queued) return;

    // Webhooks can be late, so a refund or chargeback may not be known yet.
    try {
      if (queued.charge) await syncPayment(ctx, queued.charge);
    } catch (error) {
      const report = { movementId, error: outage(error), forbidden: lacksPermission(error) };
      await ctx.runMutation(internal.flows.recordAnswer.couldNotRead, report);
      return;
    }

    const attempt = await ctx.runMutation(internal.flows.sendMovement.startAttempt, { movementId });
    if (attempt) await sendAttempt(ctx, attempt);
  },
});

export const ifQueued = internalQuery({
  args: { movementId: v.id("movements") },
  handler: async (ctx, { movementId }): Promise<{ charge: Charge | null } | null> => {
    const movement = await loadMovement(ctx, movementId);
    return movement.status === "queued" ? { charge: await chargeOfMovement(ctx, movement) } : null;
  },
});

/** Checks everything, works out what is owed now, and stores the attempt before any call. */
export const startAttempt = internalMutation({
  args: { movementId: v.id("movements") },
  handler: async (ctx, { movementId }): Promise<Attempt | null> => {
    const movement = await loadMovement(ctx, movementId);
    if (movement.status !== "queued" || (await blockIfNeeded(ctx, movement))) return null;

    const { debts, request, unsent } = await planNextAttempt(ctx, movement);
    if (!request) {
      await endWithoutStripe(ctx, movement, debts);
      await movementChanged(ctx, movement);
      return null;
    }
    if (movement.kind === "transfer" && exceedsAllowance(movement, request.body.amount)) {
      await updateMovement(ctx, movement, { allowance: undefined });
      await scheduleSend(ctx, movement);
      return null;
    }
    return storeAttempt(ctx, movement, { debts, request, unsent });
  },
});

export function sendAttempt(ctx: ActionCtx, attempt: Attempt): Promise<void> {
  return collectSideRecords(ctx, () => sendAndRecord(ctx, attempt));
}

async function sendAndRecord(ctx: ActionCtx, attempt: Attempt): Promise<void> {
  const report = async (failure: SendFailure): Promise<void> => {
    const { _id: attemptId, sends: send } = attempt;
    await ctx.runMutation(internal.flows.recordAnswer.failure, { attemptId, send, failure });
  };

  const answer = await sendToStripe(ctx, attempt);
  if ("failure" in answer) return report(answer.failure);
  try {
    await carrySideRecords(ctx, (side) =>
      ctx.runMutation(internal.flows.recordAnswer.success, { ...answer, side }),
    );
  } catch (error) {
    // The money has moved. This must never look like a refusal.
    await report({
      answer: "unknown",
      error: `not_recorded: ${messageOf(error)}`,
      replayed: false,
    });
  }
}
