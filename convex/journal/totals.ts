import { internal } from "../_generated/api";
import { internalMutation, type MutationCtx, type QueryCtx } from "../_generated/server";
import { assert } from "../lib/errors";
import { firstInTransaction } from "../lib/jobs";
import { dayOf } from "../lib/time";

// A total is the sum of the rows under its key. A change is a new row, so it reads nothing and
// conflicts with no other change, and is folded into one row a moment later. A sharded counter
// would still conflict in a burst, and could not give the forecast every day in one read.

const FOLD_ROWS = 400;
/** Far more than a year of days and any backlog of changes. */
const MOST_ROWS = 4000;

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

function merged(changes: readonly Change[]): Change[] {
  const sums = new Map<string, number>();
  for (const { key, amount } of changes) sums.set(key, (sums.get(key) ?? 0) + amount);
  return [...sums].map(([key, amount]) => ({ key, amount })).filter(({ amount }) => amount !== 0);
}

export async function addToTotals(ctx: MutationCtx, changes: readonly Change[]): Promise<void> {
  for (const change of merged(changes)) {
    await ctx.db.insert("totals", { ...change, folded: false });
    if (firstInTransaction(ctx, "fold")) {
      await ctx.scheduler.runAfter(0, internal.journal.totals.fold, {});
    }
  }
}

/** Keeps totals cheap to read. They are right whether or not it has run. */
export const fold = internalMutation({
  args: {},
  handler: async (ctx): Promise<void> => {
    const changes = await ctx.db
      .query("totals")
      .withIndex("by_folded", (q) => q.eq("folded", false))
      .take(FOLD_ROWS);
    if (changes.length === 0) return;
    for (const { _id } of changes) await ctx.db.delete("totals", _id);
    for (const { key, amount } of merged(changes)) {
      const row = await ctx.db
        .query("totals")
        .withIndex("by_key", (q) => q.eq("key", key).eq("folded", true))
        .unique();
      if (row) await ctx.db.patch("totals", row._id, { amount: row.amount + amount });
      else await ctx.db.insert("totals", { key, folded: true, amount });
    }
    if (changes.length === FOLD_ROWS) {
      await ctx.scheduler.runAfter(0, internal.journal.totals.fold, {});
    }
  },
});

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
