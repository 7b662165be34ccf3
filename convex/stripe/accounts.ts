import * as z from "zod";
import type { ActionCtx } from "../_generated/server";
import { isRejection, patiently, read, valueOf, write } from "./core";
import { maybe } from "./shapes";

const account = z.object({
  object: z.literal("account"),
  capabilities: maybe(z.object({ transfers: maybe(z.string()) })),
});

/**
 * Whether a connected account can receive transfers, or null if the platform has no such account.
 * The v1 endpoint answers for accounts of either version.
 */
export async function canReceiveTransfers(accountId: string): Promise<boolean | null> {
  const reply = await read(account, (stripe) => stripe.accounts.retrieve(accountId));
  const gone = ["account_invalid", "resource_missing"];
  if (!reply.ok && isRejection(reply.failure) && gone.includes(reply.failure.code)) return null;
  return valueOf(reply).capabilities?.transfers === "active";
}

/** An account that only receives transfers, with Stripe's Express dashboard. */
export async function createRecipient(
  ctx: ActionCtx,
  payee: { id: string; name: string; email?: string; country: string },
): Promise<string> {
  const operation = "v2.core.accounts.create";
  const reply = await patiently(() =>
    write(ctx, { operation }, z.object({ id: z.string() }), (stripe) =>
      stripe.v2.core.accounts.create({
        display_name: payee.name,
        contact_email: payee.email,
        dashboard: "express",
        identity: { country: payee.country },
        defaults: {
          responsibilities: { fees_collector: "application", losses_collector: "application" },
        },
        configuration: {
          recipient: {
            capabilities: { stripe_balance: { stripe_transfers: { requested: true } } },
          },
        },
        metadata: { holdback_party: payee.id },
      }),
    ),
  );
  return valueOf(reply).id;
}

export async function createOnboardingLink(
  ctx: ActionCtx,
  accountId: string,
  urls: { return_url: string; refresh_url: string },
): Promise<string> {
  const link = z.object({ id: maybe(z.string()), url: z.string() });
  const reply = await patiently(() =>
    write(ctx, { operation: "v2.core.accountLinks.create" }, link, (stripe) =>
      stripe.v2.core.accountLinks.create({
        account: accountId,
        use_case: { type: "account_onboarding", account_onboarding: urls },
      }),
    ),
  );
  return valueOf(reply).url;
}
