import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const RELEASE = { outcome: "release", notes: "The work is fine." };

async function disputed() {
  const m = await marketplace();
  await m.disputedOrder();
  return m;
}

describe("a ruling", () => {
  test.each([
    { outcome: "release", status: "released", paid: [18_000], refunded: [], revenue: 2000 },
    { outcome: "refund", status: "refunded", paid: [], refunded: [20_000], revenue: 0 },
    {
      outcome: "split",
      price: 5000,
      status: "split",
      paid: [4500],
      refunded: [15_000],
      revenue: 500,
    },
  ])(
    "to $outcome moves what its preview said",
    async ({ outcome, price, status, paid, refunded, revenue }) => {
      const m = await disputed();
      const preview = await m.api.get(
        `/v1/orders/order/dispute/preview?outcome=${outcome}&price=${price ?? ""}`,
      );
      expect(preview).toEqual({
        provider: paid[0] ?? 0,
        customer: refunded[0] ?? 0,
        platform: revenue,
        ...{ tax: 0, commissions: 0, owedBack: 0, transferred: paid[0] ?? 0, keptForDebt: 0 },
        ...{ sentAhead: 0, takenBack: 0 },
        ...{ transferWaitsFor: null, refundWaitsFor: null, summary: expect.any(String) },
      });

      expect(await m.rule(outcome, { price })).toMatchObject({
        status,
        releasedBy: paid[0] ? "ruling" : null,
      });
      expect([m.transfersTo("provider"), m.refunds()]).toEqual([paid, refunded]);
      expect(await m.incidents("dispute")).toEqual([]);
      await m.expectBooks({ revenue });
    },
  );

  test("to refund sends no amount, so that Stripe's ledger decides it", async () => {
    const m = await disputed();
    m.stripe.webhooks.setMode("drop");
    m.stripe.refund({ charge: m.chargeOf(), amount: 3000 });
    await m.rule("refund");

    expect(JSON.parse((await m.movement("refund")).attempts[0].body)).not.toHaveProperty("amount");
    expect(m.refunds()).toEqual([3000, 17_000]);
    await m.expectBooks();
  });

  test("to split prices the lower price under the order's own schedule", async () => {
    const m = await marketplace();
    const fees = (fields) => m.api.post("/v1/fee-schedules", { currency: "usd", ...fields });
    await fees({
      customerBands: [{ upTo: null, bps: 500 }],
      providerBands: [
        { upTo: 10_000, bps: 2000 },
        { upTo: null, bps: 1000 },
      ],
    });
    await m.disputedOrder();
    await fees({ providerBands: [{ upTo: null, bps: 0 }] });
    await m.rule("split", { price: 12_000 });

    expect([m.transfersTo("provider"), m.refunds()]).toEqual([[9800], [21_000 - 12_600]]);
    await m.expectBooks({ revenue: 2800 });
  });

  test("needs notes, a live claim and a price inside the order's", async () => {
    const m = await disputed();
    const rule = (fields) => () => m.ask("dispute/rule", "admin", { ...RELEASE, ...fields });
    await m.expectRefusal(rule(), 409, "claim_required");

    await m.take("dispute/claim", "admin");
    await m.expectRefusal(rule({ notes: " " }), 400, "notes must not be blank");
    await m.expectRefusal(rule({ price: 100 }), 400, "price is only for a split");
    await m.expectRefusal(rule({ outcome: "split" }), 400, "price is required");
    await m.expectRefusal(rule({ outcome: "split", price: 20_000 }), 400, "price must be below");
    await m.expectRefusal(rule({ outcome: "split", price: 0 }), 400, "price must be at least 1");

    await m.advance({ minutes: 15 });
    await m.expectRefusal(rule(), 409, "claim_required");
  });

  test("is not for an admin's own order", async () => {
    const m = await marketplace();
    await m.disputedOrder("order", { customer: "admin" });
    await m.expectRefusal(() => m.ask("dispute/claim", "admin"), 403, "own_money");
    await m.expectRefusal(() => m.ask("dispute/rule", "admin", RELEASE), 403, "own_money");
  });

  test("stands when its action dies after reaching Stripe, and the next admin sees it", async () => {
    const m = await disputed();
    m.stripe.webhooks.setMode("drop");
    const death = m.engine.intercept("flows/recordAnswer:success", "killBefore");
    expect(await m.rule("refund")).toMatchObject({ status: "settling" });
    expect(death.hits).toBe(1);

    await m.advance({ minutes: 16 });
    const seen = "Test admin has already ruled on this dispute: refund";
    await m.expectRefusal(() => m.ask("dispute/claim", "admin2"), 409, seen);
    await m.expectRefusal(() => m.ask("dispute/rule", "admin2", RELEASE), 409, seen);

    await m.advance({ hours: 1 });
    expect(await m.order()).toMatchObject({ status: "refunded" });
    expect([m.transfersTo("provider"), m.refunds()]).toEqual([[], [20_000]]);
    await m.expectBooks();
  });
});

