import type { MutationCtx } from "../_generated/server";
import { post } from "../journal/post";
import { update } from "../lib/db";
import { lost, owedToCustomer, repaid, type Charge } from "./amounts";

/** Posts whatever has changed in what goes back to the customer, by refund or by chargeback. */
export async function bookSetbacks(ctx: MutationCtx, charge: Charge): Promise<void> {
  const { account: from, subject, booked, stripeId } = charge;
  const now = { refunds: repaid(charge) + owedToCustomer(charge), lost: lost(charge) };
  if (now.refunds === booked.refunds && now.lost === booked.lost) return;
  const about = { from, subject, stripeId };
  await post(ctx, charge.currency, [
    { ...about, kind: "refund_due", to: "owed_customers", amount: now.refunds - booked.refunds },
    { ...about, kind: "chargeback_loss", to: "chargebacks", amount: now.lost - booked.lost },
  ]);
  await update(ctx, "charges", charge, { booked: now });
}

/** Moves what is left of a charge to another account, less what the caller has just taken. */
export async function moveCharge(
  ctx: MutationCtx,
  charge: Charge,
  to: Charge["account"],
  taken = 0,
): Promise<void> {
  const { account: from, subject, booked } = charge;
  const amount = charge.amount - booked.refunds - booked.lost - taken;
  await post(ctx, charge.currency, [{ kind: "settlement", from, to, amount, subject }]);
  await update(ctx, "charges", charge, { account: to });
}
