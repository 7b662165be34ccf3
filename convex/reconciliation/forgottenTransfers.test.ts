import { describe, expect, test } from "vitest";
import { explain, restore, resume } from "../../scripts/testing/restore.ts";
import { shop } from "../../scripts/testing/shop.ts";

/** Backs up, lets `lost` happen, and restores. The emails from before are dropped. */
async function forget(m, lost) {
  const backup = m.engine.snapshot();
  await lost();
  await restore(m, backup);
  m.resend.emails.length = 0;
}

async function explainAll(m) {
  const { unmatched } = await m.reconcile();
  for (const mismatch of unmatched.filter(({ kind }) => kind === "forgotten_transfer"))
    await explain(m, mismatch);
}

/** A delivered order whose approval and transfer are forgotten, with what came `after`. Money is still paused. */
async function paidAhead(after) {
  const m = await shop();
  await m.deliveredOrder();
  await forget(m, async () => {
    await m.approve();
    await after?.(m);
  });
  return m;
}

async function reverseByHand(m, amount) {
  m.stripe.reverseTransfer(m.stripe.records.transfers[0].id, { amount });
  await m.advance({ minutes: 1 });
}

const emails = (m) => m.resend.emails.map(({ text }) => text).join();
const atStripe = (m) => [m.transfersTo("provider"), m.reversals()];
const history = (m) => m.api.get("/v1/orders/order/history");
const movements = async (m) =>
  (await history(m)).movements.map(({ kind, status, amount }) => `${kind} ${status} ${amount}`);
const preview = async (m, outcome) =>
  (await m.api.get(`/v1/orders/order/preview?outcome=${outcome}`)).provider;

describe.each(["before", "after"])("a forgotten transfer, explained %s its order ends", (when) => {
  async function endWith(m, end) {
    if (when === "before") await explainAll(m);
    await end();
    await explainAll(m);
    await resume(m);
    expect(await m.list("/v1/debts")).toEqual([]);
    expect(await m.incidents("paid_ahead")).toEqual([]);
    await m.expectBooks();
  }

  test("is that order's transfer, and a later refund is reversed from it", async () => {
    const m = await paidAhead();
    await endWith(m, () => m.approve());

    expect(await m.order()).toMatchObject({
      status: "released",
      money: { transferred: 18_000, keptForDebt: 0, due: 0 },
    });
    expect((await history(m)).movements).toMatchObject([
      { status: "done", amount: 18_000, stripeId: m.stripe.records.transfers[0].id },
    ]);
    expect(emails(m)).toContain("$180.00 had already been sent to you, in an earlier transfer.");
    expect(emails(m)).not.toMatch(/debt|was sent/);

    await m.refundAtStripe(m.chargeOf(), 10_000);
    expect(await m.earnings("provider")).toMatchObject({ held: 0, due: 0, paid: 9000, debt: 0 });
    expect(atStripe(m)).toEqual([[18_000], [9000]]);
  });

  test.each([
    ["the provider cancels", (m) => m.ask("cancel", "provider")],
    ["its payment is refunded at Stripe", (m) => m.refundAtStripe(m.chargeOf())],
  ])("is reversed if %s, and later pay is whole", async (_, end) => {
    const m = await paidAhead();
    await endWith(m, () => end(m));

    expect(await m.order()).toMatchObject({
      status: "refunded",
      money: { earned: 0, transferred: 18_000, reversed: 18_000, takingBack: 0 },
    });
    expect(await movements(m)).toEqual(
      expect.arrayContaining(["transfer done 18000", "reversal done 18000"]),
    );
    expect(emails(m)).toContain("$180.00 was taken back from your Stripe account.");

    await m.releasedOrder("next");
    expect(atStripe(m)).toEqual([[18_000, 18_000], [18_000]]);
  });

  test("is reversed in part if the order now earns less", async () => {
    const m = await paidAhead();
    await m.refundAtStripe(m.chargeOf(), 5000);
    await endWith(m, () => m.approve());

    expect((await m.order()).money).toMatchObject({ earned: 13_500, reversed: 4500 });
    expect(atStripe(m)).toEqual([[18_000], [4500]]);
  });

  test("is not reversed twice if its reversal was forgotten too", async () => {
    const m = await paidAhead((m) => m.refundAtStripe(m.chargeOf(), 5000));
    await endWith(m, () => m.approve());

    expect((await m.order()).money).toMatchObject({ transferred: 18_000, reversed: 4500, due: 0 });
    expect(atStripe(m)).toEqual([[18_000], [4500]]);
  });

  test("waits for an admin if it was reversed by hand, and is then sent once", async () => {
    const m = await paidAhead(reverseByHand);
    if (when === "before") await explainAll(m);
    await m.approve();
    await explainAll(m);
    await resume(m);

    expect(await m.incidents("outside_reversal")).toMatchObject([{ amount: 18_000 }]);
    expect(atStripe(m)).toEqual([[18_000], [18_000]]);
    await m.asAdmin(`/v1/movements/${(await history(m)).movements.at(-1).id}/retry`);
    await m.coast({ days: 3 });
    expect(atStripe(m)).toEqual([[18_000, 18_000], [18_000]]);
    await m.expectBooks();
  });

  test("leaves the debt that it had repaid to be repaid again, and no more", async () => {
    const m = await shop();
    await m.deliveredOrder();
    await m.adjust("debit", -5000, { payee: "provider" });
    await forget(m, () => m.approve());
    await endWith(m, () => m.approve());

    expect((await m.order()).money).toMatchObject({ transferred: 13_000, keptForDebt: 5000 });
    expect(atStripe(m)).toEqual([[13_000], []]);
  });
});

