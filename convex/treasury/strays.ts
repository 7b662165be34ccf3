import * as z from "zod";
import { internal } from "../_generated/api";
import type { MutationCtx } from "../_generated/server";
import { refuseOwnMoney } from "../access/caller";
import { partyIn, type Party } from "../access/lookup";
import { publicMutation, publicQuery } from "../access/operation";
import { bookCash } from "../journal/cash";
import { post } from "../journal/post";
import { closeStray, STRAY_MEANINGS, type Stray } from "../journal/strays";
import { STRAY_KINDS } from "../journal/tables";
import { findOrRefuse } from "../lib/db";
import { assert, refuse } from "../lib/errors";
import * as fields from "../lib/fields";
import { oldestFirst, pageArgs, pageOf } from "../lib/page";
import { iso } from "../lib/time";
import { adopt } from "../movements/adopt";
import { findTransfer } from "../movements/records";
import { rememberTransfer } from "../movements/strangers";

export const strayView = z.object({
  id: z.string(),
  kind: z.enum(STRAY_KINDS),
  message: z.string(),
  stripeId: z.string(),
  balanceTransactionId: z.string().nullable(),
  destination: z.string().nullable(),
  /** Stripe less the journal. */
  amount: z.number(),
  currency: z.string(),
  foundAt: z.string(),
});

export function viewStray(stray: Stray): z.infer<typeof strayView> {
  const { _id: id, kind, key, stripeId, destination = null, amount, currency } = stray;
  return {
    ...{ id, kind, stripeId, destination, amount, currency },
    message: STRAY_MEANINGS[kind],
    balanceTransactionId: key.startsWith("txn_") ? key : null,
    foundAt: iso(stray._creationTime),
  };
}

export const list = publicQuery({
  who: "reader",
  summary: "List where Stripe and the journal disagree, oldest first.",
  args: { currency: fields.currency, ...pageArgs },
  returns: pageOf(strayView),
  handler: (ctx, { currency, ...page }) =>
    oldestFirst(
      page,
      (after) =>
        ctx.db
          .query("strays")
          .withIndex("by_open", (q) =>
            q.eq("open", true).eq("currency", currency).gt("_creationTime", after),
          ),
      viewStray,
    ),
});

async function payeeOf(
  ctx: MutationCtx,
  { destination }: Stray,
  named: string | undefined,
): Promise<Party> {
  if (named !== undefined) return partyIn(ctx, "payee", named);
  const owners = await ctx.db
    .query("parties")
    .withIndex("by_account", (q) => q.eq("stripeAccountId", destination))
    .take(2);
  if (owners.length === 1) return owners[0]!;
  const message = `payee is required, because ${owners.length ? "several parties have" : "no party has"} the account ${destination}.`;
  refuse("invalid_input", message, "payee");
}

const REVERSALS_PER_TRANSFER = 20;

async function adoptReversal(
  ctx: MutationCtx,
  { stripeId: id, cash, transferId }: Stray,
): Promise<void> {
  assert(cash && transferId, "a stray reversal has cash and a transfer");
  await adopt(ctx, { object: "transfer_reversal", id, amount: cash.amount, transferId, cash });
}

/** Its reversals are booked with it, or the payee would be asked for that money twice. */
async function remember(ctx: MutationCtx, stray: Stray, payee: Party, note: string): Promise<void> {
  await rememberTransfer(ctx, stray, payee._id, note);
  const reversals = await ctx.db
    .query("strays")
    .withIndex("by_transfer", (q) => q.eq("transferId", stray.stripeId).eq("open", true))
    .take(REVERSALS_PER_TRANSFER);
  for (const reversal of reversals) {
    await adoptReversal(ctx, reversal);
    await closeStray(ctx, reversal);
  }
  await ctx.scheduler.runAfter(0, internal.movements.wake.blocked, {});
}

async function requireNotForgotten(ctx: MutationCtx, transferId: string): Promise<void> {
  const transfer = await ctx.db
    .query("strays")
    .withIndex("by_stripe_id", (q) => q.eq("stripeId", transferId).eq("open", true))
    .first();
  if (transfer?.kind === "forgotten_transfer") {
    refuse(
      "wrong_state",
      `Explain the transfer ${transferId} first. That explains this reversal too.`,
    );
  }
}

async function correct(ctx: MutationCtx, stray: Stray, note: string): Promise<void> {
  const { cash, currency, amount, stripeId, transferId } = stray;
  if (transferId) await requireNotForgotten(ctx, transferId);
  if (transferId && (await findTransfer(ctx, transferId))) {
    await adoptReversal(ctx, stray);
  } else if (cash) {
    await bookCash(
      ctx,
      cash,
      { kind: "correction", account: "corrections", note },
      { checked: true },
    );
  } else {
    await post(ctx, currency, [
      { kind: "correction", from: "cash", to: "corrections", amount, stripeId, note },
    ]);
  }
}

export const explain = publicMutation({
  who: "admin",
  summary:
    "Explain a mismatch, with a correcting posting. A forgotten transfer counts as paid ahead.",
  audit: "books.explain",
  args: {
    id: fields.id,
    note: fields.note,
    payee: fields.id
      .optional()
      .describe("Who got a forgotten transfer, if its account does not say."),
  },
  returns: strayView,
  handler: async (ctx, { id, note, payee }, caller) => {
    const stray = await findOrRefuse(ctx, "strays", id);
    if (!stray.open) refuse("wrong_state", "This mismatch has already been explained.");
    if (stray.kind === "forgotten_transfer") {
      const recipient = await payeeOf(ctx, stray, payee);
      refuseOwnMoney(caller, [recipient._id]);
      await remember(ctx, stray, recipient, note);
    } else {
      await correct(ctx, stray, note);
    }
    await closeStray(ctx, stray);
    return viewStray(stray);
  },
});
