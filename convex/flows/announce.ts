import type { MutationCtx } from "../_generated/server";
import { announcePaid, announceTakenBack } from "../commissions/payoutMoney";
import { payoutAt } from "../commissions/records";
import type { Movement } from "../movements/records";
import { paymentBy } from "../movements/summary";
import { recordEvent } from "../notify/events/record";
import { announceOrder, announceTip } from "../orders/events";
import { alertAboutOutsideRefunds } from "../orders/payment";
import { orderAt } from "../orders/records";
import { tipAt } from "../orders/tips";
import type { Portion } from "../payments/amounts";
import { shareOf } from "../payments/shares";
import type { PaymentChanges } from "../payments/store";

// Turns what a payment or a movement did into an event of its order, tip, sale or payout, with the
// summary of its money. notify/emails/recipients.ts says who is then emailed.

/** Each owner hears of its own part of a refund, and of the whole of a chargeback. */
export async function announceChanges(
  ctx: MutationCtx,
  portion: Portion,
  changes: PaymentChanges,
): Promise<void> {
  const { kind, id } = portion.subject;
  // What was said when the bank decided could not count a loss that had no order yet.
  const ownLosses = changes.allocatedLosses.filter((row) => shareOf(portion, row) > 0);
  for (const row of [...changes.changed, ...ownLosses]) {
    const name = "lost" in row ? "chargeback" : "refund";
    const data = { amount: "lost" in row ? row.amount : shareOf(portion, row), status: row.status };
    if (data.amount === 0) continue;
    if (kind === "sale")
      await recordEvent(ctx, { type: `sale.${name}`, subject: { kind, id }, data });
    if (kind === "tip") await announceTip(ctx, await tipAt(ctx, id), `tip.${name}`, data);
    if (kind === "order") {
      const order = await orderAt(ctx, id);
      await announceOrder(
        ctx,
        order,
        `order.${name}`,
        { ...data, orderStatus: order.status },
        { portion },
      );
    }
  }
  if (kind === "tip" && changes.debitFailed)
    await announceTip(ctx, await tipAt(ctx, id), "tip.payment_failed", {});
  if (kind !== "order" || (!changes.debitFailed && changes.addedRefunds.length === 0)) return;
  const order = await orderAt(ctx, id);
  if (changes.debitFailed) await announceOrder(ctx, order, "order.payment_failed", {}, { portion });
  await alertAboutOutsideRefunds(ctx, order, portion, changes);
}

/** For a movement that has ended. A refund that Stripe makes is announced with its payment. */
export async function announceEnded(
  ctx: MutationCtx,
  movement: Movement,
  portion?: Portion,
): Promise<void> {
  const { live, status, subject, amount } = movement;
  const { kind, id } = subject;
  if (live || status === "cancelled") return;
  if (movement.kind === "reversal")
    return announceReturn(ctx, subject, "taken_back", amount, portion);
  if (movement.kind === "refund") {
    if (status === "paid_outside")
      await announceReturn(ctx, subject, "refunded_outside", amount, portion);
    return;
  }
  if (kind === "order")
    await announceOrder(ctx, await orderAt(ctx, id), "order.paid", paymentBy(movement), {
      portion,
    });
  if (kind === "tip") await announceTip(ctx, await tipAt(ctx, id), "tip.paid", paymentBy(movement));
  if (kind === "payout") await announcePaid(ctx, await payoutAt(ctx, id), movement);
}

/** Money was taken back from a payee, or repaid to a customer outside Stripe. */
export async function announceReturn(
  ctx: MutationCtx,
  { kind, id }: Movement["subject"],
  what: "taken_back" | "refunded_outside",
  amount: number,
  portion?: Portion,
): Promise<void> {
  if (amount === 0) return;
  if (kind === "order")
    await announceOrder(ctx, await orderAt(ctx, id), `order.${what}`, { amount }, { portion });
  if (kind === "tip") await announceTip(ctx, await tipAt(ctx, id), `tip.${what}`, { amount });
  if (kind === "payout") await announceTakenBack(ctx, await payoutAt(ctx, id), amount);
}
