// Release 0.1.0 got these wrong. Its stored rows must end as if it had not.
import { describe, expect, test } from "vitest";
import { readWhole } from "../observe.ts";
import { upgradedWorld } from "../upgradedWorld.ts";

describe("one payout paid A $60, B $50 and C $40, B was reversed, and A's debt was written off", () => {
  test.each([
    ["reversed-first", 15_000],
    // A later payout of $50 is what B's reversal drew on.
    ["written-off-first", 15_000 + 5000],
  ])("winning B late repays B: %s", async (payee, paid) => {
    const world = await upgradedWorld();
    await world.win(`${payee}.b`);
    await world.advance({ hours: 1 });
    expect(world.paidTo(payee)).toBe(paid);
  });

  test("winning A late sends nothing, and B is still repaid after it", async () => {
    const world = await upgradedWorld();
    await world.win("both-lost.a");
    await world.advance({ hours: 1 });
    expect(world.paidTo("both-lost")).toBe(10_000);

    await world.win("both-lost.b");
    await world.advance({ hours: 1 });
    expect(world.paidTo("both-lost")).toBe(15_000);
  });

  test("B reads as clawed back while A's debt is open", async () => {
    const { sale } = await upgradedWorld();
    const statusOf = async (id) => (await sale(`debt-still-open.${id}`)).commissions[0].status;
    expect(await Promise.all([..."abc"].map(statusOf))).toEqual([
      "clawback_pending",
      "clawed_back",
      "paid",
    ]);
  });
});

test.each(["refund-disputed-held", "refund-disputed-released"])(
  "a pending refund that a lost chargeback of the same amount made fail counts once: %s",
  async (id) => {
    const world = await upgradedWorld();
    if (id.endsWith("held")) await world.approve(id);
    await world.advance({ hours: 1 });

    expect([world.paidTo(id), world.refundedOf(id)]).toEqual([14_400, 0]);
    const { data } = await readWhole(world.api, "/v1/movements?status=needs_review");
    expect(data.filter(({ subject }) => subject.id === id)).toEqual([]);
  },
);

test("an order whose pounds Stripe converted can be refunded, and leaves both books right", async () => {
  const world = await upgradedWorld();
  const { api, stripe } = world;
  stripe.topUp(10_000, "cad");
  await api.post("/v1/orders/converted-held/cancel", { actor: "converted-held" });
  await world.advance({ hours: 1 });

  expect([world.paidTo("converted-held"), world.refundedOf("converted-held")]).toEqual([0, 20_000]);
  for (const currency of ["gbp", "cad"]) {
    const result = await api.post("/v1/books/reconcile", { currency });
    expect(result, currency).toMatchObject({ difference: 0, unmatched: [] });
  }
  // Stripe never held a pound.
  expect(await api.get("/v1/books/balances?currency=gbp")).toMatchObject({
    atStripe: 0,
    heldForOrders: 0,
    owedToCustomers: 0,
  });
});

test("a payment that was adopted at 60 days old alerts staff when it is 75", async () => {
  const { api, engine, advance } = await upgradedWorld();
  const alerts = async () =>
    (await readWhole(api, "/v1/incidents")).data.filter(({ kind }) => kind === "held_too_long");
  await engine.skip(Date.parse("2027-01-15T10:00Z") - Date.now());
  expect(await alerts()).toEqual([]);

  await advance({ days: 1 });

  expect(await alerts()).toMatchObject([{ detail: expect.stringContaining("adopted-old") }]);
});
