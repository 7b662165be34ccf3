import { calculateRateLimit } from "@convex-dev/rate-limiter";
import { v, type Infer } from "convex/values";
import { internal } from "../_generated/api";
import type { Doc, Id } from "../_generated/dataModel";
import {
  internalMutation,
  type ActionCtx,
  type MutationCtx,
  type QueryCtx,
} from "../_generated/server";
import { assert } from "../lib/errors";
import { LIMITS } from "../lib/limits";
import { SECOND_MS } from "../lib/time";
import { Tray } from "../lib/tray";

// A request only adds a row, so two requests never conflict. A job takes those rows from the key's
// allowance later. The rate limiter's asynchronous mode would do the same, but waking its
// worker writes a shared document in the request's own transaction.

const BUCKET = {
  kind: "token bucket",
  rate: LIMITS.requestsPerSecond,
  period: SECOND_MS,
  capacity: LIMITS.requestBurst,
} as const;

const COUNT_EVERY_MS = SECOND_MS / 4;
const COUNT_ROWS = 500;
/** A slow key cannot use up its allowance, so its requests are counted this many at a time. */
const SLOW_BATCH = 10;

export const keyRequestValidator = v.object({
  keyId: v.id("apiKeys"),
  place: v.number(),
  isCountDue: v.boolean(),
});
type KeyRequest = Infer<typeof keyRequestValidator>;

export const requestTray = new Tray<KeyRequest>();

/** A key's allowance, and the newest request that has yet to be taken from it. */
export type Usage = { allowance: Doc<"keyAllowances"> | null; newest: Doc<"keyRequests"> | null };

function allowanceOf(ctx: QueryCtx, keyId: Id<"apiKeys">): Promise<Usage["allowance"]> {
  return ctx.db
    .query("keyAllowances")
    .withIndex("by_key", (q) => q.eq("keyId", keyId))
    .unique();
}

/** For a query only. A mutation that read this would conflict with every other request. */
export async function usageOf(ctx: QueryCtx, keyId: Id<"apiKeys">): Promise<Usage> {
  const newest = await ctx.db
    .query("keyRequests")
    .withIndex("by_key", (q) => q.eq("keyId", keyId))
    .order("desc")
    .first();
  return { allowance: await allowanceOf(ctx, keyId), newest };
}

/** How long the key must wait, or undefined if this request may go on. It is then in the tray. */
export function admitRequest(
  ctx: ActionCtx,
  keyId: Id<"apiKeys">,
  { allowance, newest }: Usage,
): number | undefined {
  const now = Date.now();
  const { retryAfter, value } = calculateRateLimit(allowance, BUCKET, now, 1);
  if (retryAfter !== undefined) return retryAfter;

  const isRecent = (time = 0): boolean => now - time < COUNT_EVERY_MS;
  const isBusy = isRecent(newest?.at) || value + 1 < BUCKET.capacity;
  const place = (newest?.place ?? 0) + 1;
  const isCountDue = !isRecent(allowance?.ts) && (isBusy || place >= SLOW_BATCH);
  assert(requestTray.add(ctx, { keyId, place, isCountDue }), "side records are being collected");
  return undefined;
}

export async function storeRequest(
  ctx: MutationCtx,
  { keyId, place, isCountDue }: KeyRequest,
): Promise<void> {
  const at = Date.now();
  await ctx.db.insert("keyRequests", { keyId, at, place });
  if (isCountDue) await ctx.scheduler.runAfter(0, internal.auth.keyRate.count, { keyId, upTo: at });
}

/** It reads no later than `upTo`, or each new request would conflict with it. */
export const count = internalMutation({
  args: { keyId: v.id("apiKeys"), upTo: v.number() },
  handler: async (ctx, { keyId, upTo }): Promise<void> => {
    const requests = await ctx.db
      .query("keyRequests")
      .withIndex("by_key", (q) => q.eq("keyId", keyId).lte("at", upTo))
      .take(COUNT_ROWS);
    if (!requests[0]) return;

    const stored = await allowanceOf(ctx, keyId);
    let { value, ts } = stored ?? { value: BUCKET.capacity, ts: requests[0].at };
    for (const { _id, at } of requests) {
      ({ value, ts } = calculateRateLimit({ value, ts }, BUCKET, Math.max(at, ts), 1));
      await ctx.db.delete("keyRequests", _id);
    }
    if (stored) await ctx.db.patch("keyAllowances", stored._id, { value, ts });
    else await ctx.db.insert("keyAllowances", { keyId, value, ts });

    if (requests.length === COUNT_ROWS) {
      await ctx.scheduler.runAfter(0, internal.auth.keyRate.count, { keyId, upTo });
    }
  },
});
