import type { Step } from "../history.ts";

// Before an upgrade, a history keeps to what release 0.1.0 could do, and got right.

const UNCHANGED: Step["do"][] = [
  "deliver",
  "approve",
  "revise",
  "cancel",
  "dispute",
  "withdraw",
  "claim",
  "unclaim",
  "rule",
  "voidSale",
  "setMinimum",
  "check",
  "retry",
  "newAttempt",
  "payOutside",
  "writeOff",
  "pause",
  "replaceAccount",
  "reconcile",
  "dashboardRefund",
  "chargeback",
  "escalate",
  "closeChargeback",
  "restrict",
  "payeeWithdraws",
  "emptyBalance",
  "topUp",
  "stripeFault",
  "outage",
  "stall",
  "overlap",
  "webhooks",
  "releaseWebhooks",
  "silence",
  "heal",
  "wait",
  "skip",
  "morning",
];

/** Its names for the functions in which a crash leaves money on its way. */
const CRASH_SITES: Record<string, string> = {
  "flows/sendMovement:send": "movements/send:send",
  "flows/sendMovement:startAttempt": "movements/claim:next",
  "flows/recordAnswer:success": "movements/adopt:found",
  "flows/recordAnswer:failure": "movements/answers:report",
  "flows/syncPayment:store": "charges/refresh:store",
};

/** The step as that release could take it, or none. */
export function forFirstRelease(step: Step): Step | [] {
  switch (step.do) {
    case "place":
      return { do: "place", price: step.price, payee: step.payee, currency: step.currency };
    case "pay":
    case "payForm":
      return { do: "pay", method: step.method };
    case "sell":
      return { ...step, capture: undefined };
    case "crash":
      return { ...step, name: CRASH_SITES[step.name] ?? step.name };
    default:
      return UNCHANGED.includes(step.do) ? step : [];
  }
}
