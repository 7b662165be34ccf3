import type Stripe from "stripe";
import * as z from "zod";
import { all, pages, read, valueOrNull } from "./core";
import { maybe, reference } from "./shapes";

const invoice = z.object({
  object: z.literal("invoice"),
  id: z.string(),
  status: maybe(z.string()),
  total: z.int(),
  /** The total, with the customer's balance applied. */
  amount_due: z.int(),
  /** It includes what was paid outside Stripe. */
  amount_paid: z.int(),
  /** Negative for a credit. */
  starting_balance: z.int(),
});

export type Invoice = z.output<typeof invoice>;

const invoicePayment = z
  .object({
    id: z.string(),
    invoice: reference,
    amount_paid: maybe(z.int()),
    payment: z.object({ payment_intent: maybe(reference), charge: maybe(reference) }),
  })
  .transform(({ id, invoice, amount_paid = 0, payment }) => ({
    id,
    invoiceId: invoice,
    /** The part of the payment that went to this invoice. */
    amount: amount_paid,
    paymentIntentId: payment.payment_intent,
    /** Only for a charge that has no PaymentIntent. */
    chargeId: payment.charge,
  }));

export type InvoicePayment = z.output<typeof invoicePayment>;

/** Null if Stripe has no such id. */
export async function readInvoice(invoiceId: string): Promise<Invoice | null> {
  return valueOrNull(await read(invoice, (stripe) => stripe.invoices.retrieve(invoiceId)));
}

/** Oldest first. An open or a cancelled payment has paid nothing, and is left out. */
export async function listPaidInvoicePayments(
  filter: Pick<Stripe.InvoicePaymentListParams, "invoice" | "payment">,
): Promise<InvoicePayment[]> {
  const list = pages(invoicePayment, (stripe, page) =>
    stripe.invoicePayments.list({ ...filter, status: "paid", ...page }),
  );
  return (await all(list)).reverse();
}
