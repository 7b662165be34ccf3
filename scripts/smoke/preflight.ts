import { randomBytes } from "node:crypto";
import { unwrap } from "holdback/client";
import { allOf, openIncidents, type Examination, type Incident, type Settings } from "./api.ts";
import type { Config } from "./config.ts";
import type { Run } from "./run.ts";
import type { Session } from "./session.ts";

// Only reads. What it throws stops the run before anything is written.

const PRICE = 5000;
/** In these, that price is near or under the least that Stripe charges. */
const SMALL_UNITS = "ars cop huf idr isk ngn pkr ugx vnd".split(" ");
const PRICE_IN_SMALL_UNITS = 2_000_000;

export const OTHER_ACCOUNT =
  "STRIPE_SECRET_KEY belongs to another Stripe account or sandbox than the deployment's key.";

function findingOf({ findings }: Examination, name: string) {
  return findings.find((finding) => finding.name === name);
}

function requireMoneyMoves(doctor: Examination, settings: Settings, incidents: Incident[]): void {
  const stops = ["Settings", "Migrations"].flatMap((name) => {
    const finding = findingOf(doctor, name);
    return finding && finding.status !== "pass" ? [finding.detail] : [];
  });
  if (settings.paused) stops.push("An admin has paused all money.");
  if (incidents.some(({ kind }) => kind === "forgotten_transfer"))
    stops.push("A forgotten transfer stops all money.");
  if (stops.length > 0) throw new Error(`No story could finish. ${stops.join(" ")}`);
}

/** Onboarding checks this again, for a deployment that has no endpoint to compare. */
async function requireSameAccount({ stripe }: Session, doctor: Examination): Promise<void> {
  if (findingOf(doctor, "Platform webhook")?.status === "fail") return;
  for await (const { url } of stripe.webhookEndpoints.list({ limit: 100 })) {
    if (url === doctor.stripe?.platform.url) return;
  }
  throw new Error(`${OTHER_ACCOUNT} It does not show the deployment's webhook endpoint.`);
}

export async function preflight(session: Session, config: Config): Promise<Run> {
  const { holdback, stripe } = session;
  const doctor = await unwrap(holdback.GET("/v1/doctor"));
  const { findings, stripe: endpoints } = doctor;
  if (endpoints === undefined)
    throw new Error("The deployment is older than this command, or is not Holdback.");
  if (endpoints === null)
    throw new Error(`A setting is wrong. ${findings.map(({ detail }) => detail).join(" ")}`);

  const settings = await unwrap(holdback.GET("/v1/settings"));
  if (settings.liveMode !== false)
    throw new Error("The deployment is live. The smoke test runs only in test mode.");
  if (endpoints.hasApiBase && !config.stripeBase) {
    throw new Error(
      "The deployment does not call Stripe itself. Set STRIPE_API_BASE to the address that it uses.",
    );
  }
  const incidents = await openIncidents(holdback);
  requireMoneyMoves(doctor, settings, incidents);

  const { country = "" } = await stripe.accounts.retrieveCurrent();
  await requireSameAccount(session, doctor);

  const currency = settings.currencies[0]!;
  return {
    config,
    id: `smoke-${randomBytes(4).toString("hex")}`,
    currency,
    price: SMALL_UNITS.includes(currency) ? PRICE_IN_SMALL_UNITS : PRICE,
    country,
    settings,
    findings,
    before: { endpoints, incidentIds: incidents.map(({ id }) => id) },
    admins: await allOf(holdback.list("/v1/parties", { params: { query: { role: "admin" } } })),
    orderIds: [],
  };
}
