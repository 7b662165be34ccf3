import { unwrap } from "holdback/client";
import { readOrder, withId, type Order } from "../api.ts";
import { CARD, idOf } from "../payments.ts";
import { adminOf, CUSTOMER, money, needed, NOTE, type Run } from "../run.ts";
import { expectSame, NotYet, type Session } from "../session.ts";

export const CATEGORY = "holdback-smoke";
const FEE_BANDS = [{ upTo: null, bps: 1000 }];

export const disputedOrderId = (run: Run): string => `${run.id}-split`;

/** Orders take the operator's default fees. With none, they get a category of their own. */
async function ensureFees({ holdback }: Session, run: Run): Promise<void> {
  const { currency } = run;
  const { data } = await unwrap(
    holdback.GET("/v1/fee-schedules", { params: { query: { only: "defaults" } } }),
  );
  if (data.some((schedule) => schedule.currency === currency)) return;
  const schedule = { currency, category: CATEGORY, providerBands: FEE_BANDS };
  await holdback.POST("/v1/fee-schedules", { body: schedule });
  run.hasSchedule = true;
}

/** Stripe's last refusal, which an order does not show. */
async function lastRefusal({ holdback }: Session, run: Run, orderId: string): Promise<string> {
  const query = { payee: needed(run.payee).id, limit: 5 };
  const { data } = await unwrap(holdback.GET("/v1/movements", { params: { query } }));
  const stuck = data.find(({ subject, status }) => subject.id === orderId && status !== "done");
  if (!stuck) return "";
  const { lastError } = await unwrap(holdback.GET("/v1/movements/{id}", withId(stuck.id)));
  return lastError ? ` Stripe's answer: ${lastError}` : "";
}

function untilStatus(session: Session, run: Run, id: string, wanted: Order["status"]) {
  return session.until(async () => {
    const order = await readOrder(session.holdback, id);
    const { status, waitingFor } = order;
    if (status === wanted) return order;
    const refusal = status === "settling" ? await lastRefusal(session, run, id) : "";
    const why = waitingFor ? ` ${waitingFor.message}` : "";
    return new NotYet(`The order ${id} is ${status}, not ${wanted}.${why}${refusal}`);
  });
}

async function payAndDeliver(session: Session, run: Run, id: string): Promise<Order> {
  const { holdback, stripe } = session;
  const { currency, price } = run;
  const provider = needed(run.payee).id;
  const { params } = withId(id);
  await holdback.PUT("/v1/parties/{id}", {
    ...withId(CUSTOMER),
    body: { name: "Smoke test customer" },
  });
  await ensureFees(session, run);
  const terms = { customer: CUSTOMER, provider, title: "Smoke test", currency, price };
  const category = run.hasSchedule ? CATEGORY : undefined;
  await holdback.PUT("/v1/orders/{id}", { params, body: { ...terms, category } });
  run.orderIds.push(id);

  const checkout = await unwrap(
    holdback.POST("/v1/orders/{id}/checkout", { params, body: { actor: CUSTOMER } }),
  );
  // Stripe wants a return_url if the account offers any method that redirects. This card does not.
  await stripe.paymentIntents.confirm(needed(checkout.paymentIntentId), {
    payment_method: CARD,
    return_url: "https://example.com/paid",
  });
  const order = await untilStatus(session, run, id, "funded");
  await holdback.POST("/v1/orders/{id}/deliver", { params, body: { actor: provider, note: NOTE } });
  expectSame("Transfers while the money is held", (await heldAtStripe(session, order)).sent, []);
  return order;
}

/** What Stripe holds for a payment. None of it is read from Holdback. */
export async function stripeRecords({ stripe }: Session, intent: string) {
  const { latest_charge, amount_received: received } = await stripe.paymentIntents.retrieve(intent);
  const { id: charge, transfer_group: group } = await stripe.charges.retrieve(idOf(latest_charge));
  const transfers = group ? (await stripe.transfers.list({ transfer_group: group })).data : [];
  const refunds = (await stripe.refunds.list({ charge })).data;
  return {
    received,
    sent: transfers.map(({ destination, amount }) => [idOf(destination), amount]),
    refunded: refunds.map(({ status, amount }) => [status, amount]),
  };
}

function heldAtStripe(session: Session, { payment }: Order) {
  return stripeRecords(session, needed(payment?.paymentIntentId));
}

export async function releaseOrder(session: Session, run: Run): Promise<string> {
  const id = `${run.id}-release`;
  const { total, providerNet } = (await payAndDeliver(session, run, id)).pricing;
  await session.holdback.POST("/v1/orders/{id}/approve", {
    ...withId(id),
    body: { actor: CUSTOMER },
  });
  const order = await untilStatus(session, run, id, "released");
  expectSame("What Stripe holds", await heldAtStripe(session, order), {
    received: total,
    sent: [[needed(run.payee).account, providerNet]],
    refunded: [],
  });
  return `Stripe took ${money(run, total)}, and has one transfer of ${money(run, providerNet)}.`;
}

export async function disputeOrder(session: Session, run: Run): Promise<string> {
  const id = disputedOrderId(run);
  await payAndDeliver(session, run, id);
  const body = { actor: CUSTOMER, reason: NOTE };
  await session.holdback.POST("/v1/orders/{id}/dispute", { ...withId(id), body });
  const order = await untilStatus(session, run, id, "disputed");
  const { total } = order.pricing;
  const held = { received: total, sent: [], refunded: [] };
  expectSame("What Stripe holds", await heldAtStripe(session, order), held);
  return `Stripe took ${money(run, total)}, and none of it has moved.`;
}

/** By a ruling if one admin can give it alone, and otherwise by an offer. Resolves to which. */
async function settleAt({ holdback }: Session, run: Run, order: Order, price: number) {
  const { params } = withId(order.id);
  const actor = adminOf(run);
  const limit = run.settings.secondApprovalAbove[run.currency] ?? Infinity;
  if (actor !== undefined && order.pricing.total <= limit) {
    await holdback.POST("/v1/orders/{id}/dispute/claim", { params, body: { actor } });
    const body = { actor, outcome: "split", price, notes: NOTE } as const;
    await holdback.POST("/v1/orders/{id}/dispute/rule", { params, body });
    return "An admin ruled.";
  }
  const body = { actor: order.provider, kind: "price", price, note: NOTE } as const;
  const { offer } = await unwrap(holdback.POST("/v1/orders/{id}/offer", { params, body }));
  const answer = { actor: CUSTOMER, offerId: needed(offer?.id) };
  await holdback.POST("/v1/orders/{id}/offer/accept", { params, body: answer });
  const why = actor === undefined ? "there is no admin" : "it would need a second admin";
  return `The two sides agreed. A ruling was not tested, because ${why}.`;
}

export async function splitOrder(session: Session, run: Run): Promise<string> {
  const id = disputedOrderId(run);
  const disputed = await readOrder(session.holdback, id);
  const price = (run.price * 3) / 5;
  const how = await settleAt(session, run, disputed, price);
  const order = await untilStatus(session, run, id, "split");
  expectSame("The split's price", order.splitPricing?.price, price);
  const { total: kept, providerNet } = order.splitPricing!;
  const { total } = order.pricing;
  expectSame("What Stripe holds", await heldAtStripe(session, order), {
    received: total,
    sent: [[needed(run.payee).account, providerNet]],
    refunded: [["succeeded", total - kept]],
  });
  return `Stripe has one transfer of ${money(run, providerNet)} and one refund of ${money(run, total - kept)}. ${how}`;
}
