import { invalid } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import { mergeMetadata } from "../core/metadata.ts";
import type { PaymentIntent } from "../core/objects.ts";
import { nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { blankIntent } from "../shapes/payments.ts";
import { getPayee } from "./accounts.ts";
import { parseCurrency, requireChargeable } from "./currencies.ts";
import { requireOwner } from "./customers.ts";
import { cancelInvoicePayments } from "./invoicePayments.ts";
import { getPaymentMethod } from "./paymentMethods.ts";
import { requireTransfersCapability } from "./transfers.ts";

export type IntentChanges = Partial<
  Pick<
    PaymentIntent,
    | "amount"
    | "currency"
    | "customer"
    | "setup_future_usage"
    | "description"
    | "metadata"
    | "receipt_email"
    | "transfer_group"
    | "payment_method"
    | "capture_method"
    | "allowed_payment_method_types"
    | "automatic_payment_methods"
    | "transfer_data"
  >
>;
export type NewIntent = IntentChanges & { amount: number; currency: string };

export const UNPAID = ["requires_payment_method", "requires_confirmation", "requires_action"];

export function requireStatus(intent: PaymentIntent, verb: string, allowed: string[]): void {
  if (allowed.includes(intent.status)) return;
  throw invalid(
    `You cannot ${verb} this PaymentIntent because it has a status of ${intent.status}.`,
    {
      code: "payment_intent_unexpected_state",
      payment_intent: { ...intent },
    },
  );
}

export function createIntent(world: World, params: NewIntent): PaymentIntent {
  const blank = blankIntent(world.newId("pi"), params.amount, parseCurrency(params.currency));
  const intent = world.objects.paymentIntents.add(withChanges(world, blank, params));
  emit(world, "payment_intent.created", intent);
  return intent;
}

/** These can be changed at any time. */
export const isOnlyLabels = (changes: IntentChanges): boolean =>
  Object.keys(changes).every((field) =>
    ["description", "metadata", "receipt_email"].includes(field),
  );

export function updateIntent(
  world: World,
  intent: PaymentIntent,
  changes: IntentChanges,
): PaymentIntent {
  if (!isOnlyLabels(changes)) requireStatus(intent, "update", UNPAID);
  return Object.assign(intent, withChanges(world, intent, changes));
}

export function cancelIntent(
  world: World,
  intent: PaymentIntent,
  reason: PaymentIntent["cancellation_reason"],
): PaymentIntent {
  requireStatus(intent, "cancel", [...UNPAID, "requires_capture"]);
  intent.status = "canceled";
  intent.canceled_at = nowSeconds();
  intent.cancellation_reason = reason;
  intent.amount_capturable = 0;
  cancelInvoicePayments(world, intent);
  emit(world, "payment_intent.canceled", intent);
  return intent;
}

/** Works on a copy, so that a refusal changes nothing. */
export function withChanges(
  world: World,
  intent: PaymentIntent,
  changes: IntentChanges,
): PaymentIntent {
  const metadata = mergeMetadata(intent.metadata, changes.metadata);
  const next = { ...intent, ...changes, metadata };
  next.currency = parseCurrency(next.currency);
  requireChargeable(next.amount, next.currency);
  next.payment_method_types = next.allowed_payment_method_types ?? next.payment_method_types;
  if (changes.transfer_data) {
    requireTransfersCapability(
      world,
      getPayee(world, changes.transfer_data.destination, "transfer_data[destination]"),
    );
  }
  if ((next.transfer_data?.amount ?? 0) > next.amount) {
    throw invalid("The transfer cannot be larger than the payment.", {
      param: "transfer_data[amount]",
    });
  }
  if (changes.customer) world.objects.customers.get(changes.customer, "customer");
  requireOwner(world, next);
  if (changes.payment_method) {
    const { type } = getPaymentMethod(world, changes.payment_method);
    if (!next.payment_method_types.includes(type)) {
      throw invalid(`The PaymentMethod provided (${type}) is not allowed for this PaymentIntent.`, {
        param: "payment_method",
      });
    }
    next.status = "requires_confirmation";
    next.next_action = null;
  }
  return next;
}
