import { invalid, StripeRefusal } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import type { Charge, PaymentIntent } from "../core/objects.ts";
import type { TaskOf } from "../core/tasks.ts";
import { DAY_MS } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { pendingCharge } from "../shapes/payments.ts";
import { post } from "./balance.ts";
import { openChargeback } from "./chargebacks.ts";
import { saveForFutureUse } from "./customers.ts";
import { type IntentChanges, requireStatus, UNPAID, updateIntent } from "./intents.ts";
import { creditInvoices, emitInvoicePaymentFailed } from "./invoiceOutcomes.ts";
import { getPaymentMethod, type PaymentMethod } from "./paymentMethods.ts";
import { refundUncaptured } from "./refunds.ts";
import { emitSessionDebitOutcome, markSessionPaid } from "./sessionOutcomes.ts";
import { planSettlement, settlementOf, SETTLEMENT_DAYS } from "./settlements.ts";
import { recordTransfer } from "./transfers.ts";

const BANK_DEBIT_DAYS = 4;

/** 2.9% + 30, in integers so that a half always rounds up. */
const processingFee = (amount: number): number => Math.floor((amount * 29 + 500) / 1000) + 30;

export function confirmIntent(
  world: World,
  intent: PaymentIntent,
  changes: IntentChanges = {},
): Charge {
  requireStatus(intent, "confirm", UNPAID);
  if (!changes.payment_method && !intent.payment_method) {
    throw invalid("You cannot confirm this PaymentIntent because it's missing a payment method.", {
      code: "payment_intent_unexpected_state",
    });
  }
  updateIntent(world, intent, changes);
  const method = getPaymentMethod(world, intent.payment_method);
  const isDeclined = method.type === "card" && method.failure;
  if (!isDeclined) saveForFutureUse(world, intent);
  const charge = world.objects.charges.add(
    pendingCharge(world.newId(method.type === "card" ? "ch" : "py"), intent, method.type),
  );
  intent.latest_charge = charge.id;
  intent.last_payment_error = null;

  if (method.type === "us_bank_account") startBankDebit(world, intent, charge);
  else if (method.failure) {
    fail(world, intent, charge, method.failure);
    const { message, ...codes } = method.failure;
    throw new StripeRefusal(402, message, {
      type: "card_error",
      ...codes,
      charge: charge.id,
      payment_intent: { ...intent },
    });
  } else if (intent.capture_method === "manual") authorize(world, intent, charge);
  else succeed(world, intent, charge, "charge.succeeded");
  return charge;
}

export function captureIntent(
  world: World,
  intent: PaymentIntent,
  amount = intent.amount,
): PaymentIntent {
  requireStatus(intent, "capture", ["requires_capture"]);
  if (amount < 1 || amount > intent.amount) {
    throw invalid(`The amount to capture must be from 1 to ${intent.amount}.`, {
      param: "amount_to_capture",
    });
  }
  const charge = world.objects.charges.get(intent.latest_charge ?? "");
  succeed(world, intent, charge, "charge.captured", amount);
  if (amount < charge.amount) refundUncaptured(world, charge);
  return intent;
}

function startBankDebit(world: World, intent: PaymentIntent, charge: Charge): void {
  intent.status = "processing";
  planSettlement(world, charge, BANK_DEBIT_DAYS + SETTLEMENT_DAYS);
  emit(world, "charge.pending", charge);
  emit(world, "payment_intent.processing", intent);
  world.agenda.after(BANK_DEBIT_DAYS * DAY_MS, { kind: "endBankDebit", charge: charge.id });
}

function paymentOf(world: World, chargeId: string) {
  const { objects } = world;
  const charge = objects.charges.get(chargeId);
  const intent = objects.paymentIntents.get(charge.payment_intent);
  return { charge, intent, method: getPaymentMethod(world, charge.payment_method) };
}

export function endBankDebit(world: World, task: TaskOf<"endBankDebit">): void {
  const { charge, intent, method } = paymentOf(world, task.charge);
  if (method.failure) fail(world, intent, charge, method.failure);
  else succeed(world, intent, charge, "charge.succeeded");
  emitSessionDebitOutcome(world, intent);
}

function authorize(world: World, intent: PaymentIntent, charge: Charge): void {
  charge.status = "succeeded";
  charge.paid = true;
  intent.status = "requires_capture";
  intent.amount_capturable = intent.amount;
  emit(world, "charge.succeeded", charge);
  emit(world, "payment_intent.amount_capturable_updated", intent);
}

function fail(
  world: World,
  intent: PaymentIntent,
  charge: Charge,
  failure: NonNullable<PaymentMethod["failure"]>,
): void {
  charge.status = "failed";
  charge.failure_code = failure.code;
  charge.failure_message = failure.message;
  intent.status = "requires_payment_method";
  intent.payment_method = null;
  intent.last_payment_error = { type: "card_error", charge: charge.id, ...failure };
  emit(world, "charge.failed", charge);
  emit(world, "payment_intent.payment_failed", intent);
  emitInvoicePaymentFailed(world, intent);
}

function succeed(
  world: World,
  intent: PaymentIntent,
  charge: Charge,
  event: "charge.succeeded" | "charge.captured",
  captured = charge.amount,
): void {
  const method = getPaymentMethod(world, charge.payment_method);
  charge.status = "succeeded";
  charge.paid = charge.captured = true;
  charge.amount_captured = intent.amount_received = captured;
  intent.status = "succeeded";
  intent.amount_capturable = 0;
  markSessionPaid(world, intent);
  if (method.type === "card")
    planSettlement(world, charge, method.skipsPending ? 0 : SETTLEMENT_DAYS);

  const lagMs =
    intent.capture_method === "automatic_async" ? world.behaviours.balanceTransactionLagMs : 0;
  if (lagMs === 0) credit(world, intent, charge, method);
  else world.agenda.after(lagMs, { kind: "creditCharge", charge: charge.id });
  emit(world, event, charge);
  emit(world, "payment_intent.succeeded", intent);
  creditInvoices(world, intent);
  if (method.chargedBack) openChargeback(world, charge.id, { reason: "fraudulent" });
}

export function creditCharge(world: World, task: TaskOf<"creditCharge">): void {
  const { charge, intent, method } = paymentOf(world, task.charge);
  credit(world, intent, charge, method);
  emit(world, "charge.updated", charge);
}

function credit(world: World, intent: PaymentIntent, charge: Charge, method: PaymentMethod): void {
  const money = settlementOf(world, charge.id, charge.amount_captured);
  const creditsAll = world.behaviours.uncapturedAmount === "creditedAndRefunded";
  const type = method.type === "card" ? "charge" : "payment";
  charge.balance_transaction = post(world, {
    ...(creditsAll ? settlementOf(world, charge.id, charge.amount) : money),
    type,
    category: "charge",
    source: charge.id,
    fee: processingFee(money.amount),
  }).id;
  if (!intent.transfer_data) return;
  const { amount, currency } = settlementOf(
    world,
    charge.id,
    intent.transfer_data.amount ?? charge.amount_captured,
  );
  charge.transfer = recordTransfer(
    world,
    { amount, currency, destination: intent.transfer_data.destination },
    charge,
  ).id;
}
