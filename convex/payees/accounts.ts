import { literals } from "convex-helpers/validators";
import { v } from "convex/values";
import { internal } from "../_generated/api";
import {
  internalAction,
  internalMutation,
  type ActionCtx,
  type MutationCtx,
} from "../_generated/server";
import { progressValidator, visitPage } from "../lib/batches";
import { withStaffAlert } from "../notify/incidents/stripeAlerts";
import { partiesWithAccount, updateParty, type Party } from "../parties/records";
import { ACCOUNT_PROBLEMS, isFinal, type AccountProblem } from "../stripe/accountProblems";
import { readAccountProblem } from "../stripe/accounts";
import { outage } from "../stripe/core";
import { schedulePaced } from "../stripe/pace";
import { askToFinish, reportFinalProblem } from "./accountNotices";

// Holdback's copy of whether each payee's Stripe account can receive transfers, and if not, why.
// A payee is asked to finish onboarding only once Stripe has said that this is what is missing.

/** True if anything changed. A caller that does not know why it cannot receive omits `problem`. */
export async function setAccount(
  ctx: MutationCtx,
  payee: Party,
  stripeAccountId: string,
  canReceive: boolean,
  problem?: AccountProblem,
): Promise<boolean> {
  const isAsStored = payee.stripeAccountId === stripeAccountId && payee.canReceive === canReceive;
  if (isAsStored && (!problem || problem === payee.accountProblem)) return false;
  const matters = payee.canReceive || payee.watched !== undefined;
  const watched = canReceive ? undefined : payee.watched && howOften(problem, payee.watched);
  const changes = { stripeAccountId, canReceive, accountProblem: problem, watched };
  await updateParty(ctx, payee, changes);

  if (isFinal(problem)) await reportFinalProblem(ctx, payee, problem);
  else if (problem && matters) await askToFinish(ctx, payee);
  else if (!problem && !canReceive) await scheduleExplain(ctx, stripeAccountId);
  return true;
}

type Watch = NonNullable<Party["watched"]>;

/** Stripe limits reads, and a final problem seldom ends. */
function howOften(problem: AccountProblem | undefined, wanted: Watch): Watch {
  return isFinal(problem) ? "daily" : wanted;
}

/** Money waits for this payee's account: tell them, and keep asking Stripe. */
export async function waitForAccount(
  ctx: MutationCtx,
  payee: Party,
  wanted: Watch = "hourly",
): Promise<void> {
  const { stripeAccountId, accountProblem, watched: before } = payee;
  const watched = howOften(accountProblem, before === "hourly" ? before : wanted);
  if (watched !== before) await updateParty(ctx, payee, { watched });
  if (!stripeAccountId || accountProblem === "incomplete") await askToFinish(ctx, payee);
  else if (!accountProblem && !before) await scheduleExplain(ctx, stripeAccountId);
}

function scheduleExplain(ctx: MutationCtx, accountId: string): Promise<void> {
  return schedulePaced(ctx, internal.payees.accounts.explain, { accountId });
}

export function readProblem(
  ctx: ActionCtx,
  accountId: string,
): Promise<AccountProblem | undefined> {
  return withStaffAlert(ctx, "read a payee's account", () => readAccountProblem(accountId));
}

/** Nothing stops a marketplace from giving many parties one account, so they are read in pages. */
export const PAYEES_PER_PAGE = 25;

/**
 * Finds out why an account cannot receive. It never marks one as ready: a transfer that Stripe
 * refuses for an account that reads as ready would then be sent again without pause.
 */
export const explain = internalAction({
  args: { accountId: v.string() },
  handler: async (ctx, { accountId }): Promise<void> => {
    const problem = await readProblem(ctx, accountId).catch((error: unknown) => void outage(error));
    if (!problem) return;
    await ctx.runMutation(internal.payees.accounts.storeProblem, { accountId, problem });
  },
});

export const storeProblem = internalMutation({
  args: {
    accountId: v.string(),
    problem: literals(...ACCOUNT_PROBLEMS),
    progress: v.optional(progressValidator),
  },
  handler: async (ctx, { progress, ...state }): Promise<void> => {
    await visitPage(progress, {
      pageRows: PAYEES_PER_PAGE,
      rows: () => partiesWithAccount(ctx, state.accountId),
      visit: async (payee) => {
        // A payee who has been found ready since the read stays so.
        if (!payee.canReceive) await setAccount(ctx, payee, state.accountId, false, state.problem);
      },
      more: (progress) =>
        ctx.scheduler.runAfter(0, internal.payees.accounts.storeProblem, { ...state, progress }),
    });
  },
});
