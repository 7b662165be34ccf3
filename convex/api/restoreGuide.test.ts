// Follows the deployment guide's steps for restoring a backup.
import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

/** A marketplace whose backup holds one delivered order, "old". */
async function backedUp() {
  const market = await marketplace({ funds: 0 });
  const { api, engine, stripe } = market;
  const reconcile = () => api.post("/v1/books/reconcile", { currency: "usd" });
  stripe.topUp(100_000);
  await api.put("/v1/settings", { approvalDays: 1 });
  await reconcile();
  await market.deliveredOrder("old");
  const backup = await engine.snapshot();
  await market.advance({ minutes: 1 });

  return {
    ...market,
    reconcile,
    async pauseAndRestore() {
      market.setEnv({ HOLDBACK_PAUSED: "true" });
      await engine.restore(backup);
    },
    async explainAll() {
      for (const { id } of (await reconcile()).unmatched) {
        await api.post(`/v1/books/mismatches/${id}/explain`, { actor: "admin", note: "Restored." });
      }
    },
    async reportAgain(id) {
      const paymentIntentId = stripe.records.get("charges", market.chargeOf(id)).payment_intent;
      await market.placeOrder(id);
      const body = { actor: "customer", paymentIntentId };
      const { status } = await api.try.post(`/v1/orders/${id}/checkout`, body);
      await market.settle();
      return status;
    },
    liftPause() {
      market.setEnv({ HOLDBACK_PAUSED: undefined });
      return market.advance({ hours: 1 });
    },
  };
}

test("the clock waits while a forgotten dispute is raised again", async () => {
  const market = await backedUp();
  await market.dispute("old");
  await market.coast({ days: 2 });
  await market.pauseAndRestore();
  await market.advance({ hours: 2 });

  await market.dispute("old");
  await market.liftPause();
  expect(await market.order("old")).toMatchObject({ status: "disputed" });
  expect(market.transfersTo("provider")).toEqual([]);
});

test.each([[["new", "old"]], [["old", "new"]]])(
  "an order released after the backup is paid once, and costs no other: approving %j",
  async (orders) => {
    const market = await backedUp();
    await market.deliveredOrder("new");
    await market.approve("new");
    await market.pauseAndRestore();

    expect(await market.reportAgain("new")).toBe(409);
    await market.explainAll();
    expect(await market.reportAgain("new")).toBe(200);
    await market.deliver("new");
    for (const id of orders) await market.approve(id);
    await market.liftPause();

    for (const id of orders)
      expect(await market.order(id), id).toMatchObject({ status: "released" });
    expect(await market.earnings("provider")).toMatchObject({ due: 0, paid: 36_000, debt: 0 });
    expect(await market.reconcile()).toEqual({ difference: 0, unmatched: [] });
    expect(market.transfersTo("provider")).toEqual([18_000, 18_000]);
  },
);
