import { waitsView } from "../commands/secondApproval";
import { LIMITS } from "../lib/limits";
import { errorView } from "./document/errors";
import { addEventSchemas, WEBHOOKS } from "./document/events";
import { describeRoute, REPLY_HEADERS } from "./document/operation";
import { ERROR_EXAMPLE } from "./document/replyExamples";
import { asJson, convert, type NamedSchemas } from "./document/schemas";
import { TAGS } from "./document/tags";
import { idempotencyKeyField } from "./input";
import { allRoutes } from "./routes";

/** What every route shares. */
function sharedParts(named: NamedSchemas): object {
  return {
    securitySchemes: { apiKey: { type: "http", scheme: "bearer" } },
    parameters: {
      IdempotencyKey: {
        name: "Idempotency-Key",
        in: "header",
        required: false,
        description:
          "For 24 hours, the same key and body gets the first result, and another body a 409.",
        schema: convert(named, idempotencyKeyField, "input"),
      },
    },
    headers: {
      RequestId: {
        description: "Names this one request. The log line of a 500 has it too.",
        required: true,
        schema: { type: "string" },
      },
      RetryAfter: {
        description: "With a 429 or a 503: how many seconds to wait before trying again.",
        schema: { type: "integer" },
      },
    },
    responses: {
      Waits: {
        description: "Stored, until a second admin approves it.",
        headers: REPLY_HEADERS,
        content: asJson(convert(named, waitsView, "output")),
      },
      Refusal: {
        description: "Refused, and nothing was changed.",
        headers: { ...REPLY_HEADERS, "Retry-After": { $ref: "#/components/headers/RetryAfter" } },
        content: asJson(convert(named, errorView(), "output"), ERROR_EXAMPLE),
      },
    },
  };
}

/** Made from the schemas that validate requests, so it cannot drift from them. */
function buildDocument(): object {
  const named: NamedSchemas = {};
  const paths: Record<string, Record<string, object>> = {};
  for (const route of allRoutes()) {
    (paths[route.path] ??= {})[route.method.toLowerCase()] = describeRoute(named, route);
  }
  const shared = sharedParts(named);
  addEventSchemas(named);
  const schemas = Object.fromEntries(Object.entries(named).sort(([a], [b]) => (a < b ? -1 : 1)));
  const { bodyBytes, bodyDepth, requestsPerSecond, requestBurst } = LIMITS;
  return {
    openapi: "3.1.0",
    info: {
      title: "Holdback",
      version: "1",
      description: `Amounts are integers in Stripe's minor units. In a request, null is the same as leaving a field out, unless the field says otherwise. A body is at most ${bodyBytes} bytes and ${bodyDepth} levels deep. A key may send ${requestsPerSecond} requests a second, in bursts of ${requestBurst}.`,
    },
    servers: [],
    security: [{ apiKey: [] }],
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
    paths,
    webhooks: WEBHOOKS,
    components: { ...shared, schemas },
  };
}

let built: object | undefined;

/** It is built on first use and then kept, because converting every schema is slow. */
export function openApiDocument(serverUrl: string): object {
  return { ...(built ??= buildDocument()), servers: [{ url: serverUrl }] };
}
