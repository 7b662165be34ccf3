import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import Stripe from "stripe";
import { addLocalHost, type LocalHost, type LocalRequest } from "../../localHosts.ts";
import { StripeRefusal } from "../core/errors.ts";
import { answer, type Gateway } from "./gateway.ts";
import { errorReply, type Reply, serverError } from "./messages.ts";
import { readParts } from "./multipart.ts";
import { DASHBOARD_PATH, ONBOARDING_PATH, serveDashboard, serveOnboarding } from "./onboarding.ts";

export interface ServerOptions {
  /** Taken if it is free. Otherwise, and by default, any free port. */
  preferredPort?: number;
  /** Awaited once a request has been served, before its caller hears anything. */
  beforeReply?(apiKey: string | undefined): Promise<void>;
}

export async function listen(
  gateway: Gateway,
  { preferredPort = 0, beforeReply }: ServerOptions,
): Promise<{ url: string; close: () => Promise<void> }> {
  const serve: LocalHost = async (request) => {
    const reply = await route(gateway, request, port).catch((error: unknown) =>
      serverError(`The simulator failed: ${String(error)}`),
    );
    await beforeReply?.(apiKeyOf(request.headers.authorization));
    if (!reply) return null;
    const headers = {
      "Content-Type": "application/json",
      "Request-Id": gateway.world.newId("req"),
      "Stripe-Version": Stripe.API_VERSION,
      ...reply.headers,
    };
    return { ...reply, headers };
  };
  const server = createServer(async (incoming, outgoing) => {
    const { method = "GET", url = "/" } = incoming;
    const headers = incoming.headers as LocalRequest["headers"];
    const body = await buffer(incoming).catch(() => null);
    const reply = body && (await serve({ method, url, headers, body }));
    if (reply) outgoing.writeHead(reply.status, reply.headers).end(reply.body);
    else outgoing.destroy();
  });
  // Closing an idle socket can race with its reuse, which would be a fault that nobody injected.
  server.keepAliveTimeout = 0;
  const listenOn = (port: number) => once(server.listen(port, "127.0.0.1"), "listening");
  await listenOn(preferredPort).catch(() => listenOn(0));
  const { port } = server.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}`;
  const removeHost = addLocalHost(url, serve);

  return {
    url,
    close: () =>
      new Promise((resolve) => {
        removeHost();
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function route(gateway: Gateway, request: LocalRequest, port: number): Promise<Reply | null> {
  const { method, url, headers, body } = request;
  const ownOrigins = ["127.0.0.1", "localhost"].map((name) => `http://${name}:${port}`);
  const origin = `http://${headers.host}`;
  if (!ownOrigins.includes(origin) || !ownOrigins.includes(headers.origin ?? origin)) {
    return errorReply(
      new StripeRefusal(403, "The simulator refuses a foreign Host or Origin header."),
    );
  }

  const { pathname: path, search } = new URL(url, origin);
  const contentType = headers["content-type"] ?? "";
  if (path.startsWith(ONBOARDING_PATH))
    return serveOnboarding(gateway.world, method, path.slice(ONBOARDING_PATH.length));
  if (path.startsWith(DASHBOARD_PATH))
    return serveDashboard(gateway.world, path.slice(DASHBOARD_PATH.length));
  return answer(gateway, {
    method,
    path,
    ...(contentType.startsWith("multipart/form-data")
      ? { body: "", parts: await readParts(body, contentType) }
      : { body: body.toString() }),
    origin,
    query: search.slice(1),
    apiKey: apiKeyOf(headers.authorization),
    idempotencyKey: method === "POST" ? headers["idempotency-key"] : undefined,
    stripeAccount: headers["stripe-account"] ?? headers["stripe-context"],
  });
}

function apiKeyOf(authorization = ""): string | undefined {
  const [scheme, credentials = ""] = authorization.split(" ");
  if (scheme === "Basic") return Buffer.from(credentials, "base64").toString().split(":")[0];
  return scheme === "Bearer" ? credentials : undefined;
}
