import fc from "fast-check";
import type { Step } from "../history.ts";
import type { Setup } from "../stage.ts";
import * as fault from "./faults.ts";
import {
  anything,
  byDebit,
  cancelOne,
  cart,
  cartReturn,
  delivered,
  disputed,
  either,
  endedCheckout,
} from "./parts.ts";
import {
  feedsDown,
  funded,
  maybe,
  refundOrChargeback,
  released,
  replyLost,
  settled,
  skip,
  story,
  unheardRefund,
} from "./parts.ts";
import type { Episode, Part } from "./parts.ts";
import * as any from "./steps.ts";
import { one, step } from "./steps.ts";

// Steps drawn one by one seldom get far, so most of a history is short stories with gaps in them.

export function episodes({ holdDays, approvalDays }: Setup): Episode {
  const payoutRun = either(
    skip(holdDays * 24 + 25),
    skip(holdDays * 24 + 25),
    story(skip(holdDays * 24 + 1), { do: "morning" }),
  );
  /** Ends by starting a movement, just after `before`. */
  const movement = (before: Part): Episode =>
    either(
      story(delivered, before, { do: "approve" }),
      story(delivered, before, skip(approvalDays * 24 + 1)),
      story(disputed, { do: "claim" }, before, any.rule),
      story(funded, before, { do: "cancel", by: "provider" }),
      story(any.sell, maybe(any.sell), before, payoutRun),
      story(any.sell, any.sell, before, payoutRun),
    );
  const paid = either(
    story(delivered, { do: "approve" }, maybe(skip(50))),
    story(any.sell, payoutRun),
  );
  const lost: Part = either(step("stripeFault", { on: one("money"), fault: fault.lateWork }), {
    do: "stripeFault",
    on: "money",
    fault: { kind: "serverError", work: "skipped" },
  });
  const refusals = step("stripeFault", {
    on: one("money"),
    fault: fault.refusal,
    times: one(3, 6, 7),
  });
  const retrySchedule = story(...[2, 3, 5, 9, 17].map(skip));
  const outage = story(
    { do: "outage", on: true },
    { do: "wait", minutes: 35 },
    skip(26),
    maybe(anything),
    { do: "outage", on: false },
  );
  const blocker = either(
    { do: "emptyBalance" },
    step("restrict", { payee: any.payee, ready: one(false) }),
    any.chargeback,
  );

  const debt = story(
    paid,
    either(
      story(...[0, 1, 2].map((payee): Step => ({ do: "payeeWithdraws", payee }))),
      step("stripeFault", { on: one("reversal"), fault: fault.refusal }),
    ),
    either(any.dashboardRefund, story(any.chargeback, { do: "closeChargeback", outcome: "lost" })),
  );
  const complication = either(
    fault.likelyFault,
    fault.likelyFault,
    refundOrChargeback,
    any.repair,
    any.repair,
    any.pause,
    skip(21),
    any.dashboardReversal,
    any.closeChargeback,
    { do: "winLate" },
    { do: "failRefund" },
    { do: "newAttempt" },
  );
  const complications = fc
    .array(complication, { minLength: 3, maxLength: 10 })
    .map((steps) => steps.flat());

  /** The available balance is one order's, while the platform's own money is pending. */
  const tightBalance = story(
    { do: "emptyBalance" },
    { do: "place", price: 50_000 },
    { do: "pay", method: "pm_card_bypassPending" },
    { do: "place", price: 900_000, payee: 1 },
    { do: "pay" },
    released,
  );
  const ofOnePayee = (percent: number): Step => ({
    do: "sell",
    amount: 60_000,
    commissions: [{ payee: 0, brand: 0, percent }],
  });
  /** One payout pays two sales. One is taken back and won late, and the other's debt written off. */
  const twoCommissionsCut = story(
    ofOnePayee(20),
    ofOnePayee(30),
    payoutRun,
    { do: "chargeback", percent: 100 },
    { do: "closeChargeback", outcome: "lost" },
    { do: "payeeWithdraws", payee: 0 },
    step("dashboardRefund", { pick: one(1), percent: any.percent }),
    any.writeOff,
    { do: "winLate" },
  );
  const backUp: Step = { do: "backUp" };
  /** Moves money that a backup does not know of. */
  const forgotten = either(
    story(any.sell, maybe(any.sell), backUp, payoutRun, skip(25), skip(25)),
    story(any.sell, delivered, backUp, payoutRun, maybe(any.dashboardRefund)),
    story(delivered, backUp, maybe(fault.stall), { do: "approve" }, maybe(any.dashboardRefund)),
    story(funded, backUp, maybe(fault.stall), { do: "cancel", by: "provider" }),
    story(paid, backUp, any.dashboardRefund, maybe(skip(25))),
  );

  const weighted: [number, Episode][] = [
    [14, anything],
    [
      3,
      story(
        movement(story(feedsDown, either(fault.likelyFault, fault.afterTheCall, replyLost))),
        skip(2),
      ),
    ],
    [3, story(movement(either(fault.likelyFault, lost)), complications)],
    [2, story(debt, maybe(movement(either(fault.likelyFault, lost))), complications)],
    [1, story(debt, maybe(any.writeOff), maybe(movement(story())), { do: "winLate" })],
    [1, story(paid, lost, refundOrChargeback, complications)],
    [
      5,
      story(
        movement(story(fault.likelyFault, maybe(fault.likelyFault))),
        maybe(refundOrChargeback),
        maybe(any.pause),
      ),
    ],
    [2, movement(story(either(fault.webhooks, feedsDown), refundOrChargeback))],
    [1, story(movement(blocker), maybe(refundOrChargeback), any.pause)],
    [1, story(movement(fault.stall), either(refundOrChargeback, any.repair, anything), any.pause)],
    [
      2,
      story(
        movement(lost),
        maybe(refundOrChargeback),
        skip(21),
        maybe(fault.likelyFault),
        { do: "newAttempt" },
        maybe(anything),
      ),
    ],
    [1, story(movement(refusals), retrySchedule, any.repair)],
    [1, story(movement(story(fault.webhooks, fault.likelyFault)), outage)],
    [3, story(paid, maybe(fault.likelyFault), refundOrChargeback, maybe(any.repair))],
    [1, story(paid, maybe(refundOrChargeback), any.dashboardReversal, maybe(any.repair))],
    [
      2,
      story(
        either(paid, funded),
        any.chargeback,
        { do: "closeChargeback", outcome: "lost" },
        maybe(fault.likelyFault),
        maybe(anything),
        { do: "winLate" },
      ),
    ],
    [
      1,
      story(
        movement(story()),
        maybe(any.dashboardRefund),
        { do: "failRefund" },
        either(any.repair, any.dashboardRefund),
      ),
    ],
    [
      1,
      story(
        disputed,
        maybe({ do: "claim", admin: 0 }),
        either(any.pause, skip(100), { do: "withdraw" }),
        any.rule,
      ),
    ],
    [
      1,
      story(
        any.place,
        maybe(fault.webhooks),
        any.pay,
        either({ do: "cancel", by: "customer" }, skip(170)),
      ),
    ],
    [1, story(delivered, { do: "revise" }, any.byUsers, any.byUsers)],
    [1, story(any.sell, any.sell)],
    [
      3,
      story(
        either(funded, delivered, disputed),
        any.offer,
        maybe(either(anything, unheardRefund)),
        maybe(fault.likelyFault),
        any.answerOffer,
      ),
    ],
    [
      2,
      story(any.adjust, maybe(any.adjust), either(movement(story()), payoutRun), maybe(any.review)),
    ],
    [
      2,
      story(
        any.sell,
        any.sell,
        maybe(payoutRun),
        any.review,
        maybe(refundOrChargeback),
        payoutRun,
        any.review,
      ),
    ],
    [
      2,
      story(
        movement(story(maybe(fault.webhooks), any.fraudWarning)),
        either({ do: "clearWarning" }, refundOrChargeback, any.pause),
      ),
    ],
    [1, story(either(paid, cart), any.chargeback, any.winInPart, maybe(anything))],
    [
      2,
      story(
        funded,
        released,
        unheardRefund,
        step("grantRefund", { percent: any.percent, platformBears: fc.boolean() }),
      ),
    ],
    [
      2,
      story(
        tightBalance,
        maybe(any.withdrawToBank),
        either(story(any.sell, payoutRun), story({ do: "adjust", amount: 30_000 }, skip(25))),
        maybe(any.withdrawToBank),
      ),
    ],
    [
      1,
      story(
        cart,
        settled,
        settled,
        skip(50),
        any.withdrawToBank,
        refundOrChargeback,
        any.withdrawToBank,
      ),
    ],
    [1, twoCommissionsCut],
    [2, story(any.sell, maybe(any.sell), maybe(delivered), fault.lastingFault, maybe(payoutRun))],
    [3, story(forgotten, fault.restore)],
    [3, story(cart, maybe(settled), cartReturn, settled, maybe(any.allocate), maybe(cartReturn))],
    [2, story(cart, settled, cartReturn, maybe(any.allocate), complications)],
    [2, story(cart, cartReturn, maybe({ do: "failRefund" }), cartReturn, any.allocate, settled)],
    [1, story(cart, { ...replyLost, times: 2 }, released, released)],
    [1, story(cart, either(fault.likelyFault, lost), settled, settled, maybe(refundOrChargeback))],
    [3, endedCheckout],
    [1, story(cart, settled, settled, any.remitTax, maybe(fault.silence), refundOrChargeback)],
    [
      2,
      story(
        funded,
        released,
        any.tip,
        either(story(maybe(fault.likelyFault), any.payForm), story(byDebit, { do: "cancelTip" })),
        maybe(refundOrChargeback),
      ),
    ],
    [
      2,
      story(
        any.placeMilestone,
        any.placeMilestone,
        maybe(either(cancelOne, story(any.pay, settled))),
        any.placeMilestone,
        either(any.pay, story(any.checkOut, any.payForm)),
        settled,
      ),
    ],
  ];
  return fc.oneof(...weighted.map(([weight, arbitrary]) => ({ weight, arbitrary })));
}
