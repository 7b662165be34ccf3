import { internal } from "../_generated/api";
import type { MutationCtx } from "../_generated/server";
import { firstInTransaction } from "../lib/batches";
import { isClearOf } from "../movements/blockers";
import { rebalance, rebalanceRefund } from "../movements/rebalance";
import type { Movement } from "../movements/records";
import { ACTION_TIMEOUT_MS } from "../movements/timing";
import { updateMovement } from "../movements/transition";
import type { Blocker } from "../movements/waiting";
import type { Obligation } from "../obligations/obligations";
import type { Portion } from "../payments/amounts";

// How money is set on its way. Every transfer, reversal and refund begins in one of the first two
// functions, and is then sent by sendMovement.ts.

type GapOptions = {
  deferFunding?: boolean;
  forReview?: boolean;
  /** That of the obligation, if the caller has it. */
  portion?: Portion;
};

/** Pays a payee what they are still owed, or takes back what they were paid too much. */
export async function closeGap(
  ctx: MutationCtx,
  obligation: Obligation,
  { deferFunding = false, forReview = false, portion }: GapOptions = {},
): Promise<void> {
  const queued = await rebalance(ctx, obligation, { forReview, portion });
  if (queued) await scheduleSend(ctx, queued, { deferFunding });
}

/** Refunds what a customer is still owed. `decided` says that a person has just asked for it. */
export async function refundCustomer(
  ctx: MutationCtx,
  portion: Portion,
  { decided = false } = {},
): Promise<void> {
  const queued = await rebalanceRefund(ctx, portion, { decided });
  if (queued) await scheduleSend(ctx, queued);
}

type Options = {
  afterMs?: number;
  /** The caller queues many, and calls `requestFunding` once for all of them. */
  deferFunding?: boolean;
};

/** Scheduling one twice is harmless: only one of the two can start an attempt. */
export async function scheduleSend(
  ctx: MutationCtx,
  movement: Movement,
  { afterMs = 0, deferFunding = false }: Options = {},
): Promise<void> {
  const dueAt = Date.now() + afterMs + ACTION_TIMEOUT_MS;
  if (movement.kind === "transfer" && !movement.sourced && movement.allowance === undefined) {
    await updateMovement(ctx, movement, { funding: "requested", dueAt });
    if (!deferFunding) await requestFunding(ctx);
    return;
  }
  if (movement.dueAt !== dueAt) await updateMovement(ctx, movement, { dueAt });
  await ctx.scheduler.runAfter(afterMs, internal.flows.turns.toSend, { movementId: movement._id });
}

/** `caughtUpAt` is given by a caller that has just brought every sale up to date. */
export async function requestFunding(ctx: MutationCtx, caughtUpAt?: number): Promise<void> {
  if (firstInTransaction(ctx, "funding")) {
    await ctx.scheduler.runAfter(0, internal.flows.fundTransfers.begin, { caughtUpAt });
  }
}

/** Looks again at those of these movements that wait for `cause`, if it has passed. */
export async function resumeIfCleared(
  ctx: MutationCtx,
  movements: Movement[],
  cause: Blocker,
): Promise<void> {
  for (const movement of movements) {
    if (!(await isClearOf(ctx, movement, cause))) continue;
    await ctx.scheduler.runAfter(0, internal.flows.resumeMovements.one, {
      movementId: movement._id,
    });
  }
}
