import type { QueryCtx } from "../_generated/server";
import { adjustmentAt } from "../adjustments/records";
import type { Caller } from "../auth/caller";
import { brandAt, payoutAt, saleAt } from "../commissions/records";
import { viewPayout, viewSaleSummary } from "../commissions/view";
import { words } from "../lib/machine";
import { formatMoney } from "../lib/money";
import { returnsLabel } from "../lib/moneyWords";
import { SUBJECT_KINDS } from "../lib/subject";
import { movementAt } from "../movements/records";
import { viewMovement } from "../movements/view";
import { findCheckout } from "../orders/checkouts";
import { loadOrder, orderAt } from "../orders/records";
import { tipAt } from "../orders/tips";
import { viewListedOrder } from "../orders/view";
import { partyAt } from "../parties/records";
import { nameParty } from "../parties/view";
import { findCharge, loadCharge } from "../payments/records";

// What a search says about each thing that it finds.

export const PLACE_KINDS = [...SUBJECT_KINDS, "movement", "party", "brand", "books"] as const;

/** A page of the admin. The id of `books` is a currency. */
export type Place = { kind: (typeof PLACE_KINDS)[number]; id: string };

type Words = [name: string, ...details: (string | null | undefined | false)[]];
type Describe = (ctx: QueryCtx, id: string, caller: Caller) => Promise<Words>;

const inWords = (name: string): string => name.charAt(0).toUpperCase() + words(name.slice(1));

function chargebackOn(payment: { chargebacks: { open: boolean }[] } | null): string | null {
  return payment?.chargebacks.some(({ open }) => open) ? "Chargeback or inquiry open" : null;
}

const DESCRIBE: Record<Place["kind"], Describe> = {
  async party(ctx, id) {
    const { name, email, role } = await partyAt(ctx, id);
    return [name, email, role && inWords(role)];
  },
  brand: async (ctx, id) => [(await brandAt(ctx, id)).name, "Its balance and statement"],
  async order(ctx, id, caller) {
    const order = await viewListedOrder(ctx, await orderAt(ctx, id), caller);
    return [
      order.title,
      formatMoney(order.pricing.total, order.currency),
      order.summary.label ?? inWords(order.status),
      chargebackOn(order.payment),
      `${order.customerName} to ${order.providerName}`,
    ];
  },
  async sale(ctx, id) {
    const { payment, currency, voided } = await viewSaleSummary(ctx, await saleAt(ctx, id));
    const status = voided ? "Voided" : (returnsLabel(payment.money) ?? inWords(payment.status));
    return [`Sale ${id}`, formatMoney(payment.amount, currency), status, chargebackOn(payment)];
  },
  async adjustment(ctx, id) {
    const { amount, currency, payeeId, note } = await adjustmentAt(ctx, id);
    const { name } = await nameParty(ctx, payeeId);
    return [`Adjustment ${id}`, formatMoney(amount, currency), name, note];
  },
  async payout(ctx, id) {
    const payout = await viewPayout(ctx, await payoutAt(ctx, id));
    return [
      `Payout to ${payout.payee.name}`,
      formatMoney(payout.total, payout.currency),
      payout.summary.label ?? inWords(payout.status),
      payout.brand.name,
    ];
  },
  async movement(ctx, id) {
    const { kind, amount, currency, status, refundStatus, payee } = await viewMovement(
      ctx,
      await movementAt(ctx, id),
    );
    return [
      inWords(kind),
      formatMoney(amount, currency),
      inWords(refundStatus ?? status),
      payee?.name,
    ];
  },
  async checkout(ctx, id) {
    const checkout = await findCheckout(ctx, id);
    if (!checkout) return [`Checkout ${id}`];
    const { amount, currency, paymentStatus } = await loadCharge(ctx, checkout.chargeId);
    const customer = await nameParty(ctx, checkout.customerId);
    return [`Checkout ${id}`, formatMoney(amount, currency), inWords(paymentStatus), customer.name];
  },
  async tip(ctx, id) {
    const { orderId, total, status } = await tipAt(ctx, id);
    const { title, currency } = await loadOrder(ctx, orderId);
    return [`Tip: ${title}`, formatMoney(total, currency), inWords(status)];
  },
  async payment(ctx, id) {
    const charge = await findCharge(ctx, id);
    if (!charge) return [`Payment ${id}`];
    return [
      `Payment ${id}`,
      formatMoney(charge.amount, charge.currency),
      inWords(charge.paymentStatus),
    ];
  },
  books: async (_ctx, currency) => [
    `The ${currency.toUpperCase()} books`,
    "It belongs to no order, sale or payout",
  ],
};

export async function describePlace(
  ctx: QueryCtx,
  { kind, id }: Place,
  caller: Caller,
): Promise<{ name: string; detail: string }> {
  const [name, ...details] = await DESCRIBE[kind](ctx, id, caller);
  return { name, detail: details.filter((detail) => !!detail).join(" · ") };
}
