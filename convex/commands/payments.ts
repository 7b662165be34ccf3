import type { QueryCtx } from "../_generated/server";
import { allocationArgs, viewWholePayment, wholePaymentView } from "../admin/payments";
import { refuseOwnMoney, type Person } from "../auth/caller";
import { paymentChanged } from "../flows/paymentChanged";
import { syncPayment } from "../flows/syncPayment";
import * as fields from "../lib/fields";
import { formatMoney } from "../lib/money";
import { allocate, allocateByRule, requireAllocation } from "../payments/allocation";
import type { Charge, Portion } from "../payments/amounts";
import { chargeAt, lossOfChargeback, portionsOf } from "../payments/records";
import { sumPortions } from "../payments/store";
import { explainUnclaimed } from "../payments/unclaimed";
import { actionCommand } from "./actionCommand";
import { command } from "./pipeline";

/** A payment's portions, for an admin who has no part in any of them. */
export async function portionsFor(
  ctx: QueryCtx,
  charge: Charge,
  admin: Person,
): Promise<Portion[]> {
  const portions = await portionsOf(ctx, charge);
  refuseOwnMoney(
    admin,
    portions.flatMap(({ partyIds }) => partyIds),
  );
  return portions;
}

export const allocateReturn = actionCommand({
  name: "allocate",
  who: "admin",
  summary: "Say which orders bear a refund or a lost chargeback. An allocation is permanent.",
  args: { ...allocationArgs, note: fields.note },
  returns: wholePaymentView,
  idempotency: {
    naturalKey: async (ctx, { paymentIntentId, stripeId, orders }) => ({
      // A chargeback's loss can grow, and then needs another allocation.
      key: ["allocation", paymentIntentId, stripeId, `${await lossOfChargeback(ctx, stripeId)}`],
      terms: orders
        .filter(({ amount }) => amount > 0)
        .map(({ id, amount }) => `${amount} ${id}`)
        .sort(),
    }),
    current: async (ctx, { paymentIntentId }) =>
      viewWholePayment(ctx, await chargeAt(ctx, paymentIntentId)),
  },
  audit: {
    action: "payment.allocate",
    describe: async (ctx, { paymentIntentId: id, stripeId, orders }) => {
      const { currency } = await chargeAt(ctx, id);
      const shares = orders
        .filter(({ amount }) => amount > 0)
        .map((order) => `${formatMoney(order.amount, currency)} to order ${order.id}`);
      return {
        summary: `Allocation of ${stripeId}: ${shares.join(", ")}`,
        page: { kind: "payment", id },
      };
    },
  },

  check: async (ctx, { paymentIntentId }, admin) => {
    const charge = await chargeAt(ctx, paymentIntentId);
    await portionsFor(ctx, charge, admin);
    return charge;
  },
  // What fits an order depends on its other refunds, which a lost webhook could hide.
  prepare: (ctx, charge) => syncPayment(ctx, charge),
  commit: async (ctx, { paymentIntentId, stripeId, orders }) => {
    const charge = await chargeAt(ctx, paymentIntentId);
    const { portions, returns, row, shares } = await requireAllocation(
      ctx,
      charge,
      stripeId,
      orders,
    );
    await allocate(ctx, row, shares);
    // What waited behind it may now take all that is left.
    const rows = [row, ...(await allocateByRule(ctx, charge, portions, returns))];
    const allocated = returns.refunds.filter((refund) => rows.includes(refund));
    await sumPortions(ctx, portions, returns);
    await paymentChanged(ctx, portions, {
      allocatedRefunds: allocated,
      allocatedLosses: rows.filter((each) => "lost" in each),
      changed: allocated,
    });
    return viewWholePayment(ctx, charge);
  },
});

export const explain = command({
  who: "admin",
  summary: "Say that an unclaimed payment is the platform's own money, which frees it.",
  args: { paymentIntentId: fields.id, note: fields.note },
  returns: wholePaymentView,
  audit: {
    action: "payment.explain",
    describe: async (ctx, { paymentIntentId: id }) => {
      const { amount, currency } = await chargeAt(ctx, id);
      const summary = `Unclaimed payment of ${formatMoney(amount, currency)} explained as the platform's own`;
      return { summary, page: { kind: "payment", id } };
    },
  },
  commit: async (ctx, { paymentIntentId, note }) => {
    const charge = await chargeAt(ctx, paymentIntentId);
    await explainUnclaimed(ctx, (await portionsOf(ctx, charge))[0]!, note);
    return viewWholePayment(ctx, charge);
  },
});
