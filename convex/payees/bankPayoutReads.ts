import { RateLimiter } from "@convex-dev/rate-limiter";
import { v } from "convex/values";
import { components, internal } from "../_generated/api";
import {
  internalAction,
  internalMutation,
  type ActionCtx,
  type MutationCtx,
} from "../_generated/server";
import { DAY_MS, HOUR_MS } from "../lib/time";
import { readBankPayouts } from "../stripe/bankPayouts";
import { outage } from "../stripe/core";
import { schedulePaced } from "../stripe/pace";
import { isOnItsWay } from "./bankPayouts";

// Stripe's event list leaves out connected accounts, so only a read of the account recovers a
// lost webhook. One is made when somebody asks, and when a payout is overdue.

// Stripe limits reads. Those that people ask for have their own share, so some are always left
// for overdue payouts.
const limiter = new RateLimiter(components.rateLimiter, {
  bankPayoutsOfAccount: { kind: "token bucket", rate: 1, period: HOUR_MS },
  bankPayoutsAskedFor: { kind: "token bucket", rate: 50, period: DAY_MS },
  bankPayoutsOverdue: { kind: "token bucket", rate: 25, period: DAY_MS },
});

const CHASES = 5;

async function takeRead(
  ctx: MutationCtx,
  accountId: string,
  share: "bankPayoutsAskedFor" | "bankPayoutsOverdue",
): Promise<boolean> {
  const account = { key: accountId };
  return (
    (await limiter.check(ctx, "bankPayoutsOfAccount", account)).ok &&
    (await limiter.limit(ctx, share)).ok &&
    (await limiter.limit(ctx, "bankPayoutsOfAccount", account)).ok
  );
}

export const mayRead = internalMutation({
  args: { accountId: v.string() },
  handler: (ctx, { accountId }): Promise<boolean> =>
    takeRead(ctx, accountId, "bankPayoutsAskedFor"),
});

export async function syncBankPayouts(ctx: ActionCtx, accountId: string): Promise<void> {
  const asOf = Date.now();
  const payouts = await readBankPayouts(accountId);
  await ctx.runMutation(internal.payees.bankPayouts.store, { accountId, payouts, asOf });
}

export const read = internalAction({
  args: { accountId: v.string() },
  handler: async (ctx, { accountId }): Promise<void> => {
    await syncBankPayouts(ctx, accountId).catch(outage);
  },
});

/** Asks about a payout that should have arrived, at doubling intervals. */
export const chase = internalMutation({
  args: { id: v.id("bankPayouts"), tries: v.number() },
  handler: async (ctx, { id, tries }): Promise<void> => {
    const payout = await ctx.db.get("bankPayouts", id);
    if (!payout || !isOnItsWay(payout)) return;
    const { accountId } = payout;
    const { read, chase } = internal.payees.bankPayoutReads;
    if (await takeRead(ctx, accountId, "bankPayoutsOverdue"))
      await schedulePaced(ctx, read, { accountId });
    if (tries < CHASES)
      await ctx.scheduler.runAfter(2 ** (tries - 1) * DAY_MS, chase, { id, tries: tries + 1 });
  },
});
