import { expect, onTestFinished, test, vi } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";
import { testWorld } from "../../scripts/testing/testWorld.ts";
import { LIMITS } from "../lib/limits.ts";

async function send({ url, apiKey }, body, path = "/v1/parties/ann") {
  const headers = { authorization: `Bearer ${apiKey}` };
  const response = await fetch(url + path, { method: "PUT", headers, body, duplex: "half" });
  return { status: response.status, ...(await response.json()) };
}

const refused = (status, cause) => ({ status, error: { message: expect.stringContaining(cause) } });
const times = (count, item) => Array.from({ length: count }, (_, index) => item(index));

test("a body may fill the limit, and one byte more is a 413, streamed or not", async () => {
  const world = await testWorld();
  const body = (bytes) => '{"name":"Ann"}'.padEnd(bytes);
  const tooLarge = refused(413, String(LIMITS.bodyBytes));
  expect(await send(world, body(LIMITS.bodyBytes))).toMatchObject({ status: 200 });
  expect(await send(world, body(LIMITS.bodyBytes + 1))).toMatchObject(tooLarge);
  expect(await send(world, new Blob([body(LIMITS.bodyBytes + 1)]).stream())).toMatchObject(
    tooLarge,
  );
});

test("nesting past the limit is refused, however deep", async () => {
  const world = await testWorld();
  const nested = (levels) => `{"name":${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;
  expect(await send(world, nested(LIMITS.bodyDepth))).toMatchObject(refused(400, "name"));
  for (const levels of [LIMITS.bodyDepth + 1, 100_000]) {
    expect(await send(world, nested(levels))).toMatchObject(refused(400, "nested"));
  }
});

test.each([
  ["name=Ann", "not JSON"],
  ['{"name":"Ann",}', "not JSON"],
  ["[]", "JSON object"],
  ["null", "JSON object"],
  ['{"name":"Ann","id":"bob"}', "belongs in the path"],
  ['{"name":"Ann","__proto__":{"role":"admin"}}', "__proto__"],
  [Buffer.from('{"name":"Zoë"}', "latin1"), "UTF-8"],
])("the body %s is a 400", async (body, cause) => {
  expect(await send(await testWorld(), body)).toMatchObject(refused(400, cause));
});

test("a body that is not UTF-8 is named as such where the decoder returns nothing, as Convex's does", async () => {
  const world = await testWorld();
  const { decode } = TextDecoder.prototype;
  const spy = vi.spyOn(TextDecoder.prototype, "decode").mockImplementation(function (...args) {
    try {
      return decode.apply(this, args);
    } catch {
      return undefined;
    }
  });
  onTestFinished(() => spy.mockRestore());
  const reply = await send(world, Buffer.from('{"name":"Zoë"}', "latin1"));
  expect(reply).toMatchObject(refused(400, "UTF-8"));
});

test("an empty or repeated query value is a 400, and never a wider read", async () => {
  const { api, placeOrder } = await marketplace({ funds: 0 });
  await placeOrder();
  for (const [path, field] of [
    ["/v1/orders/order?actor=", "actor"],
    ["/v1/orders/order?actor", "actor"],
    ["/v1/orders/order?actor=admin&actor=customer", "actor"],
    ["/v1/parties/provider/earnings?actor=", "actor"],
    ["/v1/parties/provider/statement.csv?month=", "month"],
    ["/v1/orders?customer=", "customer"],
    ["/v1/orders?status=", "status"],
    ["/v1/commissions?payee=", "payee"],
  ]) {
    expect.soft(await api.try.get(path), path).toMatchObject({ status: 400, error: { field } });
  }
  expect((await api.get("/v1/orders?cursor=&limit=")).data).toHaveLength(1);
});

test.each(["Zo%EB", "100%"])("an id that is not URL-encoded UTF-8, as %s, is a 400", async (id) => {
  const reply = await send(await testWorld(), '{"name":"Ann"}', `/v1/parties/${id}`);
  expect(reply).toMatchObject(refused(400, "URL-encoded"));
});

test("a byte-order mark, Windows line ends and escapes read as the same body", async () => {
  const reply = await send(await testWorld(), '\uFEFF{\r\n\t"name": "Zo\\u00eb"\r\n}\r\n');
  expect(reply).toMatchObject({ status: 200, name: "Zoë" });
});

test("text, lists and files may fill their limits, and no more", async () => {
  const { api, paidOrder } = await marketplace({ funds: 0 });
  await paidOrder();
  const deliver = (fields) =>
    api.try.post("/v1/orders/order/deliver", { actor: "provider", note: "Done.", ...fields });
  const link = (index) => `https://files.example/${index}`;
  const upload = (bytes) =>
    api.try.post("/v1/orders/order/files", {
      ...{ actor: "provider", name: "logo.png" },
      content: Buffer.alloc(bytes).toString("base64"),
    });

  for (const [field, limit, request] of [
    ["name", LIMITS.nameChars, (n) => api.try.put("/v1/parties/ann", { name: "é".repeat(n) })],
    [
      "note",
      LIMITS.textChars,
      (n) => deliver({ note: "é".repeat(n), links: times(LIMITS.linksPerProof, link) }),
    ],
  ]) {
    expect(await request(limit + 1)).toMatchObject(
      refused(400, `${field} must be at most ${limit}`),
    );
    expect(await request(limit)).toMatchObject({ status: 200 });
  }
  expect(await deliver({ links: times(LIMITS.linksPerProof + 1, link) })).toMatchObject(
    refused(400, "links"),
  );
  expect((await upload(LIMITS.fileBytes + 1)).status).toBe(413);
  expect((await upload(LIMITS.fileBytes)).status).toBe(200);
});

test.each([100, LIMITS.commissionsPerSale])("a sale pays %i different payees", async (count) => {
  const market = await marketplace();
  await market.addBrand("brand", { holdDays: 0, payoutMinimum: { usd: 0 } });
  const commissions = times(count, (index) => ({ payee: `payee-${index}`, amount: 100 }));
  for (const { payee } of commissions) await market.addPayee(payee);
  expect((await market.recordSale("sale", { commissions })).commissions).toHaveLength(count);
  await market.coast({ days: 1 });
  expect(commissions.map(({ payee }) => market.transfersTo(payee))).toEqual(
    times(count, () => [100]),
  );
});

test("a sale with too many commissions is refused before Stripe is asked", async () => {
  const { api, stripe } = await testWorld();
  const commissions = times(LIMITS.commissionsPerSale + 1, () => ({
    payee: "a",
    brand: "b",
    amount: 1,
  }));
  const reply = await api.try.put("/v1/sales/sale", { paymentIntentId: "pi_1", commissions });
  expect(reply).toMatchObject(refused(400, String(LIMITS.commissionsPerSale)));
  expect(stripe.calls).toEqual([]);
});
