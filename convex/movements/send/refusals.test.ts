import { describe, expect, test } from "vitest";
import { marketplace, TRANSFERS } from "../../../scripts/testing/marketplace.ts";
import { aboutToPay, expectPaidOnce, keysOf } from "../../../scripts/testing/transferStory.ts";

const REFUSAL = { kind: "refusal", code: "transfers_not_allowed", ...TRANSFERS };

describe("a refusal", () => {
  test("is retried after 1, 2, 4, 8 and 16 hours under new keys, and then alerts staff", async () => {
    const m = await aboutToPay();
    m.stripe.faults.inject({ ...REFUSAL, times: Infinity });
    await m.approve();
    await m.advance({ days: 3 });

    const sends = m.sent(TRANSFERS);
    const minutesApart = sends
      .slice(1)
      .map(({ at }, index) => Math.round((at - sends[index].at) / 60_000));
    expect(minutesApart).toEqual([60, 120, 240, 480, 960]);
    expect(keysOf(sends)).toBe(6);
    expect(await m.order()).toMatchObject({ status: "settling", waitingFor: { reason: "failed" } });
    expect(m.slack.messages.filter(({ text }) => text.startsWith("Critical"))).toHaveLength(1);
    expect(m.emailsTo("alerts")).toMatchObject([
      { subject: "Critical: Stripe refused every retry" },
    ]);
    await m.expectBooks({ owedToPayees: 18_000 });
  });

  test("is followed by an attempt for what is owed by then", async () => {
    const m = await aboutToPay();
    m.stripe.faults.inject(REFUSAL);
    await m.approve();
    m.stripe.refund({ charge: m.chargeOf(), amount: 5000 });
    await m.advance({ hours: 2 });
    expect(m.transfersTo("provider")).toEqual([13_500]);
    await m.expectBooks();
  });

  test("for lack of funds at 09:00 is paid by 11:00, after a top-up at 09:30", async () => {
    const m = await aboutToPay({ funds: 0 });
    await m.coastTo("2027-01-07T09:00");
    m.stripe.payOutPlatform();
    expect(await m.approve()).toMatchObject({ waitingFor: { reason: "funds" } });
    expect(await m.incidents("short_of_funds")).toMatchObject([{ amount: 18_000 }]);

    await m.advanceTo("09:30");
    m.stripe.topUp(18_000);
    await m.advanceTo("11:00");
    expect(await m.incidents("short_of_funds")).toEqual([]);
    await expectPaidOnce(m);
  });

  test.each([
    ["deliver", "insufficient_capabilities_for_transfer"],
    ["drop", "insufficient_capabilities_for_transfer"],
    ["drop", "transfers_not_allowed"],
  ])(
    "for a restricted account waits, and resumes automatically (webhooks: %s, %s)",
    async (mode, code) => {
      const m = await aboutToPay({ stripe: { behaviours: { restrictedPayeeCode: code } } });
      m.stripe.webhooks.setMode(mode);
      m.stripe.setAccountReady(m.providerAccount, false);
      await m.advance({ days: 1 });
      expect(await m.approve()).toMatchObject({
        status: "settling",
        waitingFor: { reason: "account" },
      });
      await m.advance({ days: 2 });

      const notices = m
        .emailsTo("provider")
        .filter(({ subject }) => subject.includes("needs attention"));
      expect(notices).toMatchObject([{ text: expect.stringContaining("/sign-in#") }]);
      expect(m.sent(TRANSFERS).length).toBeLessThanOrEqual(1);

      m.stripe.webhooks.setMode("drop");
      m.stripe.setAccountReady(m.providerAccount, true);
      await m.advance({ hours: 1 });
      await expectPaidOnce(m);
    },
  );
});

test("forty releases at once stay under Stripe's rate limit", async () => {
  const m = await marketplace();
  const ids = Array.from({ length: 40 }, (_, index) => `order-${index}`);
  for (const id of ids) await m.deliveredOrder(id);
  await m.advance({ seconds: 5 });
  m.stripe.setRateLimit(25);
  for (const id of ids) await m.ask("approve", "customer", {}, id);
  await m.advance({ minutes: 1 });

  expect(m.stripe.calls.filter(({ status }) => status === 429)).toEqual([]);
  expect(m.transfersTo("provider")).toEqual(ids.map(() => 18_000));
  await m.expectBooks();
});

describe("a key that lacks a permission", () => {
  const FORBIDDEN = { kind: "refusal", status: 403, code: "more_permissions_required" };

  test.each([
    ["to transfer", TRANSFERS],
    ["to read the payment", { path: "/v1/payment_intents/*" }],
  ])("%s alerts staff at once, and uses up no retry", async (_, target) => {
    const m = await aboutToPay();
    m.stripe.faults.inject({ ...FORBIDDEN, ...target, times: Infinity });
    await m.approve();
    expect(await m.incidents("stripe_permission")).toMatchObject([{ amount: 18_000 }]);

    await m.advance({ days: 2 });
    expect(await m.movement()).toMatchObject({
      status: "queued",
      waitingFor: { message: expect.stringContaining("Staff have been told") },
    });

    m.stripe.faults.clear();
    await m.advance({ hours: 1 });
    expect(await m.incidents("stripe_permission")).toEqual([]);
    await expectPaidOnce(m);
  });
});
