import type { Doc } from "../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { update, type Fields } from "../lib/db";
import { clearIncidents, raiseIncident } from "../notify/incidents";

export type Stray = Doc<"strays">;

export const STRAY_MEANINGS: Record<Stray["kind"], string> = {
  foreign_transfer: "Stripe has a transfer or reversal that Holdback did not make.",
  forgotten_transfer: "Stripe has a transfer with Holdback's metadata that this database lacks.",
  amount_differs: "Stripe's amount differs from the one in the journal.",
  missing_at_stripe: "The journal has cash that Stripe's statement lacks.",
  unexplained_balance: "Stripe's balance differs from the journal, and no transaction says why.",
};

/** The latest, whether open or explained. */
export function findStray(ctx: QueryCtx, key: string): Promise<Stray | null> {
  return ctx.db
    .query("strays")
    .withIndex("by_key", (q) => q.eq("key", key))
    .order("desc")
    .first();
}

export async function openStray(
  ctx: MutationCtx,
  stray: Omit<Fields<"strays">, "open">,
): Promise<void> {
  const { kind, currency, amount, stripeId } = stray;
  const ref = await ctx.db.insert("strays", { ...stray, open: true });
  await raiseIncident(ctx, {
    kind: kind === "forgotten_transfer" ? kind : "books_mismatch",
    cause: kind,
    ref,
    detail: `${STRAY_MEANINGS[kind]} (${stripeId})`,
    path: "/admin/books",
    money: { amount: Math.abs(amount), currency },
  });
}

/** Reports each difference once: one that was explained stays explained. */
export async function reportStray(
  ctx: MutationCtx,
  stray: Omit<Fields<"strays">, "open">,
): Promise<void> {
  if (!(await findStray(ctx, stray.key))) await openStray(ctx, stray);
}

export async function closeStray(ctx: MutationCtx, stray: Stray): Promise<void> {
  await update(ctx, "strays", stray, { open: false });
  await clearIncidents(ctx, stray._id);
}

/** A restored backup has forgotten what it paid, and would pay it again. */
export async function hasForgottenTransfer(ctx: QueryCtx): Promise<boolean> {
  const stray = await ctx.db
    .query("strays")
    .withIndex("by_kind", (q) => q.eq("kind", "forgotten_transfer").eq("open", true))
    .first();
  return stray !== null;
}
