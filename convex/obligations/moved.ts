import type { MutationCtx, QueryCtx } from "../_generated/server";
import { load, oneCopy, update } from "../lib/db";
import type { Obligation } from "./obligations";

export type Moved = NonNullable<Obligation["moved"]>;

export const NOTHING_MOVED: Moved = {
  transferred: 0,
  keptForDebt: 0,
  paidOutside: 0,
  reversed: 0,
  becameDebt: 0,
  paidAgain: 0,
};

/** Itself, unless it is a part. */
export async function wholeOf(ctx: QueryCtx, obligation: Obligation): Promise<Obligation> {
  const { partOf } = obligation;
  return partOf ? oneCopy(ctx, await load(ctx, "obligations", partOf)) : obligation;
}

/** Keeps the running totals that people are shown. A part's movements count on its whole. */
export async function countMoved(
  ctx: MutationCtx,
  obligation: Obligation,
  amounts: Partial<Moved>,
): Promise<void> {
  const whole = await wholeOf(ctx, obligation);
  const moved = { ...NOTHING_MOVED, ...whole.moved };
  const { transferred = 0, keptForDebt = 0, paidOutside = 0 } = amounts;
  moved.paidAgain = Math.min(
    moved.paidAgain + transferred + keptForDebt + paidOutside,
    moved.reversed + moved.becameDebt,
  );
  for (const [name, amount] of Object.entries(amounts)) moved[name as keyof Moved] += amount;
  await update(ctx, "obligations", whole, { moved });
}
