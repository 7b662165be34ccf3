import * as z from "zod";
import type { QueryCtx } from "../_generated/server";
import { descriptionView, viewDescription } from "../audit/description";
import { noteIn } from "../audit/record";
import type { Caller } from "../auth/caller";
import { keyNameView, nameKey } from "../auth/keys";
import { publicQuery } from "../auth/operation";
import * as fields from "../lib/fields";
import { newestFirst, pageArgs, pageOf, periodArgs } from "../lib/page";
import * as reply from "../lib/replyFields";
import { iso, isoOrNull } from "../lib/time";
import { namedView, nameParty } from "../parties/view";
import { approvalAt, type Approval } from "./records";
import { whyNotApprover } from "./rules";
import { APPROVAL_STATUSES } from "./tables";

export const approvalView = reply.named(
  "Approval",
  "A request that needs a second admin.",
  descriptionView.extend({
    id: reply.text("Holdback's id for the request."),
    action: reply.text("What is asked for, as the audit log names it."),
    effect: reply
      .text("What it would do, in words, or null if the summary says it all.")
      .nullable(),
    amount: reply.amount("The money at stake, or null if it is not about an amount.").nullable(),
    currency: reply.text("The currency of `amount`, or null if there is none.").nullable(),
    note: reply.text("The requester's note, or null if there is none.").nullable(),
    request: reply.text("The request's fields, as JSON."),
    requestedBy: namedView
      .nullable()
      .describe("The admin who asked, or null if a key asked in its own name."),
    key: keyNameView
      .nullable()
      .describe("The key that it came through, or null if there was none."),
    requestedAt: reply.time("When it was asked for."),
    status: z.enum(APPROVAL_STATUSES).describe("How it stands."),
    holdsMoney: reply.flag(
      "Whether money waits until it is approved or declined, even if it lapses.",
    ),
    expiresAt: reply.time("When it lapses, if it still waits."),
    decidedBy: namedView.nullable().describe("The admin who decided, or null if none has."),
    decisionNote: reply
      .text("The note that came with the decision, or null if there is none.")
      .nullable(),
    decidedAt: reply.time("When it was decided, or null if it has not been.").nullable(),
    cannotApprove: reply
      .text("Why the caller cannot be its second admin, or null if they can.")
      .nullable(),
  }),
);

type ApprovalView = z.infer<typeof approvalView>;

export async function viewApproval(
  ctx: QueryCtx,
  approval: Approval,
  caller: Caller,
): Promise<ApprovalView> {
  const { _id: id, action, status, effect = null, money, requester, deciderId } = approval;
  return {
    ...{ id, action, status, effect, ...viewDescription(approval.description) },
    ...(money ?? { amount: null, currency: null }),
    note: noteIn(JSON.parse(approval.args) as object) ?? null,
    request: approval.args,
    requestedBy: requester.partyId ? await nameParty(ctx, requester.partyId) : null,
    key: requester.keyId ? await nameKey(ctx, requester.keyId) : null,
    requestedAt: iso(approval._creationTime),
    holdsMoney: approval.open && approval.holds !== undefined,
    expiresAt: iso(approval.expiresAt),
    decidedBy: deciderId ? await nameParty(ctx, deciderId) : null,
    decisionNote: approval.decisionNote ?? null,
    decidedAt: isoOrNull(approval.decidedAt),
    cannotApprove: (await whyNotApprover(ctx, approval, caller))?.message ?? null,
  };
}

export const list = publicQuery({
  who: "auditor",
  summary: "List requests for a second admin's approval, newest first.",
  args: {
    state: z
      .enum(["open", "closed"])
      .default("open")
      .describe("Those that are still open, or those that are over."),
    ...periodArgs,
    ...pageArgs,
  },
  returns: pageOf(approvalView),
  handler: (ctx, { state, ...page }, caller) =>
    newestFirst(
      page,
      (before) =>
        ctx.db
          .query("approvals")
          .withIndex("by_open", (q) => q.eq("open", state === "open").lt("_creationTime", before)),
      (approval) => viewApproval(ctx, approval, caller),
    ),
});

export const get = publicQuery({
  who: "auditor",
  summary: "Read a request for a second admin's approval.",
  args: { id: fields.id },
  returns: approvalView,
  handler: async (ctx, { id }, caller) => viewApproval(ctx, await approvalAt(ctx, id), caller),
});
