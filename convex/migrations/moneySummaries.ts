import { compareValues } from "convex/values";
import type { QueryCtx } from "../_generated/server";
import { portionOfSale } from "../commissions/records";
import { targetOfSale } from "../commissions/target";
import { load, update } from "../lib/db";
import { clamp, sum } from "../lib/money";
import { NOTHING_MOVED } from "../obligations/moved";
import type { Obligation } from "../obligations/obligations";
import type { Migration } from "./migration";

// What format 1 did not keep, and people are now told.

/** What was written off and then came to be owed again, which made it no debt after all. */
async function withheldOf(ctx: QueryCtx, whole: Obligation): Promise<number> {
  const all = [whole];
  for await (const part of ctx.db
    .query("obligations")
    .withIndex("by_whole", (q) => q.eq("partOf", whole._id)))
    all.push(part);
  let withheld = 0;
  for (const { _id, forgiven } of all) {
    let writtenOff = 0;
    for await (const debt of ctx.db
      .query("debts")
      .withIndex("by_obligation", (q) => q.eq("obligationId", _id)))
      writtenOff += debt.writtenOff ?? 0;
    withheld += Math.max(0, writtenOff - forgiven);
  }
  return withheld;
}

export const movedTotals: Migration<"obligations"> = {
  name: "each obligation totals what was sent, kept for debt and taken back",
  table: "obligations",
  async migrate(ctx, whole) {
    const { _id, subject, partOf } = whole;
    if (partOf) return;
    const moved = { ...NOTHING_MOVED };
    const transfers = ctx.db
      .query("transfers")
      .withIndex("by_obligation", (q) => q.eq("obligationId", _id));
    // A transfer that ended no movement is one that Stripe made after it was given up: a debt.
    const duplicates = new Map<string | undefined, number>();
    for await (const { stripeId, amount, reversed } of transfers) {
      duplicates.set(stripeId, amount);
      moved.transferred += amount;
      moved.reversed += reversed;
    }
    const ended = ctx.db
      .query("movements")
      .withIndex("by_subject", (q) =>
        q.eq("subject.kind", subject.kind).eq("subject.id", subject.id).eq("live", false),
      );
    let first = 0;
    for await (const movement of ended) {
      if (movement.status === "became_debt") moved.becameDebt += movement.amount;
      if (movement.kind !== "transfer") continue;
      duplicates.delete(movement.stripeId);
      if (movement.status !== "cancelled") first ||= movement.amount;
      if (movement.status === "done") moved.keptForDebt += movement.debtTaken ?? 0;
      if (movement.status === "paid_outside") moved.paidOutside += movement.amount;
    }
    moved.becameDebt -= await withheldOf(ctx, whole);
    const later = moved.transferred + moved.keptForDebt + moved.paidOutside - first;
    const duplicated = sum([...duplicates.values()], Number);
    moved.paidAgain = clamp(later - duplicated, 0, moved.reversed + moved.becameDebt);
    moved.becameDebt += duplicated;
    if (compareValues(moved, whole.moved ?? NOTHING_MOVED) !== 0)
      await ctx.db.patch("obligations", _id, { moved });
  },
};

export const splitPrices: Migration<"orders"> = {
  name: "a split keeps its price, and a deadline that is still ahead gets its timer",
  table: "orders",
  async migrate(ctx, order) {
    const { settlement, disputeId, status, deliverBy = 0, overdueAt } = order;
    if (settlement?.outcome === "split" && settlement.price === undefined && disputeId) {
      const { ruling } = await load(ctx, "disputes", disputeId);
      await update(ctx, "orders", order, { settlement: { ...settlement, price: ruling?.price } });
    }
    const isOutstanding = status === "funded" || status === "revision_requested";
    if (isOutstanding && !overdueAt && deliverBy > Date.now())
      await update(ctx, "orders", order, { overdueAt: deliverBy });
  },
};

export const commissionCuts: Migration<"entries"> = {
  name: "a commission that was cut says why",
  table: "entries",
  async migrate(ctx, commission) {
    const { saleId, remaining, amount, cutBy } = commission;
    if (!saleId || cutBy || remaining === amount) return;
    const sale = await load(ctx, "sales", saleId);
    const target = targetOfSale(commission, sale, await portionOfSale(ctx, sale));
    await update(ctx, "entries", commission, { cutBy: target?.cutBy });
  },
};
