import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

test.each([
  [0, 0],
  [1000, 1],
])("a send that starts %i ms after its turn asks for its rows %i times", async (lateMs, asked) => {
  const m = await marketplace();
  await m.deliveredOrder();
  let job;
  const when = (args) => Boolean((job = args));
  m.engine.intercept("flows/sendMovement:send", "throwBefore", { when });
  await m.approve();
  const names = [];
  m.engine.observe(({ name }) => names.push(name));

  await m.engine.call("flows/sendMovement:send", {
    ...job,
    turn: { ...job.turn, at: m.now() - lateMs },
  });

  expect(names.filter((name) => name === "flows/sendMovement:ifQueued")).toHaveLength(asked);
  expect(m.transfersTo("provider")).toEqual([18_000]);
});
