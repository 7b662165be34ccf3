import { RateLimiter } from "@convex-dev/rate-limiter";
import { v, type Infer } from "convex/values";
import { components, internal } from "../_generated/api";
import type { Doc } from "../_generated/dataModel";
import {
  internalMutation,
  type ActionCtx,
  type MutationCtx,
  type QueryCtx,
} from "../_generated/server";
import { expectedAvailable, type Position } from "../ledger/spendable";
import { refusalIn } from "../lib/errors";
import { DAY_MS, SECOND_MS } from "../lib/time";
import { exactPositions } from "../movements/funding/position";
import { readBalance, type Balance } from "../stripe/balance";
import { availableReadingValidator } from "./tables";

// Stripe's available balance, as last read. It can change before the ledger records why.

type Reading = Infer<typeof availableReadingValidator>;

const RECENT_MS = 30 * SECOND_MS;

// Stripe allows every account 10,000 reads a month, and these use about half. A burst of requests
// draws on the smaller bucket, and so leaves the larger for readings that have grown old.
const limiter = new RateLimiter(components.rateLimiter, {
  oldBalance: { kind: "token bucket", rate: 150, period: DAY_MS },
  recentBalance: { kind: "token bucket", rate: 20, period: DAY_MS },
});

export function lastAvailable(
  ctx: QueryCtx,
  currency: string,
): Promise<Doc<"availableReadings"> | null> {
  return ctx.db
    .query("availableReadings")
    .withIndex("by_currency", (q) => q.eq("currency", currency))
    .unique();
}

/** Read the position first: money that leaves in between is then taken off twice, never missed. */
export function readingOf(position: Position, { available, at }: Balance): Reading {
  const { currency, books } = position;
  const expected = expectedAvailable(position, at);
  return { currency, at, available, expected, received: books.received };
}

export async function storeAvailable(ctx: MutationCtx, reading: Reading): Promise<void> {
  const last = await lastAvailable(ctx, reading.currency);
  if (!last) await ctx.db.insert("availableReadings", reading);
  else if (last.at <= reading.at) await ctx.db.replace("availableReadings", last._id, reading);
}

/**
 * The available balance now: the ledger's, corrected by what the last reading found. `unbooked`
 * is that correction. Cash that the ledger has received since may be the same money, and counts once.
 */
export function estimateAvailable(
  position: Position,
  reading: Reading | null,
): { available: number; unbooked: number } {
  const expected = expectedAvailable(position, Date.now());
  if (!reading) return { available: expected, unbooked: 0 };
  const found = reading.available - reading.expected;
  const received = position.books.received - reading.received;
  const unbooked = found > 0 ? Math.max(0, found - received) : found;
  return { available: expected + unbooked, unbooked };
}

export const store = internalMutation({
  args: { readings: v.array(availableReadingValidator) },
  handler: async (ctx, { readings }): Promise<void> => {
    for (const reading of readings) await storeAvailable(ctx, reading);
  },
});

export async function readAvailable(ctx: ActionCtx, positions: Position[]): Promise<void> {
  const balanceIn = await readBalance();
  const readings = positions.map((position) => readingOf(position, balanceIn(position.currency)));
  await ctx.runMutation(internal.reconciliation.available.store, { readings });
}

export const mayRead = internalMutation({
  args: { expected: v.record(v.string(), v.number()) },
  handler: async (ctx, { expected }): Promise<boolean> => {
    let isRecent = true;
    for (const [currency, amount] of Object.entries(expected)) {
      const last = await lastAvailable(ctx, currency);
      isRecent &&= last?.expected === amount && Date.now() - last.at < RECENT_MS;
    }
    return (await limiter.limit(ctx, isRecent ? "recentBalance" : "oldBalance")).ok;
  },
});

/** For someone who is about to be shown the figures. If it fails, they get the last reading. */
export async function refreshAvailable(ctx: ActionCtx): Promise<void> {
  try {
    const positions = await exactPositions(ctx);
    const expected = Object.fromEntries(
      positions.map((position) => [position.currency, expectedAvailable(position, Date.now())]),
    );
    if (await ctx.runMutation(internal.reconciliation.available.mayRead, { expected })) {
      await readAvailable(ctx, positions);
    }
  } catch (error) {
    if (!refusalIn(error)) console.error(error);
  }
}
