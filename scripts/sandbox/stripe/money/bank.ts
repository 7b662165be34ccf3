import type Stripe from "stripe";
import { requireAmount } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import { DAY_MS } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { paidPayout, succeededTopup } from "../shapes/bank.ts";
import { availableIn, insufficientBalance, post } from "./balance.ts";
import { parseCurrency } from "./currencies.ts";

export function topUp(world: World, amount: number, code: string): Stripe.Topup {
  requireAmount(amount);
  const currency = parseCurrency(code);
  const topup = world.objects.topups.add(succeededTopup(world.newId("tu"), amount, currency));
  topup.balance_transaction = post(world, {
    type: "topup",
    category: "topup",
    source: topup.id,
    amount,
    currency,
  }).id;
  emit(world, "topup.succeeded", topup);
  return topup;
}

export function payOut(
  world: World,
  amount: number,
  currency: string,
  fields: Partial<Pick<Stripe.Payout, "automatic" | "description" | "metadata">> = {},
): Stripe.Payout {
  requireAmount(amount);
  if (availableIn(world, currency) < amount) throw insufficientBalance();
  const payout = world.objects.payouts.add({
    ...paidPayout(world.newId("po"), amount, currency),
    ...fields,
  });
  payout.balance_transaction = post(world, {
    type: "payout",
    category: "payout",
    source: payout.id,
    amount: -amount,
    currency,
  }).id;
  world.notPaidOut.delete(currency);
  emit(world, "payout.created", payout);
  emit(world, "payout.paid", payout);
  return payout;
}

export function payOutEverything(world: World, automatic: boolean): Stripe.Payout[] {
  return [...world.funds]
    .filter(([, { available }]) => available > 0)
    .map(([currency, { available }]) => payOut(world, available, currency, { automatic }));
}

/** Daily payouts sweep the whole available balance at midnight UTC. */
export function setPayoutSchedule(world: World, interval: "manual" | "daily"): void {
  const schedule = { interval };
  world.payoutSchedule = schedule;
  function sweepAtMidnight(): void {
    world.agenda.after(DAY_MS - (Date.now() % DAY_MS), () => {
      if (world.payoutSchedule !== schedule) return;
      payOutEverything(world, true);
      sweepAtMidnight();
    });
  }
  if (interval === "daily") sweepAtMidnight();
}
