import * as z from "zod";
import type { QueryCtx } from "../_generated/server";
import { refuseOwnMoney, type Person } from "../auth/caller";
import { refundCustomer } from "../flows/moveMoney";
import { orderPaymentChanged } from "../flows/orderPaymentChanged";
import { syncPayment } from "../flows/syncPayment";
import { refuse } from "../lib/errors";
import * as fields from "../lib/fields";
import { LIMITS } from "../lib/limits";
import { formatMoney, sum } from "../lib/money";
import { joinSentences } from "../lib/moneyWords";
import { isInFlight } from "../movements/machine";
import { liveOfPortion } from "../movements/records";
import { ALLOCATE_FIRST } from "../movements/waiting";
import {
  nameOrder,
  orderAt,
  orderSubject,
  partyIdsOf,
  portionOfOrder,
  portionOfPaidOrder,
  type Order,
} from "../orders/records";
import { orderView, viewOrder } from "../orders/view";
import { nameParty } from "../parties/view";
import { leftToRefund, type Portion } from "../payments/amounts";
import { addAdminRefund, adminRefundRequest } from "../payments/refundDecisions";
import { actionCommand } from "./actionCommand";
import { viewOrderAt } from "./personsStep";

export const refund = actionCommand({
  name: "refund",
  who: "admin",
  summary: "Refund some or all of an order, once it has been decided that the provider is paid.",
  args: {
    id: fields.id,
    requestId: fields.id.describe(
      "Your own id for this refund. Repeating it refunds nothing more.",
    ),
    amount: fields.amount
      .optional()
      .describe("How much to refund. All that is left, unless given."),
    platformBears: z
      .boolean()
      .default(false)
      .describe("True to leave the provider's share as it is."),
    note: fields.note,
  },
  returns: orderView,
  idempotency: {
    naturalKey: async (ctx, args) => {
      const portion = await portionOfOrder(ctx, await orderAt(ctx, args.id));
      return adminRefundRequest(args.id, args, portion ? leftToRefund(portion) : undefined);
    },
    conflict: () =>
      refuse(
        "already_exists.different_terms",
        "requestId was used for another refund.",
        "requestId",
      ),
    current: viewOrderAt,
  },
  audit: {
    action: "order.refund",
    describe: async (ctx, args, admin) => {
      const { order, amount } = await refundAskedFor(ctx, args, admin);
      const { name } = await nameParty(ctx, order.customerId);
      const bearer = args.platformBears ? ", borne by the platform" : "";
      const summary = `${nameOrder(order)}: refund of ${formatMoney(amount, order.currency)} to ${name}${bearer}`;
      return { summary, page: orderSubject(order) };
    },
  },

  check: async (ctx, args, admin) => (await refundAskedFor(ctx, args, admin)).portion.charge,
  // It comes on top of what the customer has had, which a lost webhook could hide.
  prepare: (ctx, charge) => syncPayment(ctx, charge),
  stakes: async (ctx, args, admin) => {
    const { order, portion, amount } = await refundAskedFor(ctx, args, admin);
    // Its earlier refunds count, or several small ones would get round the amount.
    const earlier = sum(portion.adminRefunds, (each) => each.amount);
    return {
      money: { amount, currency: order.currency },
      counted: [{ amount: earlier + amount, currency: order.currency }],
      partyIds: partyIdsOf(order),
      terms: leftToRefund(portion),
      effect: joinSentences(
        earlier > 0 &&
          `Admins have already refunded ${formatMoney(earlier, order.currency)} of this order.`,
        args.platformBears
          ? "The provider keeps their share."
          : "The provider's share falls in proportion, and anything overpaid is taken back.",
      ),
    };
  },
  commit: async (ctx, args, admin) => {
    const { order, portion, amount } = await refundAskedFor(ctx, args, admin);
    await addAdminRefund(ctx, portion, { ...args, amount });
    await refundCustomer(ctx, portion, { decided: true });
    await orderPaymentChanged(ctx, order, portion);
    return viewOrder(ctx, order, admin);
  },
});

async function requireRefundable(ctx: QueryCtx, order: Order): Promise<void> {
  if (!["released", "split", "settling"].includes(order.status)) {
    const message = "Only an order that is released, split or settling can be refunded this way.";
    refuse("wrong_state.wrong_status", message);
  }
  const live =
    order.status === "settling"
      ? await liveOfPortion(ctx, await portionOfPaidOrder(ctx, order))
      : [];
  const inFlight = live.find(isInFlight);
  if (inFlight) {
    refuse(
      "wrong_state.in_flight",
      `Stripe has yet to confirm this order's ${inFlight.kind}. Try again then.`,
    );
  }
}

async function refundAskedFor(
  ctx: QueryCtx,
  input: { id: string; amount?: number },
  admin: Person,
): Promise<{ order: Order; portion: Portion; amount: number }> {
  const order = await orderAt(ctx, input.id);
  refuseOwnMoney(admin, partyIdsOf(order));
  await requireRefundable(ctx, order);
  const portion = await portionOfPaidOrder(ctx, order);

  if (portion.charge.unallocated) refuse("blocked.retry_when_cleared", ALLOCATE_FIRST);

  const left = leftToRefund(portion);
  const { amount = left } = input;
  if (left === 0) refuse("wrong_state.nothing_left", "Nothing is left of this payment to refund.");
  if (amount > left) {
    refuse(
      "invalid_input.amount_too_high",
      `amount must be at most the ${left} that is left.`,
      "amount",
    );
  }
  if (amount !== left) fields.requireMultiple(amount, portion.currency, "amount");
  if (portion.adminRefunds.length >= LIMITS.refundsPerOrder) {
    refuse(
      "limit_reached.too_many_refunds",
      `An order takes at most ${LIMITS.refundsPerOrder} refunds.`,
    );
  }
  return { order, portion, amount };
}
