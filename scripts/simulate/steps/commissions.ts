import { modelOf } from "../judge/evidence.ts";
import { demand } from "../judge/violation.ts";
import { ADMINS, BRANDS, choose, PAYEES, type Stage } from "../stage.ts";

type NewAdjustment = { payee?: number; brand?: number; currency?: number; amount: number };

export const commissionSteps = {
  /** A positive amount is a credit, and a negative one a debit. */
  async adjust(stage: Stage, { amount, ...step }: NewAdjustment) {
    const { model, setup, world } = stage;
    const id = stage.fresh("adjustment");
    const payee = choose(PAYEES, step.payee)!;
    const brand = choose(BRANDS, step.brand)!;
    const currency = choose(setup.currencies, step.currency)!;
    const body = { actor: ADMINS[0], payee, brand, currency, amount, note: "Agreed by phone." };
    demand(
      await stage.send("put", `adjustments/${id}`, body),
      "a valid adjustment was refused",
      body,
    );
    if (amount > 0) model.addCredit({ id, payee, brand, currency, amount }, world.now());
    else model.adjustments.push({ kind: "debit", payee, currency, amount: -amount });
    stage.reach(amount > 0 ? "admin: credit" : "admin: debit");
  },

  async review(stage: Stage, step: { decision: "hold" | "release" | "void"; pick?: number }) {
    const { judge, world } = stage;
    const { decision } = step;
    const { evidence } = judge;
    const candidates = evidence.commissions.filter(
      (each) => decision !== "release" || modelOf(evidence, each).inReview.now === 1,
    );
    const seen = choose(candidates, step.pick);
    const body = { actor: ADMINS[0], note: "Looked into it." };
    if (!seen || !(await stage.send("post", `commissions/${seen.id}/${decision}`, body))) return;
    const { inReview, portion, share } = modelOf(evidence, seen);
    inReview.set(world.now(), Number(decision === "hold"));
    if (decision === "void") portion.voidShares(world.now(), [share]);
    stage.reach(`review: ${decision}`);
  },
};
