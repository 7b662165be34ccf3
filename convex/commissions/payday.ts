import type * as z from "zod";
import type { Id } from "../_generated/dataModel";
import type { QueryCtx } from "../_generated/server";
import { findEarnings } from "../ledger/earnings";
import { iso } from "../lib/time";
import * as reply from "../lib/replyFields";
import { loadParty } from "../parties/records";
import { nextRun } from "../scheduling/cronTimes";
import { amountsIn, readSettings } from "../settings/settings";
import {
  findOpenPayout,
  limitOfPayoutFrom,
  minimumOf,
  payoutObligation,
  type Group,
} from "./payouts";
import type { Commission } from "./records";

// When a held commission will really be paid. Its hold ends first, and then it waits in a payout
// for the brand's minimum, which the payee's other commissions count toward.

/** Beyond these, a commission shows only the end of its hold. */
const HELD_READ = 200;
const GROUPS_READ = 20;

export const paydayView = reply.object("Payday", "When a held commission will be paid.", {
  at: reply
    .time(
      "When, if nothing more is earned or refunded. Null if it stays under the least that is ever sent.",
    )
    .nullable(),
  shortBy: reply.amount("How much more from this brand would bring it forward."),
  debt: reply.amount("What the payee owes now, which their next transfers repay first."),
});

export type Payday = z.infer<typeof paydayView>;
type FuturePayout = { ids: Id<"entries">[]; total: number; lastRun: number; limitAt: number };

/** Plays the daily payout runs forward, over the commissions of one payee, brand and currency. */
async function paydaysOf(ctx: QueryCtx, group: Group): Promise<Map<Id<"entries">, Payday>> {
  const { payeeId, currency, brandId } = group;
  const { paused, canReceive } = await loadParty(ctx, payeeId);
  // No date can be promised.
  if (paused || !canReceive) return new Map();
  const debt = (await findEarnings(ctx, payeeId, currency))?.debt ?? 0;
  const minimum = await minimumOf(ctx, group);
  const floor = amountsIn(await readSettings(ctx), currency).transferFloor;
  const runAfter = (time = 0): number => nextRun("commissions", Math.max(time, Date.now()));
  const paidAt = ({ total, lastRun, limitAt }: FuturePayout): number =>
    total < floor ? Infinity : total < minimum ? Math.max(limitAt, lastRun) : lastRun;

  const open = await findOpenPayout(ctx, group);
  const payouts: FuturePayout[] = [];
  if (open?.entries) {
    const { owed: total } = await payoutObligation(ctx, open);
    payouts.push({ ids: [], total, lastRun: runAfter(), limitAt: open.limitAt });
  }
  const held = await ctx.db
    .query("entries")
    .withIndex("by_group", (q) =>
      q.eq("payeeId", payeeId).eq("stage", "held").eq("currency", currency).eq("brandId", brandId),
    )
    .take(HELD_READ);
  for (const { _id, remaining, maturesAt } of held) {
    const lastRun = runAfter(maturesAt);
    const last = payouts.at(-1);
    if (last && paidAt(last) >= lastRun)
      Object.assign(last, { ids: [...last.ids, _id], total: last.total + remaining, lastRun });
    else
      payouts.push({ ids: [_id], total: remaining, lastRun, limitAt: limitOfPayoutFrom(lastRun) });
  }
  // Those that were not read may join the last one.
  if (held.length === HELD_READ && payouts.at(-1)!.total < Math.max(minimum, floor)) payouts.pop();

  return new Map(
    payouts.flatMap((payout) => {
      const at = paidAt(payout);
      const shortBy = at === payout.lastRun ? 0 : Math.max(minimum, floor) - payout.total;
      return payout.ids.map((id) => [id, { at: at === Infinity ? null : iso(at), shortBy, debt }]);
    }),
  );
}

/** Makes a function that finds paydays, and reads each payee's commissions of a brand only once. */
export function paydayFinder(ctx: QueryCtx): (commission: Commission) => Promise<Payday | null> {
  const groups = new Map<string, ReturnType<typeof paydaysOf>>();
  return async (commission) => {
    if (commission.stage !== "held") return null;
    const key = [commission.payeeId, commission.brandId, commission.currency].join(" ");
    if (!groups.has(key) && groups.size < GROUPS_READ) groups.set(key, paydaysOf(ctx, commission));
    return (await groups.get(key))?.get(commission._id) ?? null;
  };
}
