import type { MutationCtx, QueryCtx } from "../_generated/server";
import { assert } from "../lib/errors";
import { dayOf } from "../lib/time";

// Sharded, so that two orders rarely write the same row. This is not the sharded-counter
// component because the forecast needs every day's total in one range read.

const SHARDS = 8;
/** A year and a half of days, in every shard. */
const MOST_ROWS = 550 * SHARDS;

/** Totals kept for each UTC day. */
export type Series =
  /** Commissions that become payable on that day. */
  | "due"
  /** Pending at Stripe until that day: orders' money, and all other money. */
  | "settling_orders"
  | "settling_other";

export function dayKey(series: Series, currency: string, ms: number): string {
  return `${series}/${currency}/${dayOf(ms)}`;
}

export function balanceKey(currency: string, name: string): string {
  return `balance/${currency}/${name}`;
}

export type Change = { key: string; amount: number };

export async function addToTotals(ctx: MutationCtx, changes: readonly Change[]): Promise<void> {
  const merged = new Map<string, number>();
  for (const { key, amount } of changes) merged.set(key, (merged.get(key) ?? 0) + amount);
  for (const [key, amount] of merged) {
    if (amount === 0) continue;
    const shard = Math.floor(Math.random() * SHARDS);
    const row = await ctx.db
      .query("totals")
      .withIndex("by_key", (q) => q.eq("key", key).eq("shard", shard))
      .unique();
    if (row) await ctx.db.patch("totals", row._id, { amount: row.amount + amount });
    else await ctx.db.insert("totals", { key, shard, amount });
  }
}

/** The changes that withdraw what a row counted for, and count what it now does. */
export function recount(before: Change | undefined, after: Change | undefined): Change[] {
  return [before && { ...before, amount: -before.amount }, after].filter((change) => !!change);
}

async function readUnder(ctx: QueryCtx, prefix: string, after = ""): Promise<Map<string, number>> {
  const rows = await ctx.db
    .query("totals")
    .withIndex("by_key", (q) => q.gt("key", prefix + after).lt("key", `${prefix}~`))
    .take(MOST_ROWS);
  assert(rows.length < MOST_ROWS, `the totals under ${prefix} fit one read`);
  const totals = new Map<string, number>();
  for (const { key, amount } of rows) {
    const name = key.slice(prefix.length);
    totals.set(name, (totals.get(name) ?? 0) + amount);
  }
  return totals;
}

export function readBalanceTotals(ctx: QueryCtx, currency: string): Promise<Map<string, number>> {
  return readUnder(ctx, balanceKey(currency, ""));
}

/** A series by day, from the day after `ms`. */
export function readDaysAfter(
  ctx: QueryCtx,
  series: Series,
  currency: string,
  ms: number,
): Promise<Map<string, number>> {
  return readUnder(ctx, `${series}/${currency}/`, dayOf(ms));
}
