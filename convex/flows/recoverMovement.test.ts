import { expect, test } from "vitest";
import { marketplace, TRANSFERS } from "../../scripts/testing/marketplace.ts";

test.each([
  ["an order", (m) => m.deliveredOrder(), (m) => m.approve()],
  [
    "an adopted payment with no transfer group",
    async (m) => {
      const { payment_intent: paymentIntentId } = m.stripe.createPayment({ amount: 20_000 });
      await m.placeOrder();
      await m.take("checkout", "customer", { paymentIntentId });
      await m.deliver();
    },
    (m) => m.approve(),
  ],
  [
    "a payout",
    async (m) => {
      await m.addBrand("brand", { holdDays: 0 });
      await m.recordSale("sale", { commissions: [{ payee: "provider", amount: 18_000 }] });
      await m.advance({ hours: 6, seconds: -10 });
    },
    (m) => m.advance({ seconds: 10 }),
  ],
])(
  "one list call finds the transfer of %s among hundreds to its payee",
  async (_, prepare, pay) => {
    const m = await marketplace();
    await prepare(m);
    m.stripe.webhooks.setMode("drop");
    m.stripe.faults.inject({ kind: "replyLost", ...TRANSFERS });
    await pay(m);
    for (let count = 0; count < 250; count++) {
      m.stripe.createTransfer({ amount: 1, destination: m.providerAccount });
    }

    await m.advance({ minutes: 1 });

    expect(await m.movement()).toMatchObject({ status: "done" });
    expect(m.sent({ ...TRANSFERS, method: "GET" })).toHaveLength(1);
    expect(m.transfersTo("provider").filter((amount) => amount > 1)).toEqual([18_000]);
  },
);
