import { pick } from "convex-helpers";
import { v, type Infer } from "convex/values";
import type { Charge } from "./amounts";
import { paymentTables } from "./tables";

const FIELDS = [
  "paymentIntentId",
  "checkoutSessionId",
  "stripeId",
  "hasChargeback",
  "amount",
  "currency",
  "availableAt",
  "transferGroup",
  "staleSince",
  "syncVersion",
] as const;

/** What an action needs of a charge to read its payment, and to tell whether that has changed. */
export const beforeReadValidator = paymentTables.charges.validator
  .pick(...FIELDS)
  .extend({ _id: v.id("charges") });
export type BeforeRead = Infer<typeof beforeReadValidator>;

export function beforeRead(charge: Charge): BeforeRead {
  return pick(charge, ["_id", ...FIELDS]);
}
