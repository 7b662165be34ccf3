import { Hono, type Context, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { internal } from "../_generated/api";
import type { Id } from "../_generated/dataModel";
import type { ActionCtx } from "../_generated/server";
import type { Caller } from "../auth/caller";
import { admitRequest } from "../auth/keyRate";
import { isWaiting } from "../commands/secondApproval";
import { collectSideRecords } from "../flows/sideRecords";
import { busyIn } from "../lib/conflicts";
import { env } from "../lib/env";
import { refusalIn, refusalOf, refuse, STATUS_OF_CODE, type Refusal } from "../lib/errors";
import { LIMITS } from "../lib/limits";
import { randomBytes, sha256 } from "../lib/secrets";
import { SECOND_MS } from "../lib/time";
import type { CsvPage } from "../reports/csv";
import { receiveWebhook } from "../webhooks/receive";
import type { Endpoint } from "../webhooks/tables";
import { csvResponse } from "./csvResponse";
import { dispatch } from "./dispatch";
import { bodyLimitOf, readIdempotencyKey, readInput } from "./input";
import { openApiDocument } from "./openapi";
import { allRoutes } from "./routes";
import { receiveInteraction } from "./slack";
import { requireSignedBySlack } from "./slackSignature";

type Env = {
  Bindings: { ctx: ActionCtx };
  Variables: { requestId: string; key: Caller & { keyId: Id<"apiKeys"> } };
};

const WEBHOOK_BYTES = 2 * 1024 * 1024;
/** A write conflict is over in a moment. Any other cause of a 503 takes longer. */
const BUSY_WAIT_MS = SECOND_MS;
const UNAVAILABLE_WAIT_MS = 5 * SECOND_MS;

export const app = new Hono<Env>();

// First, so that every reply has it. It is random and never stored, so it costs no read or write.
app.use(async (c, next) => {
  c.set("requestId", newRequestId());
  await next();
  c.header("request-id", c.get("requestId"));
});

function newRequestId(): string {
  const digits = Array.from(randomBytes(12), (byte) => byte.toString(16).padStart(2, "0"));
  return `req_${digits.join("")}`;
}

function errorBody(
  c: Context<Env>,
  error: Refusal | { code: "internal"; message: string },
): object {
  return { error: { ...error, requestId: c.get("requestId") } };
}

function setRetryAfter(c: Context<Env>, waitMs: number): void {
  c.header("retry-after", String(Math.ceil(waitMs / SECOND_MS)));
}

function limitBody(maxSize: number): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError: () => refuse("too_large.body_too_large", `The body can be at most ${maxSize} bytes.`),
  });
}

const authenticate: MiddlewareHandler<Env> = async (c, next) => {
  const key = /^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
  if (!key)
    refuse("unauthenticated.no_credentials", "Send an API key, as `Authorization: Bearer <key>`.");
  const { ctx } = c.env;
  const hash = await sha256(key);
  const { caller, usage } = await ctx.runQuery(internal.auth.keys.check, { hash });
  await collectSideRecords(ctx, async () => {
    const waitMs = admitRequest(ctx, caller.keyId, usage);
    if (waitMs !== undefined) {
      setRetryAfter(c, waitMs);
      const message = `A key may send ${LIMITS.requestsPerSecond} requests a second, in bursts of ${LIMITS.requestBurst}.`;
      refuse("rate_limited", message);
    }
    c.set("key", caller);
    c.header("cache-control", "no-store");
    await next();
  });
};

for (const route of allRoutes()) {
  const path = route.path.replace(/\{(\w+)\}/g, ":$1");
  app.on(route.method, path, authenticate, limitBody(bodyLimitOf(route)), async (c) => {
    const input = await readInput(c.req, route);
    if (route.path.endsWith(".csv")) {
      const readPage = (cursor?: string) =>
        dispatch(c.env.ctx, route, c.get("key"), { ...input, cursor }) as Promise<CsvPage>;
      return csvResponse(route.path, readPage);
    }
    const header = await readIdempotencyKey(c.req, route, c.get("key").keyId, input);
    const result = await dispatch(c.env.ctx, route, c.get("key"), input, header);
    return c.json(result as object, isWaiting(result) ? 202 : 200);
  });
}

app.get("/v1/openapi.json", (c) => c.json(openApiDocument(env().CONVEX_SITE_URL)));

// Names only: a time would tell an outsider when money last moved.
app.get("/health", async (c) => {
  const checks = await c.env.ctx.runQuery(internal.admin.health.checks, {});
  const failing = checks.flatMap(({ name, failsAt }) =>
    failsAt && Date.parse(failsAt) < Date.now() ? [name] : [],
  );
  if (failing.length > 0) setRetryAfter(c, UNAVAILABLE_WAIT_MS);
  return c.json({ ok: failing.length === 0, failing }, failing.length === 0 ? 200 : 503);
});

const WEBHOOKS: Record<string, Endpoint> = {
  "/stripe/webhook": "platform",
  "/stripe/connect-webhook": "connect",
};
for (const [path, endpoint] of Object.entries(WEBHOOKS)) {
  app.post(path, limitBody(WEBHOOK_BYTES), async (c) => {
    await receiveWebhook(c.env.ctx, endpoint, await c.req.text(), c.req.header("stripe-signature"));
    return c.json({ received: true });
  });
}

// Slack shows a person only that a request failed, so a refused press is answered with a 200.
app.post("/slack/interactions", limitBody(LIMITS.bodyBytes), async (c) => {
  const body = await c.req.text();
  const { "x-slack-request-timestamp": timestamp, "x-slack-signature": signature } = c.req.header();
  await requireSignedBySlack(body, timestamp, signature);
  const refusal = await receiveInteraction(c.env.ctx, body);
  return refusal ? c.json(errorBody(c, refusal)) : c.body(null);
});

app.notFound((c) => {
  const message = `There is no route ${c.req.method} ${c.req.path.slice(0, 200)}. See /v1/openapi.json.`;
  return c.json(errorBody(c, refusalOf("not_found.no_such_route", message)), 404);
});

app.onError((error, c) => {
  const refusal = refusalIn(error) ?? busyIn(error);
  if (refusal) {
    const status = STATUS_OF_CODE[refusal.code];
    if (status === 503) {
      setRetryAfter(c, refusal.code === "busy" ? BUSY_WAIT_MS : UNAVAILABLE_WAIT_MS);
    }
    return c.json(errorBody(c, refusal), status);
  }
  console.error(`Request ${c.get("requestId")} failed:`, error);
  const message = "Something went wrong on our side. The deployment's logs say what.";
  return c.json(errorBody(c, { code: "internal", message }), 500);
});
