import type { Infer } from "convex/values";
import type { QueryCtx } from "../../_generated/server";
import { assert } from "../../lib/errors";
import { collectable, totalOf, type DebtShare } from "../../obligations/debts";
import { gapOf, loadObligation } from "../../obligations/obligations";
import { loadParty } from "../../parties/records";
import { owedToCustomer, repaid } from "../../payments/amounts";
import { loadPortion } from "../../payments/records";
import { metadataOf } from "../../stripe/adminRefunds";
import { metadataValidator } from "../../stripe/shapes";
import {
  chargeOfMovement,
  reversibleTransfer,
  type Attempt,
  type Movement,
  type RefundMovement,
  type ReversalMovement,
  type TransferMovement,
} from "../records";

type Request = Attempt["request"];

export type Plan = {
  /** What is owed now, before debt. */
  owed: number;
  debts: DebtShare[];
  /** Null when Stripe has no part: debt takes it, or no transfer is left to reverse. */
  request: Request | null;
};

type Metadata = Infer<typeof metadataValidator>;

export async function owedNow(ctx: QueryCtx, movement: Movement): Promise<number> {
  if (movement.kind === "refund")
    return owedToCustomer(await loadPortion(ctx, movement.chargeId, movement.subject));
  const gap = gapOf(await loadObligation(ctx, movement.obligationId));
  return movement.kind === "transfer" ? gap : -gap;
}

/** The one place where a request to Stripe is built. */
export function planAttempt(ctx: QueryCtx, movement: Movement, number: number): Promise<Plan> {
  const metadata = { holdback_movement: movement._id, holdback_attempt: String(number) };
  if (movement.kind === "refund") return planRefund(ctx, movement, metadata);
  if (movement.kind === "reversal") return planReversal(ctx, movement, metadata);
  return planTransfer(ctx, movement, metadata);
}

async function planTransfer(
  ctx: QueryCtx,
  movement: TransferMovement,
  metadata: Metadata,
): Promise<Plan> {
  const { _id, kind, subject, payeeId, currency, sourced, sourceType } = movement;
  const owed = await owedNow(ctx, movement);
  const { debts, more } = await collectable(ctx, payeeId, currency, owed);
  const amount = owed - totalOf(debts);
  // No cash leaves while a debt is uncollected.
  if (amount === 0 || more) return { owed, debts, request: null };

  const { stripeAccountId: destination } = await loadParty(ctx, payeeId);
  assert(destination, "a payee who can receive has an account");
  // Either way it has a group, by which one call can find it among all the payee's transfers.
  const charge = sourced && (await chargeOfMovement(ctx, movement));
  const source = charge
    ? { source_transaction: charge.stripeId }
    : { transfer_group: `holdback_${_id}`, ...(sourceType && { source_type: sourceType }) };
  const order = subject.kind === "order" && { holdback_order: subject.id };
  const body = { amount, currency, destination, ...source, metadata: { ...metadata, ...order } };
  return { owed, debts, request: { kind, body } };
}

async function planReversal(
  ctx: QueryCtx,
  { kind, obligationId }: ReversalMovement,
  metadata: Metadata,
): Promise<Plan> {
  const obligation = await loadObligation(ctx, obligationId);
  const owed = -gapOf(obligation);
  const transfer = await reversibleTransfer(ctx, obligation);
  if (!transfer) return { owed, debts: [], request: null };
  const body = { amount: Math.min(owed, transfer.amount - transfer.reversed), metadata };
  return { owed, debts: [], request: { kind, transferId: transfer.stripeId, body } };
}

async function planRefund(
  ctx: QueryCtx,
  { kind, chargeId, subject }: RefundMovement,
  metadata: Metadata,
): Promise<Plan> {
  const portion = await loadPortion(ctx, chargeId, subject);
  const { stripeId, shared } = portion.charge;
  assert(stripeId, "only a payment that succeeded is refunded");
  const owed = owedToCustomer(portion);
  const isAllThatIsLeft =
    !shared && owed === portion.amount - repaid(portion) && portion.paidOutside.length === 0;
  const body = {
    charge: stripeId,
    metadata: {
      ...metadata,
      ...metadataOf(portion.adminRefunds),
      ...(portion.unneeded && { holdback_unneeded: "true" }),
      ...(shared && { holdback_order: subject.id }),
    },
    ...(!isAllThatIsLeft && { amount: owed }),
  };
  return { owed, debts: [], request: { kind, body } };
}
