import { expect, test } from "vitest";
import { marketplace } from "../../../scripts/testing/marketplace.ts";

test("the recovery job publishes events whose publisher failed", async () => {
  const m = await marketplace();
  await m.deliveredOrder();
  const failing = m.engine.intercept("notify/events/publisher:publish", "throwBefore", {
    times: Infinity,
  });
  await m.approve();
  failing.remove();
  const types = async () => (await m.api.get("/v1/events?limit=100")).data.map(({ type }) => type);
  expect(await types()).not.toContain("order.paid");

  await m.advance({ minutes: 31 });

  expect(await types()).toContain("order.paid");
  expect(m.transfersTo("provider")).toEqual([18_000]);
});
