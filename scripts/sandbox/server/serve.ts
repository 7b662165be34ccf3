import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { WebSocketServer } from "ws";
import * as z from "zod";
import type { Engine } from "../engine/engine.ts";
import { errorBody, isLocal, type App, type Listener } from "./listen.ts";
import { callOverWire, type Kind, type Result } from "./publicFunctions.ts";
import { readBody, refusal } from "./requests.ts";
import { SyncSession } from "./syncSession.ts";
import { webAppRoutes, type WebApp } from "./webApp.ts";

/** The most that Convex passes to an HTTP action. */
const MAX_BODY_BYTES = 20 * 1024 * 1024;
const HTTP_ACTION_PATHS = ["/v1/*", "/health/*", "/stripe/*", "/slack/*"];
const SYNC_PATH = /^\/api\/[^/]+\/sync$/;
/** How Convex's HTTP API says that the function itself threw. */
const FUNCTION_FAILED = 560;

const FunctionCall = z.object({ path: z.string(), args: z.unknown().optional() });

async function callFunction(engine: Engine, kind: Kind, request: Request): Promise<Response> {
  const token = request.headers.get("authorization")?.replace(/^Bearer /, "");
  const identity = token
    ? await engine.verifyToken(token).catch((error: unknown) => {
        throw refusal(401, "unauthenticated", String(error));
      })
    : null;
  const body = await readBody(request, FunctionCall);
  const args: unknown = Array.isArray(body.args) ? body.args[0] : body.args;
  const { ok, ...outcome } = await callOverWire(engine, { kind, name: body.path, args, identity });
  const status = ok ? "success" : "error";
  return Response.json({ status, ...outcome }, { status: ok ? 200 : FUNCTION_FAILED });
}

/** `Authorization` goes through untouched: on these routes it holds an API key, not a JWT. */
async function callHttpAction(engine: Engine, request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const { method, headers } = request;
  const body = request.body ? await request.arrayBuffer() : undefined;
  return engine.fetch(pathname + search, { method, headers, body });
}

type ServeOptions = {
  controls?: App;
  /** Without one, the backend answers for pages, as it does on a deployment. */
  web?: WebApp;
  /** Called before anything is sent to a client. */
  beforeReply?(): void;
};

function routes(engine: Engine, { controls, web, beforeReply }: ServeOptions): App {
  const app: App = new Hono();
  app.use(async (_c, next) => {
    await next();
    beforeReply?.();
  });
  // The adapter's own Request cannot be copied, which `bodyLimit` does to a chunked body.
  app.use((c, next) => {
    const { url, method, headers, body } = c.req.raw;
    if (body)
      c.req.raw = new Request(url, { method, headers, body, duplex: "half" } as RequestInit);
    return next();
  });
  app.use(
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError: (c) => c.json(errorBody("too_large", "The body is larger than 20 MB."), 413),
    }),
  );
  for (const kind of ["query", "mutation", "action"] as const) {
    app.post(`/api/${kind}`, (c) => callFunction(engine, kind, c.req.raw));
  }
  for (const path of HTTP_ACTION_PATHS) app.all(path, (c) => callHttpAction(engine, c.req.raw));
  if (controls) app.route("/sandbox", controls);
  for (const path of ["/api/*", "/sandbox/*"]) app.all(path, (c) => c.notFound());
  if (web) app.route("/", webAppRoutes(web));
  else app.get("*", (c) => callHttpAction(engine, c.req.raw));

  app.notFound((c) => c.json(errorBody("not_found", `No ${c.req.method} ${c.req.path}.`), 404));
  app.onError((error, c) =>
    error instanceof HTTPException
      ? error.getResponse()
      : c.json(errorBody("sandbox_error", error.message), 500),
  );
  return app;
}

/** Serves an engine as a deployment would. The returned function closes every WebSocket. */
export function serveEngine(
  listener: Listener,
  engine: Engine,
  options: ServeOptions = {},
): () => void {
  listener.serve(routes(engine, options));

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_BODY_BYTES });
  const mutations = new Map<string, Promise<Result>>();
  listener.server.on("upgrade", (request, socket, head) => {
    if (isLocal(request) && SYNC_PATH.test(request.url ?? "")) {
      sockets.handleUpgrade(
        request,
        socket,
        head,
        (ws) => new SyncSession(engine, ws, mutations, options.beforeReply),
      );
    } else {
      socket.on("error", () => socket.destroy());
      socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n", () => socket.destroy());
    }
  });
  return () => sockets.clients.forEach((ws) => ws.terminate());
}
