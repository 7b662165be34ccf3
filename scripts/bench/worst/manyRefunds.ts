import { DAY_MS } from "../../../convex/lib/time.ts";
import { insist } from "../figures.ts";
import { addOrderParties, DELIVERED, orderOn, take } from "../orders.ts";
import type { Peaks } from "../peaks.ts";
import { onStage } from "../stage.ts";
import { readEveryList } from "./lists.ts";

const REFUNDS = 1000;
const EACH = 5;

/** A held order, a released one and a sale each learn of all their refunds from one webhook. */
export function manyRefunds(peaks: Peaks): Promise<void> {
  return onStage(peaks, "payments with 1,000 refunds", async (stage) => {
    const { api, stripe } = stage;
    await addOrderParties(stage);
    await stage.addBrand("brand");
    const [held, released] = [orderOn(stage, "held"), orderOn(stage, "released")];
    await take(stage, [held, released], DELIVERED);
    await take(stage, [released], ["approve"]);
    const sale = await stage.sell("sale", [{ payee: "provider", brand: "brand", amount: 10_000 }]);
    await stage.advanceToTime("06:01");

    for (const charge of [held.chargeId(), released.chargeId(), sale]) {
      stripe.webhooks.setMode("drop");
      for (let n = 1; n < REFUNDS; n++) stripe.refund({ charge, amount: EACH });
      stripe.webhooks.setMode("deliver");
      stripe.refund({ charge, amount: EACH });
      await stage.settle();
    }
    await take(stage, [held], ["approve"]);
    const paid = stripe.records.transfers.map((sent) => sent.amount - sent.amount_reversed);
    insist(paid.join() === "13500,7500,13500", "each payee's share fell by a quarter");

    await take(stage, [held, released], ["refund"]);
    await stage.advance(DAY_MS);
    for (const path of ["orders/held", "orders/released", "sales/sale"]) {
      await api.get(`/v1/${path}`);
      await api.get(`/v1/${path}/history`);
    }
    for (const { id } of stripe.records.paymentIntents) await api.get(`/v1/payments/${id}`);
    await readEveryList(stage);
  });
}
