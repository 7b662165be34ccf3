import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";
import { explain, restore, resume } from "../../scripts/testing/restore.ts";
import { shop } from "../../scripts/testing/shop.ts";

describe("a cart that was paid after the backup", () => {
  async function paidAndPartlyRefunded() {
    const m = await shop();
    await m.placeBasket();
    const backup = m.engine.snapshot();
    const { paymentIntentId } = await m.payCart();
    await m.take("cancel", "writer", {}, "copy");
    await restore(m, backup);
    await m.reconcile();
    return { ...m, paymentIntentId };
  }

  test("is taken again with the refund that Holdback made", async () => {
    const m = await paidAndPartlyRefunded();
    const { paymentIntentId } = m;
    expect((await m.checkOut(["logo", "copy"], { paymentIntentId })).status).toBe(200);
    await resume(m);
    await m.release("logo");

    expect((await m.order("copy")).status).toBe("refunded");
    expect([m.transfersTo("provider"), m.refunds()]).toEqual([[18_000], [10_000]]);
    await m.expectBooks();
  });

  test("is held for its customer, and staff are told, until it is reported again", async () => {
    const m = await paidAndPartlyRefunded();
    expect(await m.incidents("unclaimed_payment")).toMatchObject([{ amount: 20_000 }]);
    await m.expectBooks({ unclaimed: 20_000 });

    // Within a day, Stripe answers the same checkout with the same payment.
    expect((await m.checkOut()).body).toMatchObject({ paymentIntentId: m.paymentIntentId });
    await resume(m);
    await m.release("logo");
    expect(await m.incidents("unclaimed_payment")).toEqual([]);
    expect([m.transfersTo("provider"), m.refunds()]).toEqual([[18_000], [10_000]]);
    await m.expectBooks({ unclaimed: 0 });
  });
});

describe("a payment that was made after the backup, and is first held as unclaimed", () => {
  async function forgotten(work) {
    const m = await shop();
    await m.placeOrder();
    await m.releasedOrder("tipped");
    const backup = m.engine.snapshot();
    await work(m);
    await restore(m, backup);
    for (const mismatch of (await m.reconcile()).unmatched) await explain(m, mismatch);
    const { id: paymentIntentId } = m.stripe.records.paymentIntents.at(-1);
    return { ...m, adopt: () => m.take("checkout", "customer", { paymentIntentId }) };
  }

  test.each([
    [false, [4500]],
    [true, []],
  ])("keeps an admin's refund, platformBears %s", async (platformBears, reversals) => {
    const decide = async (m) => {
      await m.release("order");
      await m.refundOrder({ amount: 5000, platformBears });
    };
    const m = await forgotten((m) => m.pay().then(() => decide(m)));
    await m.adopt();
    await decide(m);
    await resume(m);

    expect([m.refunds(), m.reversals()]).toEqual([[5000], reversals]);
    expect(m.transfersTo("provider")).toEqual([18_000, 18_000]);
    await m.expectBooks({ unclaimed: 0 });
  });

  test("does not end its order, if it went back unneeded", async () => {
    const m = await forgotten(async (m) => {
      m.stripe.webhooks.setMode("drop");
      m.stripe.payIntent((await m.ask("checkout", "customer")).body.paymentIntentId);
      await m.take("cancel", "customer");
      await m.advance({ hours: 1 });
    });
    await m.adopt();
    await resume(m);

    expect(await m.order()).toMatchObject({ status: "awaiting_payment", payment: null });
    expect(m.refunds()).toEqual([20_000]);
    await m.expectBooks({ unclaimed: 0 });
  });

  test("is a tip's again, when that tip is asked for again", async () => {
    const tip = (m) => m.api.put("/v1/orders/tipped/tips/tip", { actor: "customer", amount: 1500 });
    const m = await forgotten(async (m) => m.stripe.payIntent((await tip(m)).paymentIntentId));
    expect(await m.incidents("unclaimed_payment")).toMatchObject([{ amount: 1500 }]);
    await tip(m);
    await resume(m);

    expect(m.transfersTo("provider")).toEqual([18_000, 1500]);
    await m.expectBooks({ unclaimed: 0 });
  });
});

test("an order whose payment went back unneeded after the backup can be paid again", async () => {
  const m = await marketplace();
  await m.placeOrder();
  const first = (await m.ask("checkout", "customer")).body.paymentIntentId;
  const backup = m.engine.snapshot();
  m.stripe.webhooks.setMode("drop");
  m.stripe.payIntent(first);
  await m.take("cancel", "customer");
  m.stripe.webhooks.setMode("deliver");
  await restore(m, backup);
  await m.reconcile();
  await resume(m);
  expect(await m.order()).toMatchObject({ status: "awaiting_payment", payment: null });

  await m.pay();
  await m.deliver();
  await m.approve();
  expect([m.transfersTo("provider"), m.refunds()]).toEqual([[18_000], [20_000]]);
  await m.expectBooks();
});

test.each([
  [5000, ["Your $150.00 is held", "You earn $135.00"]],
  [20_000, []],
])("a payment that had %i refunded is announced at what is left", async (amount, said) => {
  const m = await shop();
  await m.placeOrder();
  const backup = m.engine.snapshot();
  await m.pay();
  await m.refundAtStripe(m.chargeOf(), amount);
  await restore(m, backup);
  m.resend.emails.length = 0;

  const [{ id: paymentIntentId }] = m.stripe.records.paymentIntents;
  await m.ask("checkout", "customer", { paymentIntentId });
  await resume(m);

  const emails = m.resend.emails.map(({ text }) => text).join();
  expect(emails.match(/Your \S+ is held|You earn \S+\d/g) ?? []).toEqual(said);
  expect(m.refunds()).toEqual([amount]);
});
