import type { MutationCtx, QueryCtx } from "../_generated/server";
import { post } from "../ledger/post";
import { update } from "../lib/db";
import { refuse } from "../lib/errors";
import { formatMoney, sum } from "../lib/money";
import { describeSubject } from "../lib/subject";
import { clearIncidents } from "../notify/incidents/clear";
import { raiseIncident } from "../notify/incidents/raise";
import type { Charge, Portion } from "./amounts";
import { returnPostings } from "./postings";
import {
  pageOfPayment,
  paymentIdOf,
  portionsOf,
  returnsOf,
  type Returns,
  type StoredRefund,
  type StoredReturn,
} from "./records";
import {
  amountOf,
  hasFailed,
  leftOf,
  overlapsRefunds,
  rivalsOf,
  roomIn,
  spread,
  standingUnallocated,
  unallocatedOf,
  type Allocation,
} from "./shares";

// Which orders bear a refund or a lost chargeback, on a payment that has several:
//
//   - one that Holdback made: the order that it was made for (refunds.ts);
//   - one whose metadata names an order as `holdback_order`, and which fits it: that order;
//   - one that takes all that is left, alone or with other unallocated ones: every order,
//     unless it is a partial chargeback that may be for an order which was refunded already;
//   - any other: nobody, until an admin allocates it. The payment's unpaid money waits.
//
// A refund that has failed is still owed to the customer, so it needs an order too.

export async function allocate(
  ctx: MutationCtx,
  row: StoredReturn,
  shares: Allocation,
): Promise<void> {
  const allocation = [...(row.allocation ?? []), ...shares.filter(({ amount }) => amount > 0)];
  if ("lost" in row) await update(ctx, "chargebacks", row, { allocation });
  else await update(ctx, "refunds", row, { allocation });
}

export function portionNamedBy(
  { orderId }: Pick<StoredRefund, "orderId">,
  portions: Portion[],
): Portion | undefined {
  return portions.find(({ subject }) => subject.id === orderId);
}

/** Resolves to those that it allocated. */
export async function allocateByRule(
  ctx: MutationCtx,
  charge: Charge,
  portions: Portion[],
  returns: Returns,
): Promise<StoredReturn[]> {
  const open = (): StoredReturn[] =>
    [...returns.refunds, ...returns.chargebacks].filter((row) => unallocatedOf(charge, row) > 0);
  const before = open();
  if (before.length === 0) return before;

  for (const row of before) {
    const named = "lost" in row ? undefined : portionNamedBy(row, portions);
    if (named && row.amount <= roomIn(named, rivalsOf(row, portions, returns))) {
      await allocate(ctx, row, [{ portionId: named._id, amount: row.amount }]);
    }
  }

  const toEveryOrder = (row: StoredReturn): Promise<void> =>
    allocate(
      ctx,
      row,
      spread(unallocatedOf(charge, row), portions, rivalsOf(row, portions, returns)),
    );

  const standing = standingUnallocated(charge, returns);
  const takeAll = sum(standing, (row) => unallocatedOf(charge, row)) >= leftOf(portions, returns);
  if (takeAll && !standing.some((row) => overlapsRefunds(row, portions, returns)))
    for (const row of standing) await toEveryOrder(row);
  for (const row of open().filter(hasFailed)) {
    const tookAll = row.amount >= leftOf(portions, rivalsOf(row, portions, returns));
    if (tookAll || leftOf(portions, returns) === 0) await toEveryOrder(row);
  }
  return before.filter((row) => unallocatedOf(charge, row) === 0);
}

/** Keeps the charge's flag, the ledger and staff in step with what is still unallocated. */
export async function noteUnallocated(
  ctx: MutationCtx,
  charge: Charge,
  { refunds, chargebacks }: Returns,
): Promise<void> {
  const open = (rows: StoredReturn[]): number => sum(rows, (row) => unallocatedOf(charge, row));
  const total = open(refunds) + open(chargebacks);
  if (total === 0 && !charge.unallocated) return;

  const { subject, currency, stripeId, converted } = charge;
  const none = { refunds: 0, lost: 0 };
  const standing = refunds.filter((row) => !hasFailed(row));
  const booked = converted ? none : { refunds: open(standing), lost: open(chargebacks) };
  const about = { from: "unallocated", subject, stripeId } as const;
  await post(ctx, currency, returnPostings(about, charge.unallocated?.booked ?? none, booked));
  await update(ctx, "charges", charge, { unallocated: total > 0 ? { total, booked } : undefined });

  const ref = `unallocated ${charge._id}`;
  if (total === 0) return clearIncidents(ctx, ref);
  await raiseIncident(ctx, {
    kind: "unallocated_return",
    cause: charge._id,
    ref,
    detail: `Payment ${paymentIdOf(charge)}, of ${describeSubject(subject)}, has ${formatMoney(total, currency)} that no order bears yet.`,
    target: pageOfPayment(charge),
    money: { amount: total, currency },
  });
}

type Checked = { portions: Portion[]; returns: Returns; row: StoredReturn; shares: Allocation };

/** Refuses an admin's allocation unless it covers the refund or loss exactly, and fits each order. */
export async function requireAllocation(
  ctx: QueryCtx,
  charge: Charge,
  stripeId: string,
  asked: { id: string; amount: number }[],
): Promise<Checked> {
  const portions = await portionsOf(ctx, charge);
  const returns = await returnsOf(ctx, charge);
  const row = [...returns.refunds, ...returns.chargebacks].find(
    (each) => each.stripeId === stripeId,
  );
  if (!row)
    refuse(
      "not_found.no_such_object",
      `This payment has no refund or chargeback "${stripeId}".`,
      "stripeId",
    );
  const open = unallocatedOf(charge, row);
  if (open === 0) {
    if (amountOf(row) === 0) {
      const message = `${stripeId} has taken nothing for good, so there is nothing to allocate.`;
      refuse("wrong_state.nothing_left", message, "stripeId");
    }
    refuse("wrong_state.already_decided", `${stripeId} is already allocated.`, "stripeId");
  }

  const complain = (problem: string): never =>
    refuse("invalid_input.bad_value", `orders ${problem}.`, "orders");
  const shares = asked.map(({ id, amount }, at) => {
    if (asked.findIndex((each) => each.id === id) !== at) complain(`lists "${id}" more than once`);
    const portion =
      portionNamedBy({ orderId: id }, portions) ??
      complain(`has "${id}", which is not in this payment`);
    const room = roomIn(portion, rivalsOf(row, portions, returns));
    if (amount > room)
      complain(`gives "${id}" ${amount}, which exceeds the ${room} that is left of its portion`);
    return { portionId: portion._id, amount };
  });
  const total = sum(shares, ({ amount }) => amount);
  if (total !== open) complain(`must sum to the ${open} of ${stripeId}, and they sum to ${total}`);
  return { portions, returns, row, shares };
}
