import * as z from "zod";
import type { QueryCtx } from "../_generated/server";
import { publicQuery } from "../auth/operation";
import { commissionsOfOrder } from "../commissions/records";
import * as fields from "../lib/fields";
import { sum } from "../lib/money";
import { joinSentences, sayAmounts, type Reader } from "../lib/moneyWords";
import * as reply from "../lib/replyFields";
import { waitingFor } from "../lib/waitingWords";
import { blockersOfNew } from "../movements/blockers";
import { ALLOCATE_FIRST, blockedBy, waitingView, type Waiting } from "../movements/waiting";
import { collectable, unreserved } from "../obligations/debts";
import { nettedBy, paidAheadFor } from "../obligations/paidAhead";
import { loadParty } from "../parties/records";
import {
  kept,
  leftToRefund,
  owedToCustomer,
  reallyKeptOf,
  type Portion,
} from "../payments/amounts";
import { OUTCOMES, type Outcome } from "./disputes/machine";
import { isHeld } from "./machine";
import {
  orderAt,
  portionOfOrder,
  portionOfPaidOrder,
  readableOrder,
  readerOf,
  type Order,
} from "./records";
import { owedToProvider, taxKept, termsOf } from "./settlement";
import type { Terms } from "./step";

// What settling an order would really do, worked out by the code that would do it.

/** Far more open debts than a payee has. */
const DEBTS_READ = 1000;

const effectView = z.object({
  provider: reply.amount(
    "The provider's share before debt: `transferred`, `keptForDebt` and `sentAhead` together.",
  ),
  transferred: reply.amount("What Stripe would send the provider."),
  keptForDebt: reply.amount("What would be kept for the provider's debts."),
  sentAhead: reply.amount(
    "What is not sent again, because the provider has it from a transfer that a restored backup forgot.",
  ),
  takenBack: reply.amount(
    "What such a transfer sent for this order above the provider's share. It would be reversed.",
  ),
  customer: reply.amount("What would be refunded to the customer."),
  platform: reply.amount("What the platform would keep, after tax, the discount and commissions."),
  tax: reply.amount("The tax that would be kept."),
  commissions: reply.amount("What would be owed in commissions."),
  owedBack: reply.amount(
    "What another system has paid the provider above their share. It becomes their debt.",
  ),
  transferWaitsFor: waitingView
    .nullable()
    .describe("What would hold up the transfer, or null if nothing would."),
  refundWaitsFor: waitingView
    .nullable()
    .describe("What would hold up the refund, or null if nothing would."),
});

type Effect = z.infer<typeof effectView>;

export async function effectOf(
  ctx: QueryCtx,
  order: Order,
  portion: Portion,
  terms: Terms,
): Promise<Effect> {
  const decided = { ...portion, keepAtMost: terms.total };
  const share = owedToProvider(terms, decided);
  const gap = share - (portion.advance ?? 0);
  const provider = Math.max(0, gap);
  const customer = owedToCustomer(decided);
  const tax = taxKept(terms, decided);
  const referrals = order.referrerIds ? await commissionsOfOrder(ctx, order._id) : [];
  const commissions = sum(referrals, ({ amount }) =>
    reallyKeptOf(amount, decided, order.pricing.total),
  );

  const ahead = sum(await paidAheadFor(ctx, order), unreserved);
  const ownAhead = Math.min(ahead, provider);
  const { providerId, currency } = order;
  const { debts } = await collectable(ctx, providerId, currency, provider - ownAhead, DEBTS_READ);
  const { keptForDebt, ...netted } = await nettedBy(ctx, debts);
  const sentAhead = ownAhead + netted.sentAhead;
  const transferred = provider - keptForDebt - sentAhead;
  const blockers = await blockersOfNew(ctx, portion, await loadParty(ctx, providerId));
  const blocker = provider > ownAhead ? blockers.transfer : null;
  const refundBlocker = customer > 0 ? blockers.refund : null;
  const needsFunds =
    transferred > 0 && (portion.charge.drawnOn || provider > leftToRefund(decided));
  return {
    ...{ provider, transferred, keptForDebt, sentAhead, customer, tax, commissions },
    platform: kept(decided, terms.total) - share - tax - commissions,
    owedBack: Math.max(0, -gap),
    takenBack: ahead - ownAhead,
    transferWaitsFor: blocker ? blockedBy(blocker) : needsFunds ? NEEDS_FUNDS : null,
    refundWaitsFor: refundBlocker && blockedBy(refundBlocker),
  };
}

const NEEDS_FUNDS: Waiting = {
  reason: "funds",
  message:
    "The payment cannot fund it, so it is sent once the platform's available balance covers it.",
  until: null,
};

