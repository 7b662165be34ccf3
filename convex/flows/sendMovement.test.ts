import { describe, expect, test } from "vitest";
import { REFUNDS, TRANSFERS } from "../../scripts/testing/marketplace.ts";
import { aboutToPay, expectPaidOnce, keysOf } from "../../scripts/testing/transferStory.ts";

const HOUR = 3_600_000;
const REFUSAL = { kind: "refusal", code: "transfers_not_allowed", ...TRANSFERS };

describe("an unknown answer", () => {
  test.each([
    { kind: "replyLost", sends: 1 },
    { kind: "serverError", work: "done", sends: 1 },
    { kind: "unreadableReply", sends: 1 },
    { kind: "noErrorKey", sends: 1 },
    { kind: "connectionDropped", sends: 2 },
    { kind: "unreadableReply", work: "skipped", sends: 2 },
  ])(
    "$kind is unconfirmed, and is paid once in $sends sends of one key",
    async ({ sends, ...fault }) => {
      const m = await aboutToPay();
      m.stripe.faults.inject({ ...fault, ...TRANSFERS });
      expect(await m.approve()).toMatchObject({
        status: "settling",
        waitingFor: { reason: "unconfirmed" },
      });

      await m.advance({ minutes: 1 });
      expect([m.sent(TRANSFERS).length, keysOf(m.sent(TRANSFERS))]).toEqual([sends, 1]);
      await expectPaidOnce(m);
    },
  );

  test("is adopted 25 hours later, when its key has expired, and nothing is sent", async () => {
    const m = await aboutToPay();
    m.stripe.faults.inject({ kind: "replyLost", ...TRANSFERS });
    await m.approve();
    m.stripe.setOutage(true);
    await m.advance({ hours: 25 });
    m.stripe.setOutage(false);
    await m.advance({ minutes: 30 });

    expect(m.sent(TRANSFERS)).toHaveLength(1);
    await expectPaidOnce(m);
  });

  test("is settled by the transfer's webhook", async () => {
    const m = await aboutToPay();
    m.stripe.webhooks.setMode("deliver");
    m.stripe.faults.inject({ kind: "replyLost", ...TRANSFERS });
    await m.approve();
    await expectPaidOnce(m);
  });

  test("alerts staff after an hour, and is only looked for after twenty", async () => {
    const m = await aboutToPay();
    m.stripe.faults.inject({
      kind: "serverError",
      work: "late",
      lateByMs: 22 * HOUR,
      ...TRANSFERS,
    });
    await m.approve();
    await m.advance({ minutes: 59 });
    expect(await m.incidents("movement_unconfirmed")).toEqual([]);
    await m.advance({ minutes: 2 });
    expect(await m.incidents("movement_unconfirmed")).toMatchObject([{ amount: 18_000 }]);

    await m.advance({ hours: 20 });
    expect(await m.incidents("movement_lost")).toMatchObject([{ critical: true }]);
    await m.advance({ hours: 2 });
    const sends = m.sent(TRANSFERS);
    expect(sends.at(-1).at - sends[0].at).toBeLessThan(20 * HOUR);
    expect(keysOf(sends)).toBe(1);
    expect(await m.incidents("movement_lost")).toEqual([]);
    await expectPaidOnce(m);
  });

  test("is looked for rarely after two days, and still found without its webhook", async () => {
    const m = await aboutToPay();
    m.stripe.faults.inject({
      kind: "serverError",
      work: "late",
      lateByMs: 72 * HOUR,
      ...TRANSFERS,
    });
    await m.approve();
    await m.advance({ hours: 48 });
    m.stripe.webhooks.setMode("drop");
    const looks = () => m.sent({ ...TRANSFERS, method: "GET" }).length;
    const before = looks();

    await m.advance({ hours: 23 });
    expect(looks() - before).toBeOneOf([3, 4]);
    await m.advance({ hours: 8 });
    await expectPaidOnce(m);
  });

  test("stays unconfirmed through a 429 and a fresh refusal, until Stripe replays that refusal", async () => {
    const m = await aboutToPay();
    m.stripe.faults.inject({ kind: "connectionDropped", ...TRANSFERS });
    m.stripe.faults.inject({ kind: "rateLimited", ...TRANSFERS });
    m.stripe.faults.inject(REFUSAL);
    await m.approve();
    await m.advance({ minutes: 2 });
    expect(m.sent(TRANSFERS).map(({ status }) => status)).toEqual([null, 429, 400]);
    expect(await m.movement()).toMatchObject({ status: "unconfirmed" });

    await m.advance({ minutes: 2 });
    expect(await m.movement()).toMatchObject({ status: "retrying" });
    await m.advance({ hours: 1 });
    await expectPaidOnce(m);
  });

  test("is not resent once nothing is owed, and ends automatically", async () => {
    const m = await aboutToPay();
    m.stripe.faults.inject({ kind: "connectionDropped", ...TRANSFERS });
    await m.approve();
    m.stripe.closeChargeback(m.stripe.openChargeback(m.chargeOf()).id, "lost");
    await m.advance({ hours: 21 });

    expect(await m.order()).toMatchObject({ status: "refunded", waitingFor: null });
    expect([m.sent(TRANSFERS).length, m.transfersTo("provider")]).toEqual([1, []]);
    expect(await m.incidents("movement_lost")).toEqual([]);
    await m.expectBooks();
  });

  test("is not resent to an account that has been replaced", async () => {
    const m = await aboutToPay();
    m.stripe.faults.inject({ kind: "connectionDropped", ...TRANSFERS });
    await m.approve();
    const destination = await m.addPayee("provider");
    await m.advance({ hours: 21 });
    await m.repair("new-attempt");

    expect(m.stripe.records.transfers).toMatchObject([{ destination }]);
    await expectPaidOnce(m);
  });

  test("is not resent for a refund that staff have since made themselves", async () => {
    const m = await aboutToPay();
    await m.dispute();
    m.stripe.faults.inject({ kind: "connectionDropped", ...REFUNDS });
    await m.rule("split", { price: 15_000 });
    m.stripe.refund({ charge: m.chargeOf(), amount: 5000 });
    await m.advance({ hours: 21 });

    expect([m.refunds(), m.transfersTo("provider")]).toEqual([[5000], [13_500]]);
    await m.expectBooks();
  });

  test("holds back the other half of a split", async () => {
    const m = await aboutToPay();
    await m.dispute();
    m.stripe.faults.inject({ kind: "connectionDropped", ...REFUNDS });
    await m.rule("split", { price: 5000 });
    expect(await m.movement()).toMatchObject({
      status: "blocked",
      waitingFor: { reason: "unconfirmed" },
    });

    await m.advance({ minutes: 1 });
    expect([m.transfersTo("provider"), m.refunds()]).toEqual([[4500], [15_000]]);
    await m.expectBooks();
  });

  test("that turns out paid after a refund is taken back in part", async () => {
    const m = await aboutToPay();
    await m.coast({ days: 2 });
    m.stripe.faults.inject({ kind: "replyLost", ...TRANSFERS });
    await m.approve();
    m.stripe.webhooks.setMode("deliver");
    m.stripe.refund({ charge: m.chargeOf(), amount: 10_000 });
    await m.advance({ minutes: 1 });

    expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], [9000]]);
    await m.expectBooks();
  });
});

