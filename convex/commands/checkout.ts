import * as z from "zod";
import type { ActionCtx, QueryCtx } from "../_generated/server";
import type { Caller } from "../auth/caller";
import { fieldOf } from "../flows/adoptPayment";
import {
  attachPayment,
  checkoutFacts,
  getPayment,
  isAdopting,
  planCheckout,
} from "../flows/checkout";
import { holdIfUnclaimed } from "../flows/outsidePayment";
import { readAgain } from "../flows/syncPayment";
import { env } from "../lib/env";
import { refuse } from "../lib/errors";
import * as fields from "../lib/fields";
import { LIMITS } from "../lib/limits";
import { sum } from "../lib/money";
import * as reply from "../lib/replyFields";
import { withStaffAlert } from "../notify/incidents/stripeAlerts";
import { unreserved } from "../obligations/debts";
import { paidAheadFor } from "../obligations/paidAhead";
import { ordersOfCheckout, saveCheckout, totalOfOrders } from "../orders/checkouts";
import { findOrder, orderAt, orderSubject, requireSide, type Order } from "../orders/records";
import { paymentIdOf, type PaymentIds } from "../payments/records";
import type { Payment } from "../stripe/charges";
import { actionCommand } from "./actionCommand";

// The story behind both of these is in flows/checkout.ts.

const adoptionArgs = {
  paymentIntentId: fields
    .omittable(fields.stripeId("pi"))
    .describe("A PaymentIntent from your own checkout, to adopt."),
  checkoutSessionId: fields
    .omittable(fields.stripeId("cs"))
    .describe("A Checkout Session to adopt in place of a PaymentIntent, open or paid."),
};

export const payableView = reply.object(
  "Payable",
  "What a page needs to collect a payment with Stripe.js.",
  {
    paymentIntentId: reply
      .text(
        "Stripe's id for the PaymentIntent. Null until someone tries to pay a Checkout Session.",
      )
      .nullable(),
    clientSecret: reply
      .text("The PaymentIntent's client secret, or null if there is none to give.")
      .nullable(),
    publishableKey: reply.text("The platform's publishable key at Stripe."),
    paymentStatus: reply.text("The PaymentIntent's status at Stripe."),
  },
);

/** Reads the payment again, unless it is the one that this request has just read or made. */
export async function viewPayable(
  ctx: ActionCtx,
  ids: PaymentIds,
  prepared?: { payment: Payment; secret?: string },
): Promise<z.infer<typeof payableView>> {
  const { payment, clientSecret } =
    prepared && paymentIdOf(prepared.payment) === paymentIdOf(ids)
      ? { payment: prepared.payment, clientSecret: prepared.secret ?? null }
      : await withStaffAlert(ctx, "read a payment", () => readAgain(ids));
  return {
    paymentIntentId: payment.paymentIntentId ?? null,
    clientSecret,
    publishableKey: env().STRIPE_PUBLISHABLE_KEY,
    paymentStatus: payment.status,
  };
}

function requireCustomer(order: Order, caller: Caller): void {
  if (requireSide(order, caller) !== "customer")
    refuse("forbidden.wrong_actor", "Only the customer can pay for this order.", "actor");
}

function requireMayAdopt(ids: PaymentIds, caller: Caller): void {
  if (ids.paymentIntentId && ids.checkoutSessionId) {
    refuse(
      "invalid_input.conflicting_fields",
      "checkoutSessionId cannot be given together with paymentIntentId.",
      "checkoutSessionId",
    );
  }
  // Only the marketplace knows what a payment was for.
  if (isAdopting(ids) && !caller.keyScope)
    refuse("forbidden.key_required", "Only an API key can adopt a payment.", fieldOf(ids));
}

async function holdAdopted(ctx: ActionCtx, ids: PaymentIds, caller: Caller): Promise<void> {
  if (isAdopting(ids) && caller.keyScope) await holdIfUnclaimed(ctx, ids);
}

