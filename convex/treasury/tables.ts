import { defineTable } from "convex/server";
import { v } from "convex/values";

export const forecastDayValidator = v.object({
  day: v.string(),
  /** Comes due on this day. */
  due: v.number(),
  dueSoFar: v.number(),
  /** What will be there to pay it with, leaving out money held for orders and customers. */
  available: v.number(),
});

export const treasuryTables = {
  /** The last reconciliation of each currency, with the forecast made from it. */
  readings: defineTable({
    currency: v.string(),
    at: v.number(),
    available: v.number(),
    pending: v.number(),
    difference: v.number(),
    forecast: v.array(forecastDayValidator),
  }).index("by_currency", ["currency"]),
};
