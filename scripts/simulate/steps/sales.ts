import type { TestPaymentMethod } from "../../sandbox/stripe/index.ts";
import { BRANDS, choose, payeeNamed, percentOf, type PayeePick, type Stage } from "../stage.ts";
import { DAY } from "../time.ts";

type NewSale = {
  amount: number;
  commissions: { payee: PayeePick; brand: number; percent: number }[];
  currency?: number;
  method?: TestPaymentMethod;
  /** The card is authorised, and only this much of it is captured. */
  capture?: { percent: number; afterReport: boolean };
};

export const saleSteps = {
  async sell(stage: Stage, step: NewSale) {
    const { world, model, setup } = stage;
    const { capture } = step;
    const sale = stage.fresh("sale");
    const { payment_intent: paymentIntentId } = world.stripe.createPayment({
      amount: step.amount,
      currency: choose(setup.currencies, step.currency),
      allowed_payment_method_types: ["card", "us_bank_account"],
      payment_method: (!capture && step.method) || "pm_card_visa",
      capture_method: capture && "manual",
    });
    const captured = capture ? percentOf(step.amount, capture.percent) : step.amount;
    const reported = capture?.afterReport ? step.amount : captured;
    if (capture && !capture.afterReport) world.stripe.capture(paymentIntentId, captured);
    const listed = step.commissions.map(({ payee, brand, percent }) => ({
      payee: payeeNamed(payee),
      brand: choose(BRANDS, brand)!,
      amount: percentOf(reported, percent),
    }));
    // One for each payee and brand, which is how the judge tells a sale's commissions apart.
    const commissions = [...new Map(listed.map((c) => [c.payee + c.brand, c])).values()];

    // The marketplace repeats a report that got no answer, which may have been recorded.
    const report = () => stage.send("put", `sales/${sale}`, { paymentIntentId, commissions });
    const reportedAt = world.now();
    const isRecorded =
      (await report()) ??
      (await report()) ??
      (await world.api.try.get(`/v1/sales/${sale}`)).status === 200;
    if (capture?.afterReport) world.stripe.capture(paymentIntentId, captured);
    if (!isRecorded) return;
    if (capture)
      stage.reach(`sale: partly captured ${capture.afterReport ? "after" : "before"} its report`);
    const portion = model.addPayment(paymentIntentId, [{ id: sale, amount: captured }])
      .portions[0]!;
    for (const commission of commissions) {
      const share = portion.addShare(commission.amount, reported, reportedAt);
      const holdMs = setup.holdDays * DAY;
      model.addCommission({ ...commission, holdMs }, portion, share, reportedAt);
    }
  },

  async voidSale(stage: Stage, { pick }: { pick?: number }) {
    const portions = stage.model.commissions.map(({ portion }) => portion);
    const sales = portions.filter(({ owner }) => owner.startsWith("sale"));
    const sale = choose(sales.toReversed(), pick);
    if (sale && (await stage.send("post", `sales/${sale.owner}/void`, { note: "Fraud." }))) {
      sale.voidShares(stage.world.now());
      stage.reach("sale voided");
    }
  },

  async setMinimum(stage: Stage, step: { brand: number; minimum: number }) {
    const brand = choose(BRANDS, step.brand)!;
    const payoutMinimum = Object.fromEntries(stage.setup.currencies.map((c) => [c, step.minimum]));
    if (await stage.send("put", `brands/${brand}`, { payoutMinimum })) {
      stage.model.minimums.get(brand)!.set(stage.world.now(), step.minimum);
    }
  },
};
