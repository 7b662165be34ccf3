import type { QueryCtx } from "../_generated/server";
import { sum } from "../lib/money";
import { ACCOUNTS, type Account } from "./accounts";
import { readBalanceTotals, readDaysAfter } from "./totals";

export type Balances = Record<Exclude<Account, "cash">, number> & {
  /** What Stripe should hold, available and pending together. */
  atStripe: number;
  /** Promised to transfers that have not ended. */
  reserved: number;
};

export async function readBalances(ctx: QueryCtx, currency: string): Promise<Balances> {
  const totals = await readBalanceTotals(ctx, currency);
  const { cash, ...shares } = Object.fromEntries(
    ACCOUNTS.map((account) => [account, totals.get(account) ?? 0]),
  ) as Record<Account, number>;
  return { ...shares, atStripe: 0 - cash, reserved: totals.get("reserved") ?? 0 };
}

/**
 * How much of Stripe's available balance is not the platform's to spend. Orders' money that is
 * still pending is not in that balance, so it needs no room there.
 */
export async function spokenFor(ctx: QueryCtx, currency: string): Promise<number> {
  const { held_orders, owed_customers, reserved } = await readBalances(ctx, currency);
  const settling = await readDaysAfter(ctx, "settling_orders", currency, Date.now());
  const pending = Math.max(0, sum([...settling.values()], Number));
  return Math.max(0, held_orders + owed_customers + reserved - pending);
}
