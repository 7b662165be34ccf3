import * as z from "zod";
import type { QueryCtx } from "../../_generated/server";
import { refuseOwnMoney, type Person } from "../../access/caller";
import { nameParty } from "../../access/lookup";
import { publicMutation, publicQuery } from "../../access/operation";
import { recordAudit } from "../../access/audit";
import { load } from "../../lib/db";
import { refuse } from "../../lib/errors";
import * as fields from "../../lib/fields";
import { formatMoney } from "../../lib/money";
import { oldestFirst, pageArgs, pageOf } from "../../lib/page";
import { formatUtc } from "../../lib/time";
import { chargeOf, orderAt, type Order } from "../lookup";
import { isHeld } from "../machine";
import { addNote } from "../notes";
import { notify } from "../notices";
import { effectOf, settle, termsOf } from "../settlement";
import { takeStep } from "../takeStep";
import { CLAIM_LEASE_MS } from "../terms";
import { orderView, viewOrder } from "../view";
import { DISPUTE_STATUSES, OUTCOMES } from "./machine";
import { latestDispute, moveDispute } from "./transition";
import type { Dispute } from "./view";

/** The open dispute that this admin may work on, and whether they hold its claim. */
async function caseFor(
  ctx: QueryCtx,
  order: Order,
  admin: Person,
): Promise<{ dispute: Dispute; isMine: boolean }> {
  refuseOwnMoney(admin, [order.customerId, order.providerId]);
  const dispute = await latestDispute(ctx, order);
  const { status, ruling, claim } = dispute;
  if (ruling) {
    const { name } = await nameParty(ctx, ruling.adminId);
    refuse(
      "wrong_state",
      `${name} has already ruled on this dispute: ${ruling.outcome}. A ruling is final.`,
    );
  }
  if (status !== "open") refuse("wrong_state", `This dispute is over: it was ${status}.`);
  const isLive = claim !== undefined && claim.until > Date.now();
  if (isLive && claim.adminId !== admin.partyId) {
    const { name } = await nameParty(ctx, claim.adminId);
    refuse(
      "claimed_by_another",
      `${name} holds the claim on this dispute until ${formatUtc(claim.until)}.`,
    );
  }
  return { dispute, isMine: isLive };
}

export const claim = publicMutation({
  who: "admin",
  summary: "Claim a dispute for 15 minutes, or renew the claim.",
  args: { id: fields.id },
  returns: orderView,
  handler: async (ctx, { id }, caller) => {
    const order = await orderAt(ctx, id);
    const { dispute } = await caseFor(ctx, order, caller);
    const changes = { claim: { adminId: caller.partyId, until: Date.now() + CLAIM_LEASE_MS } };
    await moveDispute(ctx, order, dispute, {
      event: "claim",
      who: "admin",
      actor: caller.label,
      changes,
    });
    return viewOrder(ctx, order, caller);
  },
});

export const unclaim = publicMutation({
  who: "admin",
  summary: "Give up the claim on a dispute.",
  args: { id: fields.id },
  returns: orderView,
  handler: async (ctx, { id }, caller) => {
    const order = await orderAt(ctx, id);
    const { dispute, isMine } = await caseFor(ctx, order, caller);
    if (isMine) {
      const changes = { claim: undefined };
      await moveDispute(ctx, order, dispute, {
        event: "unclaim",
        who: "admin",
        actor: caller.label,
        changes,
      });
    }
    return viewOrder(ctx, order, caller);
  },
});

const outcome = z.enum(OUTCOMES);

export const rule = publicMutation({
  who: "admin",
  summary: "Rule on a dispute that you have claimed. A ruling is permanent.",
  args: {
    id: fields.id,
    outcome,
    notes: fields.note,
    price: fields
      .omittable(fields.amount)
      .describe("For a split: settle as if this had been the price."),
  },
  returns: orderView,
  handler: (ctx, request, caller) =>
    takeStep(ctx, "rule", request, caller, async (order, step) => {
      const { id, outcome, notes, price } = request;
      const { dispute, isMine } = await caseFor(ctx, order, caller);
      const terms = await termsOf(ctx, order, outcome, price);
      if (!isMine)
        refuse("claim_required", "Claim this dispute before you rule. A claim lasts 15 minutes.");

      const { provider, customer } = effectOf(terms, await chargeOf(ctx, order));
      const money = (amount: number): string => formatMoney(amount, order.currency);
      const headline = `Ruled by ${caller.label}: ${outcome}, ${money(provider)} to the provider and ${money(customer)} to the customer`;
      const changes = {
        ruling: { adminId: caller.partyId, outcome, notes, price, at: Date.now() },
      };
      await moveDispute(ctx, order, dispute, {
        ...step,
        event: "rule",
        changes,
        closing: { headline, quote: notes },
      });
      await addNote(ctx, order, caller, { kind: "ruling", text: notes });
      await recordAudit(ctx, caller, "dispute.rule", { id, note: notes, outcome, price });
      await notify(ctx, order, "ruled", { quote: notes });
      await settle(ctx, order, step, terms);
    }),
});

export const preview = publicQuery({
  who: "reader",
  summary: "What a ruling would send to each side, and leave with the platform.",
  args: { id: fields.id, outcome, price: z.coerce.number<number>().pipe(fields.amount).optional() },
  returns: z
    .object({ provider: z.number(), customer: z.number(), platform: z.number() })
    .nullable(),
  handler: async (ctx, { id, outcome, price }) => {
    const order = await orderAt(ctx, id);
    if (!isHeld(order)) return null;
    return effectOf(await termsOf(ctx, order, outcome, price), await chargeOf(ctx, order));
  },
});

export const queue = publicQuery({
  who: "reader",
  summary: "List the orders of disputes, oldest dispute first.",
  args: { status: z.enum(DISPUTE_STATUSES).default("open"), ...pageArgs },
  returns: pageOf(orderView),
  handler: (ctx, { status, ...page }, caller) =>
    oldestFirst(
      page,
      (after) =>
        ctx.db
          .query("disputes")
          .withIndex("by_status", (q) => q.eq("status", status).gt("_creationTime", after)),
      async ({ orderId }) => viewOrder(ctx, await load(ctx, "orders", orderId), caller),
    ),
});
