import * as z from "zod";
import type { QueryCtx } from "../_generated/server";
import { publicQuery } from "../access/operation";
import { ACCOUNTS, POSTING_KINDS } from "../journal/accounts";
import { readBalances } from "../journal/balances";
import { readDaysAfter, type Series } from "../journal/totals";
import * as fields from "../lib/fields";
import { sum } from "../lib/money";
import { newestFirst, pageArgs, pageOf } from "../lib/page";
import { readSettings, requireCurrency } from "../lib/settings";
import { subjectView } from "../lib/subject";
import { iso } from "../lib/time";
import { firstShortfall, lastReading } from "./forecast";

export const balancesView = z.object({
  currency: z.string(),
  /** What the journal says Stripe holds, available and pending together. */
  atStripe: z.number(),
  heldForOrders: z.number(),
  heldCommissions: z.number(),
  owedToPayees: z.number(),
  owedToCustomers: z.number(),
  payeeDebts: z.number(),
  /** Fees on orders, and sales less their commissions. Before Stripe's fees. */
  revenue: z.number(),
  stripeFees: z.number(),
  inChargebacks: z.number(),
  writtenOff: z.number(),
  /** What is nobody else's, and has settled. */
  safeToWithdraw: z.number(),
});

export async function viewBalances(
  ctx: QueryCtx,
  currency: string,
): Promise<z.infer<typeof balancesView>> {
  const books = await readBalances(ctx, currency);
  const { atStripe, held_orders, held_commissions, owed_payees, owed_customers, revenue } = books;
  const pending = async (series: Series): Promise<number> =>
    Math.max(
      0,
      sum([...(await readDaysAfter(ctx, series, currency, Date.now())).values()], Number),
    );
  const ofOrders = Math.max(held_orders, await pending("settling_orders"));
  const notOursYet =
    ofOrders + (await pending("settling_other")) + held_commissions + owed_payees + owed_customers;
  return {
    ...{ currency, atStripe, revenue },
    heldForOrders: held_orders,
    heldCommissions: held_commissions,
    owedToPayees: owed_payees,
    owedToCustomers: owed_customers,
    payeeDebts: 0 - books.debts,
    stripeFees: 0 - books.stripe_fees,
    inChargebacks: 0 - books.chargebacks,
    writtenOff: 0 - books.written_off,
    safeToWithdraw: Math.max(0, atStripe - notOursYet),
  };
}

export const balances = publicQuery({
  who: "reader",
  summary: "The journal's balances in a currency.",
  args: { currency: fields.currency },
  returns: balancesView,
  handler: async (ctx, { currency }) => {
    requireCurrency(await readSettings(ctx), currency);
    return viewBalances(ctx, currency);
  },
});

export const forecast = publicQuery({
  who: "reader",
  summary: "The last reconciliation, and the 30-day forecast made with it. Null before the first.",
  args: { currency: fields.currency },
  returns: z
    .object({
      at: z.string(),
      available: z.number(),
      pending: z.number(),
      difference: z.number(),
      shortfall: z.object({ day: z.string(), amount: z.number() }).nullable(),
      days: z.array(
        z.object({ day: z.string(), due: z.number(), dueSoFar: z.number(), available: z.number() }),
      ),
    })
    .nullable(),
  handler: async (ctx, { currency }) => {
    const reading = await lastReading(ctx, currency);
    if (!reading) return null;
    const { at, available, pending, difference, forecast: days } = reading;
    return { at: iso(at), available, pending, difference, shortfall: firstShortfall(days), days };
  },
});

const postingView = z.object({
  id: z.string(),
  at: z.string(),
  kind: z.enum(POSTING_KINDS),
  from: z.enum(ACCOUNTS),
  to: z.enum(ACCOUNTS),
  amount: z.number(),
  currency: z.string(),
  subject: subjectView.nullable(),
  stripeId: z.string().nullable(),
  note: z.string().nullable(),
});

export const postings = publicQuery({
  who: "reader",
  summary: "List postings, newest first: all, or those of one order, sale or payout.",
  args: {
    subjectKind: subjectView.shape.kind.default("order"),
    subjectId: fields.id.optional(),
    ...pageArgs,
  },
  returns: pageOf(postingView),
  handler: (ctx, { subjectKind, subjectId, ...page }) => {
    const all = ctx.db.query("postings");
    return newestFirst(
      page,
      (before) =>
        subjectId === undefined
          ? all.withIndex("by_creation_time", (q) => q.lt("_creationTime", before))
          : all.withIndex("by_subject", (q) =>
              q
                .eq("subject.kind", subjectKind)
                .eq("subject.id", subjectId)
                .lt("_creationTime", before),
            ),
      ({
        _id: id,
        at,
        kind,
        from,
        to,
        amount,
        currency,
        subject = null,
        stripeId = null,
        note = null,
      }) => ({
        ...{ id, kind, from, to, amount, currency, subject, stripeId, note },
        at: iso(at),
      }),
    );
  },
});
