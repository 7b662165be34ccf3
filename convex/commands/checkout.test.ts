import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

async function placed() {
  const m = await marketplace();
  await m.placeOrder();
  const checkout = (body = {}, id = "order") => m.ask("checkout", "customer", body, id);
  return { ...m, checkout, intent: async () => (await checkout()).body.paymentIntentId };
}

describe("placing", () => {
  test("the same terms give the same order, and other terms are a conflict", async () => {
    const m = await placed();
    expect(await m.placeOrder()).toMatchObject({ status: "awaiting_payment" });
    expect(await m.list("/v1/orders")).toHaveLength(1);
    await m.expectRefusal(() => m.askToPlace("order", { price: 1 }), 409, "already_exists");
  });

  test("bad terms are refused by cause", async () => {
    const m = await marketplace();
    for (const [fields, status, cause] of [
      [{ price: 19.99 }, 400, "price must be a whole number"],
      [{ price: -5 }, 400, "price must be at least 1"],
      [{ price: "200" }, 400, "price must be a whole number"],
      [{ price: undefined }, 400, "price is required"],
      [{ title: "  " }, 400, "title must not be blank"],
      [{ provider: "nobody" }, 400, 'provider "nobody" is not a known party'],
      [{ provider: "customer" }, 400, "provider must be another party"],
      [{ currency: "eur" }, 400, "unsupported_currency"],
      [{ deliverBy: "2020-01-01T00:00:00Z" }, 400, "deliverBy must be in the future"],
      [{ tip: 5 }, 400, "tip is not a known field"],
      [{ scheduleVersion: 9 }, 409, "schedule_changed"],
    ]) {
      await m.expectRefusal(() => m.askToPlace("order", fields), status, cause);
    }
  });
});

describe("checkout", () => {
  test("taps on Pay while a payment is processing make one intent, and no work starts", async () => {
    const m = await placed();
    const [first, second] = await Promise.all([m.intent(), m.intent()]);
    m.stripe.payIntent(first, "pm_usBankAccount_success");
    await m.settle();

    expect([second, await m.intent()]).toEqual([first, first]);
    expect(m.stripe.records.paymentIntents).toMatchObject([
      { amount: 20_000, status: "processing", transfer_group: expect.any(String) },
    ]);
    expect(await m.order()).toMatchObject({ status: "awaiting_payment" });
    expect(m.emailsTo("provider")).toEqual([]);
  });

  test("a declined card leaves the order open for another", async () => {
    const m = await placed();
    const intent = await m.intent();
    expect(() => m.stripe.payIntent(intent, "pm_card_chargeDeclined")).toThrow("declined");
    await m.settle();
    expect(await m.order()).toMatchObject({ status: "awaiting_payment" });

    expect(await m.pay()).toMatchObject({ status: "funded", payment: { chargeId: m.chargeOf() } });
    await m.expectBooks({ heldForOrders: 20_000 });
  });

  test.each([{ kind: "replyLost" }, { kind: "serverError", work: "skipped" }])(
    "after $kind it answers 503, and the next try gives the one intent",
    async (fault) => {
      const m = await placed();
      m.stripe.faults.inject({ ...fault, method: "POST", path: "/v1/payment_intents" });
      expect((await m.checkout()).status).toBe(503);
      expect(await m.pay()).toMatchObject({ status: "funded" });
      expect(m.stripe.records.paymentIntents).toHaveLength(1);
    },
  );

  test("only the customer pays, and only a provider who can be paid", async () => {
    const m = await placed();
    await m.expectRefusal(() => m.ask("checkout", "provider"), 403, "Only the customer");
    m.stripe.setAccountReady(m.providerAccount, false);
    await m.expectRefusal(m.checkout, 409, "payee_not_ready");
    expect(m.stripe.records.paymentIntents).toEqual([]);
  });

  test("a wallet that was closed pays nothing, and the order can be paid or cancelled", async () => {
    const m = await placed();
    await m.placeOrder("other");
    m.stripe.closeWalletDialog(await m.intent());
    m.stripe.closeWalletDialog((await m.checkout({}, "other")).body.paymentIntentId);
    await m.settle();
    expect((await m.checkout()).body.paymentStatus).toBe("requires_action");

    expect(await m.pay()).toMatchObject({ status: "funded" });
    await m.take("cancel", "customer", {}, "other");
    await m.advance({ seconds: 1 });
    expect(m.stripe.records.paymentIntents).toMatchObject([
      { status: "succeeded", next_action: null },
      { status: "canceled" },
    ]);
  });

  test.each(["payment_intent_write", "connected_account_read"])(
    "a key that lacks %s alerts staff, and the order can be paid once it has it",
    async (permission) => {
      const m = await marketplace({ env: { STRIPE_SECRET_KEY: "rk_test_backend" } });
      await m.placeOrder();
      m.stripe.denyPermissions([permission]);
      const { error } = await m.ask("checkout", "customer");
      expect(error).toMatchObject({ code: "stripe_refused" });
      expect(error.message).toMatch(/key lacks a permission\. Staff have been alerted/);
      expect(await m.incidents("stripe_permission")).toMatchObject([
        { detail: expect.stringContaining(permission) },
      ]);
      expect(await m.api.get("/v1/parties/provider")).toMatchObject({ canReceive: true });

      m.stripe.denyPermissions([]);
      expect(await m.pay()).toMatchObject({ status: "funded" });
      expect(await m.incidents("stripe_permission")).toEqual([]);
      expect(m.stripe.records.paymentIntents).toHaveLength(1);
    },
  );

  test("a fee that Stripe reports late is booked when it comes", async () => {
    const m = await placed();
    m.stripe.behaviours.balanceTransactionLagMs = 60_000;
    expect(await m.pay()).toMatchObject({ status: "funded" });
    await m.advance({ minutes: 2 });
    await m.expectBooks({ heldForOrders: 20_000, stripeFees: 610 });
  });
});

