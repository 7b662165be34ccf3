import { cancelUnpaid } from "../judge/checkouts.ts";
import type { OrderClaim } from "../judge/claims.ts";
import { priced } from "../judge/fees.ts";
import type { Order, Outcome } from "../judge/model.ts";
import * as rules from "../judge/orders.ts";
import { earlierIn } from "../judge/prices.ts";
import { demand } from "../judge/violation.ts";
import {
  ADMINS,
  BRANDS,
  choose,
  payeeNamed,
  PAYEES,
  percentOf,
  type PayeePick,
  type Stage,
} from "../stage.ts";
import { DAY } from "../time.ts";

/** With `anyState`, the step is tried on an order that may not allow it. */
export type Target = { pick?: number; anyState?: boolean };
type Side = "customer" | "provider" | "admin";

/** `tax` and `discount` are percentages of the price, and a commission's of the platform's fees. */
type NewOrder = {
  price: number;
  payee?: PayeePick;
  currency?: number;
  tax?: number;
  discount?: number;
  /** Of the one contract that its provider has in that currency. */
  milestone?: boolean;
  commission?: { payee: number; brand: number; percent: number };
};

const WORKING = ["funded", "revision_requested"];
const DELIVERED = ["awaiting_approval", "revision_requested"];
export const HELD = ["funded", ...DELIVERED, "disputed"];

export function orderIn({ judge, model }: Stage, statuses: string[], { pick, anyState }: Target) {
  const orders = judge.claims.orders.filter(({ status }) => anyState || statuses.includes(status));
  return model.orders.get(choose(orders, pick)?.id ?? "");
}

const actorOf = (order: Order, side: string): string =>
  side === "provider" ? order.provider : side === "admin" ? ADMINS[0] : side;

export function act(stage: Stage, order: Order, side: string, step: string, body: object = {}) {
  const request = { actor: actorOf(order, side), ...body };
  return stage.send<OrderClaim>("post", `orders/${order.id}/${step}`, request);
}

const seenOf = ({ judge }: Stage, { id }: Order) => judge.claims.orders.find((o) => o.id === id)!;

