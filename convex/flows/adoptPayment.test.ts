import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

/** A payment from another system, which has made a transfer with no source in the same group. */
async function paidElsewhere(payee) {
  const m = await marketplace();
  await m.addPayee("courier");
  await m.addBrand();
  await m.placeOrder();
  const transfer_group = "cart 7";
  const paymentIntentId = m.stripe.createPayment({ amount: 20_000, transfer_group }).payment_intent;
  const destination = m.accountOf(payee);
  const transfer = m.stripe.createTransfer({ amount: 18_000, destination, transfer_group });
  const commissions = [{ payee: "provider", brand: "brand", amount: 6000 }];
  const adopt = {
    order: () => m.ask("checkout", "customer", { paymentIntentId }),
    sale: () => m.api.try.put("/v1/sales/sale", { paymentIntentId, commissions }),
  };
  return { ...m, transfer, adopt };
}

describe.each(["order", "sale"])("a payment for a new %s", (kind) => {
  test("is refused while its transfer group has paid the payee", async () => {
    const m = await paidElsewhere("provider");
    expect((await m.adopt[kind]()).error).toMatchObject({
      code: "payment_in_use",
      message: expect.stringMatching(/"cart 7".*paid "provider"/),
    });
    expect(await m.order()).toMatchObject({ status: "awaiting_payment", payment: null });
    expect(await m.list("/v1/sales")).toEqual([]);

    m.stripe.reverseTransfer(m.transfer.id);
    expect((await m.adopt[kind]()).status).toBe(200);
  });

  test("is accepted if its transfer group has paid someone else", async () => {
    const m = await paidElsewhere("courier");
    expect((await m.adopt[kind]()).status).toBe(200);
  });
});

test("an old transfer counts against one imported order of its group, and no other", async () => {
  const m = await marketplace();
  const transfer_group = "contract 7";
  const pay = () => m.stripe.createPayment({ amount: 20_000, transfer_group }).payment_intent;
  const payments = { first: pay(), second: pay() };
  m.stripe.createTransfer({ amount: 3000, destination: m.providerAccount, transfer_group });

  for (const [id, alreadyPaid] of Object.entries({ first: 3000, second: 0 })) {
    await m.placeOrder(id, { imported: true });
    await m.take("checkout", "customer", { paymentIntentId: payments[id], alreadyPaid }, id);
    await m.deliver(id);
    await m.approve(id);
  }
  expect(m.transfersTo("provider")).toEqual([3000, 15_000, 18_000]);
  await m.expectBooks();
});

test("an open Checkout Session that turns out to forward its money funds nothing", async () => {
  const m = await marketplace();
  await m.placeOrder();
  const payment_intent_data = { transfer_data: { destination: m.providerAccount } };
  const session = m.stripe.createSession({ amount: 20_000, payment_intent_data });
  await m.take("checkout", "customer", { checkoutSessionId: session.id });
  m.stripe.paySession(session.id);
  await m.settle();

  expect(await m.order()).toMatchObject({ status: "awaiting_payment" });
  expect(await m.incidents("wrong_payment")).toMatchObject([
    { detail: expect.stringContaining("straight to a connected account") },
  ]);
  await m.coast({ days: 8 });
  expect(await m.order()).toMatchObject({ status: "cancelled" });
  expect([m.transfersTo("provider"), m.refunds()]).toEqual([[20_000], []]);
  expect(m.stripe.records.paymentIntents).toHaveLength(1);
});
