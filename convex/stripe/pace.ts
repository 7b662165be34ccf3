import { RateLimiter } from "@convex-dev/rate-limiter";
import {
  getFunctionName,
  makeFunctionReference,
  type FunctionArgs,
  type FunctionReference,
} from "convex/server";
import { v, type Value } from "convex/values";
import { components, internal } from "../_generated/api";
import { internalMutation, type MutationCtx } from "../_generated/server";
import { SECOND_MS } from "../lib/time";

// No second holds more than rate + capacity calls, which stays under Stripe's lowest limit of 25.
const limiter = new RateLimiter(components.rateLimiter, {
  stripe: { kind: "token bucket", rate: 20, period: SECOND_MS, capacity: 2 },
});

/**
 * Runs a background action when its Stripe calls fit under the pace. The shared bucket is touched
 * in a transaction of its own, so it never makes two people's requests conflict.
 */
export async function schedulePaced<Action extends FunctionReference<"action", "internal">>(
  ctx: MutationCtx,
  action: Action,
  args: FunctionArgs<Action>,
  { calls = 1, afterMs = 0 }: { calls?: 1 | 2; afterMs?: number } = {},
): Promise<void> {
  const job = { action: getFunctionName(action), args, calls };
  await ctx.scheduler.runAfter(afterMs, internal.stripe.pace.admit, job);
}

/** Resolves to how long the calls must wait. Only for a job that writes nothing else. */
export async function reserveCalls(ctx: MutationCtx, calls: number): Promise<number> {
  const { retryAfter } = await limiter.limit(ctx, "stripe", { count: calls, reserve: true });
  return retryAfter ?? 0;
}

export const admit = internalMutation({
  args: { action: v.string(), args: v.record(v.string(), v.string()), calls: v.number() },
  handler: async (ctx, { action, args, calls }): Promise<void> => {
    const reference = makeFunctionReference<"action", Record<string, Value>>(action);
    await ctx.scheduler.runAfter(await reserveCalls(ctx, calls), reference, args);
  },
});
