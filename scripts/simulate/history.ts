import type { Setup, Stage } from "./stage.ts";
import { adminSteps } from "./steps/admin.ts";
import { checkoutSteps } from "./steps/checkouts.ts";
import { commissionSteps } from "./steps/commissions.ts";
import { deploymentSteps } from "./steps/deployment.ts";
import { faultSteps } from "./steps/faults.ts";
import { offerSteps } from "./steps/offers.ts";
import { orderSteps } from "./steps/orders.ts";
import { saleSteps } from "./steps/sales.ts";
import { stripeSteps } from "./steps/stripe.ts";
import { tipSteps } from "./steps/tips.ts";

const STEPS = {
  ...orderSteps,
  ...checkoutSteps,
  ...offerSteps,
  ...tipSteps,
  ...saleSteps,
  ...commissionSteps,
  ...adminSteps,
  ...stripeSteps,
  ...faultSteps,
  ...deploymentSteps,
};

type Steps = typeof STEPS;

/** Plain data, so that a failing history can be printed and pasted into a test. */
export type Step = {
  [Name in keyof Steps]: { do: Name } & Parameters<Steps[Name]>[1];
}[keyof Steps];

export type History = { setup: Partial<Setup>; steps: Step[] };

export const PLAIN_SETUP: Setup = {
  holdDays: 1,
  approvalDays: 1,
  minimum: 0,
  floor: 50,
  float: 500_000,
  currencies: ["usd"],
  startHour: 0,
  smallPages: false,
  behaviours: {},
};

/** A step with nothing to act on does nothing. */
export async function perform(stage: Stage, step: Step): Promise<void> {
  await (STEPS[step.do] as (stage: Stage, step: Step) => unknown)(stage, step);
}