async function requireAlreadyPaid(
  ctx: QueryCtx,
  order: Order,
  ids: PaymentIds,
  amount: number,
): Promise<void> {
  const { imported, pricing, currency } = order;
  const complain = (problem: string): never =>
    refuse("invalid_input.bad_value", `alreadyPaid ${problem}.`, "alreadyPaid");
  if (!imported || !isAdopting(ids))
    complain("is only for an imported order that adopts its payment");
  if (amount > pricing.providerNet)
    complain(`must be at most the provider's share of ${pricing.providerNet}`);
  const ahead = sum(await paidAheadFor(ctx, order), unreserved);
  if (amount + ahead > pricing.providerNet)
    complain(
      `must leave out the ${ahead} that Holdback itself sent for this order before a restore`,
    );
  fields.requireMultiple(amount, currency, "alreadyPaid");
}

export const start = actionCommand({
  name: "checkout",
  who: "orderActor",
  summary: "Get the order's one PaymentIntent, or adopt a payment from your own checkout.",
  args: {
    id: fields.id,
    ...adoptionArgs,
    alreadyPaid: fields
      .omittable(fields.amountOrZero)
      .describe("Of an imported order: what its provider has had."),
  },
  returns: payableView,
  facts: checkoutFacts,

  check: async (ctx, { id, alreadyPaid, ...adopting }, caller) => {
    requireMayAdopt(adopting, caller);
    const order = await orderAt(ctx, id);
    requireCustomer(order, caller);
    if (alreadyPaid !== undefined) await requireAlreadyPaid(ctx, order, adopting, alreadyPaid);
    return planCheckout(ctx, { subject: orderSubject(order), orders: [order] }, caller);
  },
  prepare: (ctx, plan, adopting) => getPayment(ctx, plan, adopting),
  commit: async (ctx, { id, alreadyPaid }, _caller, facts) => {
    const order = await orderAt(ctx, id);
    const purchase = { subject: orderSubject(order), orders: [order] };
    const { paymentIntentId, checkoutSessionId } = await attachPayment(
      ctx,
      purchase,
      facts,
      alreadyPaid,
    );
    return { paymentIntentId, checkoutSessionId };
  },
  afterRefusal: holdAdopted,
  canRereadSecret: true,
  addSecret: (ctx, ids, prepared) => viewPayable(ctx, ids, prepared),
});

export const put = actionCommand({
  name: "cart",
  who: "person",
  summary: "Get one PaymentIntent for several of a customer's orders, or adopt a payment for them.",
  args: {
    id: fields.id,
    orders: z
      .array(fields.id)
      .min(1, "must list at least one")
      .max(LIMITS.ordersPerCheckout, `must list at most ${LIMITS.ordersPerCheckout}`)
      .describe("Your ids for the orders. They must have one customer and one currency."),
    ...adoptionArgs,
  },
  returns: reply.named(
    "PayableCheckout",
    "What a page needs to collect one payment for several orders.",
    payableView.extend({
      id: reply.text("Your id for the checkout."),
      total: reply.amount("What its orders come to."),
    }),
  ),
  facts: checkoutFacts,

  check: async (ctx, { id, orders: orderIds, ...adopting }, caller) => {
    requireMayAdopt(adopting, caller);
    // First, so that a refusal tells a stranger nothing about other people's orders.
    const first = await findOrder(ctx, orderIds[0]!);
    if (first && !caller.keyScope) requireCustomer(first, caller);
    const orders = await ordersOfCheckout(ctx, id, orderIds);
    requireCustomer(orders[0]!, caller);
    return planCheckout(ctx, { subject: { kind: "checkout", id }, orders }, caller);
  },
  prepare: (ctx, plan, adopting) => getPayment(ctx, plan, adopting),
  commit: async (ctx, { id, orders: orderIds }, _caller, facts) => {
    const orders = await ordersOfCheckout(ctx, id, orderIds);
    const charge = await attachPayment(ctx, { subject: { kind: "checkout", id }, orders }, facts);
    await saveCheckout(ctx, id, orders, charge);
    const { paymentIntentId, checkoutSessionId } = charge;
    return { id, total: totalOfOrders(orders), paymentIntentId, checkoutSessionId };
  },
  afterRefusal: holdAdopted,
  canRereadSecret: true,
  addSecret: async (ctx, { id, total, ...ids }, prepared) => ({
    id,
    total,
    ...(await viewPayable(ctx, ids, prepared)),
  }),
});
