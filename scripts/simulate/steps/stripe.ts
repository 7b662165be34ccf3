import { StripeRefusal } from "../../sandbox/stripe/index.ts";
import { choose, PAYEES, percentOf, type Stage } from "../stage.ts";
import { HOUR } from "../time.ts";

// What happens at Stripe without Holdback: the Dashboard, banks and payees.

type Pick = { pick?: number };
type Part = Pick & { percent: number };

/** False if Stripe would not allow it. */
export function atStripe(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (error instanceof StripeRefusal) return false;
    throw error;
  }
}

function onOne<Item>(
  stage: Stage,
  name: string,
  items: readonly Item[],
  pick: number | undefined,
  action: (item: Item) => unknown,
): void {
  const item = choose(items.toReversed(), pick);
  if (item && atStripe(() => action(item))) stage.reach(`stripe: ${name}`);
}

const paidCharges = ({ world }: Stage) =>
  world.stripe.records.charges.filter(({ captured, status }) => captured && status === "succeeded");

const accountOf = ({ model }: Stage, payee: number) =>
  model.payees.get(choose(PAYEES, payee)!)!.accounts.at(-1)!;

export const stripeSteps = {
  dashboardRefund(stage: Stage, { pick, percent }: Part) {
    onOne(stage, "Dashboard refund", paidCharges(stage), pick, (charge) => {
      const left = Math.min(charge.amount_captured, charge.amount - charge.amount_refunded);
      stage.world.stripe.refund({ charge: charge.id, amount: percentOf(left, percent) });
    });
  },

  /** A Dashboard refund whose metadata names an order of a cart. It may be too large for that order. */
  refundNaming(stage: Stage, { pick, percent }: Part) {
    const inCarts = stage.model.portions.filter(
      ({ payment }) => payment.chargeId && payment.portions.length > 1,
    );
    onOne(stage, "Dashboard refund that names an order", inCarts, pick, (portion) =>
      stage.world.stripe.refund({
        charge: portion.payment.chargeId,
        amount: percentOf(portion.amount, percent),
        metadata: { holdback_order: portion.owner },
      }),
    );
  },

  failRefund(stage: Stage, { pick }: Pick) {
    const { records, failRefund } = stage.world.stripe;
    // The rest of a partial capture never reached a bank, and cannot fail there.
    const refunds = records.refunds.filter(({ id }) => !stage.model.isUncaptured(id));
    onOne(stage, "failed refund", refunds, pick, ({ id }) => failRefund(id));
  },

  slowRefund(
    { world }: Stage,
    { outcome, hours }: { outcome: "succeeded" | "failed"; hours: number },
  ) {
    world.stripe.makeNextRefundsPending(1, { outcome, afterMs: hours * HOUR });
  },

  chargeback(stage: Stage, { pick, percent, inquiry }: Part & { inquiry?: boolean }) {
    const { openInquiry, openChargeback } = stage.world.stripe;
    onOne(
      stage,
      inquiry ? "inquiry" : "chargeback",
      paidCharges(stage),
      pick,
      ({ id, amount_captured }) =>
        (inquiry ? openInquiry : openChargeback)(id, {
          amount: percentOf(amount_captured, percent),
        }),
    );
  },

  escalate(stage: Stage, { pick }: Pick) {
    const { records, escalateInquiry } = stage.world.stripe;
    const inquiries = records.disputes.filter(({ status }) => status === "warning_needs_response");
    onOne(stage, "inquiry escalated", inquiries, pick, ({ id }) => escalateInquiry(id));
  },

  closeChargeback(stage: Stage, { pick, outcome }: Pick & { outcome: "won" | "lost" }) {
    const { records, closeChargeback } = stage.world.stripe;
    const open = records.disputes.filter(({ status }) => status.endsWith("needs_response"));
    onOne(stage, `chargeback ${outcome}`, open, pick, ({ id }) => closeChargeback(id, outcome));
  },

  /** It closes as lost, and a second balance transaction returns `percent` of it. */
  winInPart(stage: Stage, { pick, percent }: Part) {
    const { records, closeChargeback } = stage.world.stripe;
    const open = records.disputes.filter(({ status }) => status.endsWith("needs_response"));
    onOne(stage, "chargeback partly won", open, pick, ({ id, amount }) =>
      closeChargeback(id, "lost", percentOf(amount, percent)),
    );
  },

  fraudWarning(stage: Stage, { pick }: Pick) {
    onOne(stage, "fraud warning", paidCharges(stage), pick, ({ id }) =>
      stage.world.stripe.warnOfFraud(id),
    );
  },

  winLate(stage: Stage, { pick }: Pick) {
    const { records, closeChargeback } = stage.world.stripe;
    const lost = records.disputes.filter(({ status }) => status === "lost");
    onOne(stage, "chargeback won after a loss", lost, pick, ({ id }) => closeChargeback(id, "won"));
  },

  dashboardReversal(stage: Stage, { pick, percent }: Part) {
    const { records, reverseTransfer } = stage.world.stripe;
    onOne(stage, "Dashboard reversal", records.transfers, pick, ({ id, amount, amount_reversed }) =>
      reverseTransfer(id, { amount: percentOf(amount - amount_reversed, percent) }),
    );
  },

  restrict(stage: Stage, { payee, ready }: { payee: number; ready: boolean }) {
    stage.world.stripe.setAccountReady(accountOf(stage, payee), ready);
    if (!ready) stage.reach("stripe: restricted account");
  },

  payeeWithdraws(stage: Stage, { payee }: { payee: number }) {
    stage.world.stripe.payOutAccount(accountOf(stage, payee));
  },

  emptyBalance(stage: Stage, _step: object) {
    if (stage.world.stripe.payOutPlatform().length > 0) stage.reach("stripe: balance emptied");
  },

  topUp({ world, setup }: Stage, { amount }: { amount: number }) {
    for (const currency of setup.currencies) world.stripe.topUp(amount, currency);
  },
};
