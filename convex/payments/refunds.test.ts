import { describe, expect, test } from "vitest";
import { marketplace, REFUNDS } from "../../scripts/testing/marketplace.ts";

async function fromDashboard(m, amount) {
  const refund = m.stripe.refund({ charge: m.chargeOf(), amount });
  await m.settle();
  return refund;
}

async function fail(m, index = 0) {
  await m.advance({ minutes: 1 });
  m.stripe.failRefund(m.stripe.records.refunds[index].id);
  await m.advance({ minutes: 1 });
}

const succeededRefunds = (m) =>
  m.stripe.records.refunds
    .filter(({ status }) => status === "succeeded")
    .map(({ amount }) => amount);

describe("from Stripe's Dashboard", () => {
  test("a part reduces the share, alerts staff and tells the provider", async () => {
    const m = await marketplace();
    await m.deliveredOrder();
    await fromDashboard(m, 5000);
    expect(await m.earnings("provider")).toMatchObject({ held: 13_500 });
    await m.approve();

    expect(m.transfersTo("provider")).toEqual([13_500]);
    expect(await m.incidents("outside_refund")).toMatchObject([{ amount: 5000 }]);
    expect(
      m.emailsTo("provider").filter(({ text }) => text.includes("reduced by $45.00")),
    ).toHaveLength(1);
    await m.expectBooks({ revenue: 1500 });
  });

  test.each(["paidOrder", "deliveredOrder", "disputedOrder"])(
    "the whole ends a %s",
    async (reach) => {
      const m = await marketplace();
      await m[reach]();
      await fromDashboard(m);
      expect(await m.order()).toMatchObject({ status: "refunded" });
      expect(await m.incidents("dispute")).toEqual([]);
      expect(await m.earnings("provider")).toMatchObject({ held: 0, due: 0 });
      await m.expectBooks({ revenue: 0 });
    },
  );

  test("one whose webhook is late is found just before the transfer", async () => {
    const m = await marketplace();
    await m.deliveredOrder();
    m.stripe.webhooks.setMode("drop");
    await fromDashboard(m);
    expect(await m.approve()).toMatchObject({ status: "refunded" });
    expect(m.transfersTo("provider")).toEqual([]);
    await m.expectBooks();
  });

  test.each([
    [5000, [9000], [5000, 5000]],
    [12_000, [7200], [12_000]],
  ])("%i counts toward a later split at half price", async (amount, paid, refunded) => {
    const m = await marketplace();
    await m.disputedOrder();
    await fromDashboard(m, amount);
    expect(await m.rule("split", { price: 10_000 })).toMatchObject({ status: "split" });
    expect([m.transfersTo("provider"), m.refunds()]).toEqual([paid, refunded]);
    await m.expectBooks();
  });
});

describe("by an admin after release", () => {
  const refund = (m, body) =>
    m.asAdmin("/v1/orders/order/refund", { requestId: "first", amount: 5000, ...body });

  test("the platform can bear it, and a repeat refunds nothing more", async () => {
    const m = await marketplace();
    await m.releasedOrder();
    await m.coast({ days: 2 });
    await refund(m, { platformBears: true });
    expect((await refund(m, { platformBears: true })).status).toBe(200);
    expect(m.refunds()).toEqual([5000]);
    expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], []]);

    await refund(m, { requestId: "second" });
    expect(m.refunds()).toEqual([5000, 5000]);
    expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], [4500]]);
    await m.expectBooks({ revenue: 20_000 - 10_000 - 13_500 });
  });

  test("it is refused before release, and above what is left", async () => {
    const m = await marketplace();
    await m.deliveredOrder();
    await m.expectRefusal(() => refund(m), 409, "released, split or settling");
    await m.approve();
    await m.expectRefusal(() => refund(m, { amount: 20_001 }), 400, "at most the 20000");
  });

  test("a request id cannot be used for another refund", async () => {
    const m = await marketplace();
    await m.releasedOrder();
    await refund(m, { platformBears: true });
    await m.expectRefusal(
      () => refund(m, { amount: 6000, platformBears: true }),
      409,
      "already_exists",
    );
  });
});

