import type * as z from "zod";
import type { Doc } from "../_generated/dataModel";
import type { QueryCtx } from "../_generated/server";
import { requireUpgraded } from "../settings/dataVersion";
import { assert, refuse } from "../lib/errors";
import { requireMultiple } from "../lib/fields";
import { MAX_AMOUNT } from "../lib/money";
import * as reply from "../lib/replyFields";
import { readSettings, requireCurrency } from "../settings/settings";
import { categoryKeyOf } from "./categories";
import { breakdown } from "./fees";

export type Schedule = Doc<"feeSchedules">;

const MOST_SPELLINGS = 20;

export const pricingView = reply.object("Pricing", "How a price is made up.", {
  price: reply.amount("The agreed price."),
  customerFee: reply.amount("The platform's fee that is added for the customer."),
  providerFee: reply.amount("The platform's fee that is taken from the provider."),
  tax: reply.amount("The tax that is added."),
  discount: reply.amount("What is taken off, at the platform's cost."),
  total: reply.amount("What the customer pays: price, customer fee and tax, less the discount."),
  providerNet: reply.amount("The price less the provider's fee."),
  scheduleVersion: reply.integer("The version of the fee schedule that was used."),
});

export type Pricing = z.infer<typeof pricingView>;

/** One, unless several spellings of a category were given schedules in data of format 1. */
export function activeSchedules(
  ctx: QueryCtx,
  currency: string,
  category?: string,
): Promise<Schedule[]> {
  return ctx.db
    .query("feeSchedules")
    .withIndex("by_active", (q) =>
      q.eq("active", true).eq("currency", currency).eq("categoryKey", categoryKeyOf(category)),
    )
    .order("desc")
    .take(MOST_SPELLINGS);
}

export async function activeSchedule(
  ctx: QueryCtx,
  currency: string,
  category?: string,
): Promise<Schedule | undefined> {
  const schedules = await activeSchedules(ctx, currency, category);
  return schedules.find((schedule) => schedule.category === category) ?? schedules[0];
}

export type Amounts = {
  price: number;
  tax?: number;
  discount?: number;
  /** Of a milestone: the prices placed before it. Fee bands go on from there. */
  earlier?: number;
};

export function priceUnder(
  schedule: Schedule,
  { price, tax = 0, discount = 0, earlier = 0 }: Amounts,
): Pricing {
  const { currency, version: scheduleVersion } = schedule;
  for (const [field, amount] of Object.entries({ price, tax, discount }))
    requireMultiple(amount, currency, field);
  const [before, after] = [breakdown(earlier, schedule), breakdown(earlier + price, schedule)];
  const customerFee = after.customerFee - before.customerFee;
  const providerFee = after.providerFee - before.providerFee;
  const total = price + customerFee + tax - discount;
  if (total <= 0) {
    const message = `discount must be less than the ${total + discount} that price, fee and tax come to, so that the total is positive.`;
    refuse("invalid_input.amount_too_high", message, "discount");
  }
  if (total > MAX_AMOUNT) {
    refuse(
      "invalid_input.amount_too_high",
      `price and its fee${tax ? " and tax" : ""} must total at most ${MAX_AMOUNT}.`,
      "price",
    );
  }
  return {
    price,
    customerFee,
    providerFee,
    tax,
    discount,
    total,
    providerNet: price - providerFee,
    scheduleVersion,
  };
}

/** The category's own, or else the currency's default. */
export async function currentSchedule(
  ctx: QueryCtx,
  currency: string,
  category?: string,
): Promise<Schedule> {
  const settings = await readSettings(ctx);
  requireUpgraded(settings);
  requireCurrency(settings, currency);
  const ofCategory = category === undefined ? null : await activeSchedule(ctx, currency, category);
  const schedule = ofCategory ?? (await activeSchedule(ctx, currency));
  return schedule ?? refuse("no_fee_schedule", `There is no default fee schedule for ${currency}.`);
}

/** The schedule that an order or a contract began with, active or not. */
export async function scheduleOfVersion(ctx: QueryCtx, version: number): Promise<Schedule> {
  const schedule = await ctx.db
    .query("feeSchedules")
    .withIndex("by_version", (q) => q.eq("version", version))
    .unique();
  assert(schedule, "an order's schedule is kept");
  return schedule;
}
