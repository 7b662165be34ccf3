import type * as z from "zod";
import { env } from "../lib/env";
import * as reply from "../lib/replyFields";
import { HOUR_MS, iso, isoOrNull } from "../lib/time";
import { API_VERSION, isCurrentOrNewer, listWebhookEndpoints } from "../stripe/platform";
import { ADVISED_EVENTS, BANK_PAYOUT_EVENTS } from "../webhooks/eventTypes";
import type { Signatures } from "../webhooks/signatures";
import type { Endpoint } from "../webhooks/tables";
import { fail, pass, warn, type Verdict } from "./findings";

// The doctor's checks of Stripe's two webhook endpoints.

export const endpointView = reply.object("StripeEndpoint", "One of Stripe's webhook endpoints.", {
  url: reply.text("Where Stripe should send its events."),
  verifiedAt: reply
    .time("When a signature last verified under the present secret. Null if none has.")
    .nullable(),
  failedAt: reply
    .time(
      "When a fresh, well-formed signature last failed under it, to within a minute. Null if none has.",
    )
    .nullable(),
});

export function webhookSecrets(): Verdict {
  const secrets = [env().STRIPE_WEBHOOK_SECRET, env().STRIPE_CONNECT_WEBHOOK_SECRET];
  const fix = "Copy each endpoint's own signing secret from Stripe's Dashboard.";
  if (secrets.some((secret) => !secret.startsWith("whsec_")))
    return fail("One does not start with whsec_.", fix);
  return secrets[0] === secrets[1]
    ? fail("Both endpoints have the same secret.", fix)
    : pass("Each endpoint has its own.");
}

const OPTIONAL_EVENTS: readonly string[] = [...ADVISED_EVENTS, ...BANK_PAYOUT_EVENTS];

const ENDPOINTS = {
  platform: { path: "/stripe/webhook", variable: "STRIPE_WEBHOOK_SECRET" },
  connect: { path: "/stripe/connect-webhook", variable: "STRIPE_CONNECT_WEBHOOK_SECRET" },
};

export const urlOf = (endpoint: Endpoint): string =>
  env().CONVEX_SITE_URL + ENDPOINTS[endpoint].path;

export function viewEndpoint(endpoint: Endpoint, seen: Signatures): z.infer<typeof endpointView> {
  const { verifiedAt, failedAt } = seen;
  return { url: urlOf(endpoint), verifiedAt: isoOrNull(verifiedAt), failedAt: isoOrNull(failedAt) };
}

/** Anyone can send a bad signature, so one counts for an hour, and never fails a proven secret. */
export function signatures(endpoint: Endpoint, seen: Signatures): Verdict {
  const { latest, verifiedAt, failedAt } = seen;
  const { variable } = ENDPOINTS[endpoint];
  if (latest !== "failed" || failedAt === undefined) {
    return verifiedAt === undefined
      ? pass(`No event has tested ${variable} yet. In test mode, \`holdback smoke\` sends one.`)
      : pass(`A signature verified at ${iso(verifiedAt)}.`);
  }
  const isRecent = Date.now() - failedAt < HOUR_MS;
  const failed = `A signature failed at ${iso(failedAt)}`;
  const fix = `Set ${variable} to the signing secret of ${urlOf(endpoint)} in Stripe's Dashboard, or run \`npx holdback setup --replace ${variable}\`. If Stripe shows no failed delivery, someone else sent the request.`;
  if (verifiedAt === undefined)
    return (isRecent ? fail : warn)(`${failed}, and none has verified with this secret.`, fix);
  const both = `${failed}, and the last to verify was at ${iso(verifiedAt)}.`;
  return isRecent ? warn(`${both} The secret may have been rolled.`, fix) : pass(both);
}

export async function webhook(
  url: string,
  events: readonly string[],
  scope: string,
): Promise<Verdict> {
  const fix = `Run \`npx holdback setup\`. Or in Stripe's Dashboard, add ${url} for events on ${scope}, with API version ${API_VERSION} or newer, and: ${events.join(", ")}.`;
  const endpoint = (await listWebhookEndpoints()).find(
    (each) => each.url === url && each.status === "enabled",
  );
  if (!endpoint) return fail(`Stripe has no enabled endpoint at ${url}.`, fix);
  const { enabled_events: enabled, api_version: version } = endpoint;
  const missing = enabled.includes("*") ? [] : events.filter((type) => !enabled.includes(type));
  const unsent = `It is not sent ${missing.join(", ")}.`;
  if (missing.some((type) => !OPTIONAL_EVENTS.includes(type))) return fail(unsent, fix);
  if (!version || !isCurrentOrNewer(version))
    return fail(`Its API version is ${version ?? "the account's default"}.`, fix);
  if (missing.length > 0) return warn(unsent, fix);
  return pass(`${url} gets every event that it needs.`);
}
