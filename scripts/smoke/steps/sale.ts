import { unwrap } from "holdback/client";
import { withId } from "../api.ts";
import { CARD, charge } from "../payments.ts";
import { money, needed, type Run } from "../run.ts";
import { expectSame, NotYet, type Session } from "../session.ts";
import { stripeRecords } from "./orders.ts";

const BRAND = "smoke-brand";

export async function refundSale(session: Session, run: Run): Promise<string> {
  const { holdback, stripe, until } = session;
  const id = `${run.id}-sale`;
  const amount = run.price / 5;
  const brand = { name: "Smoke test brand", holdDays: 30 };
  await holdback.PUT("/v1/brands/{id}", { ...withId(BRAND), body: brand });
  const { intent } = await charge(session, run, { payment_method: CARD });
  const commissions = [{ payee: needed(run.payee).id, brand: BRAND, amount }];
  const body = { paymentIntentId: intent, commissions };
  const sale = await unwrap(holdback.PUT("/v1/sales/{id}", { ...withId(id), body }));
  run.saleId = id;
  const held = sale.commissions.map(({ status, remaining }) => [status, remaining]);
  expectSame("The sale's commission", held, [["held", amount]]);

  // Made outside Holdback, as from Stripe's Dashboard.
  await stripe.refunds.create({ payment_intent: intent });
  await until(async () => {
    const [commission] = (await unwrap(holdback.GET("/v1/sales/{id}", withId(id)))).commissions;
    const isCancelled = commission?.status === "cancelled" && commission.remaining === 0;
    return isCancelled || new NotYet(`The refunded sale's commission is ${commission?.status}.`);
  });
  expectSame("What Stripe holds", await stripeRecords(session, intent), {
    received: run.price,
    sent: [],
    refunded: [["succeeded", run.price]],
  });
  return `Stripe has one refund of ${money(run, run.price)} and no transfer. The commission is cancelled.`;
}
