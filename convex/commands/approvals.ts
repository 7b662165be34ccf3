import { internal } from "../_generated/api";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { approvalView, viewApproval } from "../approvals/queries";
import { approvalAt, decide, type Approval } from "../approvals/records";
import { requireApprover, requireActiveRequester } from "../approvals/rules";
import type { Description } from "../audit/description";
import { publicQuery } from "../auth/operation";
import { refusalIn, refuse } from "../lib/errors";
import * as fields from "../lib/fields";
import * as reply from "../lib/replyFields";
import { actionCommand } from "./actionCommand";
import { command } from "./pipeline";
import { commandNamed, COMMANDS } from "./registry";

async function describe(ctx: QueryCtx, id: string, what: string): Promise<Description> {
  const { summary } = (await approvalAt(ctx, id)).description;
  return { summary: `${what}: ${summary}`, page: { kind: "approval", id } };
}

async function resumeHeld(ctx: MutationCtx, { holds }: Approval): Promise<void> {
  if (holds) await ctx.scheduler.runAfter(0, internal.flows.resumeMovements.blocked, {});
}

export const standing = publicQuery({
  who: "auditor",
  summary: "Whether a request that waits would still do what it says.",
  args: { id: fields.id },
  returns: reply.object("ApprovalStanding", "Whether a request that waits is still current.", {
    outdated: reply
      .text("Why it would no longer do what it says, or null if it would or is over.")
      .nullable(),
  }),
  handler: async (ctx, { id }) => {
    const approval = await approvalAt(ctx, id);
    if (approval.status !== "pending") return { outdated: null };
    try {
      await requireActiveRequester(ctx, approval);
      await commandNamed(approval.command, COMMANDS).requireCurrent(ctx, approval);
      return { outdated: null };
    } catch (error) {
      const refusal = refusalIn(error);
      if (!refusal) throw error;
      return { outdated: refusal.message };
    }
  },
});

/** It has no REST route, because no key may approve. */
export const approve = actionCommand({
  name: "approve",
  who: "admin",
  summary: "Approve another admin's request, which is checked again and then runs.",
  args: { id: fields.id },
  returns: approvalView,
  idempotency: {
    naturalKey: async (_ctx, { id }, { partyId }) => ({ key: ["approval", id], terms: partyId }),
    current: async (ctx, { id }, admin) => viewApproval(ctx, await approvalAt(ctx, id), admin),
  },
  audit: { action: "approval.approve", describe: (ctx, { id }) => describe(ctx, id, "Approved") },

  check: async (ctx, { id }, admin) => {
    const approval = await approvalAt(ctx, id);
    await requireApprover(ctx, approval, admin);
    await requireActiveRequester(ctx, approval);
    return { approval, admin };
  },
  // The request's own transaction uses the approval up, so it cannot run twice.
  prepare: async (ctx, { approval, admin }) => {
    await commandNamed(approval.command, COMMANDS).runApproved?.(ctx, approval, admin);
  },
  commit: async (ctx, { id }, admin) => {
    const approval = await approvalAt(ctx, id);
    if (!commandNamed(approval.command, COMMANDS).runApproved) {
      await requireApprover(ctx, approval, admin);
      await decide(ctx, approval, "approved", admin);
    }
    await resumeHeld(ctx, approval);
    return viewApproval(ctx, approval, admin);
  },
});

export const decline = command({
  who: "admin",
  summary: "Decline a request that waits for approval, or withdraw your own.",
  args: { id: fields.id, note: fields.note },
  returns: approvalView,
  audit: {
    action: "approval.decline",
    describe: (ctx, { id }) => describe(ctx, id, "Not approved"),
  },
  commit: async (ctx, { id, note }, admin) => {
    const approval = await approvalAt(ctx, id);
    if (!approval.open)
      refuse("wrong_state.already_decided", `This request is already ${approval.status}.`);
    const status = approval.requester.partyId === admin.partyId ? "withdrawn" : "declined";
    await decide(ctx, approval, status, { ...admin, note });
    await resumeHeld(ctx, approval);
    return viewApproval(ctx, approval, admin);
  },
});
