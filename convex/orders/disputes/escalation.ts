import { v } from "convex/values";
import { internal } from "../../_generated/api";
import { internalMutation } from "../../_generated/server";
import { load } from "../../lib/db";
import { progressValidator, visitPage } from "../../lib/jobs";
import { DAY_MS } from "../../lib/time";
import { updateIncidents } from "../../notify/incidents";
import { moveDispute } from "./transition";

const RUNG_DAYS = [3, 7];
const DAILY_FROM_DAY = 14;

/** The highest rung that a dispute of this age has reached. */
export function rungAt(days: number): number {
  return days >= DAILY_FROM_DAY ? days : Math.max(0, ...RUNG_DAYS.filter((rung) => rung <= days));
}

/** The last rung sent is stored, so a missed run loses no page and a repeated one doubles none. */
export const sweep = internalMutation({
  args: { progress: v.optional(progressValidator) },
  handler: async (ctx, { progress }): Promise<void> => {
    await visitPage(progress, {
      rows: () => ctx.db.query("disputes").withIndex("by_status", (q) => q.eq("status", "open")),
      visit: async (dispute) => {
        const days = Math.floor((Date.now() - Math.floor(dispute._creationTime)) / DAY_MS);
        if (rungAt(days) <= dispute.pagedAtDay) return;
        const order = await load(ctx, "orders", dispute.orderId);
        const changes = { pagedAtDay: rungAt(days) };
        await moveDispute(ctx, order, dispute, { event: "escalate", who: "clock", changes });
        const headline = `Still waiting for a ruling after ${days} days`;
        await updateIncidents(ctx, dispute._id, { headline, broadcast: true });
      },
      more: (progress) =>
        ctx.scheduler.runAfter(0, internal.orders.disputes.escalation.sweep, { progress }),
    });
  },
});
