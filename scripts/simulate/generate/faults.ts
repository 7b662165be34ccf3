import fc from "fast-check";
import type { Fault, WebhookMode } from "../../sandbox/stripe/index.ts";
import type { CallKind } from "../steps/faults.ts";
import { HOUR } from "../time.ts";
import { one, payee, step, upTo } from "./steps.ts";

// Single steps that make Stripe, the network or the deployment go wrong.

export const lateWork = fc.record({
  kind: one("serverError"),
  work: one("late"),
  lateByMs: one(60_000, 3 * HOUR, 26 * HOUR, 45 * HOUR),
});

const anyCallFault: fc.Arbitrary<Fault> = one<Fault[]>(
  { kind: "replyLost" },
  { kind: "connectionDropped" },
  { kind: "serverError", work: "done" },
  { kind: "serverError", work: "skipped" },
  { kind: "rateLimited" },
  { kind: "rateLimited", code: "lock_timeout" },
  { kind: "unauthorized" },
  { kind: "unreadableReply" },
  { kind: "noErrorKey" },
  { kind: "noErrorKey", work: "skipped" },
);
export const refusal = fc.record({
  kind: one("refusal"),
  code: one("account_invalid", "resource_missing", "balance_insufficient"),
});

const moneyFault = step("stripeFault", {
  on: one<CallKind[]>("money", "money", "money", "transfer", "refund", "reversal"),
  fault: fc.oneof({ weight: 5, arbitrary: anyCallFault }, lateWork, refusal),
  times: one(1, 1, 1, 2, 3, 12),
});

/** The steps of a movement, from the read before its claim to the record of its answer. */
const MONEY_PATH = [
  "flows/sendMovement:send",
  "flows/sendMovement:startAttempt",
  "flows/recoverMovement:startResend",
  "flows/turns:toSend",
  "flows/recordAnswer:success",
  "flows/recordAnswer:failure",
  "flows/syncPayment:store",
  "flows/sendMovement:ifQueued",
  "flows/recoverMovement:ifUnconfirmed",
];

/** A function, and after a space the command, where one function serves them all. */
export const CRASH_SITES = [
  ...MONEY_PATH,
  "flows/recoverMovement:lookUp",
  "flows/fundTransfers:measure",
  "flows/fundTransfers:share",
  "flows/fundTransfers:grant",
  "flows/resumeMovements:one",
  "flows/recoverMovement:recover",
  "commands/transactions:commit newAttempt",
  "flows/syncPayment:whenStale",
  "flows/syncPayment:giveUp",
  "flows/catchUp:notice",
  "commands/transactions:commit checkout",
  "commands/transactions:commit cart",
  "commands/transactions:commit tip",
  "flows/orderClock:perform",
  "flows/recordAnswer:couldNotRead",
  "commands/transactions:commit sale",
  "flows/paymentChanged:more",
  "flows/payoutRun:catchUpFirst",
  "flows/payoutRun:work",
  "flows/payoutRun:matureGroup",
  "flows/payoutRun:payOne",
  "flows/syncAccount:read",
  "flows/syncAccount:store",
  "webhooks/receive:apply",
  "scheduling/checkpoints:finishRead",
  "reconciliation/matching:matchPage",
  "notify/delivery/slack:post",
  "notify/delivery/lanes:report",
];

const crashIn = (names: string[]) =>
  step("crash", {
    name: one(...names),
    how: one("throwBefore", "throwAfter", "killBefore", "killAfter"),
    times: one(1, 1, 2, 4),
  });

export const stall = step("stall", {
  on: one<CallKind[]>("money", "money", "money", "payment", "lookUp", "balance"),
  when: one("before", "after"),
  minutes: one(1, 9, 50, 120),
});

export const webhooks = step("webhooks", {
  mode: one<WebhookMode[]>(
    "deliver",
    "deliver",
    "drop",
    "drop",
    "duplicate",
    "duplicateUnderNewId",
    "hold",
    {
      delayMs: 5 * HOUR,
    },
  ),
});

/** The action dies, or its record fails, when the money has already moved. */
export const afterTheCall = crashIn(["flows/recordAnswer:failure", "flows/recordAnswer:success"]);

/** A fault that the next movement is likely to meet. */
export const likelyFault = fc.oneof(
  { weight: 3, arbitrary: moneyFault },
  crashIn(MONEY_PATH),
  afterTheCall,
  stall,
);

export const lastingFault = fc.oneof(
  { weight: 2, arbitrary: step("breakPayment", { pick: one(0, 0, 1) }) },
  step("breakPayee", { payee }),
);

export const restore = step("restore", {
  running: one(undefined, "books", "books", "payouts", "webhooks"),
});

export const silence = step("silence", {
  service: one("slack", "slack", "resend"),
  failure: one("down", "rateLimited", "dropped", "replyLost"),
  times: one(1, 3, 12),
});

export const anyFault = fc.oneof(
  likelyFault,
  crashIn(CRASH_SITES),
  { weight: 2, arbitrary: webhooks },
  step("stripeFault", {
    on: one<CallKind[]>("checkout", "payment", "lookUp", "balance", "read"),
    fault: anyCallFault,
    times: one(1, 2, 10),
  }),
  step("overlap", { cron: upTo(6) }),
  step("releaseWebhooks", {}),
  silence,
  step("heal", {}),
);
