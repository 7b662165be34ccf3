import { v } from "convex/values";
import { internal } from "../_generated/api";
import { internalAction, internalMutation, type ActionCtx } from "../_generated/server";
import { MOST_NESTED_CALLS, progressValidator, visitPage } from "../lib/batches";
import { assert } from "../lib/errors";
import { MINUTE_MS } from "../lib/time";
import { blockIfNeeded } from "../movements/blockers";
import { allocateFunds, awaitingFunds, denyFunding } from "../movements/funding/allowance";
import {
  budgetOf,
  budgetValidator,
  noBudget,
  spend,
  type Budget,
  type Funding,
} from "../movements/funding/budget";
import { exactPositions } from "../movements/funding/position";
import { loadMovement } from "../movements/records";
import { clearIncidents } from "../notify/incidents/clear";
import { isolated } from "../notify/incidents/isolate";
import { raiseIncident } from "../notify/incidents/raise";
import { adminPage } from "../notify/incidents/target";
import { lease, readLease } from "../scheduling/leases";
import { readBalance } from "../stripe/balance";
import { outage } from "../stripe/core";
import { catchUp } from "./catchUp";
import { scheduleSend } from "./moveMoney";

// A transfer with no source charge spends the platform's own balance. One run at a time reads
// that balance once, and shares out what orders and customers do not need.

const LEASE = "funding";
const LEASE_MS = 10 * MINUTE_MS;
const FRESH_MS = MINUTE_MS;

const NOTHING: Funding = { amount: 0 };

/** Runs for new requests, and with `again` also for those that were denied before. */
export const begin = internalMutation({
  args: { again: v.optional(v.boolean()), caughtUpAt: v.optional(v.number()) },
  handler: async (ctx, { again, caughtUpAt }): Promise<void> => {
    const waiting = await awaitingFunds(ctx, again ? "denied" : "requested").first();
    if (!waiting || (await readLease(ctx, LEASE)).isHeld) return;
    await lease(ctx, LEASE, LEASE_MS);
    await ctx.scheduler.runAfter(0, internal.flows.fundTransfers.measure, { caughtUpAt });
  },
});

async function readBudgets(ctx: ActionCtx, caughtUpAt: number): Promise<Budget[]> {
  // A payout can have waited for days since its sales were last checked.
  if (Date.now() - caughtUpAt > FRESH_MS) await catchUp(ctx);
  // The books first: money that leaves in between is then taken off twice, and never missed.
  const positions = await exactPositions(ctx);
  const balanceIn = await readBalance();
  return positions.map((position) => budgetOf(position, balanceIn(position.currency)));
}

export const measure = internalAction({
  args: { caughtUpAt: v.optional(v.number()) },
  handler: async (ctx, { caughtUpAt = 0 }): Promise<void> => {
    const startedAt = Date.now();
    const budgets = await readBudgets(ctx, caughtUpAt).catch(outage);
    if (typeof budgets === "string") {
      await ctx.runMutation(internal.flows.fundTransfers.giveUp, { error: budgets });
    } else if (Date.now() - startedAt < LEASE_MS / 2) {
      await ctx.scheduler.runAfter(0, internal.flows.fundTransfers.share, { budgets });
    } else {
      // Another run may have the lease by now, and two must not share out the same money.
      await ctx.scheduler.runAfter(LEASE_MS / 2, internal.flows.fundTransfers.begin, {
        again: true,
      });
    }
  },
});

/** The recovery job asks again within the half hour. */
export const giveUp = internalMutation({
  args: { error: v.string() },
  handler: async (ctx, { error }): Promise<void> => {
    await lease(ctx, LEASE, 0);
    const detail = `Stripe could not be read, so payouts wait. ${error}`;
    const target = adminPage("movements", "queued");
    await raiseIncident(ctx, {
      kind: "stripe_unreachable",
      cause: LEASE,
      ref: LEASE,
      detail,
      target,
    });
  },
});

/** Those denied before come first, then the oldest. One that does not fit holds up no other. */
export const share = internalMutation({
  args: { budgets: v.array(budgetValidator), progress: v.optional(progressValidator) },
  handler: async (ctx, { budgets, progress }): Promise<void> => {
    const left = new Map(budgets.map((budget) => [budget.currency, budget]));
    const finished = await visitPage(progress, {
      pageRows: MOST_NESTED_CALLS,
      rows: () => awaitingFunds(ctx, "denied"),
      visit: async (movement) => {
        const { _id: movementId, currency } = movement;
        const budget = left.get(currency) ?? noBudget(currency);
        const row = {
          job: "funding",
          ref: movementId,
          target: { kind: "movement" as const, id: movementId },
        };
        const granted = await isolated(ctx, row, () =>
          ctx.runMutation(internal.flows.fundTransfers.grant, { movementId, budget }),
        );
        // A row that throws waits for the hourly run, so that it cannot start runs without end.
        if (granted === undefined) await denyFunding(ctx, movement);
        left.set(currency, spend(budget, granted ?? NOTHING));
      },
      more: (progress) =>
        ctx.scheduler.runAfter(0, internal.flows.fundTransfers.share, {
          budgets: [...left.values()],
          progress,
        }),
    });
    await lease(ctx, LEASE, finished ? 0 : LEASE_MS);
    if (!finished) return;
    await clearIncidents(ctx, LEASE);
    // For requests that came while this ran.
    await ctx.scheduler.runAfter(0, internal.flows.fundTransfers.begin, {});
  },
});

export const grant = internalMutation({
  args: { movementId: v.id("movements"), budget: budgetValidator },
  handler: async (ctx, { movementId, budget }): Promise<Funding> => {
    const movement = await loadMovement(ctx, movementId);
    assert(movement.kind === "transfer", "only a transfer asks for funds");
    if (await blockIfNeeded(ctx, movement)) return NOTHING;
    const funding = await allocateFunds(ctx, movement, budget);
    if (funding) await scheduleSend(ctx, movement);
    return funding ?? NOTHING;
  },
});
