import type { MutationCtx } from "../_generated/server";
import { update } from "../lib/db";
import { sum } from "../lib/money";
import type { Obligation } from "./obligations";

// A commission that cannot leave its payout holds that back while its own payment is in question.

const OTHER_CAUSES = ["allocation", "fraud_warning", "unread"] as const;

/** With no `cause`, it is a chargeback. */
export function countHolds(
  ctx: MutationCtx,
  obligation: Obligation,
  by: 1 | -1,
  cause?: string,
): Promise<void> {
  const { openChargebacks = 0, otherHolds } = obligation;
  return update(ctx, "obligations", obligation, {
    openChargebacks: openChargebacks + by,
    ...(cause && { otherHolds: { ...otherHolds, [cause]: (otherHolds?.[cause] ?? 0) + by } }),
  });
}

export function holdOf({
  openChargebacks = 0,
  otherHolds = {},
}: Obligation): "chargeback" | (typeof OTHER_CAUSES)[number] | null {
  if (openChargebacks > sum(OTHER_CAUSES, (cause) => otherHolds[cause] ?? 0)) return "chargeback";
  return OTHER_CAUSES.find((cause) => otherHolds[cause]) ?? null;
}
