import { invalid, requireAmount } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import type { Charge, Refund } from "../core/objects.ts";
import { DAY_SECONDS, nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { post } from "./balance.ts";
import { updateFraudWarnings } from "./fraudWarnings.ts";
import { startRefund } from "./refundOutcomes.ts";
import { settlementOf } from "./settlements.ts";

const BANK_REFUND_WINDOW_SECONDS = 180 * DAY_SECONDS;

export interface NewRefund {
  charge?: string;
  payment_intent?: string;
  amount?: number;
  reason?: "duplicate" | "fraudulent" | "requested_by_customer";
  metadata?: Record<string, string>;
}

/** Whether a chargeback on it is open or lost. An inquiry does not count. */
export const isChargedBack = (world: World, charge: Charge): boolean =>
  world.objects.disputes
    .where("charge", charge.id)
    .some((dispute) => !dispute.is_charge_refundable);

export function createRefund(world: World, params: NewRefund): Refund {
  const charge = chargeToRefund(world, params);
  const isCard = charge.payment_method_details?.type === "card";
  if (charge.refunded)
    throw invalid(`Charge ${charge.id} has already been refunded.`, {
      code: "charge_already_refunded",
    });
  if (isChargedBack(world, charge)) {
    throw invalid(`Charge ${charge.id} has been charged back; cannot issue a refund.`, {
      code: "charge_disputed",
    });
  }
  if (!isCard && nowSeconds() > charge.created + BANK_REFUND_WINDOW_SECONDS) {
    throw invalid("A bank debit cannot be refunded after 180 days.", {
      code: "charge_not_refundable",
    });
  }
  const remainder = unrefunded(world, charge);
  const amount = params.amount ?? remainder;
  requireAmount(amount);
  if (amount > remainder) {
    throw invalid(
      `Refund amount (${amount}) is greater than unrefunded amount on charge (${remainder}).`,
      { param: "amount" },
    );
  }

  const refund = addRefund(world, charge, amount, params);
  charge.refunded = amount === remainder;
  startRefund(world, refund, charge);
  updateFraudWarnings(world, charge);
  return refund;
}

export function unrefunded({ behaviours }: World, charge: Charge): number {
  const refundsRest = behaviours.uncapturedAmount !== "released";
  return (refundsRest ? charge.amount : charge.amount_captured) - charge.amount_refunded;
}

/** The rest of a partial capture. It never waits for funds, since it returns what was never taken. */
export function refundUncaptured(world: World, charge: Charge): void {
  const { uncapturedAmount } = world.behaviours;
  if (uncapturedAmount === "released") return;
  const refund = addRefund(world, charge, charge.amount - charge.amount_captured, {});
  refund.status = "succeeded";
  if (uncapturedAmount === "creditedAndRefunded") {
    const money = settlementOf(world, charge.id, refund.amount);
    refund.balance_transaction = post(world, {
      ...money,
      amount: -money.amount,
      type: "refund",
      category: "partial_capture_reversal",
      source: refund.id,
    }).id;
  }
  emit(world, "refund.created", refund);
  emit(world, "charge.refunded", charge);
}

function addRefund(world: World, charge: Charge, amount: number, params: NewRefund): Refund {
  charge.amount_refunded += amount;
  return world.objects.refunds.add({
    id: world.newId(charge.payment_method_details?.type === "card" ? "re" : "pyr"),
    object: "refund",
    amount,
    application: null,
    balance_transaction: null,
    charge: charge.id,
    created: nowSeconds(),
    currency: charge.currency,
    customer: null,
    customer_account: null,
    metadata: params.metadata ?? {},
    payment_intent: charge.payment_intent,
    payment_method: charge.payment_method,
    reason: params.reason ?? null,
    receipt_number: null,
    source_transfer_reversal: null,
    status: "pending",
    transfer_reversal: null,
  });
}

function chargeToRefund({ objects }: World, params: NewRefund): Charge {
  const intent =
    params.payment_intent === undefined
      ? undefined
      : objects.paymentIntents.get(params.payment_intent, "payment_intent");
  if (params.charge === undefined && !intent) {
    throw invalid(
      "One of the following params should be provided for this request: payment_intent or charge.",
    );
  }
  const charge =
    params.charge === undefined
      ? objects.charges.find(intent?.latest_charge)
      : objects.charges.get(params.charge, "charge");
  if (!charge?.captured)
    throw invalid("This payment does not have a successful, captured charge to refund.");
  if (intent && charge.payment_intent !== intent.id) {
    throw invalid(`Charge ${charge.id} does not belong to PaymentIntent ${intent.id}.`, {
      param: "charge",
    });
  }
  return charge;
}
