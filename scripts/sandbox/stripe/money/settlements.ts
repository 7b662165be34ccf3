import type { Charge, Settlement } from "../core/objects.ts";
import { DAY_SECONDS, nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";

export const SETTLEMENT_DAYS = 2;

export function planSettlement(world: World, charge: Charge, inDays: number): void {
  const conversion = world.conversions.get(charge.currency) ?? {
    currency: charge.currency,
    rate: 1,
  };
  world.settlements.set(charge.id, {
    ...conversion,
    availableOn: nowSeconds() + inDays * DAY_SECONDS,
  });
}

/** Some part of a charge, in the currency that the charge settles in. */
export function settlementOf(
  world: World,
  chargeId: string,
  amount: number,
): Settlement & { amount: number } {
  const settlement = world.settlements.get(chargeId);
  if (!settlement) throw new Error(`Charge ${chargeId} has no money to settle.`);
  return { ...settlement, amount: Math.round(amount * settlement.rate) };
}
