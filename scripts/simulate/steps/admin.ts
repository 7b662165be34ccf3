import type { MovementClaim } from "../judge/claims.ts";
import { attemptName, taxPayable } from "../judge/evidence.ts";
import { ADMINS, choose, PAYEES, percentOf, type Stage } from "../stage.ts";
import type { Target } from "./orders.ts";
import { atStripe } from "./stripe.ts";

async function asAdmin(stage: Stage, name: string, path: string, body: object = {}) {
  const reply = await stage.send("post", path, {
    actor: ADMINS[0],
    note: "Looked into it.",
    ...body,
  });
  if (reply) stage.reach(`admin: ${name}`);
  return reply;
}

function movementFor({ judge }: Stage, repair: string | null, { pick, anyState }: Target) {
  const allows = ({ repairs, endedAt }: MovementClaim) =>
    repair ? repairs.includes(repair) : !endedAt;
  return choose(
    judge.claims.movements.filter((movement) => anyState || allows(movement)),
    pick,
  );
}

export const adminSteps = {
  async check(stage: Stage, step: Target) {
    const movement = movementFor(stage, null, step);
    if (movement) await asAdmin(stage, "check now", `movements/${movement.id}/check`);
  },

  async retry(stage: Stage, step: Target) {
    const movement = movementFor(stage, "retry", step);
    if (movement) await asAdmin(stage, "retry", `movements/${movement.id}/retry`);
  },

  async newAttempt(stage: Stage, step: Target) {
    const movement = movementFor(stage, "new_attempt", step);
    if (!movement) return;
    const { id } = movement;
    const lastAttempt = async () => (await stage.judge.read.attempts(id)).at(-1);
    const before = await lastAttempt();
    await asAdmin(stage, "new attempt", `movements/${id}/new-attempt`);
    // The order can take effect even when its reply is lost.
    if (
      movement.status === "unconfirmed" &&
      before &&
      (await lastAttempt())?.outcome === "abandoned"
    ) {
      stage.model.givenUp.set(attemptName(id, before.number), stage.world.now());
    }
  },

  async payOutside(stage: Stage, step: Target) {
    const movement = movementFor(stage, "record_outside", step);
    if (!movement || movement.amount === 0) return;
    const { model, world } = stage;
    const { id, amount, currency, payee, subject } = movement;
    const path = `movements/${id}/record-outside-payment`;
    if (!(await asAdmin(stage, "outside payment", path, { amount }))) return;
    model.paidOutside.add(id);
    if (payee) model.adjustments.push({ kind: "paidOutside", payee: payee.id, currency, amount });
    else {
      const portions = model.portionsOf(subject.id);
      const owing = portions.find(({ owedToCustomer }) => owedToCustomer.now === amount);
      (owing ?? portions[0]!).repayOutside(amount, world.now());
    }
  },

  async writeOff(
    stage: Stage,
    { pick, repaidOutside = false }: Target & { repaidOutside?: boolean },
  ) {
    const debt = choose(await stage.judge.read.debts(), pick);
    if (
      !debt ||
      !(await asAdmin(stage, "write-off", `debts/${debt.id}/write-off`, { repaidOutside }))
    )
      return;
    const { payee, currency, outstanding: amount } = debt;
    const kind = repaidOutside ? "repaidOutside" : "writtenOff";
    stage.model.adjustments.push({ kind, payee: payee.id, currency, amount, debt });
  },

  async clearWarning(stage: Stage, { pick }: Target) {
    const warning = choose(stage.judge.claims.warnings, pick);
    if (
      warning &&
      (await asAdmin(stage, "clear a fraud warning", `fraud-warnings/${warning.id}/clear`))
    ) {
      stage.model.clearedWarnings.add(warning.id);
    }
  },

  /** Sends some of what Holdback calls safe to the platform's bank. */
  async withdrawToBank(stage: Stage, step: { currency?: number; percent: number }) {
    const { world, judge, setup } = stage;
    const currency = choose(setup.currencies, step.currency)!;
    const safe = await judge.askWhatIsSafe(currency);
    if (
      safe > 0 &&
      atStripe(() => world.stripe.payOutPlatform(percentOf(safe, step.percent), currency))
    ) {
      stage.reach("admin: withdraw to the bank");
    }
  },

  /** Everyone, unless a payee is named. */
  async pause(stage: Stage, { paused, payee }: { paused: boolean; payee?: number }) {
    const { model, world } = stage;
    const name = payee === undefined ? undefined : choose(PAYEES, payee)!;
    if (
      await asAdmin(stage, "pause or resume", name ? `parties/${name}/pause` : "pause", { paused })
    ) {
      (name ? model.payees.get(name)! : model).paused.set(world.now(), Number(paused));
    }
  },

  async replaceAccount(stage: Stage, { payee }: { payee: number }) {
    const name = choose(PAYEES, payee)!;
    const stripeAccountId = stage.world.stripe.createAccount().id;
    if (
      await asAdmin(stage, "replace account", `parties/${name}/replace-account`, {
        stripeAccountId,
      })
    ) {
      const { accounts, inUse } = stage.model.payees.get(name)!;
      inUse.set(stage.world.now(), accounts.push(stripeAccountId) - 1);
    }
  },

  async remitTax(stage: Stage, step: { currency?: number; percent: number }) {
    const { model, setup } = stage;
    const currency = choose(setup.currencies, step.currency)!;
    const payable = taxPayable(model, currency);
    if (payable <= 0) return;
    const amount = percentOf(payable, step.percent);
    const body = { actor: ADMINS[0], currency, amount, note: "Filed." };
    if (!(await stage.send("put", `tax-remittances/${stage.fresh("tax")}`, body))) return;
    model.remittances.set(currency, (model.remittances.get(currency) ?? 0) + amount);
    stage.reach("admin: remit tax");
  },

  async reconcile(stage: Stage, step: { currency?: number }) {
    const currency = choose(stage.setup.currencies, step.currency);
    await stage.send("post", "books/reconcile", { currency });
  },
};
