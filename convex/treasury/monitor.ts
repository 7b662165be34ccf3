import { v } from "convex/values";
import { internal } from "../_generated/api";
import {
  internalAction,
  internalMutation,
  internalQuery,
  type MutationCtx,
} from "../_generated/server";
import { reach } from "../lib/checkpoints";
import { formatMoney } from "../lib/money";
import { readSettings } from "../lib/settings";
import { clearIncidents, raiseIncident, type Trouble } from "../notify/incidents";
import { outage } from "../stripe/core";
import { readBalanceSettings } from "../stripe/platform";
import { firstShortfall, lastReading } from "./forecast";
import { reconcile } from "./reconcile";

export const currencies = internalQuery({
  args: {},
  handler: async (ctx): Promise<string[]> => (await readSettings(ctx)).currencies,
});

/** If Stripe does not answer, the job is not recorded, and the reconciler starts it again. */
export const daily = internalAction({
  args: {},
  handler: async (ctx): Promise<void> => {
    try {
      for (const currency of await ctx.runQuery(internal.treasury.monitor.currencies, {})) {
        await reconcile(ctx, currency);
      }
      const { automaticPayouts } = await readBalanceSettings();
      await ctx.runMutation(internal.treasury.monitor.alert, { automaticPayouts });
    } catch (error) {
      outage(error);
    }
  },
});

/** Keeps one incident open for as long as `trouble` is given. */
async function watch(
  ctx: MutationCtx,
  kind: Trouble["kind"],
  cause: string,
  trouble: Pick<Trouble, "detail" | "money" | "followed"> | null,
): Promise<void> {
  const ref = `${kind} ${cause}`;
  if (trouble) await raiseIncident(ctx, { kind, cause, ref, path: "/admin/books", ...trouble });
  else await clearIncidents(ctx, ref);
}

export const alert = internalMutation({
  args: { automaticPayouts: v.boolean() },
  handler: async (ctx, { automaticPayouts }): Promise<void> => {
    const { currencies, balanceThreshold } = await readSettings(ctx);
    for (const currency of currencies) {
      const reading = await lastReading(ctx, currency);
      if (!reading) continue;
      const money = (amount: number): string => formatMoney(amount, currency);

      const { available } = reading;
      const low = {
        detail: `${money(available)} is available, under the threshold of ${money(balanceThreshold)}.`,
        money: { amount: available, currency },
      };
      await watch(ctx, "low_balance", currency, available < balanceThreshold ? low : null);

      const short = firstShortfall(reading.forecast);
      const coming = short && {
        detail: `On ${short.day} the balance will be ${money(short.amount)} short of the commissions due.`,
        money: { amount: short.amount, currency },
        followed: true,
      };
      await watch(ctx, "shortfall", currency, coming);
    }
    const detail = "Stripe pays the platform's available balance to its bank on a schedule.";
    await watch(ctx, "automatic_payouts", "", automaticPayouts ? { detail } : null);
    await reach(ctx, "books");
  },
});
