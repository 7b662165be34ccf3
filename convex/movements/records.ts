import type { Doc, Id } from "../_generated/dataModel";
import type { QueryCtx } from "../_generated/server";
import { find, findOrRefuse, load, oneCopy, type Rows } from "../lib/db";
import { assert } from "../lib/errors";
import type { Subject } from "../lib/subject";
import { wholeOf } from "../obligations/moved";
import { paidBy, type Obligation } from "../obligations/obligations";
import type { Charge, Portion } from "../payments/amounts";
import { loadCharge, loadPortion } from "../payments/records";
import { isInFlight, type MovementStatus } from "./machine";

export type Movement = Doc<"movements">;
export type Attempt = Doc<"attempts">;
export type TransferMovement = Extract<Movement, { kind: "transfer" }>;
export type ReversalMovement = Extract<Movement, { kind: "reversal" }>;
export type RefundMovement = Extract<Movement, { kind: "refund" }>;
export type PayeeMovement = TransferMovement | ReversalMovement;
export type SentTransfer = Doc<"transfers">;

// A flow holds a movement while its steps find it again by its obligation, hence `oneCopy`.

export async function loadMovement(ctx: QueryCtx, id: Id<"movements">): Promise<Movement> {
  return oneCopy(ctx, await load(ctx, "movements", id));
}

export async function findMovement(ctx: QueryCtx, id: string): Promise<Movement | null> {
  const movement = await find(ctx, "movements", id);
  return movement && oneCopy(ctx, movement);
}

export async function movementAt(ctx: QueryCtx, id: string): Promise<Movement> {
  return oneCopy(ctx, await findOrRefuse(ctx, "movements", id));
}

export function payeeIdOf(movement: Movement): Id<"parties"> | undefined {
  return movement.kind === "refund" ? undefined : movement.payeeId;
}

/** Null for a payout's, which draws on many. */
export async function chargeOfMovement(
  ctx: QueryCtx,
  { chargeId }: Movement,
): Promise<Charge | null> {
  return chargeId ? loadCharge(ctx, chargeId) : null;
}

export async function portionOfMovement(
  ctx: QueryCtx,
  { chargeId, subject }: Movement,
): Promise<Portion | null> {
  return chargeId ? loadPortion(ctx, chargeId, subject) : null;
}

/** Everyone's, or one payee's. */
export function movementsIn(
  ctx: QueryCtx,
  status: MovementStatus,
  payeeId?: Id<"parties">,
): Rows<"movements"> {
  const movements = ctx.db.query("movements");
  return payeeId
    ? movements.withIndex("by_payee", (q) => q.eq("payeeId", payeeId).eq("status", status))
    : movements.withIndex("by_status", (q) => q.eq("status", status));
}

export function movementsDue(ctx: QueryCtx, status: MovementStatus, by: number): Rows<"movements"> {
  return ctx.db
    .query("movements")
    .withIndex("by_due", (q) => q.eq("status", status).lte("dueAt", by));
}

/** A portion has one live movement toward its payee, and one toward its customer. */
const MOST_LIVE = 2;

export async function liveMovements(
  ctx: QueryCtx,
  { kind, id }: Movement["subject"],
  rows: number,
): Promise<Movement[]> {
  const live = await ctx.db
    .query("movements")
    .withIndex("by_subject", (q) =>
      q.eq("subject.kind", kind).eq("subject.id", id).eq("live", true),
    )
    .take(rows);
  return live.map((movement) => oneCopy(ctx, movement));
}

type OfPortion = { chargeId?: Id<"charges">; subject: Subject };

export async function liveOfPortion(
  ctx: QueryCtx,
  { chargeId, subject }: OfPortion,
): Promise<Movement[]> {
  const live = await ctx.db
    .query("movements")
    .withIndex("by_portion", (q) =>
      q.eq("chargeId", chargeId).eq("subject.id", subject.id).eq("live", true),
    )
    .take(MOST_LIVE);
  return live.map((movement) => oneCopy(ctx, movement));
}

export async function liveRefundOf(ctx: QueryCtx, portion: Portion): Promise<Movement | undefined> {
  return (await liveOfPortion(ctx, portion)).find(({ kind }) => kind === "refund");
}

