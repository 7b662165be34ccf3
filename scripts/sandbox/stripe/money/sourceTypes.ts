import type { Funds } from "../core/objects.ts";
import type { World } from "../core/world.ts";
import { getPaymentMethod } from "./paymentMethods.ts";

/** Stripe splits the payments balance by these. A transfer or payout draws on one of them. */
export const SOURCE_TYPES = ["card", "bank_account", "fpx"] as const;
export type SourceType = (typeof SOURCE_TYPES)[number];

/** Where the money of a charge goes, and that of its refunds and chargebacks. */
export function sourceTypeOf(world: World, id: string | null): SourceType {
  const { objects, behaviours } = world;
  const onCharge = objects.refunds.find(id) ?? objects.disputes.find(id);
  const charge = objects.charges.find(onCharge?.charge ?? id);
  const isBankDebit = charge && getPaymentMethod(world, charge.payment_method).type !== "card";
  return isBankDebit ? behaviours.bankDebitSourceType : "card";
}

/** One side of a currency's balance, by source type. Stripe leaves out a type never used. */
export function bySourceType(
  world: World,
  currency: string,
  side: keyof Funds,
): Partial<Record<SourceType, number>> {
  const total = world.funds.get(currency)?.[side] ?? 0;
  const bank = world.bankAccount.funds.get(currency)?.[side];
  return bank === undefined ? { card: total } : { card: total - bank, bank_account: bank };
}

export const availableFrom = (world: World, currency: string, type: SourceType): number =>
  bySourceType(world, currency, "available")[type] ?? 0;
