import { ConvexError, v, type Infer } from "convex/values";
import type * as z from "zod";
import type { Id } from "../_generated/dataModel";
import type { MutationCtx } from "../_generated/server";
import {
  approvalAt,
  decide,
  findOpenApproval,
  hasLapsed,
  type AskedFor,
  type Proposal,
} from "../approvals/records";
import {
  hasSecondApproval,
  needsApproval,
  requireApprover,
  requireActiveRequester,
} from "../approvals/rules";
import type { Description } from "../audit/description";
import type { AuditEntry } from "../audit/record";
import { callerValidator, type Person } from "../auth/caller";
import { fingerprintOf } from "../idempotency/requests";
import { refuse } from "../lib/errors";
import type { Amount } from "../lib/money";
import * as reply from "../lib/replyFields";
import { readSettings } from "../settings/settings";

// The pipeline's stage for a second admin. A request that needs one is rehearsed: its change is
// made and rolled back, so that only a request which would succeed now is stored.

/** What makes a request large or sensitive. One that counts no money is always sensitive. */
export type Stakes = Pick<Proposal, "effect" | "money" | "holds"> & {
  partyIds?: Id<"parties">[];
  /** What is compared with the limits, if that is more than `money`. */
  counted?: Amount[];
  /** Anything beyond its description and amount that must not change before it runs. */
  terms?: unknown;
};

/** An admin who is approving a stored request now. */
export const approvingValidator = v.object({ id: v.id("approvals"), by: callerValidator });
export type Approving = Infer<typeof approvingValidator>;

export const waitsView = reply.object(
  "AwaitingApproval",
  "The request is stored, and nothing is done until a second admin approves it.",
  {
    approvalId: reply.text("The id to read it by, at `/v1/approvals/{id}`."),
  },
);
export type Waits = z.infer<typeof waitsView>;

export function isWaiting(result: unknown): result is Waits {
  return waitsView.safeParse(result).success;
}

export type Guard = {
  asked: AskedFor;
  approving?: Approving;
  stakes: () => Promise<Stakes | null>;
};

export function fingerprintOfProposal(
  description: Description,
  { money, terms }: Stakes,
): Promise<string> {
  return fingerprintOf([description, money, terms]);
}

async function propose({ action, description }: AuditEntry, stakes: Stakes): Promise<Proposal> {
  const { effect, money, holds, partyIds = [] } = stakes;
  const fingerprint = await fingerprintOfProposal(description, stakes);
  return { action, description, effect, money, holds, partyIds, fingerprint };
}

type Decision = { approverId?: Id<"parties">; waitsWith?: Proposal };

/** Asked before the change is made. It uses up the request's approval, if it has one. */
export async function checkApproval(
  ctx: MutationCtx,
  { asked, approving, ...guard }: Guard,
  entry: AuditEntry | null,
): Promise<Decision> {
  const settings = await readSettings(ctx);
  if (!approving && !hasSecondApproval(settings)) return {};
  const stakes = entry && (await guard.stakes());
  const proposal = entry && stakes && (await propose(entry, stakes));

  if (approving) {
    const approval = await approvalAt(ctx, approving.id);
    await requireApprover(ctx, approval, approving.by as Person);
    await requireActiveRequester(ctx, approval);
    if (proposal?.fingerprint !== approval.fingerprint) refuseOutdated();
    await decide(ctx, approval, "done", approving.by);
    return { approverId: approving.by.partyId };
  }
  if (!stakes || !proposal) return {};
  const earlier = await findOpenApproval(ctx, asked);
  if (earlier?.status === "approved" && !hasLapsed(earlier)) {
    await decide(ctx, earlier, "done");
    return { approverId: earlier.deciderId };
  }
  const { money, counted = money && [money] } = stakes;
  if (needsApproval(settings, counted)) return { waitsWith: proposal };
  // The amount has been raised since it was first asked for, and it must not run twice.
  if (earlier) await decide(ctx, earlier, "withdrawn");
  return {};
}

export function refuseOutdated(): never {
  refuse("wrong_state.outdated", "What this request is about has changed since it was made.");
}

type Rehearsed = { proposal: Proposal };

/** Rolls the transaction back. */
export function endRehearsal(proposal: Proposal): never {
  throw new ConvexError<Rehearsed>({ proposal });
}

export function proposalIn(error: unknown): Proposal | undefined {
  return error instanceof ConvexError ? (error.data as Partial<Rehearsed>).proposal : undefined;
}
