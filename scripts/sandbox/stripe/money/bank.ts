import type Stripe from "stripe";
import { requireAmount } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import type { TaskOf } from "../core/tasks.ts";
import { DAY_MS } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { paidPayout, succeededTopup } from "../shapes/bank.ts";
import { availableIn, type BalanceType, insufficientBalance, post } from "./balance.ts";
import { parseCurrency } from "./currencies.ts";
import { availableFrom, type SourceType } from "./sourceTypes.ts";

export function topUp(
  world: World,
  amount: number,
  code: string,
  balanceType?: BalanceType,
): Stripe.Topup {
  requireAmount(amount);
  const currency = parseCurrency(code);
  const topup = world.objects.topups.add(succeededTopup(world.newId("tu"), amount, currency));
  topup.balance_transaction = post(world, {
    type: "topup",
    category: "topup",
    source: topup.id,
    balanceType,
    amount,
    currency,
  }).id;
  emit(world, "topup.succeeded", topup);
  return topup;
}

/** One source type can be overdrawn, and then the total is the lower. */
const availableForPayout = (world: World, currency: string, type: SourceType): number =>
  Math.min(availableFrom(world, currency, type), availableIn(world, currency));

export function payOut(
  world: World,
  amount: number,
  currency: string,
  fields: Partial<Pick<Stripe.Payout, "automatic" | "description" | "metadata">> & {
    source_type?: SourceType;
  } = {},
): Stripe.Payout {
  requireAmount(amount);
  const { source_type: sourceType = "card" } = fields;
  if (availableForPayout(world, currency, sourceType) < amount) throw insufficientBalance();
  const payout = world.objects.payouts.add({
    ...paidPayout(world.newId("po"), amount, currency),
    ...fields,
  });
  payout.balance_transaction = post(world, {
    type: "payout",
    category: "payout",
    source: payout.id,
    sourceType,
    amount: -amount,
    currency,
  }).id;
  world.notPaidOut.delete(currency);
  emit(world, "payout.created", payout);
  emit(world, "payout.paid", payout);
  return payout;
}

export function payOutEverything(world: World, automatic: boolean): Stripe.Payout[] {
  return [...world.funds.keys()].flatMap((currency) =>
    (["card", "bank_account"] as const).flatMap((source_type) => {
      const amount = availableForPayout(world, currency, source_type);
      return amount > 0 ? [payOut(world, amount, currency, { automatic, source_type })] : [];
    }),
  );
}

/** Daily payouts sweep the whole available balance at midnight UTC. */
export function setPayoutSchedule(world: World, interval: "manual" | "daily"): void {
  world.payoutSchedule = { interval };
  world.scheduleVersion++;
  if (interval === "daily") planDailyPayout(world);
}

function planDailyPayout({ agenda, scheduleVersion }: World): void {
  agenda.after(DAY_MS - (Date.now() % DAY_MS), { kind: "dailyPayout", scheduleVersion });
}

export function dailyPayout(world: World, { scheduleVersion }: TaskOf<"dailyPayout">): void {
  if (world.scheduleVersion !== scheduleVersion) return;
  payOutEverything(world, true);
  planDailyPayout(world);
}

/** Stripe sets some of the platform's own funds aside against risk. A negative amount frees them. */
export function reserveFunds(world: World, amount: number, code: string): void {
  const change = { source: null, amount: -amount, currency: parseCurrency(code) };
  post(world, { ...change, type: "reserved_funds", category: "risk_reserved_funds" });
}
