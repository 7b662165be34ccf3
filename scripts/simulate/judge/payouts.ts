import { DAY } from "../time.ts";
import type { EntryClaim, MovementClaim } from "./claims.ts";
import { commissionOf, movementsOf, type Hearing } from "./hearing.ts";
import { maturityOf } from "./model.ts";
import { closingReadAt } from "./sent.ts";
import { demand, total } from "./violation.ts";

/** The limit falls on the 45th morning, which can be some hours short of 45 whole days. */
export const LONGEST_WAIT = 44 * DAY;

const groupOf = ({ payee, brand, currency }: EntryClaim): string => `${payee} ${brand} ${currency}`;

export function judgeGrouping(hearing: Hearing): void {
  const groups = new Map<string, string>();
  for (const entry of hearing.entries) {
    if (!entry.payoutId) continue;
    const group = groups.get(entry.payoutId) ?? groupOf(entry);
    groups.set(entry.payoutId, group);
    demand(group === groupOf(entry), "a payout mixes payees, brands or currencies", { entry });
    const isMature = maturityOf(commissionOf(hearing, entry)) <= hearing.now;
    demand(isMature, "a commission left its hold early", { entry });
  }
}

/** Judges the movement that closed a payout. True if it went out under its minimum. */
export function judgeClosing(hearing: Hearing, movement: MovementClaim): boolean {
  const { id } = movement.subject;
  const member = hearing.entries.find(({ payoutId }) => payoutId === id);
  if (!member) return false;
  demand(member.payee === movement.payee?.id, "a payout goes to the wrong payee", { movement });

  const closedAt = Date.parse(movement.createdAt);
  const readAt = closingReadAt(hearing, id);
  const wentEarlier = ({ payoutId }: EntryClaim) =>
    payoutId && Date.parse(movementsOf(hearing, payoutId)[0]?.createdAt ?? "") < closedAt;
  // Entries can have left it since, so this counts all that may have been in it.
  const candidates = hearing.entries
    .filter((entry) => groupOf(entry) === groupOf(member) && !wentEarlier(entry))
    .map((entry) => commissionOf(hearing, entry))
    .filter((commission) => maturityOf(commission) <= closedAt);
  const most = total(candidates, ({ share }) => share.owed.most(readAt, closedAt));
  const minimum = hearing.model.minimums.get(member.brand)!.least(closedAt, closedAt);
  const hasWaited = candidates.some((each) => maturityOf(each) + LONGEST_WAIT <= closedAt);
  const mayGo = most >= hearing.floor && (most >= minimum || hasWaited);
  demand(mayGo, "a payout went out under its minimum or the floor", { id, most, minimum });
  return most < minimum;
}
