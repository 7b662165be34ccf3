import fc from "fast-check";
import type { Step } from "../history.ts";

// Single steps. A pick of 0 is the newest candidate, which is the likeliest to be mid-way.

type Fields<Name> = Omit<Extract<Step, { do: Name }>, "do">;

export function step<Name extends Step["do"]>(
  name: Name,
  fields: { [Key in keyof Fields<Name>]: fc.Arbitrary<Fields<Name>[Key]> },
): fc.Arbitrary<Step> {
  return fc
    .record(fields as Record<string, fc.Arbitrary<unknown>>)
    .map((values) => ({ do: name, ...values }) as Step);
}

export const one = fc.constantFrom;
export const upTo = (max: number) => fc.nat({ max });
const rarely = one(false, false, false, false, false, true);
const pick = one(0, 0, 0, 1, 1, 2, 3, 5);
export const payee = one(0, 0, 0, 1, 1, 2);
export const percent = fc.oneof(one(100, 50), fc.integer({ min: 1, max: 99 }));
const target = { pick, anyState: rarely };
const admin = one(0, 0, 0, 1);
const amount = fc.oneof(
  fc.integer({ min: 60, max: 900 }),
  ...Array(4).fill(fc.integer({ min: 5_000, max: 60_000 })),
) as fc.Arbitrary<number>;

const CARDS = [
  "pm_card_visa",
  "pm_card_visa",
  "pm_card_bypassPending",
  "pm_card_bypassPending",
] as const;
const ODD = [
  "pm_card_pendingRefund",
  "pm_usBankAccount_success",
  "pm_usBankAccount_insufficientFunds",
] as const;
const method = one(...CARDS, ...CARDS, ...CARDS, ...ODD);

const commission = fc.record({ payee, brand: upTo(1), percent: fc.integer({ min: 1, max: 33 }) });
const order = {
  price: amount,
  payee,
  currency: upTo(1),
  tax: one(0, 0, 7, 21),
  discount: one(0, 0, 0, 0, 3, 30),
  milestone: rarely,
  commission: fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, commission),
};

export const place = step("place", order);
/** In one currency, so that any of them can share a cart. */
export const placeForCart = step("place", { ...order, payee: upTo(2), currency: one(0) });
export const placeMilestone = step("place", {
  ...order,
  ...{ payee: one(0), currency: one(0), milestone: one(true) },
});
export const checkOut = step("checkOut", { size: one(2, 3, 3), own: rarely });
export const payForm = step("payForm", { method });
export const tip = step("tip", { ...target, percent: one(10, 20, 60) });
export const allocate = step("allocate", { pick, first: one(undefined, 0, 1, 2), short: rarely });
export const pay = step("pay", { method, own: rarely });
export const rule = step("rule", {
  admin,
  outcome: one("release", "refund", "split"),
  percent: fc.integer({ min: 1, max: 99 }),
});
export const grantRefund = step("grantRefund", { ...target, percent, platformBears: rarely });
export const sell = step("sell", {
  amount,
  method,
  currency: upTo(1),
  commissions: fc.array(commission, { minLength: 1, maxLength: 3 }),
  capture: fc.oneof(
    { weight: 7, arbitrary: fc.constant(undefined) },
    fc.record({ percent: fc.integer({ min: 30, max: 99 }), afterReport: fc.boolean() }),
  ),
});
export const offer = step("offer", {
  ...target,
  kind: one("cancel", "price", "price", "deadline"),
  by: one("customer", "provider"),
  percent: fc.integer({ min: 1, max: 99 }),
});
export const answerOffer = step("answerOffer", {
  answer: one("accept", "accept", "accept", "accept", "decline", "withdraw"),
  own: rarely,
});
export const adjust = step("adjust", {
  payee,
  brand: upTo(1),
  currency: upTo(1),
  amount: fc.oneof(
    amount,
    amount.map((debit) => -debit),
  ),
});
export const review = step("review", { pick, decision: one("hold", "hold", "release", "void") });
export const withdrawToBank = step("withdrawToBank", {
  currency: upTo(1),
  percent: one(100, 100, 60),
});

export const byUsers = fc.oneof(
  step("pay", { ...target, method: one("pm_card_visa", "pm_card_chargeDeclined") }),
  step("checkOut", { size: one(1, 2, 5) }),
  step("payForm", { pick }),
  tip,
  step("cancelTip", { pick }),
  step("deliver", target),
  step("approve", target),
  step("revise", target),
  step("cancel", { ...target, by: one("provider", "provider", "customer") }),
  step("dispute", { ...target, by: one("customer", "provider", "admin") }),
  step("withdraw", target),
  offer,
  answerOffer,
  step("voidSale", { pick }),
  step("setMinimum", { brand: upTo(1), minimum: one(0, 2_000, 20_000) }),
);

export const remitTax = step("remitTax", { percent });
export const writeOff = step("writeOff", { pick, repaidOutside: one(false, false, true) });

export const repair = fc.oneof(
  step("check", target),
  step("retry", target),
  step("newAttempt", target),
  step("payOutside", target),
  writeOff,
);

export const byAdmins = fc.oneof(
  { weight: 6, arbitrary: repair },
  grantRefund,
  allocate,
  remitTax,
  rule,
  adjust,
  review,
  withdrawToBank,
  step("clearWarning", { pick }),
  step("claim", { ...target, admin }),
  step("unclaim", { ...target, admin }),
  step("pause", { paused: one(true, false, false) }),
  step("pause", { paused: fc.boolean(), payee }),
  step("replaceAccount", { payee }),
  step("reconcile", { currency: upTo(1) }),
);

export const dashboardRefund = step("dashboardRefund", { pick, percent });
export const refundNaming = step("refundNaming", {
  pick,
  percent: fc.oneof(percent, percent, one(120)),
});
export const chargeback = step("chargeback", {
  pick,
  percent: fc.oneof(percent, one(100, 110)),
  inquiry: one(false, false, true),
});
export const winInPart = step("winInPart", { pick, percent: fc.integer({ min: 1, max: 99 }) });
export const closeChargeback = fc.oneof(
  { weight: 4, arbitrary: step("closeChargeback", { pick, outcome: one("won", "lost", "lost") }) },
  winInPart,
);
export const fraudWarning = step("fraudWarning", { pick });
export const dashboardReversal = step("dashboardReversal", { pick, percent });

export const atStripe = fc.oneof(
  { weight: 3, arbitrary: dashboardRefund },
  { weight: 2, arbitrary: chargeback },
  { weight: 2, arbitrary: closeChargeback },
  refundNaming,
  fraudWarning,
  dashboardReversal,
  step("failRefund", { pick }),
  step("slowRefund", { outcome: one("succeeded", "failed"), hours: one(1, 30) }),
  step("escalate", { pick }),
  step("winLate", { pick }),
  step("restrict", { payee, ready: fc.boolean() }),
  step("payeeWithdraws", { payee }),
  step("emptyBalance", {}),
  step("topUp", { amount }),
);

export const pause = fc.oneof(
  { weight: 2, arbitrary: step("wait", { minutes: one(1, 16, 35, 70, 130) }) },
  step("skip", { hours: one(2, 7, 21, 25, 50) }),
);
