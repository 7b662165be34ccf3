import type { WithoutSystemFields } from "convex/server";
import type { MutationCtx } from "../_generated/server";
import { addToTotals, balanceKey } from "../ledger/totals";
import { createUnread, oneCopy, update, type Fields } from "../lib/db";
import { assert } from "../lib/errors";
import { requireRow } from "../lib/machine";
import { recordEvent } from "../notify/events/record";
import { reviewIncidents } from "./alerts";
import { announceIfDelayed } from "./delays";
import {
  hasEnded,
  isInFlight,
  MOVEMENT_STEPS,
  type MovementActor,
  type MovementEvent,
  type MovementStatus,
} from "./machine";
import type { Movement } from "./records";
import { ACTION_TIMEOUT_MS } from "./timing";

/** Until a movement's kind is known, only the fields that every kind has can be changed. */
type Changes<Kind extends Movement> = Partial<Omit<Kind, "kind" | "_creationTime" | "_id">>;
type Unstarted<Kind> = Kind extends Movement
  ? Omit<WithoutSystemFields<Kind>, "attempts" | "refusals" | "live">
  : never;

/** Its part of the balance that is promised to transfers. */
function reservedBy(movement: Fields<"movements">): number {
  if (movement.kind !== "transfer" || !movement.live) return 0;
  return movement.sourced ? movement.amount : (movement.allowance ?? 0);
}

function reserve(ctx: MutationCtx, { currency }: Movement, amount: number): Promise<void> {
  return addToTotals(ctx, [{ key: balanceKey(currency, "reserved"), amount }]);
}

export async function createMovement(
  ctx: MutationCtx,
  fields: Unstarted<Movement>,
): Promise<Movement> {
  const dueAt = Date.now() + ACTION_TIMEOUT_MS;
  const start = { attempts: 0, refusals: 0, live: true, dueAt };
  const movement = oneCopy(ctx, await createUnread(ctx, "movements", { ...fields, ...start }));
  await reserve(ctx, movement, reservedBy(movement));
  await announce(ctx, movement);
  return movement;
}

/** The only place where a movement's status changes. */
export async function transitionMovement<Kind extends Movement>(
  ctx: MutationCtx,
  movement: Kind,
  event: MovementEvent,
  who: MovementActor,
  changes: Changes<NoInfer<Kind>> & { status?: MovementStatus } = {},
): Promise<void> {
  const row = requireRow(MOVEMENT_STEPS, { from: movement.status, event, who });
  const status = changes.status ?? row.to[0]!;
  assert(row.to.includes(status), `${event} can lead to ${status}`);

  const ended = hasEnded({ status });
  const keepsAllowance = isInFlight({ status }) || event === "not_run";
  await updateMovement<Movement>(ctx, movement, {
    dueAt: ended ? undefined : Date.now() + ACTION_TIMEOUT_MS,
    blockedBy: undefined,
    ...(movement.kind === "transfer" && {
      funding: undefined,
      ...(!keepsAllowance && { allowance: undefined }),
    }),
    ...(ended && { live: false, endedAt: Date.now() }),
    ...changes,
    status,
  });
  await announce(ctx, movement);
}

/** Changes anything but the status, and keeps the total of reserved money true. */
export async function updateMovement<Kind extends Movement>(
  ctx: MutationCtx,
  movement: Kind,
  changes: Changes<NoInfer<Kind>>,
): Promise<void> {
  const before = reservedBy(movement);
  await update(ctx, "movements", movement, changes as Changes<Movement>);
  await reserve(ctx, movement, reservedBy(movement) - before);
}

async function announce(ctx: MutationCtx, movement: Movement): Promise<void> {
  const { _id: movementId, kind, status, subject, amount, currency, blockedBy = null } = movement;
  const debtTaken = movement.kind === "transfer" ? (movement.debtTaken ?? 0) : 0;
  const data = { movementId, amount, debtTaken, currency, blockedBy };
  // Stripe's answer ends this status, or else the recovery job does.
  const isFollowed = status === "sending";
  await recordEvent(ctx, { type: `${kind}.${status}`, subject, data }, { isFollowed });
  await reviewIncidents(ctx, movement);
  await announceIfDelayed(ctx, movement);
}
