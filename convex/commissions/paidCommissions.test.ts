import { expect, test } from "vitest";
import { marketplace, TRANSFERS } from "../../scripts/testing/marketplace.ts";

/** One payout has paid 6000 for each of the sales "a", "b" and "c". */
async function paidTogether() {
  const m = await marketplace({ commissions: true });
  const charges = {};
  for (const id of ["a", "b", "c"]) charges[id] = (await m.recordSale(id)).charge;
  await m.runPayouts();
  const settled =
    (step) =>
    async (...args) => {
      const result = await step(...args);
      await m.advance({ seconds: 10 });
      return result;
    };
  const close = settled(m.stripe.closeChargeback);
  return {
    ...m,
    close,
    refund: settled((id) => m.stripe.refund({ charge: charges[id] })),
    async lose(id) {
      const chargeback = m.stripe.openChargeback(charges[id]).id;
      await close(chargeback, "lost");
      return chargeback;
    },
    statuses: () => Promise.all(["a", "b", "c"].map(async (id) => (await m.commission(id)).status)),
    debts: () => m.list("/v1/debts"),
    writeOff: ({ id }) =>
      m.api.post(`/v1/debts/${id}/write-off`, { actor: "admin", note: "Not worth chasing." }),
    bankIt: () => m.stripe.payOutAccount(m.accountOf("creator")),
  };
}

test("a late win is repaid, whatever was written off for another commission", async () => {
  const m = await paidTogether();
  const chargeback = await m.lose("b");
  m.bankIt();
  await m.refund("a");
  expect(await m.statuses()).toEqual(["clawback_pending", "clawed_back", "paid"]);
  await m.writeOff((await m.debts())[0]);
  expect(await m.statuses()).toEqual(["written_off", "clawed_back", "paid"]);

  await m.close(chargeback, "won");

  expect(await m.statuses()).toEqual(["written_off", "paid", "paid"]);
  expect(await m.statement("a")).toMatchObject({ total: 12_000, transferred: 18_000 });
  expect([m.transfersTo("creator"), m.reversals()]).toEqual([[18_000, 6000], [6000]]);
  await m.expectBooks();
});

test("a late win is not repaid if its own debt was written off", async () => {
  const m = await paidTogether();
  m.bankIt();
  const chargeback = await m.lose("b");
  await m.writeOff((await m.debts())[0]);

  await m.close(chargeback, "won");

  expect(await m.statuses()).toEqual(["paid", "paid", "paid"]);
  expect(m.transfersTo("creator")).toEqual([18_000]);
  expect(await m.api.get("/v1/books/balances?currency=usd")).toMatchObject({ writtenOff: 0 });
});

test("a late win is not repaid if its debt is written off while the repayment waits", async () => {
  const m = await paidTogether();
  const pause = (paused) =>
    m.api.post("/v1/parties/creator/pause", { actor: "admin", paused, note: "Checking." });
  m.bankIt();
  const chargeback = await m.lose("b");
  await pause(true);
  await m.close(chargeback, "won");

  await m.writeOff((await m.debts())[0]);
  await pause(false);
  await m.advance({ hours: 2 });

  expect(m.transfersTo("creator")).toEqual([18_000]);
  expect(await m.api.get("/v1/books/balances?currency=usd")).toMatchObject({ writtenOff: 0 });
});

test("a reversal made by hand recovers what was written off, and is not owed again", async () => {
  const m = await paidTogether();
  m.bankIt();
  await m.refund("a");
  await m.writeOff((await m.debts())[0]);
  await m.recordSale("d");
  await m.runPayouts();

  m.stripe.reverseTransfer(m.stripe.records.transfers[0].id, { amount: 6000 });
  await m.advance({ hours: 2 });

  expect(await m.statuses()).toEqual(["clawed_back", "paid", "paid"]);
  expect(await m.api.get("/v1/books/balances?currency=usd")).toMatchObject({
    writtenOff: 0,
    owedToPayees: 0,
  });
  await m.expectBooks();
});

test("a reversal made by hand stands for the refund that follows it", async () => {
  const m = await paidTogether();
  m.stripe.reverseTransfer(m.stripe.records.transfers[0].id, { amount: 6000 });
  await m.settle();
  expect(await m.incidents("outside_reversal")).toHaveLength(1);

  await m.refund("a");

  expect(await m.incidents("outside_reversal")).toEqual([]);
  expect(await m.statuses()).toEqual(["clawed_back", "paid", "paid"]);
  expect([m.transfersTo("creator"), m.reversals()]).toEqual([[18_000], [6000]]);
});

