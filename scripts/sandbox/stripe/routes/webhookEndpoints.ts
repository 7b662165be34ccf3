import type Stripe from "stripe";
import { z } from "zod";
import { invalid, noSuch } from "../core/errors.ts";
import { mergeMetadata } from "../core/metadata.ts";
import { APPLICATION_ID } from "../core/platform.ts";
import type { Endpoint } from "../core/webhooks.ts";
import { page, pageParams } from "../http/paging.ts";
import { boolean, listOf, metadata, text, webUrl } from "../http/params.ts";
import { noParams, route, type Context, type Route } from "./route.ts";

const MOST_ENDPOINTS = 16;

const editable = z.strictObject({
  url: webUrl,
  enabled_events: listOf(text),
  description: z.string().max(5000).optional(),
  metadata: metadata.optional(),
});
// Neither of these can be changed later.
const createParams = editable.extend({ api_version: text.optional(), connect: boolean.optional() });
const updateParams = editable.partial().extend({ disabled: boolean.optional() });

const show = (endpoint: Endpoint): Stripe.WebhookEndpoint => ({
  id: endpoint.id,
  object: "webhook_endpoint",
  api_version: endpoint.apiVersion ?? null,
  application: endpoint.connect ? APPLICATION_ID : null,
  created: endpoint.created,
  description: endpoint.description || null,
  enabled_events: [...endpoint.events],
  livemode: false,
  metadata: { ...endpoint.metadata },
  status: endpoint.disabled ? "disabled" : "enabled",
  url: endpoint.url,
});

function endpointAt({ world, id }: Context): Endpoint {
  const endpoint = world.webhooks.endpoints.find((each) => each.id === id);
  if (!endpoint) throw noSuch("webhook endpoint", id);
  return endpoint;
}

export const webhookEndpointRoutes: Route[] = [
  route("POST /v1/webhook_endpoints", "other", createParams, ({ world }, params) => {
    if (world.webhooks.endpoints.length >= MOST_ENDPOINTS) {
      throw invalid(`You have reached the maximum of ${MOST_ENDPOINTS} test webhook endpoints.`);
    }
    const secret = world.newId("whsec");
    const endpoint = world.webhooks.createEndpoint({
      url: params.url,
      events: params.enabled_events,
      apiVersion: params.api_version,
      connect: params.connect ?? false,
      description: params.description,
      metadata: mergeMetadata({}, params.metadata),
      secret,
    });
    // No other reply shows the secret.
    return { ...show(endpoint), secret };
  }),

  route("GET /v1/webhook_endpoints", { data: "other" }, pageParams, ({ world, path }, params) => {
    const items = world.webhooks.endpoints.map(show);
    return page(path, params, {
      items,
      cursors: { find: (id) => items.find((item) => item.id === id) },
    });
  }),
  route("GET /v1/webhook_endpoints/:id", "other", noParams, (call) => show(endpointAt(call))),

  route("POST /v1/webhook_endpoints/:id", "other", updateParams, (call, params) => {
    const endpoint = endpointAt(call);
    endpoint.url = new URL(params.url ?? endpoint.url).href;
    endpoint.events = params.enabled_events ?? endpoint.events;
    endpoint.description = params.description ?? endpoint.description;
    endpoint.disabled = params.disabled ?? endpoint.disabled;
    endpoint.metadata = mergeMetadata(endpoint.metadata, params.metadata);
    return show(endpoint);
  }),

  {
    method: "DELETE",
    pattern: "/v1/webhook_endpoints/:id",
    returns: "other",
    bind: () => (call) => {
      call.world.webhooks.deleteEndpoint(endpointAt(call));
      return { id: call.id, object: "webhook_endpoint", deleted: true };
    },
  },
];
