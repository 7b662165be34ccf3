import type { MutationCtx, QueryCtx } from "../_generated/server";
import { isHeldForApproval } from "../approvals/records";
import { hasForgottenTransfer } from "../ledger/mismatches";
import { env } from "../lib/env";
import { holdOf } from "../obligations/holds";
import { loadObligation } from "../obligations/obligations";
import { loadParty, type Party } from "../parties/records";
import { waitForAccount } from "../payees/accounts";
import { blocksRefunds, payeeBlockerOf, type Portion } from "../payments/amounts";
import { isUpgrading } from "../settings/dataVersion";
import { readSettings } from "../settings/settings";
import { findAttempt, portionOfMovement, siblingsOf, type Movement } from "./records";
import { ACTION_TIMEOUT_MS } from "./timing";
import { transitionMovement } from "./transition";
import type { Blocker } from "./waiting";

/** What stops a movement from going to Stripe now. Every path to Stripe asks this one function. */
export async function blockerOf(ctx: QueryCtx, movement: Movement): Promise<Blocker | null> {
  const byPlatform = await platformBlocker(ctx);
  if (byPlatform) return byPlatform;

  const payee = movement.kind === "transfer" ? await loadParty(ctx, movement.payeeId) : null;
  if (payee?.paused) return "payee_paused";

  if (await isHeldForApproval(ctx, [movement._id, payee?._id])) return "outside_payment";

  const byPayment = await paymentBlockerOf(ctx, movement);
  if (byPayment) return byPayment;

  // Two that are both unconfirmed must each be able to resolve itself.
  const others = await siblingsOf(ctx, movement);
  const isOtherUnconfirmed = others.some(({ status }) => status === "unconfirmed");
  if (isOtherUnconfirmed && movement.status !== "unconfirmed") return "unconfirmed";

  return payee && !payee.canReceive ? "account" : null;
}

/** What would stop a portion's next transfer to `payee`, and its next refund. */
export async function blockersOfNew(
  ctx: QueryCtx,
  portion: Portion,
  { paused, canReceive }: Party,
): Promise<Record<"transfer" | "refund", Blocker | null>> {
  const byPlatform = await platformBlocker(ctx);
  const byPayee = paused
    ? "payee_paused"
    : (payeeBlockerOf(portion) ?? (canReceive ? null : "account"));
  return { transfer: byPlatform ?? byPayee, refund: byPlatform ?? refundBlockerOf(portion) };
}

async function platformBlocker(ctx: QueryCtx): Promise<Blocker | null> {
  const settings = await readSettings(ctx);
  if (isUpgrading(settings)) return "upgrade";
  // The pause in the environment is the one that restoring a backup cannot undo.
  if (env().HOLDBACK_PAUSED || settings.paused) return "paused";
  return (await hasForgottenTransfer(ctx)) ? "books" : null;
}

function refundBlockerOf(portion: Portion): Blocker | null {
  if (blocksRefunds(portion)) return "chargeback";
  // It may be the very refund that this one would make.
  return portion.charge.unallocated ? "allocation" : null;
}

async function paymentBlockerOf(ctx: QueryCtx, movement: Movement): Promise<Blocker | null> {
  if (movement.kind === "reversal") return null;
  const portion = await portionOfMovement(ctx, movement);
  if (movement.kind === "refund") return portion && refundBlockerOf(portion);
  if (portion) return payeeBlockerOf(portion);
  return holdOf(await loadObligation(ctx, movement.obligationId));
}

/** True if something stops it, in which case it is now blocked for that cause. */
export async function blockIfNeeded(ctx: MutationCtx, movement: Movement): Promise<boolean> {
  const blocker = await blockerOf(ctx, movement);
  if (blocker) await block(ctx, movement, blocker);
  return blocker !== null;
}

export async function block(
  ctx: MutationCtx,
  movement: Movement,
  blockedBy: Blocker,
): Promise<void> {
  if (movement.blockedBy !== blockedBy)
    await transitionMovement(ctx, movement, "block", "engine", { blockedBy });
  if (blockedBy === "account" && movement.kind === "transfer") {
    await waitForAccount(ctx, await loadParty(ctx, movement.payeeId));
  }
}

/** True if it is blocked for `cause`, and that has passed. */
export async function isClearOf(
  ctx: QueryCtx,
  movement: Movement,
  cause: Blocker,
): Promise<boolean> {
  if (movement.blockedBy !== cause || (await blockerOf(ctx, movement)) === cause) return false;
  // If Stripe has only just refused it for a chargeback, our own records may not show that yet.
  return cause !== "chargeback" || !(await wasJustRefused(ctx, movement));
}

async function wasJustRefused(ctx: QueryCtx, movement: Movement): Promise<boolean> {
  const last = await findAttempt(ctx, movement._id, movement.attempts);
  return last?.outcome === "refused" && Date.now() - last.lastSentAt < ACTION_TIMEOUT_MS;
}