test("a reversal made by hand stands for those that Holdback has yet to make", async () => {
  const m = await paidTogether();
  const pause = (paused) => m.api.post("/v1/pause", { actor: "admin", paused, note: "A check." });
  await pause(true);
  await m.refund("a");
  await m.refund("b");
  m.stripe.reverseTransfer(m.stripe.records.transfers[0].id, { amount: 9000 });
  await m.settle();

  await pause(false);
  await m.advance({ seconds: 10 });

  expect(await m.statuses()).toEqual(["clawed_back", "clawed_back", "paid"]);
  expect(m.reversals()).toEqual([9000, 3000]);
  await m.expectBooks();
});

test("each of many commissions refunded during the transfer is taken back separately", async () => {
  const m = await marketplace({ commissions: true });
  const sales = [];
  for (let count = 0; count < 15; count++) sales.push(await m.recordSale(`sale ${count}`));
  await m.advanceTo("05:59");
  m.stripe.webhooks.setMode("drop");
  m.stripe.faults.inject({ kind: "replyLost", ...TRANSFERS });
  m.stripe.faults.inject({ kind: "connectionDropped", path: "/v1/transfers", times: Infinity });
  await m.runPayouts();
  m.stripe.webhooks.setMode("deliver");
  for (const { charge } of sales.slice(1)) m.stripe.refund({ charge });
  await m.settle();

  m.stripe.faults.clear();
  await m.advance({ hours: 1 });

  expect(await m.statement("sale 0")).toMatchObject({ status: "paid", total: 6000 });
  expect(m.reversals()).toEqual(Array(14).fill(6000));
  await m.expectBooks();
});

test.each([
  [45_000, []],
  [50_000, [5000]],
])("45 debts of 1000 are all netted from %i before any cash is sent", async (amount, cash) => {
  const m = await marketplace({ commissions: true });
  const commissions = Array(45).fill({ amount: 1000 });
  const { charge } = await m.recordSale("refunded", { amount: 90_000, commissions });
  await m.runPayouts();
  m.stripe.payOutAccount(m.accountOf("creator"));
  m.stripe.refund({ charge });
  await m.advance({ minutes: 1 });
  expect(await m.list("/v1/debts")).toHaveLength(45);

  await m.recordSale("next", { amount: 90_000, commissions: [{ amount }] });
  await m.runPayouts();

  expect(await m.earnings("creator")).toMatchObject({ debt: 0, due: 0 });
  expect(await m.statement("next")).toMatchObject({
    status: "paid",
    debtTaken: 45_000,
    transferred: amount - 45_000,
  });
  expect(m.transfersTo("creator")).toEqual([45_000, ...cash]);
  await m.expectBooks();
});

test.each(["waiting", "owed", "written off"])(
  "one reversal by hand settles 50 clawbacks that are %s",
  async (state) => {
    const m = await marketplace({ commissions: true });
    const commissions = Array.from({ length: 50 }, (_, n) => ({ role: `role ${n}`, amount: 1000 }));
    const { charge } = await m.recordSale("sale", { amount: 100_000, commissions });
    await m.runPayouts();
    const asAdmin = (path, body) => m.api.post(path, { actor: "admin", note: "So.", ...body });
    const debts = () => m.list("/v1/debts?limit=100");
    if (state === "waiting") await asAdmin("/v1/pause", { paused: true });
    else m.stripe.payOutAccount(m.accountOf("creator"));
    m.stripe.refund({ charge });
    await m.advance({ minutes: 5 });
    if (state === "written off")
      for (const { id } of await debts()) await asAdmin(`/v1/debts/${id}/write-off`);
    const [transfer] = m.stripe.records.transfers;
    // The payee has a balance again, from elsewhere.
    if (state !== "waiting")
      m.stripe.createPayment({
        amount: 60_000,
        payment_method: "pm_card_bypassPending",
        transfer_data: { destination: transfer.destination },
      });

    m.stripe.reverseTransfer(transfer.id);
    await m.advance({ minutes: 5 });
    await asAdmin("/v1/pause", { paused: false });
    await m.advance({ hours: 2 });

    expect(await m.earnings("creator")).toMatchObject({ due: 0, debt: 0, paid: 0 });
    expect([m.transfersTo("creator")[0], m.reversals()]).toEqual([50_000, [50_000]]);
  },
);
