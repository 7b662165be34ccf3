import { describe, expect, test } from "vitest";
import { marketplace, TRANSFERS } from "../../scripts/testing/marketplace.ts";

const HOUR_MS = 3_600_000;
const REFUSED = { kind: "refusal", code: "transfers_not_allowed", times: Infinity, ...TRANSFERS };

const sends = (m) => m.stripe.calls.filter(({ method }) => method === "POST");

/** Webhooks are dropped, so only Holdback's own recovery can finish the payout. */
async function owing(options) {
  const m = await marketplace({ commissions: true, ...options });
  await m.recordSale();
  m.stripe.webhooks.setMode("drop");
  return m;
}

describe("a payout is sent once", () => {
  test("when the reply is lost and Stripe is next reached after the key has expired", async () => {
    const m = await owing();
    m.stripe.faults.inject({ kind: "replyLost", ...TRANSFERS });
    await m.advanceTo("06:00");
    m.stripe.setOutage(true);

    await m.advance({ hours: 25 });
    expect((await m.commission()).status).toBe("unconfirmed");
    expect(await m.incidents("movement_lost")).toHaveLength(1);

    m.stripe.setOutage(false);
    await m.advance({ minutes: 30 });
    expect((await m.commission()).status).toBe("paid");
    expect(sends(m)).toHaveLength(1);
    expect(m.transfersTo("creator")).toEqual([6000]);
    await m.expectBooks();
  });

  test("when Stripe refuses it for lack of funds, and would replay that refusal", async () => {
    const m = await owing();
    // The balance is swept to the bank between our reading of it and the transfer.
    const gate = m.stripe.faults.gate({ when: "before", ...TRANSFERS });
    const payoutRun = m.runPayouts();
    await gate.reached;
    m.stripe.payOutPlatform();
    gate.release();
    await payoutRun;
    expect(await m.commission()).toMatchObject({
      status: "blocked",
      waitingFor: { reason: "funds" },
    });

    await m.advanceTo("06:30");
    m.stripe.topUp(6000);
    await m.advanceTo("08:00");

    expect(sends(m).map(({ status }) => status)).toEqual([400, 200]);
    expect(m.transfersTo("creator")).toEqual([6000]);
  });

  test.each([
    ["the catch-up dies", "scheduling/checkpoints:beginRead", "killAfter"],
    ["the reading of the balance dies", "movements/funding/position:read", "killAfter"],
    [
      "the action dies before its attempt is stored",
      "flows/sendMovement:startAttempt",
      "killBefore",
    ],
    ["the action dies before the call", "flows/sendMovement:startAttempt", "killAfter"],
    ["the action dies after the call", "flows/recordAnswer:success", "killBefore"],
    ["the write that records it throws", "flows/recordAnswer:success", "throwAfter"],
  ])("when %s", async (_, name, fault) => {
    const m = await owing();
    const interception = m.engine.intercept(name, fault);

    await m.advanceTo("07:00");

    expect(interception.hits).toBe(1);
    expect((await m.commission()).status).toBe("paid");
    expect(m.transfersTo("creator")).toEqual([6000]);
    await m.expectBooks();
  });
});

test("the recovery job marks a send that never reported as unconfirmed, and resends under the same key", async () => {
  const m = await owing();
  m.stripe.faults.inject({ kind: "connectionDropped", ...TRANSFERS });
  m.stripe.faults.inject({ kind: "connectionDropped", path: "/v1/transfers", times: 2 });
  m.engine.intercept("flows/recordAnswer:failure", "killBefore");

  await m.advanceTo("06:44");
  expect((await m.commission()).status).toBe("processing");
  await m.advanceTo("07:01");
  expect((await m.commission()).status).toBe("unconfirmed");
  expect(m.alerts("Stripe has not confirmed a movement")).toHaveLength(1);
  expect((await m.repair("record-outside-payment", { sale: "sale" })).status).toBe(409);

  await m.advanceTo("08:00");
  const [first, second] = sends(m);
  expect(second.idempotencyKey).toBe(first.idempotencyKey);
  expect(await m.incidents("movement_unconfirmed")).toEqual([]);
  expect(m.transfersTo("creator")).toEqual([6000]);
});

describe("a payout that Stripe keeps refusing", () => {
  async function failed() {
    const m = await marketplace({ commissions: true });
    await m.recordSale();
    m.stripe.faults.inject(REFUSED);
    await m.runPayouts();
    expect(await m.commission()).toMatchObject({
      status: "retrying",
      waitingFor: { reason: "retry", until: "2027-01-04T07:00:00.000Z" },
    });
    await m.advance({ hours: 31 });
    m.stripe.faults.clear();
    return m;
  }

  test("follows the retry schedule, then fails for good, in Slack and by email", async () => {
    const m = await failed();
    await m.runPayouts();

    const hours = sends(m).map(({ at }) => Math.round((at - sends(m)[0].at) / HOUR_MS));
    expect(hours).toEqual([0, 1, 3, 7, 15, 31]);
    expect(new Set(sends(m).map(({ idempotencyKey }) => idempotencyKey)).size).toBe(6);
    expect((await m.commission()).status).toBe("permanently_failed");
    expect(m.alerts("Critical: Stripe refused every retry")).toEqual([
      expect.stringContaining("$60.00"),
    ]);
    expect(m.resend.emails.map(({ subject }) => subject).sort()).toEqual([
      "Critical: Stripe refused every retry",
      ...Array(2).fill("Your pay for your commissions is waiting"),
    ]);
    expect(await m.earnings("creator")).toMatchObject({ due: 6000, paid: 0 });
    expect(m.transfersTo("creator")).toEqual([]);
  });

  test("cannot be retried past a pause, or past a restricted account", async () => {
    const m = await failed();
    const pause = (paused) =>
      m.api.post("/v1/parties/creator/pause", { actor: "admin", paused, note: "A review." });
    const setReady = (ready) => m.stripe.setAccountReady(m.accountOf("creator"), ready);
    await pause(true);
    setReady(false);
    await m.settle();

    expect((await m.repair("retry", { sale: "sale" })).error.message).toContain("paused");
    await pause(false);
    expect((await m.repair("retry", { sale: "sale" })).error.message).toContain(
      "cannot receive transfers",
    );
    expect(sends(m)).toHaveLength(6);

    setReady(true);
    await m.settle();
    await m.repair("retry", { sale: "sale" });
    expect(await m.incidents("movement_failed")).toEqual([]);
    expect(m.transfersTo("creator")).toEqual([6000]);
  });

  test("can be paid another way, and a later refund is then a debt", async () => {
    const m = await failed();
    await m.repair("record-outside-payment", { sale: "sale" });
    expect((await m.commission()).status).toBe("paid");

    m.stripe.refund({ charge: (await m.sale()).payment.chargeId, amount: 15_000 });
    await m.runPayouts();

    expect(await m.earnings("creator")).toMatchObject({ due: 0, paid: 6000, debt: 3000 });
    expect(m.transfersTo("creator")).toEqual([]);
    await m.expectBooks({ payeeDebts: 3000 });
  });
});
