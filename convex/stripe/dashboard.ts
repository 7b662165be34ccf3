import type { ActionCtx } from "../_generated/server";
import { refuse } from "../lib/errors";
import { isRejection, retryWhileBusy, StripeFailure, valueOf, write } from "./core";
import { link } from "./shapes";

/** A link into the account's Express dashboard. */
export async function createLoginLink(ctx: ActionCtx, accountId: string): Promise<string> {
  const reply = await retryWhileBusy(() =>
    write(ctx, { operation: "accounts.createLoginLink" }, link, (stripe) =>
      stripe.accounts.createLoginLink(accountId),
    ),
  );
  if (reply.ok || !isRejection(reply.failure)) return valueOf(reply).url;

  const { code, message } = reply.failure;
  if (code === "account_invalid")
    refuse(
      "payee_not_ready.account_unusable",
      "This Stripe account is no longer connected to the marketplace.",
    );
  // Stripe gives these two refusals no code.
  if (/not completed onboarding/i.test(message))
    refuse(
      "payee_not_ready.setup_incomplete",
      "This Stripe account has no dashboard until its setup is finished.",
    );
  if (/express (dashboard|account)/i.test(message)) {
    refuse(
      "wrong_state.not_applicable",
      "This Stripe account has no Express dashboard. If it has its own Stripe login, sign in at dashboard.stripe.com. Otherwise the marketplace's staff can change its bank details.",
    );
  }
  throw new StripeFailure(reply.failure);
}
