// The three ways to pay an invoice.
import { invalid } from "../core/errors.ts";
import type { Invoice, PaymentIntent } from "../core/objects.ts";
import type { World } from "../core/world.ts";
import { openInvoicePayment } from "../shapes/invoices.ts";
import { confirmIntent } from "./charges.ts";
import { creditInvoice, creditInvoices, markPaymentPaid, unspentOf } from "./invoiceOutcomes.ts";
import { addIntentPayment, defaultPaymentOf, invoicePaymentsBy } from "./invoicePayments.ts";
import { finalizeInvoice, requireCollectable } from "./invoices.ts";

/** Paying a draft finalizes it first, which is enough if nothing is due. */
function needsPayment(world: World, invoice: Invoice): boolean {
  if (invoice.status === "draft" && finalizeInvoice(world, invoice).status === "paid") return false;
  requireCollectable(world, invoice, "pay");
  return true;
}

/** Confirms the default payment. A decline throws, and leaves the invoice open. */
export function payInvoice(world: World, invoice: Invoice, method?: string): Invoice {
  const open = needsPayment(world, invoice) && defaultPaymentOf(world, invoice);
  if (!open) return invoice;
  if (!method) {
    throw invalid("There is no `default_payment_method` set on this Customer or Invoice.", {
      param: "payment_method",
    });
  }
  invoice.attempted = true;
  // Stripe counts later tries only if they are automatic.
  invoice.attempt_count = 1;
  confirmIntent(world, open.intent, { payment_method: method });
  return invoice;
}

export function payOutOfBand(world: World, invoice: Invoice): Invoice {
  if (!needsPayment(world, invoice)) return invoice;
  const amount = invoice.amount_remaining;
  if (world.behaviours.outOfBandPaymentListed) {
    const payment = { type: "payment_record", payment_record: world.newId("pr") };
    const row = openInvoicePayment(world.newId("inpay"), invoice, payment);
    markPaymentPaid(world, world.objects.invoicePayments.add(row), amount);
  }
  invoice.amount_paid_off_stripe = amount;
  creditInvoice(world, invoice, amount);
  return invoice;
}

export function attachPayment(world: World, invoice: Invoice, intent: PaymentIntent): Invoice {
  requireCollectable(world, invoice, "attach a payment to");
  const obstacle = whyNotAttachable(world, invoice, intent);
  if (obstacle)
    throw invalid(`The PaymentIntent ${intent.id} ${obstacle}.`, { param: "payment_intent" });
  addIntentPayment(world, invoice, intent, { isDefault: false });
  if (intent.status === "succeeded") creditInvoices(world, intent);
  return invoice;
}

function whyNotAttachable(
  world: World,
  invoice: Invoice,
  intent: PaymentIntent,
): string | undefined {
  const rows = invoicePaymentsBy(world, intent);
  if (intent.status === "canceled") return "is canceled";
  if (intent.currency !== invoice.currency) return "is not in the invoice's currency";
  if (intent.customer !== invoice.customer) return "is not for the invoice's customer";
  if (rows.some((row) => row.is_default || row.invoice === invoice.id))
    return "is already attached to an invoice";
  if (intent.status === "succeeded" && unspentOf(world, intent) === 0)
    return "has already been applied in full";
  return undefined;
}
