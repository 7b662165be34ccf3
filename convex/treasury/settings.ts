import * as z from "zod";
import { internal } from "../_generated/api";
import type { QueryCtx } from "../_generated/server";
import { publicMutation, publicQuery } from "../access/operation";
import { readBalanceTotals } from "../journal/totals";
import { hasEmail, hasSlack, isLiveMode } from "../lib/env";
import { refuse } from "../lib/errors";
import * as fields from "../lib/fields";
import { LIMITS } from "../lib/limits";
import { readSettings, writeSettings } from "../lib/settings";
import { iso } from "../lib/time";

const editable = z.object({
  currencies: z.array(fields.currency).min(1, "must list at least one").max(LIMITS.currencies),
  holdDays: fields.holdDays,
  approvalDays: fields.wholeNumber(1, 60, "days"),
  defaultMinimum: fields.amountOrZero,
  transferFloor: fields.amountOrZero,
  balanceThreshold: fields.amountOrZero,
  sharedAccount: z.boolean().describe("Other software makes transfers on this Stripe account."),
});

const settingsView = editable.extend({
  paused: z.boolean(),
  openedAt: z.string(),
  liveMode: z.boolean(),
  hasSlack: z.boolean(),
  hasEmail: z.boolean(),
});

type SettingsView = z.infer<typeof settingsView>;

async function viewSettings(ctx: QueryCtx): Promise<SettingsView> {
  const settings = await readSettings(ctx);
  const deployment = { liveMode: isLiveMode(), hasSlack: hasSlack(), hasEmail: hasEmail() };
  return settingsView.parse({ ...settings, ...deployment, openedAt: iso(settings.openedAt) });
}

export const get = publicQuery({
  who: "reader",
  summary: "Read the settings.",
  args: {},
  returns: settingsView,
  handler: viewSettings,
});

export const put = publicMutation({
  who: "owner",
  summary: "Change settings. Orders and commissions keep the terms they began with.",
  audit: "settings.change",
  args: editable.partial().shape,
  returns: settingsView,
  handler: async (ctx, changes): Promise<SettingsView> => {
    const before = await readSettings(ctx);
    const currencies = [...new Set(changes.currencies ?? before.currencies)];
    for (const dropped of before.currencies.filter((currency) => !currencies.includes(currency))) {
      if ((await readBalanceTotals(ctx, dropped)).size > 0) {
        refuse("wrong_state", `currencies must keep ${dropped}, which has books.`, "currencies");
      }
    }
    await writeSettings(ctx, { ...changes, currencies });
    const { defaultMinimum, transferFloor } = await readSettings(ctx);
    if (defaultMinimum !== before.defaultMinimum || transferFloor !== before.transferFloor) {
      await ctx.scheduler.runAfter(0, internal.commissions.hooks.reviewPayouts, {});
    }
    return viewSettings(ctx);
  },
});