describe("a crash", () => {
  test.each([
    ["before the attempt is stored", "flows/sendMovement:startAttempt", "killBefore"],
    ["before the call", "flows/sendMovement:startAttempt", "killAfter"],
    ["after the call", "flows/recordAnswer:success", "killBefore"],
    ["in the write that records success", "flows/recordAnswer:success", "throwAfter"],
  ])("%s ends in one transfer", async (_when, name, fault) => {
    const m = await aboutToPay();
    const crash = m.engine.intercept(name, fault);
    expect(await m.approve()).toMatchObject({ status: "settling" });
    await m.advance({ hours: 1 });

    expect([crash.hits, m.sent(TRANSFERS).length]).toEqual([1, 1]);
    await expectPaidOnce(m);
  });

  test("leaves its attempt open for half an hour, and a late report changes nothing", async () => {
    const m = await aboutToPay();
    m.stripe.faults.inject(REFUSAL);
    let late;
    m.engine.intercept("flows/recordAnswer:failure", "killBefore", {
      when: (args) => (late = args),
    });
    await m.approve();
    await m.advance({ minutes: 29 });
    expect(await m.movement()).toMatchObject({ status: "sending" });

    await m.advanceTo("01:44");
    m.engine.intercept("flows/sendMovement:startAttempt", "killAfter");
    await m.advanceTo("01:46");
    const before = await m.movement();
    expect(before).toMatchObject({
      status: "sending",
      attempts: [{ outcome: "refused" }, { outcome: "open" }],
    });
    await m.engine.call("flows/recordAnswer:failure", late);
    expect(await m.movement()).toEqual(before);

    await m.advance({ hours: 1 });
    await expectPaidOnce(m);
  });
});

describe("a call that did not run", () => {
  test.each(["rateLimited", "unauthorized"])(
    "%s is repeated under its key, and uses no retry",
    async (kind) => {
      const m = await aboutToPay();
      m.stripe.faults.inject({ kind, times: 7, ...TRANSFERS });
      await m.approve();
      await m.advance({ minutes: 3 });

      expect((await m.movement()).attempts).toMatchObject([{ sends: 8, outcome: "done" }]);
      await expectPaidOnce(m);
    },
  );

  test("alerts staff if it continues, and pays when Stripe is back", async () => {
    const m = await aboutToPay();
    m.stripe.setOutage(true);
    await m.approve();
    await m.advance({ minutes: 30 });
    expect(await m.incidents("stripe_unreachable")).toHaveLength(1);

    m.stripe.setOutage(false);
    await m.advance({ hours: 1 });
    expect(await m.incidents("stripe_unreachable")).toEqual([]);
    await expectPaidOnce(m);
  });
});
