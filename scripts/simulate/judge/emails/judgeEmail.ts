import type { Evidence } from "../evidence.ts";
import { demand } from "../violation.ts";
import { mentionsIn } from "./amounts.ts";
import * as figures from "./figures.ts";
import type { Figures } from "./figures.ts";
import { figureOf } from "./wording.ts";

// Every amount in an email to a customer or a payee agrees with Stripe's records and the history.

export type Email = { to: string | string[]; subject: string; text?: string };

/** An email about a cart has a part for each order, under a line that names it. */
const ORDER_HEADING = /^(?=.*\(order \w+\)$)/m;

/** What a text to this party can be about. It need not name a tip or a payout, so there may be several. */
function subjectsOf(evidence: Evidence, party: string, text: string, currency: string): Figures[] {
  const { model, movements } = evidence;
  const orders = [...model.orders.values()].filter(
    ({ provider }) => party === "customer" || party === provider,
  );
  const [, source] = /^Your (?:commission on \w+|credit) (\w+)/m.exec(text) ?? [];
  if (source) {
    const named = model.commissions.filter(
      ({ payee, portion }) => payee === party && portion.owner === source,
    );
    return named.map(figures.commissionFigures);
  }
  const order = orders.find(({ id }) => new RegExp(`order ${id}\\b`).test(text));
  if (/^Tip for |for a tip/m.test(text)) {
    const tips = [...model.tips].filter(([, tip]) =>
      (order ? [order] : orders).includes(tip.order),
    );
    return tips.map(([id]) => figures.tipFigures(evidence, id));
  }
  if (order) return [figures.orderFigures(evidence, order)];
  const payouts = movements.filter(
    ({ subject, payee }) => subject.kind === "payout" && payee?.id === party,
  );
  return [
    figures.payeeRecords(evidence, party, currency),
    ...payouts.map((each) => figures.payoutFigures(evidence, each.subject.id, each.currency)),
  ];
}

/** Resolves to whether it named an amount. */
export function judgeEmail(evidence: Evidence, { to, subject, text = "" }: Email): boolean {
  const [party = ""] = String(to).split("@");
  if (party !== "customer" && !evidence.model.payees.has(party)) return false;
  for (const part of [subject, ...text.split(ORDER_HEADING)]) {
    const mentions = mentionsIn(part);
    if (mentions.length === 0) continue;
    const claims = mentions.map((mention) => ({ ...mention, figure: figureOf(mention) }));
    demand(
      claims.every(({ figure }) => figure),
      "an email names an amount that the judge cannot read",
      { part },
    );
    const wrongFor = (known: Figures) =>
      claims.filter(
        ({ figure, amount, currency }) => currency !== known.currency || !known[figure!]?.(amount),
      );
    const wrong = subjectsOf(evidence, party, part, mentions[0]!.currency).map(wrongFor);
    demand(
      wrong.some(({ length }) => length === 0),
      "an email misstates money",
      {
        party,
        part,
        wrong: wrong.map((each) => each.map(({ figure, amount }) => `${figure} ${amount}`).join()),
      },
    );
  }
  return mentionsIn(text).length > 0;
}
