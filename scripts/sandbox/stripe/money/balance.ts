import type Stripe from "stripe";
import { invalid } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import type { BalanceTransaction, Funds } from "../core/objects.ts";
import type { TaskOf } from "../core/tasks.ts";
import { nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { bySourceType, type SourceType, sourceTypeOf } from "./sourceTypes.ts";

export type BalanceType = "payments" | "refund_and_dispute_prefunding";

export interface BalanceChange {
  type: BalanceTransaction["type"];
  category: string;
  source: string | null;
  amount: number;
  currency: string;
  fee?: number;
  rate?: number;
  availableOn?: number;
  balanceType?: BalanceType;
  /** That of its charge by default, and otherwise `card`. */
  sourceType?: SourceType;
}

export const availableIn = (world: World, currency: string): number =>
  world.funds.get(currency)?.available ?? 0;

export const insufficientBalance = () =>
  invalid("You have insufficient available funds in your Stripe account.", {
    code: "balance_insufficient",
  });

/** Changes the balance that a transaction is in, and the part of it with the same source type. */
export function adjustFunds(
  { funds, bankAccount }: World,
  { id, currency }: BalanceTransaction,
  side: keyof Funds,
  change: number,
): void {
  for (const balance of bankAccount.transactions.has(id) ? [funds, bankAccount.funds] : [funds]) {
    const row = balance.get(currency) ?? { available: 0, pending: 0 };
    row[side] += change;
    balance.set(currency, row);
  }
}

/** The balance that can pay a refund now, if there is one. */
export function balanceForRefund(
  world: World,
  { amount, currency }: { amount: number; currency: string },
): BalanceType | undefined {
  if (availableIn(world, currency) >= amount) return "payments";
  const prefunded = world.behaviours.refundsDrawOnPrefunding ? world.prefunding.get(currency) : 0;
  return (prefunded ?? 0) >= amount ? "refund_and_dispute_prefunding" : undefined;
}

/** The one way money enters or leaves the platform's balance. */
export function post(world: World, change: BalanceChange): BalanceTransaction {
  const { amount, currency, fee = 0, rate = 1, balanceType = "payments" } = change;
  const now = nowSeconds();
  const transaction = world.objects.balanceTransactions.add({
    id: world.newId("txn"),
    object: "balance_transaction",
    amount,
    available_on: Math.max(change.availableOn ?? now, now),
    balance_type: balanceType,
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
  if (balanceType !== "payments") {
    world.prefunding.set(currency, (world.prefunding.get(currency) ?? 0) + transaction.net);
    transaction.status = "available";
    return transaction;
  }
  if ((change.sourceType ?? sourceTypeOf(world, change.source)) === "bank_account") {
    world.bankAccount.transactions.add(transaction.id);
  }
  adjustFunds(world, transaction, "pending", transaction.net);
  if (transaction.available_on > now) settleLater(world, transaction);
  else settle(world, [transaction]);
  return transaction;
}

/** A charge and the transfers it funds settle as one, so nothing can spend the money in between. */
function settleLater(world: World, transaction: BalanceTransaction): void {
  const availableOn = transaction.available_on;
  const batch = world.settling.get(availableOn) ?? new Set();
  batch.add(transaction.id);
  if (world.settling.has(availableOn)) return;
  world.settling.set(availableOn, batch);
  world.agenda.add(availableOn * 1000, { kind: "settleBalance", availableOn });
}

export function settleBalance(world: World, { availableOn }: TaskOf<"settleBalance">): void {
  const ids = [...(world.settling.get(availableOn) ?? [])];
  world.settling.delete(availableOn);
  settle(
    world,
    ids.map((id) => world.objects.balanceTransactions.get(id)),
  );
}

function settle(world: World, transactions: BalanceTransaction[]): void {
  for (const transaction of transactions) {
    const { currency, net } = transaction;
    adjustFunds(world, transaction, "pending", -net);
    adjustFunds(world, transaction, "available", net);
    transaction.status = "available";
    world.notPaidOut.set(
      currency,
      (world.notPaidOut.get(currency) ?? new Set<string>()).add(transaction.id),
    );
  }
  if (!transactions.some(({ net }) => net > 0)) return;
  emit(world, "balance.available", paymentsBalance(world));
  for (const retry of [...world.waitingForFunds.values()]) world.agenda.run(retry);
}

export function balanceObject(
  funds: Map<string, Funds>,
  split?: (currency: string, side: keyof Funds) => Stripe.Balance.Available.SourceTypes,
): Stripe.Balance {
  const rows: [string, Funds][] = funds.size ? [...funds] : [["usd", { available: 0, pending: 0 }]];
  const column = (side: keyof Funds) =>
    rows.map(([currency, { [side]: amount }]) => ({
      amount,
      currency,
      source_types: split?.(currency, side) ?? { card: amount },
    }));
  return {
    object: "balance",
    available: column("available"),
    pending: column("pending"),
    livemode: false,
  };
}

const paymentsBalance = (world: World): Stripe.Balance =>
  balanceObject(world.funds, (currency, side) => bySourceType(world, currency, side));

export function platformBalance(world: World): Stripe.Balance {
  const reserved = new Map<string, number>();
  for (const { reserves } of world.payees.values()) {
    for (const [currency, { amount }] of reserves)
      reserved.set(currency, (reserved.get(currency) ?? 0) + amount);
  }
  const rowsOf = (totals: Map<string, number>) =>
    [...totals].map(([currency, amount]) => ({ amount, currency }));
  return {
    ...paymentsBalance(world),
    ...(reserved.size > 0 && { connect_reserved: rowsOf(reserved) }),
    ...(world.prefunding.size > 0 && {
      refund_and_dispute_prefunding: { available: rowsOf(world.prefunding), pending: [] },
    }),
  };
}
