import type { MutationCtx } from "../_generated/server";
import { DAY_MS } from "../lib/time";
import { recordEvent } from "../notify/events/record";
import { raiseIncident } from "../notify/incidents/raise";
import { updateParty, type Party } from "../parties/records";
import { FINAL_PROBLEMS, type FinalProblem } from "../stripe/accountProblems";

const NOTICE_GAP_MS = 7 * DAY_MS;

export async function askToFinish(ctx: MutationCtx, payee: Party): Promise<void> {
  if (Date.now() - (payee.accountNoticeAt ?? 0) < NOTICE_GAP_MS) return;
  await updateParty(ctx, payee, { accountNoticeAt: Date.now() });
  const { externalId: id } = payee;
  await recordEvent(ctx, {
    type: "account.incomplete",
    subject: { kind: "party", id },
    data: { payee: id },
  });
}

/** Tells staff and the payee. */
export async function reportFinalProblem(
  ctx: MutationCtx,
  payee: Party,
  problem: FinalProblem,
): Promise<void> {
  const { _id: ref, externalId: id, stripeAccountId } = payee;
  await raiseIncident(ctx, {
    kind: "account_unusable",
    cause: `${stripeAccountId} ${problem}`,
    ref,
    detail: `The Stripe account ${stripeAccountId} of ${payee.name} ${FINAL_PROBLEMS[problem]}.`,
    target: { kind: "party", id },
  });
  await recordEvent(ctx, {
    type: "account.unusable",
    subject: { kind: "party", id },
    data: { payee: id, problem },
  });
}
