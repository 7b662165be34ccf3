import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

test("a refund that is done says whether Stripe has since held it, failed it or completed it", async () => {
  const m = await marketplace({ funds: 0 });
  await m.paidOrder();
  await m.coast({ days: 3 });
  m.stripe.payOutPlatform(19_000);
  await m.take("cancel", "provider");
  const { id, stripeId } = await m.movement("refund");
  const movement = () => m.api.get(`/v1/movements/${id}`);
  expect(await movement()).toMatchObject({ status: "done", refundStatus: "pending" });

  m.stripe.topUp(50_000);
  await m.advance({ days: 1 });
  expect(await movement()).toMatchObject({ status: "done", refundStatus: "succeeded" });

  m.stripe.failRefund(stripeId);
  await m.settle();
  expect(await movement()).toMatchObject({ status: "done", refundStatus: "failed" });
});
