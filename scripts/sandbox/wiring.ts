import { API_VERSION } from "../../convex/stripe/platform.ts";
import { CONNECT_EVENTS, PLATFORM_EVENTS } from "../../convex/webhooks/eventTypes.ts";
import type { Engine } from "./engine/engine.ts";
import type { EnvChanges } from "./env.ts";
import { generateSigningKeys, type SigningKeys } from "./signingKeys.ts";
import { EMAIL_DOMAIN, RESEND_KEY } from "./standins/resend.ts";
import { SLACK_CHANNEL, SLACK_SIGNING_SECRET, SLACK_TOKEN } from "./standins/slack.ts";
import type { StripeSimulator } from "./stripe/index.ts";

export const STRIPE_KEY = "sk_test_holdback_backend";
export const WEBHOOK_SECRET = "whsec_sandbox_platform";
export const CONNECT_WEBHOOK_SECRET = "whsec_sandbox_connect";

let signingKeys: Promise<SigningKeys> | undefined;

/** Every variable that convex/ reads, so that none leaks in from the shell. */
export async function backendEnv(
  urls: Record<"site" | "stripe" | "slack" | "resend", string>,
): Promise<EnvChanges> {
  return {
    APP_URL: urls.site,
    CONVEX_SITE_URL: urls.site,
    ...(await (signingKeys ??= generateSigningKeys())),
    STRIPE_API_BASE: urls.stripe,
    STRIPE_SECRET_KEY: STRIPE_KEY,
    STRIPE_PUBLISHABLE_KEY: "pk_test_holdback",
    STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    STRIPE_CONNECT_WEBHOOK_SECRET: CONNECT_WEBHOOK_SECRET,
    SLACK_API_URL: urls.slack,
    SLACK_BOT_TOKEN: SLACK_TOKEN,
    SLACK_CHANNEL_ID: SLACK_CHANNEL,
    SLACK_SIGNING_SECRET,
    RESEND_BASE_URL: urls.resend,
    RESEND_API_KEY: RESEND_KEY,
    EMAIL_FROM: `Holdback <payments@${EMAIL_DOMAIN}>`,
    EMAIL_ALERTS_TO: `alerts@${EMAIL_DOMAIN}`,
    HOLDBACK_PAUSED: undefined,
  };
}

/** Registers the two endpoints that an operator would. */
export function connectWebhooks(
  stripe: StripeSimulator,
  fetch: Engine["fetch"],
  siteUrl: string,
): void {
  const deliver = async (request: Request) => {
    const { method, headers } = request;
    const body = await request.text();
    return fetch(new URL(request.url).pathname, { method, headers, body });
  };
  stripe.addWebhookEndpoint({
    url: `${siteUrl}/stripe/webhook`,
    secret: WEBHOOK_SECRET,
    connect: false,
    events: PLATFORM_EVENTS,
    apiVersion: API_VERSION,
    deliver,
  });
  stripe.addWebhookEndpoint({
    url: `${siteUrl}/stripe/connect-webhook`,
    secret: CONNECT_WEBHOOK_SECRET,
    connect: true,
    events: CONNECT_EVENTS,
    apiVersion: API_VERSION,
    deliver,
  });
}
