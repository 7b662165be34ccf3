import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const note = "Found it in the Dashboard.";
const explain = (m, { id }, actor = "admin") =>
  m.api.try.post(`/v1/books/mismatches/${id}/explain`, { actor, note });
const transferOutside = (m, fields = {}) =>
  m.stripe.createTransfer({ amount: 2500, destination: m.providerAccount, ...fields });

// Each plants a fault at Stripe, and gives the id under which it should be listed.
const PLANTED = {
  foreign_transfer: [-2500, (m) => transferOutside(m).id],
  amount_differs: [
    -100,
    (m, charge) => {
      m.stripe.alterBalanceTransaction(charge.balance_transaction, 29_900);
      return charge.id;
    },
  ],
  missing_at_stripe: [
    -29_100,
    (m, charge) => {
      m.stripe.removeBalanceTransaction(charge.balance_transaction);
      return charge.id;
    },
  ],
  unexplained_balance: [
    700,
    async (m, charge) => {
      await m.advance({ hours: 2 });
      await m.reconcile();
      m.stripe.alterBalanceTransaction(charge.balance_transaction, 30_700);
      return "balance";
    },
  ],
};

test.each(Object.keys(PLANTED))("%s is found, alerted once, and explained", async (kind) => {
  const m = await marketplace({ commissions: true });
  const [amount, plant] = PLANTED[kind];
  const charge = m.stripe.records.get("charges", (await m.recordSale()).charge);
  m.stripe.webhooks.setMode("drop");
  const stripeId = await plant(m, charge);

  await m.advanceTo("08:00");
  expect(m.alerts("The books differ from Stripe")).toEqual([expect.stringContaining(stripeId)]);
  const found = await m.reconcile();
  expect(found).toMatchObject({ difference: amount, unmatched: [{ kind, stripeId, amount }] });
  const [mismatch] = found.unmatched;

  expect((await explain(m, mismatch, "customer")).status).toBe(403);
  expect((await explain(m, mismatch)).status).toBe(200);
  expect((await explain(m, mismatch)).status).toBe(409);
  expect((await m.api.get("/v1/books/postings?limit=1")).data).toMatchObject([
    { kind: "correction", amount: Math.abs(amount), note },
  ]);
  expect(await m.incidents("books_mismatch")).toEqual([]);
  await m.expectBooks();
  expect(m.transfersTo("creator")).toEqual([6000]);
});

test("a mismatch does not hide in the opening balance of the first reconciliation", async () => {
  const m = await marketplace({ commissions: true });
  await m.api.put("/v1/settings", { currencies: ["usd", "eur"] });
  m.stripe.topUp(10_000, "eur");
  const { id } = transferOutside(m, { currency: "eur" });

  expect(await m.reconcile("eur")).toMatchObject({
    difference: -2500,
    unmatched: [{ stripeId: id }],
  });
  await m.expectBooks();
});

describe("where other software shares the account", () => {
  async function shared() {
    const m = await marketplace({ commissions: true });
    await m.api.put("/v1/settings", { sharedAccount: true });
    return m;
  }

  test.each(["deliver", "drop"])(
    "its transfers are booked with no alert (webhooks: %s)",
    async (mode) => {
      const m = await shared();
      m.stripe.webhooks.setMode(mode);

      m.stripe.reverseTransfer(transferOutside(m).id, { amount: 500 });

      await m.expectBooks();
      expect(m.slack.messages).toEqual([]);
    },
  );

  test("a transfer with our metadata still alerts staff, and stops all money", async () => {
    const m = await shared();
    await m.recordSale();

    transferOutside(m, { metadata: { holdback_movement: "unknown", holdback_attempt: "1" } });
    await m.runPayouts();

    expect(m.alerts("Critical: Stripe shows a transfer of ours")).toHaveLength(1);
    expect((await m.commission()).waitingFor.reason).toBe("books");
    expect(m.transfersTo("creator")).toEqual([]);
  });
});

test("a payout reversed in the Dashboard is owed again, and waits for an admin", async () => {
  const m = await marketplace({ commissions: true });
  await m.recordSale();
  await m.runPayouts();
  m.stripe.webhooks.setMode("drop");

  m.stripe.reverseTransfer(m.stripe.records.transfers[0].id, { amount: 1000 });
  await m.runPayouts();
  expect(await m.incidents("outside_reversal")).toMatchObject([{ amount: 1000 }]);
  expect(await m.earnings("creator")).toMatchObject({ due: 1000, paid: 5000 });

  const [{ id }] = (await m.api.get("/v1/movements?status=needs_review")).data;
  await m.api.post(`/v1/movements/${id}/retry`, { actor: "admin", note });
  await m.expectBooks();
  expect(m.transfersTo("creator")).toEqual([6000, 1000]);
});

describe("another deployment's transfer", () => {
  const metadata = { holdback_movement: "elsewhere", holdback_attempt: "1" };
  const disown = (m, { id }, fields = {}) =>
    m.api.try.post(`/v1/books/mismatches/${id}/explain`, {
      ...{ actor: "admin", note, notOurs: true },
      ...fields,
    });

  test("is explained as not ours with its reversals, and no payee is charged", async () => {
    const m = await marketplace({ commissions: true });
    await m.recordSale();
    const { id } = transferOutside(m, { metadata, destination: m.accountOf("creator") });
    m.stripe.reverseTransfer(id, { amount: 500, metadata });
    await m.runPayouts();
    const [transfer, reversal] = (await m.reconcile()).unmatched;
    expect((await disown(m, reversal)).error.message).toContain(`Explain the transfer ${id} first`);
    expect((await disown(m, transfer, { payee: "creator" })).error.field).toBe("payee");

    expect((await disown(m, transfer)).status).toBe(200);
    await m.settle();
    m.stripe.reverseTransfer(id, { amount: 300, metadata });

    await m.expectBooks();
    expect(await m.incidents("forgotten_transfer")).toEqual([]);
    expect(await m.earnings("creator")).toMatchObject({ paid: 6000, debt: 0 });
    expect(m.transfersTo("creator")).toEqual([2500, 6000]);
  });

  test("is not what an admin may call one that went to their own account", async () => {
    const m = await marketplace({ commissions: true });
    const destination = await m.addPayee("boss", { role: "admin" });
    transferOutside(m, { metadata, destination });
    const [transfer] = (await m.reconcile()).unmatched;

    expect((await disown(m, transfer, { actor: "boss" })).error.code).toBe("own_money");
  });

  test.each(["order", "payout"])("is not what a restore forgot of our own %s", async (paid) => {
    const m = await marketplace({ commissions: true });
    await (paid === "order" ? m.deliveredOrder() : m.recordSale());
    let backup = m.engine.snapshot();
    const when = () => void (backup = m.engine.snapshot());
    if (paid === "payout")
      m.engine.intercept("flows/sendMovement:startAttempt", "throwBefore", { when });
    await (paid === "order" ? m.approve() : m.runPayouts());
    await m.engine.restore(backup);
    const [transfer] = (await m.reconcile()).unmatched;

    expect((await disown(m, transfer)).error).toMatchObject({
      code: "wrong_state",
      message: expect.stringContaining(paid === "payout" ? "for a payout" : "for order"),
    });
  });

  test("is not what a difference in amounts can be", async () => {
    const m = await marketplace({ commissions: true });
    const charge = m.stripe.records.get("charges", (await m.recordSale()).charge);
    m.stripe.alterBalanceTransaction(charge.balance_transaction, 29_900);
    const [difference] = (await m.reconcile()).unmatched;

    expect((await disown(m, difference)).error.field).toBe("notOurs");
  });
});
