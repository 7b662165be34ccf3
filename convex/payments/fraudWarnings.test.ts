import { expect, test } from "vitest";
import { shop } from "../../scripts/testing/shop.ts";

async function warn(m, charge, params) {
  const { id } = m.stripe.warnOfFraud(charge, params);
  await m.advance({ minutes: 1 });
  return { id, clear: (body) => m.asAdmin(`/v1/fraud-warnings/${id}/clear`, body) };
}

test("a warning holds every order of a cart, whatever the clock does, until an admin clears it", async () => {
  const m = await shop();
  await m.placeBasket();
  const { charge } = await m.payCart();
  const warning = await warn(m, charge);
  expect(m.alerts("reported a payment as fraud")).toHaveLength(1);
  await m.release("logo");
  await m.deliver("copy");
  await m.coast({ days: 10 });
  for (const id of ["logo", "copy"]) {
    expect(await m.order(id)).toMatchObject({
      status: "settling",
      waitingFor: { reason: "fraud_warning" },
    });
  }
  expect(m.stripe.records.transfers).toEqual([]);

  await m.addParty("staff", { role: "staff" });
  await m.addParty("writer", { role: "admin" });
  await m.expectRefusal(() => warning.clear({ actor: "staff" }), 403, /only for admins/);
  await m.expectRefusal(() => warning.clear({ actor: "writer" }), 403, /own_money/);
  for (let time = 0; time < 2; time++) expect((await warning.clear()).body.status).toBe("cleared");
  await m.advance({ minutes: 1 });
  expect([m.transfersTo("provider"), m.transfersTo("writer")]).toEqual([[18_000], [9000]]);
  expect(await m.incidents("fraud_warning")).toEqual([]);
  await m.expectBooks();
});

test("a part refund leaves the hold, and a refund of the rest ends it with nobody paid", async () => {
  const m = await shop();
  await m.deliveredOrder();
  await warn(m, m.chargeOf());
  await m.approve();
  await m.refundOrder({ amount: 5000 });
  expect(await m.order()).toMatchObject({ waitingFor: { reason: "fraud_warning" } });
  await m.refundOrder({ requestId: "the rest" });
  await m.advance({ minutes: 1 });
  expect(await m.list("/v1/fraud-warnings?status=returned")).toHaveLength(1);
  expect(await m.incidents("fraud_warning")).toEqual([]);
  expect([m.refunds(), m.transfersTo("provider")]).toEqual([[5000, 15_000], []]);
  await m.expectBooks();
});

test("a warning that came days before its sale was reported holds that commission, and no other", async () => {
  const m = await shop();
  const charge = m.stripe.createPayment({ amount: 30_000 });
  const warning = await warn(m, charge.id);
  await m.coast({ days: 2 });
  expect(await m.incidents("fraud_warning")).toEqual([]);
  const commissions = [{ payee: "creator", brand: "brand", amount: 700 }];
  await m.api.put("/v1/sales/suspect", { paymentIntentId: charge.payment_intent, commissions });
  await m.recordSale("honest");
  await m.runPayouts();
  expect(await m.commission("suspect")).toMatchObject({
    status: "blocked",
    waitingFor: { reason: "fraud_warning" },
  });
  await warning.clear();
  await m.runPayouts();
  expect(m.transfersTo("creator")).toEqual([6000, 700]);
  await m.expectBooks();
});

test("a warning whose webhook was lost is found within the hour, and one that is not actionable holds nothing", async () => {
  const m = await shop();
  for (const id of ["suspect", "past"]) await m.deliveredOrder(id);
  m.stripe.webhooks.setMode("drop");
  await warn(m, m.chargeOf("suspect"));
  await warn(m, m.chargeOf("past"), { actionable: false });
  await m.advance({ hours: 1 });
  for (const id of ["suspect", "past"]) await m.approve(id);
  expect(m.stripe.records.transfers).toMatchObject([{ source_transaction: m.chargeOf("past") }]);
});

test("the provider is told why, and the customer is told nothing of it", async () => {
  const m = await shop();
  await m.deliveredOrder();
  await warn(m, m.chargeOf());
  const seenBy = async (party) =>
    JSON.stringify([
      await m.as(party).query("orders/queries:get", { id: "order" }),
      await m.as(party).query("orders/queries:history", { id: "order" }),
      m.emailsTo(party),
    ]);
  for (const step of [m.settle, m.approve]) {
    await step();
    await m.advance({ minutes: 1 });
    expect(await seenBy("provider")).toContain("possible fraud");
    expect(await seenBy("customer")).not.toMatch(/fraud/i);
  }
  expect(m.transfersTo("provider")).toEqual([]);
});

test("after a won chargeback, staff and the provider hear that the warning still holds the pay", async () => {
  const m = await shop();
  await m.deliveredOrder();
  const charge = m.chargeOf();
  await warn(m, charge);
  await m.approve();
  const { id } = m.stripe.openChargeback(charge);
  await m.advance({ hours: 2 });
  m.stripe.closeChargeback(id, "won");
  await m.advance({ days: 2 });

  expect(m.alerts("Its fraud warning still needs a decision")).toHaveLength(1);
  expect(m.alerts("nobody has decided about this fraud warning")).toHaveLength(2);
  expect(m.emailsTo("provider").at(-1).text).toContain("possible fraud");
  expect(m.transfersTo("provider")).toEqual([]);
});
