import type Stripe from "stripe";
import { invalid } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import type { BalanceTransaction, Funds } from "../core/objects.ts";
import { nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";

export interface BalanceChange {
  type: BalanceTransaction["type"];
  category: string;
  source: string | null;
  amount: number;
  currency: string;
  fee?: number;
  rate?: number;
  availableOn?: number;
}

export const availableIn = (world: World, currency: string): number =>
  world.funds.get(currency)?.available ?? 0;

export const insufficientBalance = () =>
  invalid("You have insufficient available funds in your Stripe account.", {
    code: "balance_insufficient",
  });

export function fundsIn(world: World, currency: string): Funds {
  const funds = world.funds.get(currency) ?? { available: 0, pending: 0 };
  world.funds.set(currency, funds);
  return funds;
}

/** The one way money enters or leaves the platform's balance. */
export function post(world: World, change: BalanceChange): BalanceTransaction {
  const { amount, currency, fee = 0, rate = 1 } = change;
  const now = nowSeconds();
  const transaction = world.objects.balanceTransactions.add({
    id: world.newId("txn"),
    object: "balance_transaction",
    amount,
    available_on: Math.max(change.availableOn ?? now, now),
    balance_type: "payments",
    created: now,
    currency,
    description: null,
    exchange_rate: rate === 1 ? null : rate,
    fee,
    fee_details: fee
      ? [
          {
            amount: fee,
            application: null,
            currency,
            description: "Stripe fees",
            type: "stripe_fee",
          },
        ]
      : [],
    net: amount - fee,
    reporting_category: change.category,
    source: change.source,
    status: "pending",
    type: change.type,
  });
  fundsIn(world, currency).pending += transaction.net;
  if (transaction.available_on > now) settleLater(world, transaction);
  else settle(world, [transaction]);
  return transaction;
}

/** A charge and the transfers it funds settle as one, so nothing can spend the money in between. */
function settleLater(world: World, transaction: BalanceTransaction): void {
  const availableOn = transaction.available_on;
  const batch = world.settling.get(availableOn) ?? new Set();
  batch.add(transaction);
  if (world.settling.has(availableOn)) return;
  world.settling.set(availableOn, batch);
  world.agenda.add(availableOn * 1000, () => {
    world.settling.delete(availableOn);
    settle(world, [...batch]);
  });
}

function settle(world: World, transactions: BalanceTransaction[]): void {
  for (const transaction of transactions) {
    const { currency, net } = transaction;
    const funds = fundsIn(world, currency);
    funds.pending -= net;
    funds.available += net;
    transaction.status = "available";
    world.notPaidOut.set(
      currency,
      (world.notPaidOut.get(currency) ?? new Set<string>()).add(transaction.id),
    );
  }
  if (!transactions.some(({ net }) => net > 0)) return;
  emit(world, "balance.available", balanceObject(world.funds));
  for (const retry of [...world.waitingForFunds.values()]) retry();
}

export function balanceObject(funds: Map<string, Funds>): Stripe.Balance {
  const rows: [string, Funds][] = funds.size ? [...funds] : [["usd", { available: 0, pending: 0 }]];
  const column = (side: keyof Funds) =>
    rows.map(([currency, { [side]: amount }]) => ({
      amount,
      currency,
      source_types: { card: amount },
    }));
  return {
    object: "balance",
    available: column("available"),
    pending: column("pending"),
    livemode: false,
  };
}
