import * as z from "zod";
import { publicMutation } from "../access/operation";
import { refuseOwnMoney } from "../access/caller";
import { grantable } from "../charges/amounts";
import { followCharge } from "../charges/refresh";
import { load } from "../lib/db";
import { refuse } from "../lib/errors";
import * as fields from "../lib/fields";
import { LIMITS } from "../lib/limits";
import { DAY_MS } from "../lib/time";
import { grantRefund } from "../movements/refunds";
import { overtakeDispute } from "./disputes/transition";
import { chargeOf, orderAt } from "./lookup";
import { addNote, attachmentArgs } from "./notes";
import { notify } from "./notices";
import { REFUND_TERMS, releaseTerms, settle } from "./settlement";
import { takeStep } from "./takeStep";
import { REMIND_BEFORE_MS, REVISE_WITHIN_MS } from "./terms";
import { requireStep, transition } from "./transition";
import { cancelUnpaid } from "./unpaid";
import { orderView, viewOrder } from "./view";

const { id, note } = fields;

export const deliver = publicMutation({
  who: "orderActor",
  summary: "The provider delivers, with proof. This starts the clock.",
  args: { id, note, ...attachmentArgs },
  returns: orderView,
  handler: (ctx, request, caller) =>
    takeStep(ctx, "deliver", request, caller, async (order, step) => {
      const releaseAt = Date.now() + order.approvalDays * DAY_MS;
      const remindAt =
        releaseAt - REMIND_BEFORE_MS > Date.now() ? releaseAt - REMIND_BEFORE_MS : undefined;
      await transition(ctx, order, step, { releaseAt, remindAt, withdrewDispute: false });
      await addNote(ctx, order, caller, { ...request, kind: "proof", text: request.note });
      await notify(ctx, order, "delivered", { quote: request.note });
    }),
});

export const approve = publicMutation({
  who: "orderActor",
  summary: "The customer approves the work, which releases the money.",
  args: { id },
  returns: orderView,
  handler: (ctx, request, caller) =>
    takeStep(ctx, "approve", request, caller, (order, step) =>
      settle(ctx, order, step, releaseTerms(order)),
    ),
});

export const requestRevision = publicMutation({
  who: "orderActor",
  summary: "The customer asks for a revision, which stops the clock.",
  args: { id, note },
  returns: orderView,
  handler: (ctx, request, caller) =>
    takeStep(ctx, "request_revision", request, caller, async (order, step) => {
      await transition(ctx, order, step, {
        revisions: order.revisions + 1,
        deliverBy: Date.now() + REVISE_WITHIN_MS,
        releaseAt: undefined,
        remindAt: undefined,
      });
      await addNote(ctx, order, caller, { kind: "revision", text: request.note });
      await notify(ctx, order, "revision", { quote: request.note });
    }),
});

export const cancel = publicMutation({
  who: "orderActor",
  summary: "Cancel an order. If it was paid for, the customer is refunded in full.",
  args: { id },
  returns: orderView,
  handler: (ctx, request, caller) =>
    takeStep(ctx, "cancel", request, caller, async (order, step) => {
      if (order.status === "awaiting_payment") return cancelUnpaid(ctx, order, step);
      requireStep(order, step);
      await overtakeDispute(ctx, order, "provider");
      await settle(ctx, order, step, REFUND_TERMS);
      await notify(ctx, order, "cancelled");
    }),
});

export const refund = publicMutation({
  who: "admin",
  summary: "Refund some or all of an order after its release.",
  audit: "order.refund",
  args: {
    id,
    requestId: id.describe("Your own id for this refund. Repeating it refunds nothing more."),
    amount: fields.amount.optional().describe("All that is left, unless given."),
    platformBears: z.boolean().default(false).describe("Leave the provider's share as it is."),
    note,
  },
  returns: orderView,
  handler: async (ctx, { id, requestId, amount, platformBears }, caller) => {
    const order = await orderAt(ctx, id);
    refuseOwnMoney(caller, [order.customerId, order.providerId]);
    if (order.status !== "released" && order.status !== "split") {
      refuse(
        "wrong_state",
        "Only an order that has been released or split can be refunded this way.",
      );
    }
    const charge = await chargeOf(ctx, order);
    const granted = charge.grants.find((grant) => grant.requestId === requestId);
    if (
      granted &&
      (granted.amount !== (amount ?? granted.amount) ||
        granted.borneByPlatform > 0 !== platformBears)
    ) {
      refuse("already_exists", "requestId was used for another refund.", "requestId");
    }
    if (!granted) {
      const left = grantable(charge);
      if (left === 0) refuse("wrong_state", "Nothing is left of this payment to refund.");
      if (amount !== undefined && amount > left) {
        refuse("invalid_input", `amount must be at most the ${left} that is left.`, "amount");
      }
      if (charge.grants.length >= LIMITS.refundsPerOrder) {
        refuse("limit_reached", `An order takes at most ${LIMITS.refundsPerOrder} refunds.`);
      }
      await grantRefund(ctx, charge, { requestId, amount: amount ?? left, platformBears });
      await followCharge(ctx, charge._id);
    }
    return viewOrder(ctx, await load(ctx, "orders", order._id), caller);
  },
});
