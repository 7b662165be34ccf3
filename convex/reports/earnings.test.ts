import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const reasons = ({ unpaid }) =>
  unpaid.map(({ amount, part, waitingFor: { reason, until } }) => [amount, part, reason, until]);

test("earnings span orders and commissions, and each amount goes out on its stated date", async () => {
  const m = await marketplace({ commissions: true });
  await m.api.put("/v1/settings", { approvalDays: 1 });
  await m.addBrand("slow", { holdDays: 1 });
  await m.addBrand("strict", { holdDays: 0, payoutMinimum: { usd: 10_000 } });
  const earn = (id, brand, amount) =>
    m.recordSale(id, { commissions: [{ payee: "provider", brand, amount }] });
  await earn("paid", "brand", 6000);
  await earn("held", "slow", 7000);
  await earn("waiting", "strict", 8000);
  m.stripe.openChargeback((await earn("disputed", "brand", 9000)).charge);
  await m.deliveredOrder("delivered");
  await m.paidOrder("funded", { price: 10_000, deliverBy: "2027-01-20T00:00:00Z" });
  await m.runPayouts();

  const earnings = await m.earnings("provider");

  expect(earnings).toMatchObject({ held: 43_000, due: 8000, paid: 6000, debt: 0, unlisted: 0 });
  expect(reasons(earnings)).toEqual([
    [8000, "due", "minimum", "2027-02-18T06:00:00.000Z"],
    [9000, "held", "work", "2027-01-20T00:00:00.000Z"],
    [18_000, "held", "approval", expect.stringMatching(/^2027-01-05T00:0/)],
    [9000, "held", "chargeback", null],
    [7000, "held", "hold", "2027-01-05T06:00:00.000Z"],
  ]);

  await m.runPayouts();
  expect(await m.earnings("provider")).toMatchObject({ held: 18_000, due: 8000, paid: 31_000 });
  expect(m.transfersTo("provider")).toEqual([6000, 18_000, 7000]);
});

test("an order and a commission both wait for a pause, and lifting it pays both", async () => {
  const m = await marketplace({ commissions: true });
  const pause = (paused) => m.api.post("/v1/pause", { actor: "admin", paused, note: "An audit." });
  await pause(true);
  await m.recordSale("sale", { commissions: [{ payee: "provider" }] });
  await m.releasedOrder();
  await m.runPayouts();

  expect(reasons(await m.earnings("provider"))).toEqual([
    [18_000, "due", "paused", null],
    [6000, "due", "paused", null],
  ]);

  await pause(false);
  await m.settle();
  expect(await m.earnings("provider")).toMatchObject({ due: 0, paid: 24_000, unpaid: [] });
  expect(m.transfersTo("provider").sort((a, b) => a - b)).toEqual([6000, 18_000]);
});

test("what does not fit in the list is still counted", async () => {
  const m = await marketplace({ commissions: true });
  await m.recordSale("sale", { commissions: Array(50).fill({ amount: 100 }) });

  const { held, unpaid, unlisted } = await m.earnings("creator");

  expect(held).toBe(5000);
  expect(unlisted).toBeGreaterThan(0);
  expect(unpaid.length * 100 + unlisted).toBe(5000);
});
