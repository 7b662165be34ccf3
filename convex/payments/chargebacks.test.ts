import { describe, expect, test } from "vitest";
import { marketplace, TRANSFERS } from "../../scripts/testing/marketplace.ts";
import { permutations } from "../../scripts/testing/permutations.ts";

/** Stripe's fee on the charge, and its fee for a chargeback. */
const FEES = 610 + 1500;

async function chargedBack(m, { open = m.stripe.openChargeback, ...params } = {}) {
  const { id } = open(m.chargeOf(), params);
  await m.settle();
  async function close(outcome) {
    m.stripe.closeChargeback(id, outcome);
    await m.advance({ seconds: 10 });
    return m.order();
  }
  return { id, close };
}

describe("before the provider is paid", () => {
  test("it alerts staff with Stripe's deadline and holds the release until it is won", async () => {
    const m = await marketplace();
    await m.deliveredOrder();
    const { close } = await chargedBack(m);
    expect(await m.approve()).toMatchObject({
      status: "settling",
      waitingFor: { reason: "chargeback" },
    });
    await m.advance({ hours: 3 });
    expect(m.sent(TRANSFERS)).toEqual([]);
    expect(await m.incidents("chargeback")).toMatchObject([
      { detail: expect.stringMatching(/Respond by 2027-01-\d\d/) },
    ]);
    await m.expectBooks({ owedToPayees: 18_000, inChargebacks: 20_000, stripeFees: FEES });

    expect(await close("won")).toMatchObject({ status: "released" });
    expect(m.transfersTo("provider")).toEqual([18_000]);
    expect(await m.incidents("chargeback")).toEqual([]);
    await m.expectBooks({ stripeFees: FEES });
  });

  test("an inquiry holds a split's transfer, and lets its refund go", async () => {
    const m = await marketplace();
    await m.disputedOrder();
    const { close } = await chargedBack(m, { open: m.stripe.openInquiry });
    await m.rule("split", { price: 5000 });
    expect([m.transfersTo("provider"), m.refunds()]).toEqual([[], [15_000]]);

    expect(await close("won")).toMatchObject({ status: "split" });
    expect(m.transfersTo("provider")).toEqual([4500]);
    await m.expectBooks({ stripeFees: 610 });
  });

  test.each([
    ["won", [20_000]],
    ["lost", []],
  ])(
    "a ruling to refund waits, and the customer is repaid once when it is %s",
    async (outcome, refunded) => {
      const m = await marketplace();
      await m.disputedOrder();
      const { close } = await chargedBack(m);
      expect(await m.rule("refund")).toMatchObject({ waitingFor: { reason: "chargeback" } });
      expect(await close(outcome)).toMatchObject({ status: "refunded", waitingFor: null });
      expect(m.refunds()).toEqual(refunded);
      await m.expectBooks({ revenue: 0 });
    },
  );

  test("a status that we do not know holds the money", async () => {
    const m = await marketplace();
    await m.deliveredOrder();
    const { id } = await chargedBack(m);
    m.stripe.setChargebackStatus(id, "something_new");
    expect(await m.approve()).toMatchObject({ waitingFor: { reason: "chargeback" } });
    expect(m.slack.messages.at(-1).text).toContain("something new");
    expect(m.sent(TRANSFERS)).toEqual([]);
  });

  test.each(["allow", "refuse"])(
    "a loss of part pays the rest (disputed source: %s)",
    async (disputedSource) => {
      const m = await marketplace({ stripe: { behaviours: { disputedSource } } });
      await m.deliveredOrder();
      await (await chargedBack(m, { amount: 5000 })).close("lost");
      await m.approve();
      expect(m.transfersTo("provider")).toEqual([13_500]);
      await m.expectBooks();
    },
  );

  test("a refund that Stripe refuses after a loss of part waits for an admin", async () => {
    const m = await marketplace();
    await m.paidOrder();
    await (await chargedBack(m, { amount: 5000 })).close("lost");
    await m.take("cancel", "provider");
    await m.advance({ hours: 33 });

    expect(await m.order()).toMatchObject({ waitingFor: { reason: "failed" } });
    expect(await m.incidents("movement_failed")).toMatchObject([{ amount: 15_000 }]);
    await m.repair("record-outside-payment", { kind: "refund" });
    await m.expectBooks();
  });

  test("a loss ends with nothing payable, in whatever order its events come", async () => {
    const m = await marketplace();
    for (const order of permutations([0, 1, 2])) {
      const id = order.join("-");
      m.stripe.webhooks.setMode("deliver");
      await m.deliveredOrder(id);
      m.stripe.webhooks.setMode("hold");
      m.stripe.closeChargeback(m.stripe.openChargeback(m.chargeOf(id)).id, "lost");
      const held = m.stripe.webhooks.held();
      expect(held).toHaveLength(3);
      for (const index of order) {
        m.stripe.webhooks.release([held[index]]);
        await m.settle();
      }
      expect(await m.order(id)).toMatchObject({ status: "refunded", providerShare: 0 });
    }
    expect(await m.earnings("provider")).toMatchObject({ held: 0, due: 0, paid: 0 });
    await m.expectBooks({ stripeFees: 6 * FEES, revenue: 0 });
  });

  test("a win after the loss that ended the order opens a dispute", async () => {
    const m = await marketplace();
    await m.deliveredOrder();
    const { close } = await chargedBack(m);
    await close("lost");
    expect(await close("won")).toMatchObject({
      status: "disputed",
      dispute: { raisedBy: "stripe" },
    });
    await m.expectBooks({ heldForOrders: 20_000 });

    await m.rule("release");
    expect(m.transfersTo("provider")).toEqual([18_000]);
    await m.expectBooks({ revenue: 2000 });
  });

  test("a win after a loss honours an approval that was waiting", async () => {
    const m = await marketplace();
    await m.deliveredOrder();
    const { close } = await chargedBack(m);
    await m.approve();
    expect(await close("lost")).toMatchObject({ status: "refunded" });
    expect(await close("won")).toMatchObject({ status: "released" });
    expect(m.transfersTo("provider")).toEqual([18_000]);
    await m.expectBooks({ revenue: 2000 });
  });
});