/** The one transfer or reversal that is closing an obligation's gap. */
export async function liveFor(ctx: QueryCtx, { _id }: Obligation): Promise<PayeeMovement | null> {
  const live = await ctx.db
    .query("movements")
    .withIndex("by_obligation", (q) => q.eq("obligationId", _id).eq("live", true))
    .unique();
  assert(live?.kind !== "refund", "a refund has no obligation");
  return live && oneCopy(ctx, live);
}

/** The other live movements of the same portion. A payout's movements share none. */
export async function siblingsOf(ctx: QueryCtx, movement: Movement): Promise<Movement[]> {
  const live = movement.chargeId ? await liveOfPortion(ctx, movement) : [];
  return live.filter(({ _id }) => _id !== movement._id);
}

export function attemptKey(movementId: Id<"movements">, number: number): string {
  return `${movementId}-${number}`;
}

export function loadAttempt(ctx: QueryCtx, id: Id<"attempts">): Promise<Attempt> {
  return load(ctx, "attempts", id);
}

export function findAttempt(
  ctx: QueryCtx,
  movementId: Id<"movements">,
  number: number,
): Promise<Attempt | null> {
  return ctx.db
    .query("attempts")
    .withIndex("by_movement", (q) => q.eq("movementId", movementId).eq("number", number))
    .unique();
}

export async function attemptInFlight(ctx: QueryCtx, movement: Movement): Promise<Attempt> {
  const attempt = await findAttempt(ctx, movement._id, movement.attempts);
  assert(attempt, "a movement in flight has an attempt");
  return attempt;
}

/** The key of the attempt that paid it, or may have. Until there is one, nothing is committed. */
export async function commitmentOf(
  ctx: QueryCtx,
  obligation: Obligation,
): Promise<string | undefined> {
  if (obligation.paid || !obligation.payable) return paidBy(obligation);
  const live = await liveFor(ctx, obligation);
  return live && isInFlight(live) ? attemptKey(live._id, live.attempts) : undefined;
}

const TRANSFERS_READ = 20;

/** Newest first. */
export function transfersOf(
  ctx: QueryCtx,
  obligationId: Id<"obligations">,
): Promise<SentTransfer[]> {
  return ctx.db
    .query("transfers")
    .withIndex("by_obligation", (q) => q.eq("obligationId", obligationId))
    .order("desc")
    .take(TRANSFERS_READ);
}

/** The newest transfer that has something left to reverse. */
export async function reversibleTransfer(
  ctx: QueryCtx,
  obligation: Obligation,
): Promise<SentTransfer | null> {
  const { _id, partOf = _id } = obligation;
  const transfers = ctx.db
    .query("transfers")
    .withIndex("by_obligation", (q) => q.eq("obligationId", partOf))
    .order("desc");
  for await (const transfer of transfers) if (transfer.reversed < transfer.amount) return transfer;
  for (const stripeId of (await wholeOf(ctx, obligation)).aheadBy ?? []) {
    const transfer = await findTransfer(ctx, stripeId);
    if (transfer && transfer.reversed < transfer.amount) return transfer;
  }
  return null;
}

export function findTransfer(ctx: QueryCtx, stripeId: string): Promise<SentTransfer | null> {
  return ctx.db
    .query("transfers")
    .withIndex("by_stripe_id", (q) => q.eq("stripeId", stripeId))
    .unique();
}

/** How an obligation was first paid. With many debts to net, that takes several movements. */
export async function firstPayment(
  ctx: QueryCtx,
  { _id }: Obligation,
): Promise<{ transferId: string | null; debtTaken: number; transferred: number }> {
  const ended = ctx.db
    .query("movements")
    .withIndex("by_obligation", (q) => q.eq("obligationId", _id).eq("live", false));
  let debtTaken = 0;
  for await (const movement of ended) {
    if (movement.kind !== "transfer" || movement.status === "paid_outside") break;
    const { stripeId, amount, debtTaken: taken = 0 } = movement;
    debtTaken += taken;
    if (stripeId) return { transferId: stripeId, debtTaken, transferred: amount - taken };
  }
  return { transferId: null, debtTaken, transferred: 0 };
}
