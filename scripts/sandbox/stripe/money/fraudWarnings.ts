import { invalid } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import type { Charge, FraudWarning } from "../core/objects.ts";
import { nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";

export interface NewFraudWarning {
  /** By default, true unless the charge is disputed or fully refunded. */
  actionable?: boolean;
}

const isActionable = (charge: Charge): boolean => !charge.disputed && !charge.refunded;

export function warnOfFraud(world: World, chargeId: string, params: NewFraudWarning): FraudWarning {
  const charge = world.objects.charges.get(chargeId);
  if (!charge.captured || charge.payment_method_details?.type !== "card") {
    throw invalid(`Charge ${charge.id} took no money from a card, so no issuer can report it.`);
  }
  const warning = world.objects.fraudWarnings.add({
    id: world.newId("issfr"),
    object: "radar.early_fraud_warning",
    actionable: params.actionable ?? isActionable(charge),
    charge: charge.id,
    created: nowSeconds(),
    fraud_type: "made_with_stolen_card",
    livemode: false,
    payment_intent: charge.payment_intent,
  });
  emit(world, "radar.early_fraud_warning.created", warning);
  return warning;
}

/** Call after a refund or a dispute of the charge. */
export function updateFraudWarnings(world: World, charge: Charge): void {
  if (isActionable(charge)) return;
  for (const warning of world.objects.fraudWarnings.where("charge", charge.id)) {
    if (!warning.actionable) continue;
    warning.actionable = false;
    emit(world, "radar.early_fraud_warning.updated", warning);
  }
}
