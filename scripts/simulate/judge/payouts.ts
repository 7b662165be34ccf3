import { DAY } from "../time.ts";
import type { CommissionClaim, MovementClaim } from "./claims.ts";
import { modelOf, movementsOf, type Evidence } from "./evidence.ts";
import { maturityOf, type Model } from "./model.ts";
import { closingReadAt } from "./sent.ts";
import { demand, total } from "./violation.ts";

/** The limit falls on the 45th payout run, which can be some hours short of 45 whole days. */
const LONGEST_WAIT = 44 * DAY;

const groupOf = ({ payee, brand, currency }: CommissionClaim): string =>
  `${payee} ${brand} ${currency}`;

/** A commission on an order is nobody's money until the order is released or split. */
export function hasBegun(model: Model, commission: CommissionClaim): boolean {
  const outcome = model.orders.get(commission.order ?? "")?.settlement?.outcome;
  if (!commission.order || outcome === "release" || outcome === "split") return true;
  demand(!commission.payoutId, "a commission left its hold early", { commission });
  return false;
}

export function judgeGrouping(evidence: Evidence): void {
  const groups = new Map<string, string>();
  for (const commission of evidence.commissions) {
    if (!commission.payoutId) continue;
    const group = groups.get(commission.payoutId) ?? groupOf(commission);
    groups.set(commission.payoutId, group);
    demand(group === groupOf(commission), "a payout mixes payees, brands or currencies", {
      commission,
    });
    const isMature = maturityOf(modelOf(evidence, commission)) <= evidence.now;
    demand(isMature, "a commission left its hold early", { commission });
  }
}

/** Judges the movement that closed a payout. True if it went out under its minimum. */
export function judgeClosing(evidence: Evidence, movement: MovementClaim): boolean {
  const { id } = movement.subject;
  const member = evidence.commissions.find(({ payoutId }) => payoutId === id);
  if (!member) return false;
  demand(member.payee === movement.payee?.id, "a payout goes to the wrong payee", { movement });

  const closedAt = Date.parse(movement.createdAt);
  const readAt = closingReadAt(evidence, id);
  const wentEarlier = ({ payoutId }: CommissionClaim) =>
    payoutId && Date.parse(movementsOf(evidence, payoutId)[0]?.createdAt ?? "") < closedAt;
  // Commissions can have left it since, so this counts all that may have been in it.
  const candidates = evidence.commissions
    .filter((commission) => groupOf(commission) === groupOf(member) && !wentEarlier(commission))
    .map((commission) => modelOf(evidence, commission))
    .filter((commission) => maturityOf(commission) <= closedAt);
  const most = total(candidates, ({ share }) => share.owed.most(readAt, closedAt));
  const minimum = evidence.model.minimums.get(member.brand)!.least(closedAt, closedAt);
  const hasWaited = candidates.some((each) => maturityOf(each) + LONGEST_WAIT <= closedAt);
  const mayGo = most >= evidence.floor && (most >= minimum || hasWaited);
  demand(mayGo, "a payout went out under its minimum or the floor", { id, most, minimum });
  return most < minimum;
}
