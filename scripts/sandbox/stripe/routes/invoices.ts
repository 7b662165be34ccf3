import { z } from "zod";
import { invalid } from "../core/errors.ts";
import { datedPageParams, page } from "../http/paging.ts";
import { boolean, currency, integer, metadata, text } from "../http/params.ts";
import { attachPayment, payInvoice, payOutOfBand } from "../money/invoiceCollection.ts";
import {
  addItem,
  createInvoice,
  finalizeInvoice,
  markUncollectible,
  voidInvoice,
} from "../money/invoices.ts";
import { type Context, noParams, retrieve, route } from "./route.ts";

const createParams = z
  .strictObject({ currency, description: text, metadata })
  .partial()
  .extend({ customer: text });

/** There are no pending items, so each names its draft. */
const itemParams = createParams.extend({ invoice: text, amount: integer });

const listParams = datedPageParams
  .extend({
    customer: text,
    subscription: text,
    status: z.enum(["draft", "open", "paid", "uncollectible", "void"]),
  })
  .partial();

const payParams = z.strictObject({ paid_out_of_band: boolean, payment_method: text }).partial();

const paymentListParams = datedPageParams
  .extend({
    invoice: text,
    payment: z.strictObject({
      type: z.enum(["payment_intent", "payment_record"]),
      payment_intent: text.optional(),
      payment_record: text.optional(),
    }),
    status: z.enum(["canceled", "open", "paid"]),
  })
  .partial();

const invoiceOf = ({ world, id }: Context) => world.objects.invoices.get(id);

const matches = (wanted: string | undefined, value: unknown) => !wanted || value === wanted;

export const invoiceRoutes = [
  route("POST /v1/invoices", "invoice", createParams, ({ world }, params) =>
    createInvoice(world, params),
  ),
  route("POST /v1/invoiceitems", "other", itemParams, ({ world }, params) => {
    const { invoice: id, customer, currency, ...item } = params;
    const invoice = world.objects.invoices.get(id, "invoice");
    if (customer !== invoice.customer || !matches(currency?.toLowerCase(), invoice.currency))
      throw invalid("An item must have its invoice's customer and currency.", { param: "invoice" });
    return addItem(world, invoice, item);
  }),
  retrieve("/v1/invoices", "invoice", "invoices"),
  route("GET /v1/invoices", { data: "invoice" }, listParams, ({ world, path }, params) => {
    const { invoices } = world.objects;
    return page(path, params, {
      items: invoices.all,
      cursors: invoices,
      keep: ({ customer, status, parent }) =>
        matches(params.customer, customer) &&
        matches(params.status, status) &&
        matches(params.subscription, parent?.subscription_details?.subscription),
    });
  }),
  route("POST /v1/invoices/:id/finalize", "invoice", noParams, (context) =>
    finalizeInvoice(context.world, invoiceOf(context)),
  ),
  route("POST /v1/invoices/:id/pay", "invoice", payParams, (context, params) =>
    params.paid_out_of_band
      ? payOutOfBand(context.world, invoiceOf(context))
      : payInvoice(context.world, invoiceOf(context), params.payment_method),
  ),
  route(
    "POST /v1/invoices/:id/attach_payment",
    "invoice",
    z.strictObject({ payment_intent: text }),
    (context, { payment_intent: id }) => {
      const { world } = context;
      return attachPayment(
        world,
        invoiceOf(context),
        world.objects.paymentIntents.get(id, "payment_intent"),
      );
    },
  ),
  route("POST /v1/invoices/:id/void", "invoice", noParams, (context) =>
    voidInvoice(context.world, invoiceOf(context)),
  ),
  route("POST /v1/invoices/:id/mark_uncollectible", "invoice", noParams, (context) =>
    markUncollectible(context.world, invoiceOf(context)),
  ),

  retrieve("/v1/invoice_payments", "invoice_payment", "invoicePayments"),
  route(
    "GET /v1/invoice_payments",
    { data: "invoice_payment" },
    paymentListParams,
    ({ world, path }, params) => {
      const { invoices, invoicePayments } = world.objects;
      const invoice = params.invoice && invoices.get(params.invoice, "invoice").id;
      const fields = ["type", "payment_intent", "payment_record"] as const;
      return page(path, params, {
        items: invoicePayments.filteredBy("invoice", invoice) ?? invoicePayments.all,
        cursors: invoicePayments,
        keep: ({ status, payment }) =>
          matches(params.status, status) &&
          fields.every((field) => matches(params.payment?.[field], payment[field])),
      });
    },
  ),
];
