import type { Infer } from "convex/values";
import type { Doc } from "../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { readBalances } from "../journal/balances";
import { readDaysAfter } from "../journal/totals";
import type { Fields } from "../lib/db";
import { sum } from "../lib/money";
import { DAY_MS, dayOf } from "../lib/time";
import type { Balance } from "../stripe/balance";
import type { forecastDayValidator } from "./tables";

export type ForecastDay = Infer<typeof forecastDayValidator>;

const FORECAST_DAYS = 30;

function totalOf(byDay: Map<string, number>, after = ""): number {
  return sum([...byDay], ([day, amount]) => (day > after ? amount : 0));
}

/** Today and each of the next 30 days. It counts on no sale that has not been made. */
async function forecast(ctx: QueryCtx, currency: string, balance: Balance): Promise<ForecastDay[]> {
  const now = Date.now();
  const books = await readBalances(ctx, currency);
  const dueLater = await readDaysAfter(ctx, "due", currency, now);
  const ordersPending = await readDaysAfter(ctx, "settling_orders", currency, now);
  const otherPending = await readDaysAfter(ctx, "settling_other", currency, now);
  const spokenFor = books.held_orders + books.owed_customers + books.reserved;

  const days: ForecastDay[] = [];
  for (let ahead = 0, dueSoFar = 0; ahead <= FORECAST_DAYS; ahead++) {
    const day = dayOf(now + ahead * DAY_MS);
    // Whatever has no later date could have to be paid today.
    const undated = books.owed_payees - books.reserved + books.held_commissions - totalOf(dueLater);
    const due = ahead === 0 ? Math.max(0, undated) : (dueLater.get(day) ?? 0);
    dueSoFar += due;
    const stillPending =
      ahead === 0 ? balance.pending : totalOf(ordersPending, day) + totalOf(otherPending, day);
    const notOurs = Math.max(0, spokenFor - Math.max(0, totalOf(ordersPending, day)));
    const available = balance.available + balance.pending - stillPending - notOurs;
    days.push({ day, due, dueSoFar, available });
  }
  return days;
}

/** The first day on which more is due than there is, and by how much. */
export function firstShortfall(days: ForecastDay[]): { day: string; amount: number } | null {
  const short = days.find(({ dueSoFar, available }) => dueSoFar > Math.max(available, 0));
  return short ? { day: short.day, amount: short.dueSoFar - short.available } : null;
}

export function lastReading(ctx: QueryCtx, currency: string): Promise<Doc<"readings"> | null> {
  return ctx.db
    .query("readings")
    .withIndex("by_currency", (q) => q.eq("currency", currency))
    .unique();
}

export async function storeReading(
  ctx: MutationCtx,
  figures: Omit<Fields<"readings">, "at" | "forecast">,
): Promise<void> {
  const reading = {
    ...figures,
    at: Date.now(),
    forecast: await forecast(ctx, figures.currency, figures),
  };
  const last = await lastReading(ctx, figures.currency);
  if (last) await ctx.db.replace("readings", last._id, reading);
  else await ctx.db.insert("readings", reading);
}
