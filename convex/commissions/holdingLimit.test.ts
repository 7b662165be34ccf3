import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const DAY = 86_400_000;

/** Passes days without running their crons, then lets the hourly ones run. */
async function skip(m, days) {
  await m.engine.skip(days * DAY);
  await m.advance({ hours: 1 });
}

const alerts = async (m) => (await m.incidents("held_too_long")).map(({ detail }) => detail);

test("an adopted payment's limit runs from its charge", async () => {
  const m = await marketplace({ commissions: true });
  const { payment_intent: paymentIntentId } = m.stripe.createPayment({ amount: 20_000 });
  await skip(m, 60);
  await m.placeOrder();
  await m.api.post("/v1/orders/order/checkout", { actor: "customer", paymentIntentId });

  await skip(m, 14);
  expect(await alerts(m)).toEqual([]);
  await skip(m, 1);
  expect(await alerts(m)).toEqual(["Order order (“A logo”) has been held for 75 days."]);
});

test("an order that a late win reopens is watched again", async () => {
  const m = await marketplace({ commissions: true });
  await m.paidOrder();
  const { id } = m.stripe.openChargeback(m.chargeOf());
  m.stripe.closeChargeback(id, "lost");
  await skip(m, 80);
  m.stripe.closeChargeback(id, "won");
  await m.advance({ hours: 1 });

  expect(await alerts(m)).toEqual(["Order order (“A logo”) has been held for 80 days."]);
});

test("a hold of 120 days alerts at 75, until the commission is paid", async () => {
  const m = await marketplace({ commissions: true });
  await m.addBrand("brand", { holdDays: 120 });
  await m.recordSale();

  await skip(m, 74);
  expect(await alerts(m)).toEqual([]);
  await skip(m, 1);
  expect(await alerts(m)).toEqual([expect.stringContaining("sale sale, dated 2027-01-04")]);
  await skip(m, 46);
  expect(await alerts(m)).toEqual([]);
  expect(m.transfersTo("creator")).toEqual([6000]);
});

test.each([
  ["an account", 45, (m, ready) => m.stripe.setAccountReady(m.accountOf("creator"), ready)],
  [
    "a pause",
    75,
    (m, ready) =>
      m.api.post("/v1/parties/creator/pause", { actor: "admin", paused: !ready, note: "A check." }),
  ],
])("a closed payout that waits for %s alerts after %i days", async (_, days, setReady) => {
  const m = await marketplace({ commissions: true });
  await m.recordSale();
  m.stripe.webhooks.setMode("drop");
  await setReady(m, false);
  await m.runPayouts();
  expect(await m.api.get("/v1/payouts?state=closed")).toMatchObject({ data: [{ total: 6000 }] });

  await skip(m, days - 1);
  expect(await alerts(m)).toEqual([]);
  await skip(m, 1);
  expect(await m.incidents("held_too_long")).toMatchObject([{ amount: 6000 }]);

  await setReady(m, true);
  await m.advance({ hours: 2 });
  expect(await alerts(m)).toEqual([]);
  expect(m.transfersTo("creator")).toEqual([6000]);
});

test("the default hold and the wait for a minimum end without an alert", async () => {
  const m = await marketplace({ commissions: true });
  await m.addBrand("brand", { holdDays: 30 });
  await m.advanceTo("07:00");
  await m.recordSale("sale", { commissions: [{ amount: 1000 }] });
  await m.engine.skip(30 * DAY - 3_600_000 / 2);
  await m.runPayouts();
  await m.engine.skip(43 * DAY);
  await m.coast({ days: 3 });

  expect(m.alerts("holding limit")).toEqual([]);
  expect(m.transfersTo("creator")).toEqual([1000]);
});
