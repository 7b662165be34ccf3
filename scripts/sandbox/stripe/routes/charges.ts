import { z } from "zod";
import type { Collection, Stored } from "../core/collection.ts";
import { datedPageParams, page } from "../http/paging.ts";
import { amount, metadata, text } from "../http/params.ts";
import { createRefund } from "../money/refunds.ts";
import { type Context, retrieve, route } from "./route.ts";

const chargeListParams = datedPageParams.extend({
  payment_intent: text.optional(),
  transfer_group: text.optional(),
});
const byPaymentParams = datedPageParams.extend({
  charge: text.optional(),
  payment_intent: text.optional(),
});

const refundParams = z
  .strictObject({
    charge: text,
    payment_intent: text,
    amount,
    metadata,
    reason: z.enum(["duplicate", "fraudulent", "requested_by_customer"]),
  })
  .partial();

function listByPayment<T extends Stored & { charge: string; payment_intent: string }>(
  { world, path }: Context,
  params: z.infer<typeof byPaymentParams>,
  collection: Collection<T, "charge" | "payment_intent">,
) {
  const { charge, payment_intent: intent } = params;
  if (charge) world.objects.charges.get(charge, "charge");
  if (intent) world.objects.paymentIntents.get(intent, "payment_intent");
  return page(path, params, {
    items:
      collection.filteredBy("charge", charge) ??
      collection.filteredBy("payment_intent", intent) ??
      collection.all,
    cursors: collection,
    keep: (item) => !intent || item.payment_intent === intent,
  });
}

export const chargeRoutes = [
  retrieve("/v1/charges", "charge", "charges"),
  route("GET /v1/charges", { data: "charge" }, chargeListParams, ({ world, path }, params) => {
    const { charges } = world.objects;
    return page(path, params, {
      items: charges.filteredBy("payment_intent", params.payment_intent) ?? charges.all,
      cursors: charges,
      keep: (charge) => !params.transfer_group || charge.transfer_group === params.transfer_group,
    });
  }),

  route("POST /v1/refunds", "refund", refundParams, ({ world }, params) =>
    createRefund(world, params),
  ),
  retrieve("/v1/refunds", "refund", "refunds"),
  route("GET /v1/refunds", { data: "refund" }, byPaymentParams, (context, params) =>
    listByPayment(context, params, context.world.objects.refunds),
  ),

  retrieve("/v1/disputes", "dispute", "disputes"),
  route("GET /v1/disputes", { data: "dispute" }, byPaymentParams, (context, params) =>
    listByPayment(context, params, context.world.objects.disputes),
  ),
];
