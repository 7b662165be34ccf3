import type Stripe from "stripe";
import * as z from "zod";
import type { ActionCtx } from "../_generated/server";
import { sha256 } from "../lib/secrets";
import type { AccountProblem } from "./accountProblems";
import { retryWhileBusy, read, valueOf, write, type Failure, type Reply } from "./core";
import { readPlatformCountry } from "./platform";
import { canPayCountry } from "./regions";
import { idOnly, link, maybe } from "./shapes";

const NOT_CONNECTED = ["account_invalid", "resource_missing"];

const account = z.object({
  object: z.literal("account"),
  country: maybe(z.string()),
  capabilities: maybe(z.object({ transfers: maybe(z.string()) })),
  requirements: maybe(z.object({ disabled_reason: maybe(z.string()) })),
  tos_acceptance: maybe(z.object({ service_agreement: maybe(z.string()) })),
});

/** Null if it is not connected. The v1 endpoint answers for accounts of either version. */
async function readAccount(accountId: string): Promise<z.output<typeof account> | null> {
  const reply = await read(account, (stripe) => stripe.accounts.retrieve(accountId));
  return !reply.ok && NOT_CONNECTED.includes(reply.failure.code) ? null : valueOf(reply);
}

export async function readAccountCountry(accountId: string): Promise<string | undefined> {
  return (await readAccount(accountId))?.country;
}

/** Undefined if it can receive transfers. */
export async function readAccountProblem(accountId: string): Promise<AccountProblem | undefined> {
  const found = await readAccount(accountId);
  if (!found) return "disconnected";
  const { country, capabilities, requirements, tos_acceptance: terms } = found;
  // The capability can be active in both of these cases.
  if (requirements?.disabled_reason?.startsWith("rejected.")) return "rejected";
  // The regions limit only the full service agreement, which Stripe may leave unnamed.
  if (country && terms?.service_agreement !== "recipient") {
    if (!canPayCountry(await readPlatformCountry(), country)) return "unsupported_country";
  }
  return capabilities?.transfers === "active" ? undefined : "incomplete";
}

/** Null if the platform has no such account. */
export async function canReceiveTransfers(accountId: string): Promise<boolean | null> {
  const problem = await readAccountProblem(accountId);
  return problem === "disconnected" ? null : problem === undefined;
}

const PROFILE =
  "Complete the platform profile in the Connect settings of Stripe's Dashboard, and accept that the platform is liable for its connected accounts' losses.";

/** By the start of the error's code, since Stripe joins several causes into one code. */
const SETUP_STEPS: Record<string, string> = {
  accounts_v2_access_blocked: "Turn on Accounts v2 in Stripe's Dashboard, or ask Stripe to.",
  non_connect_platform_accounts_v2_access_blocked: "Turn on Connect in Stripe's Dashboard.",
  platform_registration_required: "Turn on Connect in Stripe's Dashboard.",
  account_create_activation_required: "Activate the platform's account in Stripe's Dashboard.",
  connect_identity_not_verified: "Verify your identity in Stripe's Dashboard.",
  account_creation_identity_verification: "Verify your identity in Stripe's Dashboard.",
  connect_profile_not_submitted: PROFILE,
  account_creation_losses_collector_unavailable: PROFILE,
  account_creation_liability_unacknowledged: PROFILE,
  account_creation_requirement_collection: PROFILE,
};

/** What the platform must do before Stripe lets it create any account, if that is the cause. */
export function missingSetupStep({ code }: Failure): string | undefined {
  return Object.entries(SETUP_STEPS).find(([start]) => code.startsWith(start))?.[1];
}

type NewPayee = { rowId: string; id: string; name: string; email: string; country: string };

/** An account for receiving transfers, with Stripe's Express dashboard. */
export async function createRecipient(ctx: ActionCtx, payee: NewPayee): Promise<string> {
  const requested = { requested: true };
  const recipient = { capabilities: { stripe_balance: { stripe_transfers: requested } } };
  const reply = await createAccount(ctx, payee, { recipient });
  // Many platforms get transfers only with card payments, but some countries refuse those.
  const needsCards =
    !reply.ok && reply.failure.code.startsWith("capability_not_available_without_other_capability");
  if (!needsCards) return valueOf(reply).id;
  const merchant = { capabilities: { card_payments: requested } };
  return valueOf(await createAccount(ctx, payee, { recipient, merchant })).id;
}

async function createAccount(
  ctx: ActionCtx,
  payee: NewPayee,
  configuration: Stripe.V2.Core.AccountCreateParams["configuration"],
): Promise<Reply<{ id: string }>> {
  const body: Stripe.V2.Core.AccountCreateParams = {
    display_name: payee.name,
    contact_email: payee.email,
    dashboard: "express",
    identity: { country: payee.country.toLowerCase() },
    defaults: {
      responsibilities: { fees_collector: "application", losses_collector: "application" },
    },
    configuration,
    metadata: { holdback_party: payee.id },
  };
  // Stripe refuses a key that comes again with another body. In v2 it stores no refusal.
  const idempotencyKey = `account-${payee.rowId}-${await sha256(JSON.stringify(body))}`;
  const label = { operation: "v2.core.accounts.create", idempotencyKey };
  return retryWhileBusy(() =>
    write(ctx, label, idOnly, (stripe) => stripe.v2.core.accounts.create(body, { idempotencyKey })),
  );
}

export async function createOnboardingLink(
  ctx: ActionCtx,
  accountId: string,
  urls: { return_url: string; refresh_url: string },
): Promise<string> {
  const reply = await retryWhileBusy(() =>
    write(ctx, { operation: "v2.core.accountLinks.create" }, link, (stripe) =>
      stripe.v2.core.accountLinks.create({
        account: accountId,
        use_case: { type: "account_onboarding", account_onboarding: urls },
      }),
    ),
  );
  return valueOf(reply).url;
}
