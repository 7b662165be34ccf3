import type { Doc } from "../_generated/dataModel";
import { clamp, proportion, stepOf, sum } from "../lib/money";

// All that follows from a charge, as pure functions of its row. Nothing here depends on which
// webhooks came, or in what order.

export type Charge = Doc<"charges">;
type Chargeback = Charge["chargebacks"][number];

const CLOSED = ["won", "lost", "warning_closed", "prevented"];
const INQUIRY = ["warning_needs_response", "warning_under_review"];

/** A status that we do not know counts as open, so that it holds money back. */
export function isOpen({ status }: Pick<Chargeback, "status">): boolean {
  return !CLOSED.includes(status);
}

export function isInquiry({ status }: Pick<Chargeback, "status">): boolean {
  return INQUIRY.includes(status);
}

export function blocksPayees(charge: Charge): boolean {
  return charge.chargebacks.some(isOpen);
}

export function blocksRefunds(charge: Charge): boolean {
  return charge.chargebacks.some((chargeback) => isOpen(chargeback) && !isInquiry(chargeback));
}

export function hasPendingRefund({ refunds }: Charge): boolean {
  return refunds.some(({ status }) => status === "pending" || status === "requires_action");
}

export function lost(charge: Charge): number {
  return sum(charge.chargebacks, (chargeback) => chargeback.lost);
}

/** What the customer has been sent and still has, or has on its way. */
export function repaid({ refunds, paidOutside }: Charge): number {
  const standing = refunds.filter((refund) => refund.failedAt === undefined);
  return sum([...standing, ...paidOutside], ({ amount }) => amount);
}

/**
 * The most that was ever refunded at one time. So a refund that failed still counts, and one
 * made after that failure, by whoever, makes it good and does not count again.
 */
export function mostRefunded({ refunds, paidOutside }: Charge): number {
  const sent = [
    ...refunds,
    ...paidOutside.map(({ amount, at }) => ({ amount, createdAt: at, failedAt: undefined })),
  ];
  const standingAt = (last: (typeof sent)[number]): number =>
    sum(sent, (other) => {
      const stood =
        other.createdAt <= last.createdAt && (other.failedAt ?? Infinity) > last.createdAt;
      return other === last || stood ? other.amount : 0;
    });
  return Math.max(0, ...sent.map(standingAt));
}

/** All that the customer was ever told they would get back, sent or not. */
export function promised(charge: Charge): number {
  const { amount, keepAtMost = amount, grants } = charge;
  const bySettlement = amount - keepAtMost - lost(charge);
  return Math.max(mostRefunded(charge), bySettlement, ...grants.map((grant) => grant.upTo));
}

/** What could still be refunded. A lost chargeback has already repaid its part. */
export function refundable(charge: Charge): number {
  return Math.max(0, charge.amount - repaid(charge) - lost(charge));
}

/** What an admin could still grant as a refund. */
export function grantable(charge: Charge): number {
  return charge.stripeId ? Math.max(0, charge.amount - promised(charge) - lost(charge)) : 0;
}

export function owedToCustomer(charge: Charge): number {
  return charge.stripeId ? clamp(promised(charge) - repaid(charge), 0, refundable(charge)) : 0;
}

/** Refunds that are no fault of a payee's: those an admin said so of, and our own duplicates. */
function borneByPlatform({ grants, duplicated = 0 }: Charge): number {
  return sum(grants, (grant) => grant.borneByPlatform) + duplicated;
}

/** How much of `total` the platform still keeps, as far as payees' shares are concerned. */
export function kept(charge: Charge, total: number): number {
  return clamp(
    charge.amount - (promised(charge) - borneByPlatform(charge)) - lost(charge),
    0,
    total,
  );
}

/** The one formula of both rails: `share × kept ÷ total`, rounded down. */
export function owedOf(share: number, charge: Charge, total: number): number {
  const owed = proportion(share, kept(charge, total), total);
  return owed - (owed % stepOf(charge.currency));
}
