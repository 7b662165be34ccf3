import { expect, test } from "vitest";
import { marketplace, REFUNDS } from "../../scripts/testing/marketplace.ts";

function refundWithoutWebhook(m, charge, amount) {
  m.stripe.webhooks.setMode("drop");
  m.stripe.refund({ charge, amount });
}

test("an admin's refund comes on top of one whose webhook was lost", async () => {
  const m = await marketplace();
  await m.releasedOrder();
  await m.coast({ days: 2 });
  refundWithoutWebhook(m, m.chargeOf(), 6000);

  await m.asAdmin("/v1/orders/order/refund", { requestId: "r", amount: 4000, platformBears: true });

  expect(m.refunds()).toEqual([6000, 4000]);
  expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], [5400]]);
  await m.expectBooks();
});

test("a refund is refused while Stripe cannot be read, but its repeat needs no read", async () => {
  const m = await marketplace();
  await m.releasedOrder();
  const refund = (requestId) =>
    m.asAdmin("/v1/orders/order/refund", { requestId, amount: 1000, platformBears: true });
  await refund("first");

  m.stripe.setOutage(true);
  await m.expectRefusal(() => refund("second"), 503, "stripe_unavailable");
  expect((await refund("first")).status).toBe(200);
  expect(m.refunds()).toEqual([1000]);
});

test("a ruling announces the amounts that are left after a refund with no webhook", async () => {
  const m = await marketplace();
  await m.disputedOrder();
  refundWithoutWebhook(m, m.chargeOf(), 10_000);

  await m.rule("release");
  await m.advance({ seconds: 10 });

  expect(JSON.stringify(m.slack.messages)).toContain(
    "release. $90.00 will be sent to the provider",
  );
  expect(m.transfersTo("provider")).toEqual([9000]);
});

test("a refund that support has resent is not also recorded as paid outside", async () => {
  const m = await marketplace();
  await m.paidOrder();
  m.stripe.faults.inject({ kind: "refusal", code: "other", ...REFUNDS });
  await m.take("cancel", "provider");
  refundWithoutWebhook(m, m.chargeOf(), 20_000);

  expect(await m.repair("record-outside-payment", { kind: "refund" })).toMatchObject({
    status: 409,
  });
  expect(m.refunds()).toEqual([20_000]);
  await m.expectBooks();
});

test("a reversal that waited is dropped if its chargeback was won with no webhook", async () => {
  const m = await marketplace();
  await m.releasedOrder();
  await m.coast({ days: 2 });
  await m.asAdmin("/v1/pause", { paused: true });
  const { id } = m.stripe.openChargeback(m.chargeOf());
  m.stripe.closeChargeback(id, "lost");
  await m.settle();
  m.stripe.webhooks.setMode("drop");
  m.stripe.closeChargeback(id, "won");

  await m.asAdmin("/v1/pause", { paused: false });

  expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], []]);
});

test("a payout that waited leaves out a sale that was refunded with no webhook", async () => {
  const m = await marketplace({ commissions: true });
  const { charge } = await m.recordSale("refunded");
  await m.recordSale("kept");
  const pause = (paused) => m.api.post("/v1/pause", { actor: "admin", paused, note: "A check." });
  await pause(true);
  await m.runPayouts();
  refundWithoutWebhook(m, charge, 30_000);

  await pause(false);
  await m.settle();

  expect(m.transfersTo("creator")).toEqual([6000]);
  await m.expectBooks();
});
