import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import type { Hono } from "hono";

export type App = Hono<{ Bindings: HttpBindings }>;

export type Listener = {
  url: string;
  server: Server;
  /** Until this is called, requests wait. */
  serve(app: App): void;
  close(): Promise<void>;
};

/**
 * Any web page can send requests to 127.0.0.1. Checking `Origin` stops cross-site requests, and
 * checking `Host` stops DNS rebinding.
 */
export function isLocal({ headers, socket }: IncomingMessage): boolean {
  const hosts = [`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`];
  const origins = [undefined, ...hosts.map((host) => `http://${host}`)];
  return hosts.includes(headers.host ?? "") && origins.includes(headers.origin);
}

export const errorBody = (code: string, message: string) => ({ error: { code, message } });

/** Listens on 127.0.0.1 alone. Port 0 picks a free one. */
export async function listen(port = 0): Promise<Listener> {
  type Handler = ReturnType<typeof getRequestListener>;
  let open: (handle: Handler) => void;
  const handler = new Promise<Handler>((resolve) => (open = resolve));
  const server = createServer((request, response) => {
    const refuse = (status: number, code: string, message: string) =>
      response
        .writeHead(status, { "content-type": "application/json" })
        .end(JSON.stringify(errorBody(code, message)));

    if (!isLocal(request))
      refuse(403, "forbidden", "The sandbox refuses a foreign Host or Origin.");
    else void handler.then((handle) => handle(request, response));
  });
  // Closing an idle connection just as a client reuses it would be a fault nobody injected.
  server.keepAliveTimeout = 0;
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    server,
    serve(app) {
      open(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
    },
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
