import { SECOND_MS } from "../../convex/lib/time.ts";
import { atMost, count, greatest, insist, occurrences, type Result } from "./figures.ts";
import { addOrderParties, DELIVERED, orderOn } from "./orders.ts";
import type { Peaks } from "./peaks.ts";
import { onStage } from "./stage.ts";

/** Enough to include work that is done once for several orders. */
const ORDERS = 10;
const STEP_GAP_MS = 5 * SECOND_MS;
/** Paid, to both sides; delivered, to the customer; and released, to the provider. */
const EMAILS = 4;

/** Counts every top-level query and mutation, in a minute when no cron runs. */
export function orderCalls(peaks: Peaks): Promise<Result> {
  return onStage(peaks, "one order after another", async (stage) => {
    const { stripe, resend, engine } = stage;
    await addOrderParties(stage);

    const orders: string[][] = [];
    for (let n = 1; n <= ORDERS; n++) {
      await stage.advanceToTime(`${n}:22`);
      const order = orderOn(stage, `order${n}`);
      const transactions = await stage.during(async () => {
        for (const step of [...DELIVERED, "approve"] as const) {
          await order[step]();
          await stage.advance(STEP_GAP_MS);
        }
      });
      insist(stripe.records.transfers.length === n, "each order was paid out");
      insist(resend.emails.length === n * EMAILS, "each order sent its emails");
      insist(engine.pendingJobs().length === 0, "no order left a job for later");
      orders.push(transactions.map(({ name }) => name));
    }

    const most = greatest(orders, ({ length }) => length);
    const mean = `${count(orders.flat().length / ORDERS)} on average`;
    return {
      figures: [atMost("Top-level queries and mutations for one order", most.length, 30, mean)],
      details: occurrences(most),
    };
  });
}
