import type Stripe from "stripe";
import { z } from "zod";
import { StripeRefusal } from "../core/errors.ts";
import type { World } from "../core/world.ts";
import { datedPageParams, page } from "../http/paging.ts";
import { amount, currency, metadata, text } from "../http/params.ts";
import { getPayee } from "../money/accounts.ts";
import { balanceObject, platformBalance } from "../money/balance.ts";
import { payOut } from "../money/bank.ts";
import { KNOWN_CURRENCIES, parseCurrency, requirePayable } from "../money/currencies.ts";
import { payeeFunds } from "../money/payeeBalance.ts";
import { SETTLEMENT_DAYS } from "../money/settlements.ts";
import { SOURCE_TYPES } from "../money/sourceTypes.ts";
import { noParams, retrieve, route } from "./route.ts";

const listParams = datedPageParams.extend({
  currency: currency.optional(),
  source: text.optional(),
  type: text.optional(),
});
const payoutParams = z.strictObject({
  amount,
  currency,
  description: text.optional(),
  metadata: metadata.optional(),
  source_type: z.enum(SOURCE_TYPES).optional(),
});

function balanceSettings({ payoutSchedule, conversions }: World): Stripe.BalanceSettings {
  return {
    object: "balance_settings",
    payments: {
      debit_negative_balances: false,
      default_settlement_currency: "usd",
      payouts: {
        automatic_transfer_rules_by_currency: null,
        minimum_balance_by_currency: null,
        schedule: payoutSchedule,
        statement_descriptor: null,
        status: "enabled",
      },
      settlement_currencies: Object.fromEntries(
        [...KNOWN_CURRENCIES]
          .filter((code) => !conversions.has(code))
          .map((code) => [code, "enabled" as const]),
      ),
      settlement_timing: { delay_days: SETTLEMENT_DAYS, start_of_day: null },
    },
  };
}

export const balanceRoutes = [
  route("GET /v1/balance", "other", noParams, ({ world, stripeAccount }) =>
    stripeAccount
      ? balanceObject(payeeFunds(getPayee(world, stripeAccount)))
      : platformBalance(world),
  ),
  route("GET /v1/balance_settings", "other", noParams, ({ world }) => balanceSettings(world)),
  // Stripe documents this for connected accounts only. The refusal is the one that platforms
  // report from updating their own account.
  route("POST /v1/balance_settings", "other", z.looseObject({}), () => {
    const message =
      "You cannot use this method on your own account: you may only use it on connected accounts.";
    throw new StripeRefusal(403, message);
  }),

  retrieve("/v1/balance_transactions", "balance_transaction", "balanceTransactions"),
  route(
    "GET /v1/balance_transactions",
    { data: "balance_transaction" },
    listParams,
    ({ world, path }, params) => {
      const { balanceTransactions } = world.objects;
      const code = params.currency && parseCurrency(params.currency);
      return page(path, params, {
        items: balanceTransactions.filteredBy("source", params.source) ?? balanceTransactions.all,
        cursors: balanceTransactions,
        keep: (item) =>
          (!code || item.currency === code) && (!params.type || item.type === params.type),
      });
    },
  ),

  route(
    "POST /v1/payouts",
    "payout",
    payoutParams,
    ({ world }, { amount: total, currency: given, ...fields }) => {
      const code = parseCurrency(given);
      requirePayable(total, code);
      return payOut(world, total, code, fields);
    },
  ),
];
