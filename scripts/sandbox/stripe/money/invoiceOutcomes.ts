// How an invoice follows its payments.
import { emit } from "../core/events.ts";
import type { Invoice, InvoicePayment, PaymentIntent } from "../core/objects.ts";
import { nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { cancelIntent, UNPAID } from "./intents.ts";
import { defaultPaymentOf, invoicePaymentsBy, openPaymentsBy } from "./invoicePayments.ts";

/** Shares what a PaymentIntent received among its invoices, in the order they were attached. */
export function creditInvoices(world: World, intent: PaymentIntent): void {
  for (const row of openPaymentsBy(world, intent)) {
    const invoice = world.objects.invoices.get(row.invoice);
    const amount = Math.min(row.amount_requested, unspentOf(world, intent));
    const wasPaid = invoice.status === "paid";
    markPaymentPaid(world, row, amount);
    creditInvoice(world, invoice, amount);
    if (!wasPaid && invoice.status === "paid") emit(world, "invoice.payment_succeeded", invoice);
  }
}

export const unspentOf = (world: World, intent: PaymentIntent): number =>
  invoicePaymentsBy(world, intent).reduce(
    (left, { amount_paid }) => left - (amount_paid ?? 0),
    intent.amount_received,
  );

export function markPaymentPaid(world: World, row: InvoicePayment, amount: number): void {
  row.status = "paid";
  row.amount_paid = amount;
  row.status_transitions = { canceled_at: null, paid_at: nowSeconds() };
  emit(world, "invoice_payment.paid", row);
}

export function creditInvoice(world: World, invoice: Invoice, amount: number): void {
  const excess = Math.max(0, amount - invoice.amount_remaining);
  invoice.amount_paid += amount;
  invoice.amount_remaining -= amount - excess;
  invoice.amount_overpaid += excess;
  world.objects.customers.get(invoice.customer).balance -= excess;
  syncDefaultPayment(world, invoice);

  if (invoice.amount_remaining === 0 && invoice.status !== "paid") {
    invoice.status = "paid";
    invoice.status_transitions = { ...invoice.status_transitions, paid_at: nowSeconds() };
    emit(world, "invoice.paid", invoice);
  }
  if (excess > 0) emit(world, "invoice.overpaid", invoice);
}

/** The default payment asks for what remains, and is cancelled when nothing does. */
function syncDefaultPayment(world: World, invoice: Invoice): void {
  const open = defaultPaymentOf(world, invoice);
  if (!open || !UNPAID.includes(open.intent.status)) return;
  if (invoice.amount_remaining === 0) cancelIntent(world, open.intent, "duplicate");
  else open.row.amount_requested = open.intent.amount = invoice.amount_remaining;
}

export function emitInvoicePaymentFailed(world: World, intent: PaymentIntent): void {
  for (const { invoice } of openPaymentsBy(world, intent))
    emit(world, "invoice.payment_failed", world.objects.invoices.get(invoice));
}
