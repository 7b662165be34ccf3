import type { Doc } from "../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { readSettings } from "../lib/settings";
import type { Cash } from "../stripe/shapes";
import type { Account } from "./accounts";
import { post, type Posting } from "./post";
import { addToTotals, dayKey, recount, type Change } from "./totals";

export type Booking = Pick<Posting, "kind" | "subject" | "payeeId" | "note"> & {
  account: Account;
  /** It is an order's money, which the platform may not spend. */
  ofOrder?: boolean;
};

/** By Stripe's id, or by its source while either side has no id for it yet. */
export async function findCash(ctx: QueryCtx, cash: Cash): Promise<Doc<"cash"> | null> {
  const { id, sourceId } = cash;
  const bySource = ctx.db.query("cash");
  if (id === undefined) {
    return bySource.withIndex("by_source", (q) => q.eq("sourceId", sourceId)).first();
  }
  const named = await ctx.db
    .query("cash")
    .withIndex("by_stripe_id", (q) => q.eq("id", id))
    .unique();
  if (named) return named;
  const unnamed = await bySource
    .withIndex("by_source", (q) => q.eq("sourceId", sourceId).eq("id", undefined))
    .first();
  return unnamed && Math.sign(unnamed.amount) === Math.sign(cash.amount) ? unnamed : null;
}

/**
 * Posts a balance transaction once, whoever sees it first. Seen again, it can still bring its
 * fee, or turn out to belong to an order or sale after it was booked as unrelated.
 */
export async function bookCash(
  ctx: MutationCtx,
  cash: Cash,
  { account, ofOrder, ...about }: Booking,
  { checked = false } = {},
): Promise<void> {
  const row = await findCash(ctx, cash);
  // What came before the books opened is already in the opening balance.
  const beforeOpening = (row ?? cash).createdAt < (await readSettings(ctx)).openedAt;
  const outside: Account = beforeOpening ? "platform" : "cash";
  const stripeId = cash.sourceId;
  const reclassified = row?.account === "unrelated" && account !== "unrelated";
  const newFee = row?.fee ? 0 : cash.fee;

  const postings: Posting[] = [];
  if (!row) postings.push({ ...about, from: outside, to: account, amount: cash.amount, stripeId });
  if (reclassified) {
    const moved = { from: "unrelated", to: account, amount: row.amount } as const;
    postings.push({ ...about, ...moved, kind: "reclassification", stripeId });
  }
  const { subject } = about;
  postings.push({
    kind: "fee",
    from: "stripe_fees",
    to: outside,
    amount: newFee,
    subject,
    stripeId,
  });
  await post(ctx, (row ?? cash).currency, postings);

  const merged = {
    id: row?.id ?? cash.id,
    fee: (row?.fee ?? 0) + newFee,
    availableAt: row?.availableAt ?? cash.availableAt,
    account: row && !reclassified ? row.account : account,
    checked: checked || beforeOpening || (row?.checked ?? false),
  };
  const settling =
    row?.settling && !reclassified ? row.settling : settlingOf({ ...cash, ...merged }, ofOrder);
  await addToTotals(ctx, recount(row?.settling, settling));
  if (row) await ctx.db.patch("cash", row._id, { ...merged, settling });
  else await ctx.db.insert("cash", { ...cash, ...merged, settling });
}

function settlingOf(
  { availableAt, currency, amount, fee }: Cash,
  ofOrder = false,
): Change | undefined {
  if (availableAt === undefined || availableAt <= Date.now()) return undefined;
  const series = ofOrder ? "settling_orders" : "settling_other";
  return { key: dayKey(series, currency, availableAt), amount: amount - fee };
}