describe("a refund's outcome", () => {
  test("pending, then failed three days later: the customer is owed until it is sent again", async () => {
    const m = await marketplace();
    await m.api.put("/v1/settings", { approvalDays: 1 });
    await m.disputedOrder();
    m.stripe.makeNextRefundsPending(1, { outcome: "failed", afterMs: 3 * 86_400_000 });
    expect(await m.rule("refund")).toMatchObject({ waitingFor: { reason: "refund_pending" } });
    await m.coast({ days: 4 });

    expect(await m.order()).toMatchObject({ status: "refunded", waitingFor: { reason: "review" } });
    expect(await m.incidents("refund_failed")).toMatchObject([{ amount: 20_000, critical: true }]);
    expect([m.transfersTo("provider"), succeededRefunds(m)]).toEqual([[], []]);
    await m.expectBooks({ owedToCustomers: 20_000 });

    await m.repair("retry", { kind: "refund" });
    expect(succeededRefunds(m)).toEqual([20_000]);
    expect(await m.incidents("refund_failed")).toEqual([]);
    await m.expectBooks();
  });

  test.each([
    ["an admin sends it again", (m) => m.repair("retry", { kind: "refund" }), [5000]],
    [
      "an admin records an outside payment",
      (m) => m.repair("record-outside-payment", { kind: "refund" }),
      [],
    ],
    ["staff repeat it in the Dashboard", (m) => fromDashboard(m, 5000), [5000]],
  ])(
    "failed after succeeding: it counts once against the share when %s",
    async (_how, fix, refunded) => {
      const m = await marketplace();
      await m.deliveredOrder();
      await fromDashboard(m, 5000);
      await fail(m);
      await m.approve();
      expect(m.transfersTo("provider")).toEqual([13_500]);

      await fix(m);
      expect(await m.order()).toMatchObject({
        status: "released",
        waitingFor: null,
        providerShare: 13_500,
      });
      expect(succeededRefunds(m)).toEqual(refunded);
      await m.expectBooks();
    },
  );

  test("refused: it follows the retry schedule like a transfer", async () => {
    const m = await marketplace();
    await m.paidOrder();
    m.stripe.faults.inject({ kind: "refusal", code: "processing_error", ...REFUNDS });
    expect(await m.take("cancel", "provider")).toMatchObject({ waitingFor: { reason: "retry" } });
    await m.advance({ minutes: 61 });
    expect(succeededRefunds(m)).toEqual([20_000]);
    await m.expectBooks();
  });

  test("a refund that waits for the platform's funds alerts staff, and resumes after a top-up", async () => {
    const m = await marketplace({ funds: 0 });
    await m.paidOrder();
    await m.take("cancel", "provider");
    await m.advance({ hours: 1 });
    expect(await m.incidents("short_of_funds")).toMatchObject([{ amount: 20_000 }]);

    m.stripe.topUp(20_000);
    await m.advance({ hours: 1 });
    expect(succeededRefunds(m)).toEqual([20_000]);
    expect(await m.incidents("short_of_funds")).toEqual([]);
    await m.expectBooks();
  });

  test("a refund that fails while it waits for funds is still owed beside a later one", async () => {
    const m = await marketplace({ funds: 0 });
    await m.deliveredOrder();
    await fromDashboard(m, 5000);
    await m.advance({ hours: 1 });
    await fromDashboard(m, 3000);
    await fail(m);
    m.stripe.topUp(100_000);
    await m.approve();
    await m.repair("retry", { kind: "refund" });

    expect([m.transfersTo("provider"), succeededRefunds(m)]).toEqual([[10_800], [3000, 5000]]);
    await m.expectBooks();
  });
});

test("the provider is told by how much their share fell, and not when a failed refund is made good", async () => {
  const m = await marketplace();
  await m.deliveredOrder();
  await fromDashboard(m, 5000);
  await fail(m);
  m.stripe.refund({ charge: m.chargeOf(), amount: 5000 });
  await m.approve();

  const told = m.emailsTo("provider").filter(({ text }) => text.includes("share is reduced"));
  expect(told).toMatchObject([{ text: expect.stringContaining("by $45.00") }]);
  expect(m.transfersTo("provider")).toEqual([13_500]);
  await m.expectBooks();
});
