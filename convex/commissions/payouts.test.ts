import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const earn = (m, id, amount, fields = {}) =>
  m.recordSale(id, { commissions: [{ amount, ...fields }] });

describe("money under a minimum", () => {
  test.each([
    ["more is earned", (m) => earn(m, "more", 2000), 5000],
    ["the brand lowers it", (m) => m.addBrand("brand", { payoutMinimum: { usd: 3000 } }), 3000],
    ["the default is lowered", (m) => m.api.put("/v1/settings", { defaultMinimum: 0 }), 3000],
  ])("says so, and goes out when %s", async (_, clear, paid) => {
    const m = await marketplace({ commissions: true });
    await earn(m, "sale", 3000);
    await m.runPayouts();
    expect(await m.commission()).toMatchObject({
      status: "accumulating",
      waitingFor: { reason: "minimum", message: expect.stringContaining("$50.00") },
    });
    expect(m.transfersTo("creator")).toEqual([]);

    await clear(m);
    await m.runPayouts();

    expect(m.transfersTo("creator")).toEqual([paid]);
  });

  test("goes out after 45 days, unless it is under the floor or has no account to go to", async () => {
    const m = await marketplace({ commissions: true });
    await m.addCreator("tiny");
    await m.addCreator("absent", { ready: false });
    await earn(m, "sale", 3000);
    await earn(m, "tiny", 30, { payee: "tiny" });
    await earn(m, "absent", 3000, { payee: "absent" });
    await m.runPayouts();
    const waiting = async (id) => (await m.commission(id)).waitingFor;
    expect(await waiting("sale")).toMatchObject({ until: "2027-02-18T06:00:00.000Z" });
    expect(await waiting("tiny")).toMatchObject({ reason: "floor", until: null });
    expect(await waiting("absent")).toMatchObject({ reason: "account", until: null });

    await m.engine.skip(Date.parse("2027-02-17T05:00Z") - m.now());
    await earn(m, "late", 1000);
    await m.runPayouts();
    expect(m.stripe.records.transfers).toEqual([]);

    await m.runPayouts();
    await m.advanceTo("06:06");
    expect(m.alerts("Test absent has had no usable account")).toHaveLength(1);
    expect(await m.earnings("tiny")).toMatchObject({ due: 30, paid: 0 });
    expect(["creator", "tiny", "absent"].map(m.transfersTo)).toEqual([[4000], [], []]);

    m.stripe.setAccountReady(m.accountOf("absent"), true);
    await earn(m, "tiny again", 20, { payee: "tiny" });
    await m.runPayouts();
    expect(["creator", "tiny", "absent"].map(m.transfersTo)).toEqual([[4000], [50], [3000]]);
  });
});

test("money under the floor stays owed until an admin lowers the floor", async () => {
  const m = await marketplace({ commissions: true });
  await m.addBrand("brand", { payoutMinimum: { usd: 0 } });
  await earn(m, "sale", 49);
  await m.runPayouts();
  expect(await m.commission()).toMatchObject({
    status: "accumulating",
    waitingFor: { reason: "floor" },
  });
  expect(m.transfersTo("creator")).toEqual([]);

  await m.api.put("/v1/settings", { transferFloor: 1 });
  await m.settle();
  expect((await m.commission()).waitingFor).toMatchObject({ until: "2027-01-05T06:00:00.000Z" });

  await m.runPayouts();
  expect(m.transfersTo("creator")).toEqual([49]);
});

describe("a payee with no usable account", () => {
  test.each([
    ["has none", (m) => m.addParty("late"), (m) => m.addPayee("late")],
    [
      "has not finished setting it up",
      (m) => m.addPayee("late", { ready: false }),
      (m) => m.stripe.setAccountReady(m.accountOf("late"), true),
    ],
    [
      "lost it without our hearing",
      async (m) => m.stripe.setAccountReady(await m.addPayee("late"), false),
      (m) => m.stripe.setAccountReady(m.accountOf("late"), true),
    ],
  ])("who %s is told, and is paid on recovery with no webhook", async (_, join, recover) => {
    const m = await marketplace({ commissions: true });
    m.stripe.webhooks.setMode("drop");
    await join(m);
    await earn(m, "sale", 6000, { payee: "late" });
    await m.runPayouts();
    expect(await m.commission()).toMatchObject({
      status: "blocked",
      waitingFor: { reason: "account" },
    });
    expect(m.resend.emails).toMatchObject([{ subject: "Your payout account needs attention" }]);

    await recover(m);
    await m.runPayouts();

    expect(m.transfersTo("late")).toEqual([6000]);
  });
});

describe("the platform's balance", () => {
  test("is not spent while it is held for an order", async () => {
    const m = await marketplace({ commissions: true, funds: 0 });
    await m.deliveredOrder();
    await m.coast({ days: 2 });
    await m.recordSale();

    await m.runPayouts();
    expect(m.stripe.records.balance().available).toBeGreaterThan(6000);
    expect(await m.commission()).toMatchObject({
      status: "blocked",
      waitingFor: { reason: "funds" },
    });
    expect(await m.incidents("short_of_funds")).toMatchObject([{ amount: 6000 }]);

    // The sale's own payment settles.
    await m.coast({ days: 2 });
    await m.approve();
    expect(await m.incidents("short_of_funds")).toEqual([]);
    expect([m.transfersTo("creator"), m.transfersTo("provider")]).toEqual([[6000], [18_000]]);
  });

  test("is not spent while it is owed to a customer", async () => {
    const m = await marketplace({ commissions: true, funds: 12_000 });
    const refund = m.stripe.refund({ charge: (await m.recordSale("failed")).charge, amount: 9000 });
    m.stripe.failRefund(refund.id);
    await m.recordSale();

    await m.runPayouts();

    expect(m.stripe.records.balance().available).toBe(12_000);
    expect((await m.commission()).waitingFor.reason).toBe("funds");
    expect(m.transfersTo("creator")).toEqual([]);
  });

  test("goes to the payouts that fit, past one that does not", async () => {
    const m = await marketplace({ commissions: true, funds: 13_000 });
    const amounts = { large: 20_000, first: 6000, second: 6000, third: 6000 };
    for (const [payee, amount] of Object.entries(amounts)) {
      await m.addCreator(payee);
      await earn(m, payee, amount, { payee });
    }

    await m.runPayouts();

    expect(m.stripe.calls.filter(({ status }) => status === 400)).toEqual([]);
    expect(Object.keys(amounts).map(m.transfersTo)).toEqual([[], [6000], [6000], []]);
  });
});