test("a claim keeps other admins out until it lapses or is given up, and can be renewed", async () => {
  const m = await disputed();
  const admins = ["admin", "admin2"];
  const claims = await Promise.all(admins.map((admin) => m.ask("dispute/claim", admin)));
  expect(claims.map(({ status }) => status).sort()).toEqual([200, 409]);
  // Either may win the race.
  await m.take("dispute/unclaim", admins[claims.findIndex(({ status }) => status === 200)]);
  await m.take("dispute/claim", "admin");

  await m.advance({ minutes: 14 });
  await m.take("dispute/claim", "admin");
  await m.advance({ minutes: 14 });
  await m.expectRefusal(
    () => m.ask("dispute/rule", "admin2", RELEASE),
    409,
    "Test admin holds the claim",
  );

  await m.advance({ minutes: 1 });
  await m.take("dispute/claim", "admin2");
  await m.take("dispute/unclaim", "admin2");
  expect(await m.rule("release")).toMatchObject({ status: "released" });
});

describe("withdrawing", () => {
  test("restores the old dates, and past the release date is final", async () => {
    const m = await marketplace();
    await m.api.put("/v1/settings", { approvalDays: 1 });
    const { releaseAt } = await m.deliveredOrder();
    await m.dispute();
    await m.expectRefusal(
      () => m.ask("dispute", "customer", { reason: "And more." }),
      409,
      "already has an open",
    );
    await m.coast({ days: 2 });

    expect(await m.take("dispute/withdraw", "customer")).toMatchObject({
      status: "awaiting_approval",
      releaseAt,
    });
    await m.expectRefusal(
      () => m.ask("dispute", "customer", { reason: "Again." }),
      409,
      "cannot be raised again",
    );
    await m.advance({ hours: 1 });
    expect(m.transfersTo("provider")).toEqual([18_000]);
    await m.expectBooks();
  });

  test("is for the admin who raised it, and no other", async () => {
    const m = await marketplace();
    await m.paidOrder();
    await m.take("dispute", "admin", { reason: "Both sides are silent." });
    await m.expectRefusal(() => m.ask("dispute/withdraw", "admin2"), 403, "Only whoever raised");
    expect(await m.take("dispute/withdraw", "admin")).toMatchObject({ status: "funded" });
  });
});

describe("escalation", () => {
  function daysAlerted({ slack }) {
    const { ts } = slack.messages.find(({ text }) => text.includes("needs a ruling"));
    return slack.thread(ts).map(({ text }) => Number(/after (\d+) days/.exec(text)?.[1]));
  }

  test("alerts at day 3, day 7 and every day from day 14, and no amount of time settles it", async () => {
    const m = await disputed();
    await m.coast({ days: 74, hours: 10 });
    await m.engine.runCron("disputeEscalation");
    await m.settle();
    expect(daysAlerted(m)).toEqual([3, 7, ...Array.from({ length: 61 }, (_, index) => 14 + index)]);
    expect(await m.incidents("held_too_long")).toEqual([]);

    await m.advance({ hours: 15 });
    expect(await m.incidents("held_too_long")).toMatchObject([{ amount: 20_000 }]);
    expect(await m.order()).toMatchObject({ status: "disputed" });
    expect([m.transfersTo("provider"), m.refunds()]).toEqual([[], []]);

    await m.rule("release");
    expect(await m.incidents("held_too_long")).toEqual([]);
    expect(m.transfersTo("provider")).toEqual([18_000]);
    await m.expectBooks();
  });

  test("makes up for a missed run", async () => {
    const m = await disputed();
    await m.coast({ days: 3 });
    m.engine.intercept("jobs/sweeps:disputeEscalation", "throwBefore");
    await m.coast({ days: 1 });
    expect(daysAlerted(m)).toEqual([]);
    await m.coast({ days: 2 });
    expect(daysAlerted(m)).toEqual([4]);
  });
});
