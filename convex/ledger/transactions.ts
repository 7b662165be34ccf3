import type { Doc } from "../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { update, type Rows } from "../lib/db";
import { DAY_MS } from "../lib/time";
import { readSettings } from "../settings/settings";
import type { BalanceTransaction } from "../stripe/shapes";
import type { Account } from "./accounts";
import { post, type Posting } from "./post";
import { addToTotals, hourKey, recount, type Change } from "./totals";

export type Booking = Pick<
  Posting,
  "kind" | "subject" | "payeeId" | "brandId" | "feeRate" | "note"
> & { account: Account };

/** How long a payment may go without a balance transaction under asynchronous capture. */
export const UNNAMED_GRACE_MS = DAY_MS;
/** One source has an unnamed row in its own currency, and at most one more in Stripe's. */
const UNNAMED_ROWS = 2;

/** By Stripe's id, or by its source while either side has no id for it yet. */
export async function findTransaction(
  ctx: QueryCtx,
  cash: BalanceTransaction,
): Promise<Doc<"cash"> | null> {
  const { id, sourceId, currency } = cash;
  const named = await (id === undefined ? firstNamedOf(ctx, sourceId) : findNamed(ctx, id));
  if (named) return named;
  const unnamed = await ctx.db
    .query("cash")
    .withIndex("by_source", (q) => q.eq("sourceId", sourceId).eq("id", undefined))
    .take(UNNAMED_ROWS);
  const isSame = (row: Doc<"cash">): boolean =>
    row.currency === currency && Math.sign(row.amount) === Math.sign(cash.amount);
  return unnamed.find(isSame) ?? null;
}

export function findNamed(ctx: QueryCtx, id: string): Promise<Doc<"cash"> | null> {
  return ctx.db
    .query("cash")
    .withIndex("by_stripe_id", (q) => q.eq("id", id))
    .unique();
}

function firstNamedOf(ctx: QueryCtx, sourceId: string): Promise<Doc<"cash"> | null> {
  return ctx.db
    .query("cash")
    .withIndex("by_source", (q) => q.eq("sourceId", sourceId).gt("id", ""))
    .first();
}

/** True of a transfer that was booked as another's, whose reversals are therefore theirs too. */
export async function isUnrelated(ctx: QueryCtx, transferId: string): Promise<boolean> {
  return (await firstNamedOf(ctx, transferId))?.account === "unrelated";
}

/**
 * Posts a balance transaction once, whoever sees it first. Seen again, it can still bring its
 * fee, or turn out to belong to an order or sale after it was booked as unrelated.
 */
export async function bookTransaction(
  ctx: MutationCtx,
  cash: BalanceTransaction,
  { account, ...about }: Booking,
  { checked = false } = {},
): Promise<void> {
  const row = await findTransaction(ctx, cash);
  // What came before the books opened is already in the opening balance. That, and Stripe's other
  // balances, are the platform's own money, and no change to the balance that is reconciled.
  const beforeOpening = (row ?? cash).createdAt < (await readSettings(ctx)).openedAt;
  const outside: Account = beforeOpening || (row ?? cash).otherBalance ? "platform" : "cash";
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
    checked: checked || outside !== "cash" || (row?.checked ?? false),
  };
  const settling =
    row?.availableAt === undefined ? settlingOf({ ...cash, ...merged }) : row.settling;
  await addToTotals(ctx, recount(row?.settling, settling));
  if (row) await ctx.db.patch("cash", row._id, { ...merged, settling });
  else await ctx.db.insert("cash", { ...cash, ...merged, settling });
}

/** For one that was booked before Stripe said when its money moves. */
export async function dateTransaction(
  ctx: MutationCtx,
  sourceId: string,
  availableAt: number,
): Promise<void> {
  const row = await firstNamedOf(ctx, sourceId);
  if (!row || row.availableAt !== undefined) return;
  const settling = settlingOf({ ...row, availableAt });
  await addToTotals(ctx, recount(row.settling, settling));
  await ctx.db.patch("cash", row._id, { availableAt, settling });
}

/** Takes back what a source was booked as in a currency that Stripe turns out not to hold it in. */
export async function unbookTransaction(
  ctx: MutationCtx,
  sourceId: string,
  currency: string,
  { account, ...about }: Booking,
): Promise<void> {
  const rows = await ctx.db
    .query("cash")
    .withIndex("by_source", (q) => q.eq("sourceId", sourceId))
    .take(UNNAMED_ROWS);
  const row = rows.find((each) => each.currency === currency);
  if (!row) return;
  await post(ctx, currency, [
    { ...about, from: account, to: "cash", amount: row.amount, stripeId: sourceId },
    { ...about, from: "cash", to: "stripe_fees", amount: row.fee, stripeId: sourceId },
  ]);
  await addToTotals(ctx, recount(row.settling, undefined));
  await ctx.db.delete("cash", row._id);
}

function settlingOf({
  id,
  currency,
  amount,
  fee,
  ...cash
}: BalanceTransaction): Change | undefined {
  // A payment that Stripe has yet to name is not available either.
  const guess = id === undefined && amount > 0 ? cash.createdAt + UNNAMED_GRACE_MS : 0;
  const availableAt = cash.availableAt ?? guess;
  if (cash.otherBalance || availableAt <= Date.now()) return undefined;
  return { key: hourKey("pending", currency, availableAt), amount: amount - fee };
}

/** Those that reconciliation has yet to see at Stripe, oldest first. */
export function uncheckedTransactions(
  ctx: QueryCtx,
  currency: string,
  after: number,
): Rows<"cash"> {
  return ctx.db
    .query("cash")
    .withIndex("by_checked", (q) =>
      q.eq("checked", false).eq("currency", currency).gt("_creationTime", after),
    );
}

export function markChecked(ctx: MutationCtx, row: Doc<"cash">): Promise<void> {
  return update(ctx, "cash", row, { checked: true });
}