describe("adopting the marketplace's own payment", () => {
  test("it funds the order, and is the source of the transfer", async () => {
    const m = await placed();
    const charge = m.stripe.createPayment({ amount: 20_000 });
    await m.take("checkout", "customer", { paymentIntentId: charge.payment_intent });
    await m.deliver();
    await m.approve();

    expect(m.stripe.records.transfers).toMatchObject([
      { amount: 18_000, source_transaction: charge.id },
    ]);
    await m.expectBooks();
  });

  test("one that is wrong, spent or unknown is refused", async () => {
    const m = await placed();
    const pay = (fields = {}) => m.stripe.createPayment({ amount: 20_000, ...fields });
    const [refunded, transferred] = [pay(), pay()];
    m.stripe.refund({ charge: refunded.id, amount: 1 });
    m.stripe.createTransfer({
      amount: 1,
      destination: m.providerAccount,
      source_transaction: transferred.id,
    });
    const other = await m.paidOrder("other");

    for (const [paymentIntentId, status, cause] of [
      [other.payment.paymentIntentId, 409, "already backs order other"],
      ["pi_missing", 400, "unknown_payment"],
    ]) {
      await m.expectRefusal(() => m.checkout({ paymentIntentId }), status, cause);
    }

    // These have taken a customer's money, so they are set aside too.
    const before = await m.order();
    for (const [paymentIntentId, status, cause] of [
      [pay({ amount: 19_999 }).payment_intent, 400, "the order's total is 20000"],
      [refunded.payment_intent, 400, "refunded"],
      [transferred.payment_intent, 409, "already forwarded"],
    ]) {
      const reply = await m.checkout({ paymentIntentId });
      expect(reply).toMatchObject({ status, error: { message: expect.stringContaining(cause) } });
      expect(await m.api.get(`/v1/payments/${paymentIntentId}`)).toMatchObject({
        subject: { kind: "payment" },
      });
    }
    expect(await m.order()).toEqual(before);
  });

  test("only the marketplace's server can adopt a payment", async () => {
    const m = await placed();
    const paymentIntentId = m.stripe.createPayment({ amount: 20_000 }).payment_intent;
    await expect(
      m.as("customer").action("commands/checkout:start", { id: "order", paymentIntentId }),
    ).rejects.toThrow("forbidden");
    expect(await m.order()).toMatchObject({ status: "awaiting_payment" });
  });
});

describe("an unpaid order", () => {
  test("ends after seven days with its intent, unless a payment is processing", async () => {
    const m = await placed();
    await m.intent();
    await m.placeOrder("untouched");
    await m.placeOrder("debit");
    const debit = (await m.checkout({}, "debit")).body.paymentIntentId;
    const statuses = async () => (await m.list("/v1/orders")).reverse().map(({ status }) => status);

    await m.coast({ days: 6, hours: 23 });
    expect(await statuses()).toEqual(Array(3).fill("awaiting_payment"));
    m.stripe.payIntent(debit, "pm_usBankAccount_success");
    await m.advance({ hours: 2 });
    expect(await statuses()).toEqual(["cancelled", "cancelled", "awaiting_payment"]);
    expect(m.stripe.records.paymentIntents[0].status).toBe("canceled");

    await m.coast({ days: 6 });
    expect(await m.order("debit")).toMatchObject({ status: "funded" });
    await m.expectBooks({ heldForOrders: 20_000 });
  });

  test("refunds a payment that lands after it was cancelled", async () => {
    const m = await placed();
    const intent = await m.intent();
    await m.ask("cancel", "customer");
    m.stripe.payIntent(intent);
    await m.settle();

    expect(await m.order()).toMatchObject({ status: "cancelled" });
    expect(m.refunds()).toEqual([20_000]);
    await m.expectBooks();
  });
});