export const orderSteps = {
  async place(stage: Stage, { price, milestone, commission, ...step }: NewOrder) {
    const { model, setup, world } = stage;
    const id = stage.fresh("order");
    const provider = payeeNamed(step.payee);
    const currency = choose(setup.currencies, step.currency)!;
    const contract = milestone ? `${provider}-${currency}` : undefined;
    const tax = step.tax ? percentOf(price, step.tax) : 0;
    const discount = step.discount ? percentOf(price, step.discount) : 0;
    const terms = { provider, currency, contract, price, tax, discount };
    const earlier = earlierIn(model, contract);
    const { total, net } = priced({ ...terms, earlier });
    const fees = total - tax - net;
    const commissions = (commission && fees > 0 ? [commission] : []).map((each) => ({
      payee: choose(PAYEES, each.payee)!,
      brand: choose(BRANDS, each.brand)!,
      amount: percentOf(fees, each.percent),
    }));
    const body = {
      ...terms,
      tax: tax || undefined,
      discount: discount || undefined,
      customer: "customer",
      title: id,
    };
    const extra = commissions.length > 0 ? { commissions } : {};
    const placed = await stage.send("put", `orders/${id}`, { ...body, ...extra });
    demand(placed, "a valid order was refused", { ...body, ...extra });
    model.orders.set(id, {
      ...{ ...terms, id, earlier, placedAt: world.now(), disputesRaised: 0, offers: [] },
      commissions: commissions.map((each) => ({ ...each, holdMs: setup.holdDays * DAY })),
    });
  },

  async deliver(stage: Stage, step: Target) {
    const order = orderIn(stage, WORKING, step);
    if (order && (await act(stage, order, "provider", "deliver", { note: stage.fresh("proof") }))) {
      order.releaseAt = stage.world.now() + stage.setup.approvalDays * DAY;
    }
  },

  async approve(stage: Stage, step: Target) {
    const order = orderIn(stage, DELIVERED, step);
    if (order && (await act(stage, order, "customer", "approve"))) {
      rules.approve(stage.model, order, stage.world.now());
    }
  },

  async revise(stage: Stage, step: Target) {
    const order = orderIn(stage, ["awaiting_approval"], step);
    const body = { note: stage.fresh("revision") };
    if (order && (await act(stage, order, "customer", "request-revision", body))) {
      order.releaseAt = undefined;
    }
  },

  async cancel(stage: Stage, step: Target & { by: Side }) {
    const order = orderIn(stage, ["awaiting_payment", ...HELD], step);
    const seen = order && (await act(stage, order, step.by, "cancel"));
    if (!order || !seen) return;
    if (seen.status === "cancelled") cancelUnpaid(stage.model, order, stage.world.now());
    else if (order.settlement?.outcome !== "refund")
      rules.settle(stage.model, order, "refund", stage.world.now());
  },

  async dispute(stage: Stage, step: Target & { by: Side }) {
    const from = { customer: DELIVERED, provider: ["revision_requested"], admin: WORKING };
    const order = orderIn(stage, from[step.by], step);
    if (order && (await act(stage, order, step.by, "dispute", { reason: stage.fresh("reason") }))) {
      rules.raiseDispute(order, stage.world.now());
    }
  },

  async withdraw(stage: Stage, step: Target) {
    const order = orderIn(stage, ["disputed"], step);
    if (!order) return;
    const raiser = seenOf(stage, order).dispute?.raisedBy ?? "customer";
    const seen = await act(stage, order, raiser, "dispute/withdraw");
    if (seen && seen.status !== "disputed") order.dispute = undefined;
  },

  async claim(stage: Stage, step: Target & { admin?: number }) {
    const order = orderIn(stage, ["disputed"], step);
    const admin = choose(ADMINS, step.admin)!;
    if (order && (await act(stage, order, admin, "dispute/claim"))) {
      rules.claim(order, admin, stage.world.now());
    }
  },

  async unclaim(stage: Stage, step: Target & { admin?: number }) {
    const order = orderIn(stage, ["disputed"], step);
    const admin = choose(ADMINS, step.admin)!;
    if (!order || !(await act(stage, order, admin, "dispute/unclaim"))) return;
    if (order.dispute?.claim?.admin === admin) order.dispute.claim = undefined;
  },

  async rule(stage: Stage, step: Target & { outcome: Outcome; admin?: number; percent?: number }) {
    const order = orderIn(stage, ["disputed"], step);
    if (!order) return;
    const { outcome, percent = 50 } = step;
    const admin = choose(ADMINS, step.admin)!;
    const price = outcome === "split" ? percentOf(order.price, percent) : undefined;
    const ruling = { outcome, price, notes: stage.fresh("ruling") };
    if (await act(stage, order, admin, "dispute/rule", ruling)) {
      rules.rule(stage.model, order, { admin, outcome, price }, stage.world.now());
      stage.reach(`ruling: ${outcome}`);
    }
  },

  async grantRefund(stage: Stage, step: Target & { percent: number; platformBears?: boolean }) {
    const order = orderIn(stage, ["released", "split"], step);
    if (!order?.portion) return;
    const { portion } = order;
    const left = portion.amount - portion.returns.due - portion.returns.lost;
    if (left <= 0) return;
    const { platformBears = false } = step;
    const amount = percentOf(left, step.percent);
    const body = { amount, platformBears, requestId: stage.fresh("grant"), note: "Goodwill." };
    const hadHeard =
      seenOf(stage, order).payment!.refunds.length === portion.payment.refundsOf(portion).length;
    if (await act(stage, order, "admin", "refund", body)) {
      if (!hadHeard) stage.reach("admin: refund before the webhook of another");
      portion.grant(amount, platformBears, stage.world.now());
      stage.reach("admin: refund after release");
    }
  },
};
