import { insist, type Result } from "./figures.ts";
import { addOrderParties, DELIVERED, orderOn, take } from "./orders.ts";
import type { Peaks } from "./peaks.ts";
import { onStage } from "./stage.ts";

export function releaseCalls(peaks: Peaks): Promise<Result> {
  return onStage(peaks, "a release", async (stage) => {
    const { calls, records } = stage.stripe;
    await addOrderParties(stage);
    const order = orderOn(stage, "order");
    await take(stage, [order], DELIVERED);
    const before = calls.length;

    await take(stage, [order], ["approve"]);

    insist(records.transfers.length === 1, "the order was released");
    const reads = calls.slice(before).filter(({ method }) => method === "GET").length;
    const writes = calls.length - before - reads;
    const figure = {
      measure: "Stripe calls to release an order",
      value: `${reads} read, ${writes} write`,
      target: "1 read, 1 write",
      met: reads === 1 && writes === 1,
    };
    return { figures: [figure] };
  });
}