test("a preview says what becomes of a forgotten transfer", async () => {
  const m = await paidAhead();
  await explainAll(m);

  expect(await preview(m, "release")).toBe(
    "Nothing more will be sent to you. $180.00 has already been sent to you, in an earlier transfer.",
  );
  expect(await preview(m, "refund")).toContain(
    "Nothing more will be sent to you. $180.00 that was sent to you too early will be taken back.",
  );
});

test("a repeated ruling does not call a forgotten transfer still due", async () => {
  const m = await shop();
  await m.disputedOrder();
  await forget(m, () => m.rule("split", { price: 10_000 }));
  await explainAll(m);
  await m.rule("split", { price: 10_000 });
  await resume(m);

  expect(emails(m)).toContain("$90.00 was sent to your Stripe account.");
  expect(emails(m)).not.toContain("still due");
  expect([m.transfersTo("provider"), m.refunds()]).toEqual([[9000], [10_000]]);
  await m.expectBooks();
});

test("a forgotten transfer takes nothing from another order, even in the same cart", async () => {
  const m = await shop();
  await m.placeOrder("logo");
  await m.placeOrder("copy", { price: 10_000 });
  await m.payCart();
  await forget(m, () => m.release("logo"));
  await explainAll(m);
  await resume(m);
  await m.coast({ days: 3 });

  await m.release("copy");
  expect(atStripe(m)).toEqual([[18_000, 9000], []]);
  await m.release("logo");
  expect(atStripe(m)).toEqual([[18_000, 9000], []]);
  await m.expectBooks();
});

test("an order that was forgotten with its transfer counts it once it is reported again", async () => {
  const m = await shop();
  await forget(m, () => m.releasedOrder());
  const [{ id: paymentIntentId }] = m.stripe.records.paymentIntents;
  await explainAll(m);
  const [debt] = await m.list("/v1/debts");
  expect(debt.reason).toContain("for order order");
  expect((await m.asAdmin(`/v1/debts/${debt.id}/write-off`)).error.cause).toBe("unsettled_money");

  await m.placeOrder();
  await m.ask("checkout", "customer", { paymentIntentId });
  await resume(m);
  await m.releasedOrder("other");
  expect(atStripe(m)).toEqual([[18_000, 18_000], []]);
  await m.ask("cancel", "provider");
  await m.settle();

  expect([m.reversals(), m.refunds()]).toEqual([[18_000], [20_000]]);
  await m.expectBooks();
});

test("a forgotten transfer that is reversed by hand is owed again, and its payee is told", async () => {
  const m = await paidAhead();
  await explainAll(m);
  await m.approve();
  await resume(m);

  await reverseByHand(m, 5000);

  expect(await movements(m)).toEqual(["transfer done 18000", "transfer needs_review 5000"]);
  expect(emails(m)).toContain("$50.00 was taken back from your Stripe account.");
  expect(atStripe(m)).toEqual([[18_000], [5000]]);
  await m.expectBooks({ owedToPayees: 5000 });
});

test("a refund of it all that the platform bore takes nothing from a forgotten transfer", async () => {
  const m = await paidAhead(async (m) => {
    await m.coast({ days: 3 });
    await m.refundOrder({ platformBears: true });
  });
  await explainAll(m);
  await m.ask("approve", "customer");
  await resume(m);

  expect([...atStripe(m), m.refunds()]).toEqual([[18_000], [], [20_000]]);
  expect(await m.earnings("provider")).toMatchObject({ held: 0, due: 0, paid: 18_000, debt: 0 });
  await m.expectBooks();
});

