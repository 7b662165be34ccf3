import { v } from "convex/values";
import { internal } from "../_generated/api";
import type { Id } from "../_generated/dataModel";
import { internalAction, internalMutation, internalQuery } from "../_generated/server";
import type { ActionCtx, MutationCtx } from "../_generated/server";
import { load, update } from "../lib/db";
import { assert } from "../lib/errors";
import { progressValidator, visitPage } from "../lib/jobs";
import { backoffMs, MINUTE_MS, SECOND_MS } from "../lib/time";
import { paymentValidator, readPayment } from "../stripe/charges";
import { outage } from "../stripe/core";
import { schedulePaced } from "../stripe/pace";
import { blocksPayees, hasPendingRefund, type Charge } from "./amounts";
import { storePayment, tellRail } from "./store";

/** After these, the reconciler tries every half hour. */
const QUICK_TRIES = 6;
/** A refresh that was asked for this long ago is not counted on any more. */
const PATIENCE_MS = MINUTE_MS;

/** Records that Stripe has news of a charge. It stays stale until a later read is stored. */
export async function markStale(
  ctx: MutationCtx,
  charge: Charge,
  byChargeback = false,
): Promise<void> {
  const { staleSince, news } = charge;
  const contested = byChargeback || charge.contested;
  await update(ctx, "charges", charge, {
    staleSince: staleSince ?? Date.now(),
    news: news + 1,
    contested,
  });
  if (staleSince === undefined || Date.now() - staleSince > PATIENCE_MS) {
    await schedulePaced(ctx, internal.charges.refresh.whenStale, { chargeId: charge._id });
  }
}

export const get = internalQuery({
  args: { chargeId: v.id("charges") },
  handler: (ctx, { chargeId }): Promise<Charge> => load(ctx, "charges", chargeId),
});

/** Reads a charge from Stripe and stores it. Throws a refusal if Stripe does not answer. */
export async function refreshCharge(ctx: ActionCtx, charge: Charge): Promise<void> {
  const read = await readPayment(charge.paymentIntentId, charge.contested);
  assert(read, `Stripe still has ${charge.paymentIntentId}`);
  const { _id: chargeId, news } = charge;
  await ctx.runMutation(internal.charges.refresh.store, { chargeId, news, payment: read.payment });
}

export const whenStale = internalAction({
  args: { chargeId: v.id("charges"), tries: v.optional(v.number()) },
  handler: async (ctx, { chargeId, tries = 1 }): Promise<void> => {
    const charge = await ctx.runQuery(internal.charges.refresh.get, { chargeId });
    if (charge.staleSince === undefined) return;
    const failed = await refreshCharge(ctx, charge).catch(outage);
    if (!failed || tries === QUICK_TRIES) return;
    const waitMs = backoffMs(tries, SECOND_MS, MINUTE_MS);
    await ctx.scheduler.runAfter(waitMs, internal.charges.refresh.whenStale, {
      chargeId,
      tries: tries + 1,
    });
  },
});

export const store = internalMutation({
  args: { chargeId: v.id("charges"), news: v.number(), payment: v.optional(paymentValidator) },
  handler: async (ctx, { chargeId, news, payment }): Promise<void> => {
    if (payment) await storePayment(ctx, await load(ctx, "charges", chargeId), payment);
    await followCharge(ctx, chargeId, news);
  },
});

/** Brings the rail up to date. `news` is the count at the time of the read that was stored. */
export async function followCharge(
  ctx: MutationCtx,
  chargeId: Id<"charges">,
  news?: number,
): Promise<void> {
  const before = await load(ctx, "charges", chargeId);
  const finished = await tellRail(ctx, before);
  const { staleSince } = before;
  const undecided = blocksPayees(before) || hasPendingRefund(before) || undefined;
  if (undecided !== before.undecided) await ctx.db.patch("charges", chargeId, { undecided });
  // Without a read, a charge that was already stale stays so.
  news ??= staleSince === undefined ? before.news : -1;
  if (!finished) {
    await ctx.db.patch("charges", chargeId, { staleSince: staleSince ?? Date.now() });
    await ctx.scheduler.runAfter(0, internal.charges.refresh.store, { chargeId, news });
  } else if (staleSince !== undefined && news === before.news) {
    await ctx.db.patch("charges", chargeId, { staleSince: undefined });
  } else if (staleSince !== undefined && news >= 0) {
    await schedulePaced(ctx, internal.charges.refresh.whenStale, { chargeId });
  }
}

/** Picks up charges whose refresh died or gave up. */
export const resume = internalMutation({
  args: {
    kind: v.union(v.literal("order"), v.literal("sale")),
    progress: v.optional(progressValidator),
  },
  handler: async (ctx, { kind, progress }): Promise<void> => {
    await visitPage(progress, {
      rows: (asOf) =>
        ctx.db.query("charges").withIndex("by_stale", (q) =>
          q
            .eq("subject.kind", kind)
            .gt("staleSince", 0)
            .lt("staleSince", asOf - PATIENCE_MS),
        ),
      visit: ({ _id }) => schedulePaced(ctx, internal.charges.refresh.whenStale, { chargeId: _id }),
      more: (progress) =>
        ctx.scheduler.runAfter(0, internal.charges.refresh.resume, { kind, progress }),
    });
  },
});

/** Stripe keeps events for 30 days, and a chargeback can close without a balance transaction. */
export const undecided = internalMutation({
  args: { progress: v.optional(progressValidator) },
  handler: async (ctx, { progress }): Promise<void> => {
    await visitPage(progress, {
      rows: () => ctx.db.query("charges").withIndex("by_undecided", (q) => q.eq("undecided", true)),
      visit: (charge) => markStale(ctx, charge),
      more: (progress) =>
        ctx.scheduler.runAfter(0, internal.charges.refresh.undecided, { progress }),
    });
  },
});
