import type { Infer } from "convex/values";
import { internal } from "../../_generated/api";
import type { Doc, Id } from "../../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../../_generated/server";
import { firstInTransaction } from "../../lib/batches";
import { hasEmail, hasSlack } from "../../lib/env";
import { LIMITS } from "../../lib/limits";
import { readLease } from "../../scheduling/leases";
import type { messageValidator } from "../tables";

export type Message = Infer<typeof messageValidator>;

/** Each lane has one worker at a time, so a dead destination ties up only itself. */
function laneOf(message: Message): string {
  return message.channel === "endpoint" ? message.endpointId : message.channel;
}

function isConfigured(message: Message): boolean {
  if (message.channel === "email") return hasEmail() && message.to !== "";
  return message.channel === "endpoint" || hasSlack();
}

type Options = { incidentId?: Id<"incidents">; afterMs?: number; urgent?: boolean };

export async function enqueue(
  ctx: MutationCtx,
  message: Message,
  { incidentId, afterMs = 0, urgent }: Options = {},
): Promise<void> {
  const lane = laneOf(message);
  const status = isConfigured(message) ? "pending" : "not_configured";
  const dueAt = Date.now() + afterMs;
  await ctx.db.insert("outbox", {
    lane,
    message,
    incidentId,
    status,
    urgent: urgent || undefined,
    dueAt,
    nextTryAt: dueAt,
    tries: 0,
  });
  if (status !== "pending") return;
  const watch = watches.get(ctx);
  if (watch?.lane === lane && afterMs === 0) watch.hasNew = true;
  else if (firstInTransaction(ctx, `${lane} ${afterMs}`)) {
    await ctx.scheduler.runAfter(afterMs, internal.notify.delivery.lanes.deliverNext, { lane });
  }
}

const watches = new WeakMap<MutationCtx, { lane: string; hasNew: boolean }>();

/** For a background job that starts the lane itself. Resolves to whether `work` gave it a message. */
export async function withoutWaking(
  ctx: MutationCtx,
  lane: string,
  work: () => Promise<void>,
): Promise<boolean> {
  const watch = { lane, hasNew: false };
  watches.set(ctx, watch);
  await work().finally(() => watches.delete(ctx));
  return watch.hasNew;
}

export function activeEndpoints(ctx: QueryCtx): Promise<Doc<"endpoints">[]> {
  return ctx.db
    .query("endpoints")
    .withIndex("by_active", (q) => q.eq("active", true))
    .take(LIMITS.endpoints);
}

/** Urgent messages first, and then the longest overdue. */
export async function dueIn(ctx: QueryCtx, lane: string, rows: number): Promise<Doc<"outbox">[]> {
  const due: Doc<"outbox">[] = [];
  for (const urgent of [true, undefined] as const) {
    if (due.length === rows) break;
    const more = await ctx.db
      .query("outbox")
      .withIndex("by_lane_next", (q) =>
        q
          .eq("lane", lane)
          .eq("status", "pending")
          .eq("urgent", urgent)
          .lte("nextTryAt", Date.now()),
      )
      .take(rows - due.length);
    due.push(...more);
  }
  return due;
}

/** Starts any lane whose worker died, or whose wake-up was lost with a restored backup. */
export async function restartLanes(ctx: MutationCtx): Promise<void> {
  const endpoints = await activeEndpoints(ctx);
  for (const lane of ["slack", "email", ...endpoints.map(({ _id }) => _id)]) {
    if ((await dueIn(ctx, lane, 1)).length === 0) continue;
    await ctx.scheduler.runAfter(
      (await readLease(ctx, lane)).leftMs,
      internal.notify.delivery.lanes.deliverNext,
      { lane },
    );
  }
}

export function oldestPending(ctx: QueryCtx, lane: string): Promise<Doc<"outbox"> | null> {
  return ctx.db
    .query("outbox")
    .withIndex("by_lane_due", (q) => q.eq("lane", lane).eq("status", "pending"))
    .first();
}
