import { v } from "convex/values";
import type { QueryCtx } from "../_generated/server";
import type { Caller } from "../auth/caller";
import { adoptPayment } from "../flows/adoptPayment";
import { returnPayment } from "../flows/returnPayment";
import { applyStripePayment } from "../flows/syncPayment";
import { fingerprintOf } from "../idempotency/requests";
import { refuse } from "../lib/errors";
import * as fields from "../lib/fields";
import * as reply from "../lib/replyFields";
import { withStaffAlert } from "../notify/incidents/stripeAlerts";
import { orderAt, requireSide, type Order } from "../orders/records";
import { addTip, cancelTip, portionOfTip, priceTip, tipNamed, tipSubject } from "../orders/tips";
import { orderView, viewOrder } from "../orders/view";
import { loadParty } from "../parties/records";
import { paymentIdOf } from "../payments/records";
import { createPayment, paymentValidator } from "../stripe/charges";
import { valueOf } from "../stripe/core";
import { actionCommand } from "./actionCommand";
import { payableView, viewPayable } from "./checkout";
import { command } from "./pipeline";

const tipArgs = { id: fields.id, tipId: fields.id };

async function orderOfCustomer(ctx: QueryCtx, id: string, caller: Caller): Promise<Order> {
  const order = await orderAt(ctx, id);
  if (requireSide(order, caller) !== "customer")
    refuse("forbidden.wrong_actor", "Only the customer can tip.", "actor");
  return order;
}

export const put = actionCommand({
  name: "tip",
  who: "orderActor",
  summary: "Get a PaymentIntent for a tip. It goes to the provider once it is paid.",
  args: {
    ...tipArgs,
    amount: fields.amount.describe(
      "The tip, before the customer's fee. At most the order's `tipRoom`.",
    ),
  },
  returns: reply.named(
    "PayableTip",
    "What a page needs to collect a tip.",
    payableView.extend({ total: reply.amount("The tip with the customer's fee.") }),
  ),
  facts: v.object({ payment: paymentValidator }),
  idempotency: {
    naturalKey: async (ctx, { id, tipId, amount }, caller) => {
      await orderOfCustomer(ctx, id, caller);
      return { key: ["tip", id, tipId], terms: amount };
    },
    conflict: ({ tipId }) =>
      refuse(
        "already_exists.different_terms",
        `The tip "${tipId}" already exists, with another amount.`,
      ),
    current: async (ctx, { id, tipId }) => {
      const { paymentIntentId, total } = await tipNamed(ctx, await orderAt(ctx, id), tipId);
      return { paymentIntentId, total };
    },
  },

  check: async (ctx, { id, tipId, amount }) => {
    const order = await orderAt(ctx, id);
    const { total } = await priceTip(ctx, order, amount);
    const { stripeCustomerId: customer } = await loadParty(ctx, order.customerId);
    const subject = { kind: "tip", id: tipId } as const;
    return {
      subject,
      amount: total,
      currency: order.currency,
      transferGroup: `tip_${order._id}`,
      customer,
    };
  },
  prepare: async (ctx, request) => {
    const key = `tip-${await fingerprintOf(request)}`;
    const { payment, clientSecret } = await withStaffAlert(ctx, "create a payment", async () =>
      valueOf(await createPayment(ctx, request, key)),
    );
    return { payment, secret: clientSecret ?? undefined };
  },
  commit: async (ctx, { id, tipId, amount }, _caller, { payment }) => {
    const order = await orderAt(ctx, id);
    const price = await priceTip(ctx, order, amount);
    if (price.total !== payment.amount)
      refuse("busy.write_conflict", "The fees have just changed. Try again.");

    const paymentIntentId = paymentIdOf(payment);
    const subject = tipSubject(
      await addTip(ctx, order, { ...price, externalId: tipId, paymentIntentId }),
    );
    const owner = {
      subject,
      partyIds: [order.customerId, order.providerId],
      account: "revenue" as const,
      asked: price.total,
    };
    // Its metadata has the marketplace's id for the tip, and not ours. After a restore, it may be unclaimed.
    const charge = await adoptPayment(
      ctx,
      { ...payment, madeFor: subject },
      { subject, owners: [owner], payeeIds: [] },
    );
    await applyStripePayment(ctx, charge, payment);
    return { paymentIntentId, total: price.total };
  },
  canRereadSecret: true,
  addSecret: async (ctx, { paymentIntentId, total }, prepared) => ({
    total,
    ...(await viewPayable(ctx, { paymentIntentId }, prepared)),
  }),
});

export const cancel = command({
  who: "orderActor",
  summary: "Cancel a tip that has not been paid. If it is paid anyway, it is refunded.",
  args: tipArgs,
  returns: orderView,
  commit: async (ctx, { id, tipId }, caller) => {
    const order = await orderOfCustomer(ctx, id, caller);
    const tip = await tipNamed(ctx, order, tipId);
    if (tip.status === "paid")
      refuse("wrong_state.already_paid", "This tip has been paid, so it cannot be cancelled.");
    if (tip.status === "awaiting_payment") {
      await cancelTip(ctx, order, tip);
      await returnPayment(ctx, await portionOfTip(ctx, tip));
    }
    return viewOrder(ctx, order, caller);
  },
});
