import { v, type Infer } from "convex/values";
import { internal } from "../_generated/api";
import { scheduledMutation } from "../lib/restores";
import { SECOND_MS } from "../lib/time";
import { chargeOfMovement, loadMovement } from "../movements/records";
import { beforeRead, beforeReadValidator } from "../payments/beforeRead";
import { loadCharge } from "../payments/records";
import { reserveCalls } from "../stripe/pace";

// Paces the two actions that every order needs. Unlike `schedulePaced`, these also read what their
// action would ask for first, which saves it a query, and take no turn for work that is gone.

export const turnValidator = v.object({
  at: v.number(),
  charge: v.union(beforeReadValidator, v.null()),
});
type Turn = Infer<typeof turnValidator>;

/** An action that had to wait longer reads its rows again. */
const RECENT_MS = SECOND_MS;

export function isRecent(turn: Turn | undefined): turn is Turn {
  return turn !== undefined && Date.now() - turn.at < RECENT_MS;
}

export const toSend = scheduledMutation({
  args: { movementId: v.id("movements") },
  handler: async (ctx, { movementId }): Promise<void> => {
    const movement = await loadMovement(ctx, movementId);
    if (movement.status !== "queued") return;
    const charge = await chargeOfMovement(ctx, movement);
    const turn = { at: Date.now(), charge: charge && beforeRead(charge) };
    const waitMs = await reserveCalls(ctx, charge ? 2 : 1);
    await ctx.scheduler.runAfter(waitMs, internal.flows.sendMovement.send, { movementId, turn });
  },
});

export const toSync = scheduledMutation({
  args: { chargeId: v.id("charges") },
  handler: async (ctx, { chargeId }): Promise<void> => {
    const charge = await loadCharge(ctx, chargeId);
    if (charge.staleSince === undefined) return;
    const turn = { at: Date.now(), charge: beforeRead(charge) };
    const waitMs = await reserveCalls(ctx, 1);
    await ctx.scheduler.runAfter(waitMs, internal.flows.syncPayment.whenStale, { chargeId, turn });
  },
});
