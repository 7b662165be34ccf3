import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { marketplace } from "../scripts/testing/marketplace.ts";
import { receiver } from "../scripts/testing/receiver.ts";
import { SignatureError, verifyEvent } from "./index.js";

test("the events of a released order verify, and tell what Stripe transferred", async () => {
  const m = await marketplace();
  const { url, requests } = await receiver();
  const { secret } = await m.api.post("/v1/endpoints", { url });
  await m.releasedOrder("order", { title: "Un café ☕" });

  const events = requests.map(({ body, headers }) => {
    const event = verifyEvent({ body, headers, secret });
    const shouted = Object.entries(headers).map(([name, value]) => [name.toUpperCase(), [value]]);
    for (const form of [
      { body: Buffer.from(body), headers: Object.fromEntries(shouted) },
      { body: new TextEncoder().encode(body).buffer, headers: new Headers(headers) },
    ]) {
      expect(verifyEvent({ ...form, secret })).toEqual(event);
    }
    return event;
  });
  const { data } = events.find(({ type }) => type === "order.released");
  expect(data).toMatchObject({ title: "Un café ☕", transferred: 18_000 });
  expect(m.transfersTo("provider")).toEqual([18_000]);
});

const secret = `whsec_${btoa("the endpoint's secret")}`;

function signed(at = new Date()) {
  const body = '{"type":"order.released"}';
  const headers = {
    "webhook-id": "1",
    "webhook-timestamp": String(Math.floor(at.getTime() / 1000)),
    "webhook-signature": new Webhook(secret).sign("1", at, body),
  };
  return { body, headers, secret };
}

test.each([
  ["an altered body", { body: '{"type":"order.refunded"}' }, SignatureError],
  ["another secret", { secret: `whsec_${btoa("a guess")}` }, SignatureError],
  ["no signature", { headers: {} }, SignatureError],
  ["an old signature", signed(new Date(Date.now() - 600_000)), SignatureError],
  ["a parsed body", { body: { type: "order.released" } }, TypeError],
  ["no secret", { secret: undefined }, TypeError],
])("an event with %s is refused", (_, change, kind) => {
  expect(verifyEvent(signed()).type).toBe("order.released");
  expect(() => verifyEvent({ ...signed(), ...change })).toThrow(kind);
});
