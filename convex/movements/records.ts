import type { Doc, Id } from "../_generated/dataModel";
import type { QueryCtx } from "../_generated/server";
import { assert } from "../lib/errors";
import type { Subject } from "../lib/subject";

export type Movement = Doc<"movements">;
export type Attempt = Doc<"attempts">;
export type Obligation = Doc<"obligations">;

/** A subject has one live movement toward its payee, and one toward its customer. */
const MOST_LIVE = 2;
const TRANSFERS_READ = 20;

export function liveMovements(ctx: QueryCtx, { kind, id }: Subject): Promise<Movement[]> {
  return ctx.db
    .query("movements")
    .withIndex("by_subject", (q) =>
      q.eq("subject.kind", kind).eq("subject.id", id).eq("live", true),
    )
    .take(MOST_LIVE);
}

export async function liveToward(
  ctx: QueryCtx,
  subject: Subject,
  side: "payee" | "customer",
): Promise<Movement | undefined> {
  const live = await liveMovements(ctx, subject);
  return live.find(({ kind }) => (kind === "refund") === (side === "customer"));
}

export function attemptKey(movementId: Id<"movements">, number: number): string {
  return `${movementId}-${number}`;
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

/** Newest first. */
export function transfersOf(
  ctx: QueryCtx,
  obligationId: Id<"obligations">,
): Promise<Doc<"transfers">[]> {
  return ctx.db
    .query("transfers")
    .withIndex("by_obligation", (q) => q.eq("obligationId", obligationId))
    .order("desc")
    .take(TRANSFERS_READ);
}

export function findTransfer(ctx: QueryCtx, stripeId: string): Promise<Doc<"transfers"> | null> {
  return ctx.db
    .query("transfers")
    .withIndex("by_stripe_id", (q) => q.eq("stripeId", stripeId))
    .unique();
}
