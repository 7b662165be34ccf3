import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

test("a credit obeys the brand's minimum, and is paid with the next commission", async () => {
  const m = await marketplace({ commissions: true });
  const { body } = await m.adjust("bonus", 3000);
  expect(body).toMatchObject({ id: "bonus", amount: 3000, commission: { status: "held" } });
  await m.expectBooks({ heldCommissions: 3000 });
  expect(m.newEmails("creator").at(-1)).toMatch(/credited \$30.00[^]*A bonus/);

  await m.runPayouts();
  const waiting = await m.api.get("/v1/adjustments/bonus");
  expect(waiting.commission.waitingFor.reason).toBe("minimum");
  expect(m.transfersTo("creator")).toEqual([]);

  await m.recordSale("sale", { amount: 2900, commissions: [{ amount: 2000 }] });
  await m.runPayouts();
  expect((await m.statement()).lines.data).toMatchObject([
    { adjustment: "bonus", note: "A bonus.", sale: null, status: "paid" },
    { sale: "sale", status: "paid" },
  ]);
  expect(m.transfersTo("creator")).toEqual([5000]);
  await m.expectBooks();
});

test("a credit waits for funds, is in the forecast, and never spends a held order", async () => {
  const m = await marketplace({ commissions: true, funds: 0 });
  await m.paidOrder();
  await m.coast({ days: 3 });
  await m.adjust("bonus", 5000);
  await m.reconcile();
  const forecast = await m.api.get("/v1/books/forecast?currency=usd");
  expect(forecast.shortfall.amount).toBeGreaterThanOrEqual(5000);

  await m.runPayouts();
  expect((await m.api.get("/v1/adjustments/bonus")).commission.waitingFor.reason).toBe("funds");
  expect(m.transfersTo("creator")).toEqual([]);

  m.stripe.topUp(10_000);
  await m.advance({ hours: 2 });
  expect(m.transfersTo("creator")).toEqual([5000]);
  await m.expectBooks({ heldForOrders: 20_000 });
});

test("a debit is netted once, though it is sent twice, and alerts nobody", async () => {
  const m = await marketplace({ commissions: true });
  const debit = () => m.adjust("fix", -7000, { note: "Paid twice in May." });
  const replies = await Promise.all([debit(), debit()]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  await m.expectBooks({ payeeDebts: 7000 });
  expect(m.newEmails("creator").at(-1)).toMatch(/debited \$70.00[^]*Paid twice in May/);

  for (const id of ["first", "second", "third"]) {
    await m.recordSale(id);
    await m.runPayouts();
  }
  expect((await debit()).body.debt).toMatchObject({ outstanding: 0, writtenOff: 0 });
  expect(m.alerts("owes money")).toEqual([]);
  expect(m.transfersTo("creator")).toEqual([5000, 6000]);
  await m.expectBooks();
});

test("a credit that was a mistake is voided, and taken back if it was paid", async () => {
  const m = await marketplace({ commissions: true });
  const { body } = await m.adjust("bonus", 5000);
  await m.runPayouts();
  await m.asAdmin(`/v1/commissions/${body.commission.id}/void`);
  expect((await m.adjust("bonus", 5000)).body.commission.status).toBe("clawed_back");
  expect([m.transfersTo("creator"), m.reversals()]).toEqual([[5000], [5000]]);
  await m.expectBooks();
});

test.each([
  [{ amount: 0 }, 400, "must not be zero"],
  [{ amount: 10.5 }, 400, "whole number"],
  [{ note: " " }, 400, "note must not be blank"],
  [{ payee: "nobody" }, 400, "unknown_party"],
  [{ brand: "none" }, 400, "unknown_brand"],
  [{ currency: "eur" }, 400, "unsupported_currency"],
  [{ payee: "admin" }, 403, "own_money"],
  [{ actor: "creator" }, 403, "forbidden"],
  [{ id: "used", amount: 200 }, 409, "another amount"],
  [{ id: "used", payee: "provider" }, 409, "another payee"],
])("%o is refused, and changes nothing", async ({ id = "new", ...fields }, status, cause) => {
  const m = await marketplace({ commissions: true });
  await m.adjust("used", 100);
  await m.expectRefusal(() => m.adjust(id, 100, fields), status, cause);
});

test("a payee's adjustments add up to a second admin's approval, and are then made once", async () => {
  const m = await marketplace({ commissions: true });
  await m.api.put("/v1/settings", { secondApprovalAbove: { usd: 10_000 } });
  expect((await m.adjust("debit", -10_001)).status).toBe(202);
  expect((await m.adjust("first", 10_000)).status).toBe(200);
  const { status, body } = await m.adjust("second", 1);
  expect(status).toBe(202);
  await m.as("admin2").action("commands/approvals:approve", { id: body.approvalId });
  expect((await m.adjust("second", 1)).status).toBe(200);
  await m.runPayouts();
  expect(m.transfersTo("creator")).toEqual([10_001]);
  await m.expectBooks();
});

test("a payee lists their own adjustments, and nobody else's", async () => {
  const m = await marketplace({ commissions: true });
  await m.adjust("bonus", 5000);
  const list = (party) => m.as(party).query("adjustments/queries:list", { payee: "creator" });
  expect((await list("creator")).data).toMatchObject([{ id: "bonus", note: "A bonus." }]);
  await expect(list("provider")).rejects.toThrow("another party");
});
