import { randomUUID } from "node:crypto";
import { unwrap } from "holdback/client";
import type { Endpoint } from "../../../convex/webhooks/tables.ts";
import type { Examination } from "../api.ts";
import { MARK, needed, NOTE, type Run } from "../run.ts";
import { NotYet, type Session } from "../session.ts";

// Holdback also finds payments by reading Stripe, so a paid order proves nothing about webhooks.
// These steps make Stripe send an event, and wait for the doctor to show a newer signature.

const NAMES = { platform: "Platform", connect: "Connect" };
/** An event can be lost or late, so another is caused this often. */
const RESEND_MS = 2000;

function whyNot({ findings }: Examination, endpoint: Endpoint, hasFailed: boolean): string {
  const name = `${NAMES[endpoint]} ${hasFailed ? "signatures" : "webhook"}`;
  const { detail, fix } = findings.find((finding) => finding.name === name) ?? {};
  const what = hasFailed ? "No signature verified." : "No event arrived.";
  return fix
    ? `${what} ${detail} ${fix}`
    : `${what} Look at the endpoint's deliveries in Stripe's Dashboard.`;
}

async function expectEvent(
  { holdback, until }: Session,
  run: Run,
  endpoint: Endpoint,
  causeEvent: () => Promise<unknown>,
): Promise<string> {
  // Times are compared only with each other, since the deployment's clock is not this machine's.
  const before = run.before.endpoints[endpoint];
  let causedAt = -Infinity;
  return until(async () => {
    if (performance.now() - causedAt >= RESEND_MS) {
      await causeEvent();
      causedAt = performance.now();
    }
    const doctor = await unwrap(holdback.GET("/v1/doctor"));
    const { url, verifiedAt, failedAt } = doctor.stripe?.[endpoint] ?? before;
    if (verifiedAt && verifiedAt !== before.verifiedAt)
      return `A signed event reached ${url} during this run, and verified.`;
    const hasFailed = failedAt !== null && failedAt >= (verifiedAt ?? "");
    return new NotYet(whyNot(doctor, endpoint, hasFailed));
  });
}

/** Causes `payment_intent.canceled`, which moves no money. */
export function platformWebhook(session: Session, run: Run): Promise<string> {
  const { paymentIntents } = session.stripe;
  const params = { amount: run.price, currency: run.currency, description: NOTE };
  return expectEvent(session, run, "platform", async () =>
    paymentIntents.cancel((await paymentIntents.create(params)).id),
  );
}

/** Causes `account.updated` as Stripe's own CLI does, by changing a connected account's metadata. */
export function connectWebhook(session: Session, run: Run): Promise<string> {
  return expectEvent(session, run, "connect", () =>
    session.stripe.accounts.update(needed(run.newAccount), {
      metadata: { [`${MARK}_change`]: randomUUID() },
    }),
  );
}
