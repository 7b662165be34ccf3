import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { ConvexClient, ConvexHttpClient } from "convex/browser";
import { anyApi as api } from "convex/server";
import { importJWK, SignJWT } from "jose";
import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { fixtureEngine } from "../../testing/fixtureEngine.ts";
import { generateSigningKeys } from "../signingKeys.ts";
import { listen } from "./listen.ts";
import { serveEngine } from "./serve.ts";

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

async function start(web) {
  const engine = await fixtureEngine({ startAt: Date.now() });
  const listener = await listen();
  const { url } = listener;
  const keys = await generateSigningKeys();
  vi.stubEnv("CONVEX_SITE_URL", url).stubEnv("JWKS", keys.JWKS);
  const hangUp = serveEngine(listener, engine, { web });
  const live = new ConvexClient(url, { webSocketConstructor: WebSocket, logger: false });
  onTestFinished(async () => {
    await live.close();
    hangUp();
    await listener.close();
    vi.unstubAllEnvs();
  });

  async function token({ audience = "holdback", expires = "1h", signer = keys } = {}) {
    const jwk = JSON.parse(atob(signer.JWT_PRIVATE_KEY));
    return new SignJWT({ sub: "ada", iss: url, aud: audience })
      .setProtectedHeader({ alg: "ES256", typ: "JWT", kid: jwk.kid })
      .setIssuedAt()
      .setExpirationTime(expires)
      .sign(await importJWK(jwk));
  }
  return { engine, url, live, token, client: new ConvexHttpClient(url, { logger: false }) };
}

/** `fetch` will neither set `Host` nor send a path as written. */
async function get(url, path, headers = {}) {
  const [response] = await once(http.get(url, { path, headers }), "response");
  return [response.statusCode, Buffer.concat(await response.toArray()).toString()];
}

test("a live query follows mutations and background jobs", async () => {
  const { engine, live } = await start();
  let notes;
  live.onUpdate(api.notes.list, {}, (value) => (notes = value));
  await live.mutation(api.notes.add, { text: "now" });
  await live.mutation(api.notes.addLater, { text: "later", delayMs: 0 });
  await engine.advance(0);
  await eventually(() => notes?.filter((text) => text !== "morning")).toEqual(["now", "later"]);
  expect(await live.action(api.notes.storeAndDelete, {})).toEqual(["a,b", null]);
  await expect(live.mutation(api.notes.add, { text: "" })).rejects.toMatchObject({
    data: { code: "blank" },
  });
});

test("steady writes do not starve a refresh", async () => {
  const { engine, live } = await start();
  const seen = new Set();
  live.onUpdate(api.notes.list, {}, (notes) => seen.add(notes.length));
  live.onUpdate(api.notes.whoAmI, {}, () => {});
  const writer = async () => {
    while (seen.size < 4) {
      await engine.call("notes:add", { text: "again" });
      await new Promise(setImmediate);
    }
  };
  await Promise.all([writer(), writer(), writer()]);
  expect(seen.size).toBeGreaterThanOrEqual(4);
});

test("clients cannot call internal functions", async () => {
  const { client, live } = await start();
  for (const caller of [client, live]) {
    await expect(caller.mutation(api.notes.addPrivately, { text: "x" })).rejects.toThrow(
      "Could not find public function",
    );
  }
  expect(await client.query(api.notes.list)).toEqual([]);
});

test("a good token signs in, and outlives a move of the clock", async () => {
  const { engine, client, live, token } = await start();
  const jwt = await token();
  await engine.advance(30 * 86_400_000);
  client.setAuth(jwt);
  expect(await client.query(api.notes.whoAmI)).toBe("ada");
  live.setAuth(async () => jwt);
  await eventually(() => live.query(api.notes.whoAmI, {})).toBe("ada");
});

test("a token that is expired, for another app or from another key is refused", async () => {
  const { client, token } = await start();
  const signer = await generateSigningKeys();
  for (const flaw of [{ expires: "-1m" }, { audience: "other" }, { signer }]) {
    client.setAuth(await token(flaw));
    await expect(client.query(api.notes.whoAmI)).rejects.toThrow("unauthenticated");
  }
});

test("an HTTP action gets its API key and body as sent, up to 20 MB", async () => {
  const { url } = await start();
  const headers = { authorization: "Bearer a.b.c" };
  const post = (length) =>
    fetch(`${url}/v1/echo`, { method: "POST", headers, body: "x".repeat(length) });
  expect(await (await post(2e6)).json()).toEqual({ ...headers, length: 2e6 });
  expect((await post(21 * 2 ** 20)).status).toBe(413);
});

test.each([{ host: "shop.example" }, { origin: "https://shop.example" }, { origin: "null" }])(
  "%j is refused, over HTTP and WebSocket",
  async (headers) => {
    const { url } = await start();
    expect((await get(url, "/health", headers))[0]).toBe(403);
    const [error] = await once(new WebSocket(`${url}/api/1.48.0/sync`, { headers }), "error");
    expect(error.message).toContain("403");
  },
);

test("the web app answers every path that is not an API's, from its own folder only", async () => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "holdback-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  fs.mkdirSync(path.join(root, "web"));
  const files = { "web/index.html": "page", "web/app.js": "script", "private.txt": "private" };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(root, name), text);
  const { url } = await start({ dir: path.join(root, "web") });

  expect(await get(url, "/app.js")).toEqual([200, "script"]);
  for (const page of ["/", "/orders/a.b", "/../private.txt", "/%2e%2e%2fprivate.txt"]) {
    expect(await get(url, page)).toEqual([200, "page"]);
  }
  for (const route of ["/v1/x", "/health", "/stripe/x", "/api/x", "/sandbox/x"]) {
    expect((await get(url, route))[0]).toBe(404);
  }
});