/** An effect as it will be, for a confirmation or an alert. */
export function describeEffect(effect: Effect, currency: string, reader: Reader): string {
  const { transferred, keptForDebt, sentAhead, takenBack, owedBack, customer } = effect;
  const waits = (what: string, waiting: Waiting | null): string | null =>
    waiting && `${what} may have to wait. ${waitingFor(reader, waiting).message}`;
  const refundWaits = waits("The refund", effect.refundWaitsFor);
  if (reader === "customer") {
    const refund = sayAmounts(currency, [[customer, (sum) => `You will be refunded ${sum}.`]]);
    return joinSentences(refund || "Nothing will be refunded to you.", refundWaits);
  }
  const [who, whose] = reader === "payee" ? ["you", "your"] : ["the provider", "their"];
  const amounts = sayAmounts(currency, [
    [transferred, (sum) => `${sum} will be sent to ${who}.`],
    [
      keptForDebt,
      (sum) =>
        `${sum} will be kept to repay ${reader === "payee" ? "your" : "the provider's"} debt.`,
    ],
    [sentAhead, (sum) => `${sum} has already been sent to ${who}, in an earlier transfer.`],
    [takenBack, (sum) => `${sum} that was sent to ${who} too early will be taken back.`],
    [owedBack, (sum) => `${sum} of ${whose} advance will be owed back.`],
  ]);
  return joinSentences(
    transferred === 0 &&
      `Nothing ${sentAhead + takenBack > 0 ? "more " : ""}will be sent to ${who}.`,
    amounts,
    sayAmounts(currency, [[customer, (sum) => `The customer will be refunded ${sum}.`]]),
    waits("The transfer", effect.transferWaitsFor),
    reader === "staff" && refundWaits,
  );
}

const previewArgs = {
  id: fields.id,
  outcome: z.enum(OUTCOMES).describe("The outcome to work out."),
  price: z.coerce
    .number<number>()
    .pipe(fields.amount)
    .optional()
    .describe("For a split: the price to settle at, in minor units."),
};

export const ofRuling = publicQuery({
  who: "reader",
  summary: "What a ruling would send to each side, and leave with the platform.",
  args: previewArgs,
  returns: reply
    .named(
      "RulingPreview",
      "What a ruling would do with an order's money.",
      effectView.extend({ summary: reply.text("The same, in words for people.") }),
    )
    .nullable()
    .describe("Null once the order's money is no longer held, or before it is."),
  handler: async (ctx, { id, outcome, price }) => {
    const order = await orderAt(ctx, id);
    const effect = await effectIfHeld(ctx, order, outcome, price);
    return effect && { ...effect, summary: describeEffect(effect, order.currency, "staff") };
  },
});

export const ofRefund = publicQuery({
  who: "reader",
  summary: "What would hold up a refund of an order that an admin made now.",
  args: { id: fields.id },
  returns: reply.object("RefundPreview", "Whether a refund would go at once.", {
    waitsFor: waitingView.nullable().describe("What would hold it up, or null if nothing would."),
  }),
  handler: async (ctx, { id }) => {
    const order = await orderAt(ctx, id);
    const portion = await portionOfOrder(ctx, order);
    if (portion?.charge.unallocated)
      return { waitsFor: { ...blockedBy("allocation"), message: ALLOCATE_FIRST } };
    const blockers =
      portion && (await blockersOfNew(ctx, portion, await loadParty(ctx, order.providerId)));
    return { waitsFor: blockers?.refund ? blockedBy(blockers.refund) : null };
  },
});

export const ofSettlement = publicQuery({
  who: "orderReader",
  summary: "What approving, cancelling or a lower price would mean for each side, in words.",
  args: previewArgs,
  returns: reply
    .object("SettlementPreview", "What a settlement would mean for each side, in words.", {
      customer: reply.text("What it would mean for the customer."),
      provider: reply
        .text("What it would mean for the provider. Null if the customer asks.")
        .nullable(),
    })
    .nullable()
    .describe("Null once the order's money is no longer held, or before it is."),
  handler: async (ctx, { id, outcome, price }, caller) => {
    const order = await readableOrder(ctx, id, caller);
    const effect = await effectIfHeld(ctx, order, outcome, price);
    if (!effect) return null;
    const isCustomer = readerOf(order, caller) === "customer";
    return {
      customer: describeEffect(effect, order.currency, "customer"),
      provider: isCustomer ? null : describeEffect(effect, order.currency, "payee"),
    };
  },
});

async function effectIfHeld(
  ctx: QueryCtx,
  order: Order,
  outcome: Outcome,
  price?: number,
): Promise<Effect | null> {
  if (!isHeld(order)) return null;
  const terms = await termsOf(ctx, order, outcome, price);
  return effectOf(ctx, order, await portionOfPaidOrder(ctx, order), terms);
}
