import fc from "fast-check";
import type { Step } from "../history.ts";
import * as fault from "./faults.ts";
import * as any from "./steps.ts";
import { one, step } from "./steps.ts";

// What episodes are built from: ways to join steps, and short runs that need no setting.

export type Episode = fc.Arbitrary<Step[]>;
export type Part = Step | fc.Arbitrary<Step | Step[]>;

export function story(...parts: Part[]): Episode {
  const drawn = parts.map((part) => ("do" in part ? fc.constant(part) : part));
  return fc.tuple(...drawn).map((steps) => steps.flat());
}

export const either = (...parts: Part[]): Episode => fc.oneof(...parts.map((part) => story(part)));
export const maybe = (part: Part): Episode => either(story(), part);
export const skip = (hours: number): Step => ({ do: "skip", hours });

export const anything = either(
  any.byUsers,
  any.byAdmins,
  any.atStripe,
  any.atStripe,
  fault.anyFault,
  any.pause,
);
export const refundOrChargeback = either(
  any.dashboardRefund,
  any.grantRefund,
  any.chargeback,
  story(any.chargeback, any.closeChargeback),
);

/** With no webhook, event list or statement, nothing tells Holdback what Stripe did. */
export const feedsDown = story(
  { do: "webhooks", mode: "drop" },
  { do: "stripeFault", on: "feeds", fault: { kind: "connectionDropped" }, times: 6 },
);
export const replyLost = {
  do: "stripeFault",
  on: "money",
  fault: { kind: "replyLost" },
} satisfies Step;

export const unheardRefund = story(
  step("webhooks", { mode: one("drop", "hold") }),
  step("dashboardRefund", { percent: any.percent }),
);

export const funded = story(any.place, any.pay);
export const delivered = story(funded, { do: "deliver" });
export const disputed = story(delivered, { do: "dispute", by: "customer" });

const basket = story(any.placeForCart, any.placeForCart, maybe(any.placeForCart));
export const cart = story(basket, any.checkOut, any.payForm);
export const released = story({ do: "deliver" }, { do: "approve" });
/** Settles one of the orders that are funded. */
export const settled = either(
  released,
  released,
  { do: "cancel", by: "provider" },
  story({ do: "dispute", by: "admin" }, { do: "claim" }, any.rule),
);
export const cartReturn = either(
  any.dashboardRefund,
  any.dashboardRefund,
  any.refundNaming,
  any.refundNaming,
  story(any.chargeback, { do: "closeChargeback", outcome: "lost" }),
);
export const cancelOne = step("cancel", { by: one("customer"), pick: one(0, 1) });
export const byDebit: Step = { do: "payForm", method: "pm_usBankAccount_success" };
const formStaysOpen: Step = {
  do: "stripeFault",
  on: "checkout",
  fault: { kind: "connectionDropped" },
};
/** A cancellation or an expiry ends a checkout, before or after the customer pays. */
export const endedCheckout = story(
  basket,
  { do: "checkOut", size: 3 },
  either(
    story({ do: "webhooks", mode: "hold" }, any.payForm, cancelOne),
    story(byDebit, cancelOne),
    story(formStaysOpen, cancelOne, maybe(any.payForm)),
    story(formStaysOpen, cancelOne),
    story(skip(100), byDebit, skip(70)),
  ),
  maybe(story(any.checkOut, maybe(any.payForm))),
  either(step("payForm", { pick: one(0, 1) }), { do: "releaseWebhooks" }, skip(100)),
  maybe(settled),
);
