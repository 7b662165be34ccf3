import { literals } from "convex-helpers/validators";
import { v } from "convex/values";
import { internal } from "../../_generated/api";
import { internalMutation, type ActionCtx } from "../../_generated/server";
import { refuse } from "../../lib/errors";
import { Tray } from "../../lib/tray";
import { missingSetupStep } from "../../stripe/accounts";
import { isForbidden, StripeFailure } from "../../stripe/core";
import { clearIncidents } from "./clear";
import { raiseIncident } from "./raise";
import { adminPage } from "./target";

// Refusals that only the platform's staff can fix, though a customer or a payee meets them.

type Task =
  | "read a payee's account"
  | "create a payee's account"
  | "create an onboarding link"
  | "create a dashboard link"
  | "create a payment"
  | "read a payment";

/** The tasks that have just succeeded. */
export const workingTaskTray = new Tray<string>();

/** Runs calls to Stripe. Such a refusal alerts staff, and the task's next success clears it. */
export async function withStaffAlert<Result>(
  ctx: ActionCtx,
  task: Task,
  work: () => Promise<Result>,
): Promise<Result> {
  const result = await work().catch(async (error: unknown) => {
    if (!(error instanceof StripeFailure)) throw error;
    const { failure } = error;
    const step = missingSetupStep(failure);
    if (!step && !isForbidden(failure)) throw error;
    // An earlier success in this action must not clear the alert.
    workingTaskTray.add(ctx, ...workingTaskTray.take(ctx).filter((other) => other !== task));
    await ctx.runMutation(internal.notify.incidents.stripeAlerts.raise, {
      kind: step ? "connect_setup" : "stripe_permission",
      task,
      detail: `Holdback cannot ${task}. ${step ? `${step} ` : ""}Stripe said: ${failure.message}`,
    });
    // Stripe's own words name the platform's account, and are of no use to this caller.
    const cause = step ? "set-up at Stripe is not complete" : "Stripe key lacks a permission";
    refuse(
      step ? "stripe_refused.stripe_setup" : "stripe_refused.stripe_key_permission",
      `The marketplace cannot ${task}, because its ${cause}. Staff have been alerted. Try again later.`,
    );
  });
  if (!workingTaskTray.add(ctx, task))
    await ctx.runMutation(internal.notify.incidents.stripeAlerts.clear, { task });
  return result;
}

export const raise = internalMutation({
  args: {
    kind: literals("connect_setup", "stripe_permission"),
    task: v.string(),
    detail: v.string(),
  },
  handler: (ctx, { kind, task, detail }): Promise<void> =>
    raiseIncident(ctx, { kind, cause: task, ref: task, detail, target: adminPage("health") }),
});

export const clear = internalMutation({
  args: { task: v.string() },
  handler: (ctx, { task }): Promise<void> => clearIncidents(ctx, task),
});
