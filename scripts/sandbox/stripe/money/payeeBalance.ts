import type { Funds, Payee, Transfer } from "../core/objects.ts";
import type { TaskOf } from "../core/tasks.ts";
import { DAY_MS, nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { getPayee } from "./accounts.ts";
import { post } from "./balance.ts";

const RESERVE_COLLECTED_AFTER_MS = 180 * DAY_MS;

export function payeeFunds(payee: Payee): Map<string, Funds> {
  const funds = new Map(
    [...payee.available].map(([currency, available]) => [currency, { available, pending: 0 }]),
  );
  for (const { currency, amount } of payee.pending.values()) {
    const row = funds.get(currency) ?? { available: 0, pending: 0 };
    row.pending += amount;
    funds.set(currency, row);
  }
  return funds;
}

export function creditPayee(
  world: World,
  payee: Payee,
  transfer: Transfer,
  availableOn: number,
): void {
  payee.pending.set(transfer.id, { currency: transfer.currency, amount: transfer.amount });
  const task = {
    kind: "settleTransfer",
    account: payee.account.id,
    transfer: transfer.id,
  } as const;
  if (availableOn > nowSeconds()) world.agenda.add(availableOn * 1000, task);
  else settleTransfer(world, task);
}

export function settleTransfer(
  world: World,
  { account, transfer }: TaskOf<"settleTransfer">,
): void {
  const payee = getPayee(world, account);
  const credit = payee.pending.get(transfer);
  if (!credit) return;
  payee.pending.delete(transfer);
  changeAvailable(world, payee, credit.currency, credit.amount);
}

/** Moves a payee's available balance, and keeps the platform's reserve equal to any overdraft. */
export function changeAvailable(
  world: World,
  payee: Payee,
  currency: string,
  change: number,
): void {
  const available = (payee.available.get(currency) ?? 0) + change;
  payee.available.set(currency, available);

  const overdraft = Math.max(0, -available);
  const held = payee.reserves.get(currency);
  const released = (held?.amount ?? 0) - overdraft;
  if (released === 0) return;
  const reserve = held ?? openReserve(world, payee, currency);
  if (overdraft === 0) payee.reserves.delete(currency);
  reserve.amount = overdraft;
  post(world, {
    type: "reserve_transaction",
    category: "connect_reserved_funds",
    source: null,
    amount: released,
    currency,
  });
}

function openReserve(world: World, payee: Payee, currency: string): { amount: number } {
  const reserve = { id: world.newId("reserve"), amount: 0 };
  payee.reserves.set(currency, reserve);
  world.agenda.after(RESERVE_COLLECTED_AFTER_MS, {
    kind: "collectReserve",
    account: payee.account.id,
    currency,
    reserve: reserve.id,
  });
  return reserve;
}

export function collectReserve(world: World, task: TaskOf<"collectReserve">): void {
  const payee = getPayee(world, task.account);
  const reserve = payee.reserves.get(task.currency);
  if (reserve?.id === task.reserve) collectOverdraft(world, payee, task.currency, reserve.amount);
}

export function collectOverdraft(
  world: World,
  payee: Payee,
  currency: string,
  amount: number,
): void {
  if (amount === 0) return;
  const type = "connect_collection_transfer";
  post(world, { type, category: type, source: null, amount: -amount, currency });
  changeAvailable(world, payee, currency, amount);
}

/**
 * Returns what it took, by currency. Pending funds go too, so that the balance stays empty until
 * the next transfer.
 */
export function emptyPayeeBalance(payee: Payee): Map<string, number> {
  const taken = new Map<string, number>();
  for (const [currency, { available, pending }] of payeeFunds(payee)) {
    const amount = Math.max(available, 0) + pending;
    if (amount > 0) taken.set(currency, amount);
    if (available > 0) payee.available.set(currency, 0);
  }
  for (const credit of payee.pending.values()) credit.amount = 0;
  return taken;
}
