import type Stripe from "stripe";
import type { BalanceTransaction } from "../core/objects.ts";
import type { World } from "../core/world.ts";
import { getPayee } from "../money/accounts.ts";
import { type BalanceType, adjustFunds } from "../money/balance.ts";
import { payOut, payOutEverything, reserveFunds, setPayoutSchedule, topUp } from "../money/bank.ts";
import { parseCurrency } from "../money/currencies.ts";
import { collectOverdraft } from "../money/payeeBalance.ts";

export function balanceControls(world: World) {
  const { balanceTransactions } = world.objects;

  function adjustBalance(transaction: BalanceTransaction, change: number): void {
    const side = transaction.status === "pending" ? "pending" : "available";
    adjustFunds(world, transaction, side, change);
  }

  return {
    topUp: (amount: number, currency = "usd", balanceType?: BalanceType): Readonly<Stripe.Topup> =>
      topUp(world, amount, currency, balanceType),

    /** Has Stripe hold some of the available balance in reserve. A negative amount releases it. */
    reserveFunds: (amount: number, currency = "usd"): void => reserveFunds(world, amount, currency),

    /** Sends an amount to the platform's bank, or all that is available in every currency. */
    payOutPlatform: (amount?: number, currency = "usd"): readonly Stripe.Payout[] =>
      amount === undefined
        ? payOutEverything(world, false)
        : [payOut(world, amount, parseCurrency(currency))],

    /** Clears a connected account's negative balance at the platform's cost, as 180 days would. */
    collectNegativeBalance(account: string, currency = "usd"): void {
      const payee = getPayee(world, account);
      collectOverdraft(world, payee, currency, payee.reserves.get(currency)?.amount ?? 0);
    },

    setPayoutSchedule: (interval: "manual" | "daily"): void => setPayoutSchedule(world, interval),

    /** Makes later charges in one currency settle in another. The rate is between minor units. */
    convertCharges(from: string, to: string, rate: number): void {
      world.conversions.set(parseCurrency(from), { currency: parseCurrency(to), rate });
    },

    /** Plants a mismatch. The balance follows, and the object that caused the transaction does not. */
    alterBalanceTransaction(id: string, amount: number): void {
      const transaction = balanceTransactions.get(id);
      adjustBalance(transaction, amount - transaction.amount);
      transaction.amount = amount;
      transaction.net = amount - transaction.fee;
    },

    /** Plants a mismatch: the transaction leaves the lists and the balance, but can still be expanded. */
    removeBalanceTransaction(id: string): void {
      const transaction = balanceTransactions.get(id);
      if (!balanceTransactions.all.includes(transaction)) return;
      adjustBalance(transaction, -transaction.net);
      world.settling.get(transaction.available_on)?.delete(id);
      balanceTransactions.unlist(transaction);
    },
  };
}