test("a forgotten transfer cannot be given as another system's advance", async () => {
  const m = await shop();
  await forget(m, () => m.releasedOrder());
  const [{ id: paymentIntentId }] = m.stripe.records.paymentIntents;
  await m.placeOrder("order", { imported: true });
  const adopt = (alreadyPaid) => m.ask("checkout", "customer", { paymentIntentId, alreadyPaid });

  for (const alreadyPaid of [undefined, 18_000])
    expect((await adopt(alreadyPaid)).error.message).toContain("explain that transfer");
  await explainAll(m);
  expect((await adopt(18_000)).error.message).toContain("must leave out the 18000");
  await adopt();
  await m.release("order");
  await resume(m);

  expect(atStripe(m)).toEqual([[18_000], []]);
  await m.expectBooks();
});

test.each([
  ["an order's", (m) => m.deliveredOrder(), (m) => m.approve(), "provider"],
  ["a payout's", (m) => m.recordSale(), (m) => m.runPayouts(), "creator"],
])("%s forgotten transfer cannot be charged to another payee", async (_, earn, pay, payee) => {
  const m = await shop();
  await earn(m);
  await forget(m, () => pay(m));
  const [{ id }] = (await m.reconcile()).unmatched;
  const explainAs = (payee) => m.asAdmin(`/v1/books/mismatches/${id}/explain`, { payee });

  expect((await explainAs("writer")).error.message).toContain(`"${payee}"`);
  await explainAs(payee);
  await pay(m);
  await resume(m);

  expect(m.transfersTo(payee)).toHaveLength(1);
  await m.expectBooks({ untracked: 0 });
});

test("staff hear during the pause of a forgotten payout that was reversed by hand, and can stop it", async () => {
  const m = await shop();
  await m.recordSale();
  await forget(m, async () => {
    await m.runPayouts();
    await reverseByHand(m);
  });
  await explainAll(m);

  expect(await m.incidents("forgotten_reversal")).toMatchObject([{ amount: 6000 }]);
  await m.asAdmin(`/v1/commissions/${(await m.commission()).id}/void`);
  await resume(m);
  await m.runPayouts();

  expect([m.transfersTo("creator"), m.reversals()]).toEqual([[6000], [6000]]);
  await m.expectBooks();
});

test.each(["before", "after"])(
  "a forgotten payout that is undone by hand %s it is counted costs its payee once",
  async (when) => {
    const m = await shop();
    const { charge } = await m.recordSale();
    await forget(m, () => m.runPayouts());
    await explainAll(m);
    if (when === "after") await resume(m).then(() => m.runPayouts());
    await reverseByHand(m);
    await m.refundAtStripe(charge);
    await resume(m);

    await m.recordSale("next");
    await m.runPayouts();

    expect([m.transfersTo("creator"), m.reversals()]).toEqual([[6000, 6000], [6000]]);
    await m.expectBooks();
  },
);

test("a tip whose forgotten transfer was reversed is sent again from the balance", async () => {
  const m = await shop();
  await m.releasedOrder();
  const tip = () => m.api.put("/v1/orders/order/tips/tip", { actor: "customer", amount: 1500 });
  await forget(m, async () => {
    m.stripe.payIntent((await tip()).paymentIntentId);
    await m.settle();
    m.stripe.reverseTransfer(m.stripe.records.transfers[1].id, {});
  });
  await explainAll(m);
  await tip();
  await resume(m);

  expect(atStripe(m)).toEqual([[18_000, 1500, 1500], [1500]]);
  await m.expectBooks();
});

test("a forgotten reversal counts for its own refund, and not for another debt", async () => {
  const m = await shop();
  await m.releasedOrder();
  await m.adjust("debit", -3000, { payee: "provider" });
  await m.coast({ days: 3 });
  await forget(m, () => m.refundOrder({ amount: 5000 }));
  await explainAll(m);
  await resume(m);

  expect(atStripe(m)).toEqual([[18_000], [4500]]);
  await m.expectBooks({ payeeDebts: 3000 });
});

test.each(["oldest", "newest"])(
  "an order that was paid again reads as paid, with its transfers explained %s first",
  async (first) => {
    const m = await paidAhead(async (m) => {
      await reverseByHand(m, 5000);
      await m.asAdmin(`/v1/movements/${(await history(m)).movements.at(-1).id}/retry`);
    });
    await m.approve();
    const transfers = (await m.reconcile()).unmatched
      .filter(({ kind }) => kind === "forgotten_transfer")
      .sort((a, b) => (a.amount - b.amount) * (first === "oldest" ? 1 : -1));
    for (const mismatch of transfers) await explain(m, mismatch);
    await resume(m);

    expect(await m.order()).toMatchObject({ money: { paidAgain: 5000 }, summary: { label: null } });
    expect(atStripe(m)).toEqual([[18_000, 5000], [5000]]);
    await m.expectBooks();
  },
);
