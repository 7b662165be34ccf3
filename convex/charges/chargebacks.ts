import type { MutationCtx } from "../_generated/server";
import { words } from "../lib/machine";
import { sum } from "../lib/money";
import { adminPath, describeSubject } from "../lib/subject";
import { formatUtc } from "../lib/time";
import { recordEvent } from "../notify/events";
import { clearIncidents, raiseIncident, updateIncidents } from "../notify/incidents";
import type { Chargeback } from "../stripe/chargebacks";
import { isInquiry, isOpen, type Charge } from "./amounts";

type Stored = Charge["chargebacks"][number];

/** A loss stands through an appeal, until it is won. A win is final, whatever an older read says. */
export function mergeChargeback(known: Stored | undefined, { cash, ...news }: Chargeback): Stored {
  if (known?.status === "won") return known;
  if (news.status === "lost") return { ...news, lost: news.amount };
  if (news.status === "prevented") {
    return { ...news, lost: Math.max(0, -sum(cash, ({ amount }) => amount)) };
  }
  return { ...news, lost: isOpen(news) ? (known?.lost ?? 0) : 0 };
}

/** Pages staff with Stripe's deadline, and tells the thread of each change. */
export async function announceChargeback(
  ctx: MutationCtx,
  { subject, currency }: Charge,
  known: Stored | undefined,
  chargeback: Stored,
): Promise<void> {
  const { id: ref, amount, status, respondBy } = chargeback;
  if (known?.status === status) return;
  await recordEvent(ctx, { type: `${subject.kind}.chargeback`, subject, data: { amount, status } });

  const headline = `Stripe now says: ${words(status)}`;
  const noun = isInquiry(chargeback) ? "Inquiry" : "Chargeback";
  const deadline = respondBy && isOpen(chargeback) ? ` Respond by ${formatUtc(respondBy)}.` : "";
  // Some arrive already closed, and a loss can reopen or turn into a win. Staff hear of each.
  await raiseIncident(ctx, {
    kind: "chargeback",
    cause: ref,
    ref,
    detail: `${noun} ${ref} on ${describeSubject(subject)}.${deadline}`,
    path: adminPath(subject),
    money: { amount, currency },
  });
  if (!isOpen(chargeback)) await clearIncidents(ctx, ref, { headline });
  else if (known && isOpen(known)) await updateIncidents(ctx, ref, { headline, broadcast: true });
}
