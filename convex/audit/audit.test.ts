import { expect, test } from "vitest";
import { shop } from "../../scripts/testing/shop.ts";
import { allRoutes } from "../api/routes.ts";

const latest = async (m) => (await m.list("/v1/audit"))[0];

test("a change names only what changed, from which value to which, and who made it", async () => {
  const m = await shop();
  await m.as("admin").action("commands/settings:put", { holdDays: 14, approvalDays: 7 });
  expect(await latest(m)).toMatchObject({
    party: { id: "admin", name: "Test admin" },
    key: null,
    path: "/admin/settings",
    changes: [{ field: "Commission hold", from: "30 days", to: "14 days" }],
  });

  await m.api.put("/v1/brands/brand", { payoutMinimum: { usd: 2500 }, holdDays: null });
  const ofBrand = await latest(m);
  expect(ofBrand).toMatchObject({
    summary: "Change of the brand Test brand",
    party: null,
    key: { name: "bootstrap" },
    changes: [
      { field: "Hold", from: "0 days", to: "Default" },
      { field: "Payout minimum in USD", from: "$0.00", to: "$25.00" },
    ],
  });
  await m.api.put("/v1/settings", { holdDays: 14 });
  expect(await latest(m)).toEqual(ofBrand);
  expect(await m.list("/v1/audit?party=admin")).toHaveLength(1);
});

test("a revoked key, a refund with no amount and a write-off are told with names and amounts", async () => {
  const m = await shop();
  const { id, lastFour } = await m.api.post("/v1/keys", { name: "Old server" });
  await m.api.post(`/v1/keys/${id}/revoke`);
  expect((await latest(m)).summary).toBe(`Revocation of the key “Old server” (hb_…${lastFour})`);

  await m.releasedOrder();
  await m.coast({ days: 3 });
  m.stripe.payOutAccount(m.providerAccount);
  await m.refundOrder();
  expect(await latest(m)).toMatchObject({
    summary: "Order order (“A logo”): refund of $200.00 to Test customer",
    path: "/admin/orders/order",
  });
  await m.asAdmin(`/v1/debts/${(await m.list("/v1/debts"))[0].id}/write-off`);
  expect(await latest(m)).toMatchObject({
    summary: "Write-off of $180.00 owed by Test provider",
    path: "/admin/parties/provider",
    note: "Looked into it.",
  });
  expect(m.refunds()).toEqual([20_000]);
});

test("a key with the read scope reads the books, and every route that could change anything refuses it", async () => {
  const m = await shop();
  await m.deliveredOrder();
  const reader = m.apiWithKey(
    (await m.api.post("/v1/keys", { name: "finance", scope: "read" })).key,
  );
  expect(await reader.get("/v1/books/balances?currency=usd")).toMatchObject({
    heldForOrders: 20_000,
  });
  expect(await reader.get("/v1/books/journal.csv?month=2027-01")).toContain("200.00");

  const writes = allRoutes().filter(
    ({ method, operation }) => method !== "GET" && operation.kind !== "query",
  );
  expect(writes.length).toBeGreaterThan(50);
  for (const { method, path } of writes) {
    const send = () =>
      reader.try[method.toLowerCase()](path.replace(/\{\w+\}/g, "order"), { actor: "customer" });
    await m.expectRefusal(send, 403, /read scope/);
  }
  expect(m.transfersTo("provider")).toEqual([]);
});
