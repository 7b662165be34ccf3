import { expect, test } from "vitest";
import { testWorld } from "../../scripts/testing/testWorld.ts";
import { LIMITS } from "../lib/limits.ts";

async function busyKey() {
  const world = await testWorld();
  const api = world.apiWithKey((await world.api.post("/v1/keys", { name: "busy" })).key);
  async function failures(count) {
    const requests = Array.from({ length: count }, () => api.try.get("/v1/settings"));
    return (await Promise.all(requests)).filter(({ status }) => status !== 200);
  }
  return { world, failures };
}

test("a full burst passes; more gets a 429, which is temporary and affects no other key", async () => {
  const { world, failures } = await busyKey();
  await failures(1);
  await world.settle();
  expect(await failures(LIMITS.requestBurst - 1)).toEqual([]);
  await world.advance({ seconds: 0.25 });
  await failures(3 * LIMITS.requestsPerSecond);
  await world.settle();

  const [refused] = await failures(1);
  expect(refused).toMatchObject({ status: 429, error: { code: "rate_limited" } });
  expect(refused.headers.get("retry-after")).toBe("3");
  expect((await world.api.try.get("/v1/settings")).status).toBe(200);
  await world.advance({ seconds: 3 });
  expect(await failures(1)).toEqual([]);
});

test("two requests with one key write no common document, and their mutations read none", async () => {
  const { world, failures } = await busyKey();
  await failures(100);
  await world.advance({ seconds: 1 });
  const writers = [];
  world.engine.observe((each) => each.writes.length > 0 && writers.push(each));
  await failures(30);

  const written = writers.flatMap(({ writes }) => writes.map(({ id }) => id));
  expect(new Set(written).size).toBe(written.length);
  expect(writers.map(({ metrics }) => metrics.documentsRead.used)).toEqual(Array(30).fill(0));
});

test("counting starts again after its job is lost", async () => {
  const { world, failures } = await busyKey();
  const uncounted = () => world.run((ctx) => ctx.db.query("keyRequests").take(10));
  await world.advance({ seconds: 1 });
  const ofOtherKeys = await uncounted();
  const loss = world.engine.intercept("auth/keyRate:count", "throwBefore");
  for (let round = 0; round < 2; round++) {
    await failures(1);
    await failures(1);
    await world.advance({ seconds: 1 });
  }
  expect(loss.hits).toBe(1);
  expect(await uncounted()).toEqual(ofOtherKeys);
});

test("a slow key's requests are counted ten at a time, the refused ones too", async () => {
  const { api, advance, run } = await testWorld();
  const uncounted = [];
  for (let sent = 0; sent < 11; sent++) {
    await api.try.post("/v1/orders/missing/approve", { actor: "nobody" });
    await advance({ seconds: 5 });
    uncounted.push((await run((ctx) => ctx.db.query("keyRequests").take(20))).length);
  }
  expect(uncounted).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1]);
});