describe("after the provider is paid", () => {
  test("only a loss takes the money back, and a late win repays it", async () => {
    const m = await marketplace();
    await m.releasedOrder();
    await m.coast({ days: 2 });
    const { close } = await chargedBack(m);
    expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], []]);
    await close("lost");
    expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], [18_000]]);
    await m.expectBooks({ revenue: 0 });

    await close("won");
    expect(m.transfersTo("provider")).toEqual([18_000, 18_000]);
    expect(await m.earnings("provider")).toMatchObject({ paid: 18_000 });
    await m.expectBooks({ revenue: 2000 });
  });

  test.each([false, true])(
    "a late win repays nothing that was never collected (written off: %s)",
    async (writtenOff) => {
      const m = await marketplace();
      await m.releasedOrder();
      m.stripe.payOutAccount(m.providerAccount);
      const { close } = await chargedBack(m);
      await close("lost");
      const [debt] = await m.list("/v1/debts");
      expect(debt).toMatchObject({ outstanding: 18_000 });
      if (writtenOff) await m.asAdmin(`/v1/debts/${debt.id}/write-off`);

      await close("won");
      expect(m.transfersTo("provider")).toEqual([18_000]);
      await m.expectBooks({ writtenOff: 0, revenue: 2000 });
    },
  );
});

test("an inquiry holds the money even if Stripe does not mark its charge as disputed", async () => {
  const m = await marketplace();
  await m.deliveredOrder();
  const { id } = m.stripe.openInquiry(m.chargeOf());
  m.stripe.records.get("charges", m.chargeOf()).disputed = false;
  await m.settle();
  expect(await m.approve()).toMatchObject({ waitingFor: { reason: "chargeback" } });

  m.stripe.setChargebackStatus(id, "warning_closed");
  await m.settle();
  expect(m.transfersTo("provider")).toEqual([18_000]);
});

describe("the loss comes from the balance transactions", () => {
  test("a partial win closes as lost, and the provider keeps their share of the rest", async () => {
    const m = await marketplace();
    await m.releasedOrder();
    await m.coast({ days: 2 });
    const { id } = await chargedBack(m);

    m.stripe.closeChargeback(id, "lost", 10_000);
    await m.settle();

    expect(await m.order()).toMatchObject({ providerShare: 9000 });
    expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], [9000]]);
    await m.expectBooks({ revenue: 1000 });
  });

  test.each([
    ["from the Dashboard", (m) => m.stripe.refund({ charge: m.chargeOf(), amount: 4000 })],
    ["by an admin", (m) => m.asAdmin("/v1/orders/order/refund", { requestId: "r", amount: 4000 })],
  ])("a refund %s that the chargeback replaced counts once", async (_, refund) => {
    const m = await marketplace();
    await m.releasedOrder();
    await m.coast({ days: 2 });
    m.stripe.makeNextRefundsPending();
    await refund(m);
    await m.advance({ minutes: 1 });
    const { close } = await chargedBack(m, { amount: 4000 });

    expect(await close("lost")).toMatchObject({
      providerShare: 14_400,
      waitingFor: null,
      payment: { owedToCustomer: 0, refundable: 16_000 },
    });
    expect(await m.incidents("refund_failed")).toEqual([]);
    expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], [3600]]);
    await m.expectBooks();

    // A late win takes the money from the customer again, so the refund is owed after all.
    expect(await close("won")).toMatchObject({ payment: { owedToCustomer: 4000 } });
    expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], [3600]]);
    await m.expectBooks({ owedToCustomers: 4000 });
  });

  test("a refund that was made during the inquiry before it counts once too", async () => {
    const m = await marketplace();
    await m.releasedOrder();
    await m.coast({ days: 2 });
    const { id, close } = await chargedBack(m, { open: m.stripe.openInquiry, amount: 4000 });
    await m.advance({ hours: 1 });
    m.stripe.makeNextRefundsPending();
    m.stripe.refund({ charge: m.chargeOf(), amount: 4000 });
    await m.advance({ hours: 1 });
    m.stripe.escalateInquiry(id);

    expect(await close("lost")).toMatchObject({ payment: { owedToCustomer: 0 } });
    expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], [3600]]);
    await m.expectBooks();
  });

  test("staff and the API say how much of a partial win is lost", async () => {
    const m = await marketplace();
    await m.releasedOrder();
    const { id } = await chargedBack(m);
    m.stripe.closeChargeback(id, "lost", 12_000);
    await m.advance({ minutes: 1 });

    expect((await m.order()).payment.chargebacks).toMatchObject([{ amount: 20_000, lost: 8000 }]);
    expect(JSON.stringify(m.slack.messages)).toContain("Only $80.00 of it is lost");
  });

  test("a refund that reached the customer and a lost chargeback both count", async () => {
    const m = await marketplace();
    await m.deliveredOrder();
    m.stripe.refund({ charge: m.chargeOf(), amount: 4000 });
    await (await chargedBack(m, { amount: 4000 })).close("lost");
    await m.approve();

    expect(m.transfersTo("provider")).toEqual([10_800]);
    await m.expectBooks();
  });
});
