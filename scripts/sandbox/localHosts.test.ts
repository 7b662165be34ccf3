import { expect, test } from "vitest";
import { fetchLocally } from "./localHosts.ts";
import { KEY, setUp } from "./stripe/fixture.ts";

const request = (more = {}) => ({
  method: "POST",
  headers: { Authorization: `Bearer ${KEY}`, "Idempotency-Key": "one" },
  body: "name=Ada",
  ...more,
});

test("a direct call and one over the socket meet the same simulator", async () => {
  const { sim } = await setUp();
  const first = await fetch(`${sim.url}/v1/customers`, request());
  const again = await fetchLocally(`${sim.url}/v1/customers`, request());
  expect([first.status, again.status]).toEqual([200, 200]);
  expect(again.headers.get("idempotent-replayed")).toBe("true");
  expect(await again.text()).toBe(await first.text());
});

test.each([
  ["over the socket", (...args) => fetch(...args)],
  ["made directly", fetchLocally],
])("a call %s fails when it is dropped, aborted or cut off", async (_how, send) => {
  const arrived = [];
  const { sim } = await setUp({
    beforeReply: async () => arrived.length > 0 && new Promise(() => arrived.pop()()),
  });
  const call = (more) => send(`${sim.url}/v1/customers`, request(more));
  const arrival = () => new Promise((resolve) => arrived.push(resolve));

  sim.setOutage(true);
  await expect(call()).rejects.toThrow("fetch failed");
  sim.setOutage(false);

  const timeout = new AbortController();
  void arrival().then(() => timeout.abort(new Error("Too slow.")));
  await expect(call({ signal: timeout.signal })).rejects.toThrow("Too slow.");

  void arrival().then(sim.close);
  await expect(call()).rejects.toThrow("fetch failed");
});
