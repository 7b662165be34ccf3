import * as z from "zod";
import type { Doc } from "../_generated/dataModel";
import type { QueryCtx } from "../_generated/server";
import { assert, refuse } from "../lib/errors";
import { MAX_AMOUNT, stepOf } from "../lib/money";
import { readSettings, requireCurrency } from "../lib/settings";
import { breakdown } from "./fees";

export type Schedule = Doc<"feeSchedules">;

export const pricingView = z.object({
  price: z.number(),
  customerFee: z.number(),
  providerFee: z.number(),
  total: z.number(),
  providerNet: z.number(),
  scheduleVersion: z.number(),
});

export type Pricing = z.infer<typeof pricingView>;

export function activeSchedule(
  ctx: QueryCtx,
  currency: string,
  category?: string,
): Promise<Schedule | null> {
  return ctx.db
    .query("feeSchedules")
    .withIndex("by_active", (q) =>
      q.eq("active", true).eq("currency", currency).eq("category", category),
    )
    .unique();
}

function priceUnder(schedule: Schedule, price: number): Pricing {
  const step = stepOf(schedule.currency);
  if (price % step !== 0) {
    refuse(
      "invalid_input",
      `price must be a multiple of ${step} in ${schedule.currency}.`,
      "price",
    );
  }
  const pricing = { ...breakdown(price, schedule), scheduleVersion: schedule.version };
  if (pricing.total > MAX_AMOUNT) {
    refuse("invalid_input", `price and its fee must total at most ${MAX_AMOUNT}.`, "price");
  }
  return pricing;
}

export async function quotePrice(
  ctx: QueryCtx,
  { currency, price, category }: { currency: string; price: number; category?: string },
): Promise<Pricing> {
  requireCurrency(await readSettings(ctx), currency);
  const ofCategory = category === undefined ? null : await activeSchedule(ctx, currency, category);
  const schedule = ofCategory ?? (await activeSchedule(ctx, currency));
  if (!schedule) refuse("no_fee_schedule", `There is no default fee schedule for ${currency}.`);
  return priceUnder(schedule, price);
}

/** Another price under the schedule that an order began with, active or not. */
export async function reprice(ctx: QueryCtx, version: number, price: number): Promise<Pricing> {
  const schedule = await ctx.db
    .query("feeSchedules")
    .withIndex("by_version", (q) => q.eq("version", version))
    .unique();
  assert(schedule, "an order's schedule is kept");
  return priceUnder(schedule, price);
}
