import { v } from "convex/values";
import { Resend } from "resend";
import { internal } from "../../_generated/api";
import { internalAction } from "../../_generated/server";
import { env } from "../../lib/env";
import { messageOf } from "../../lib/errors";
import { SECOND_MS } from "../../lib/time";
import { emailValidator } from "../tables";
import { contentOf, type Email } from "./emailContent";
import { withTimeout, type SendResult } from "./result";

function client(): Resend {
  return new Resend(env().RESEND_API_KEY, { baseUrl: env().RESEND_BASE_URL });
}

async function sendOnce(email: Email, key: string, signal: AbortSignal): Promise<SendResult> {
  const { error, headers } = await client().emails.send(
    { to: email.to, ...(await contentOf(email)) },
    { idempotencyKey: key, signal },
  );
  if (!error) return { outcome: "delivered" };
  const aboutThisEmail =
    error.name === "invalid_idempotent_request" ||
    ([400, 422].includes(error.statusCode ?? 0) && !/`from`|API key/i.test(error.message));
  return {
    outcome: aboutThisEmail ? "rejected" : "retry",
    error: error.message,
    retryAfterMs: (Number(headers?.["retry-after"]) || 0) * SECOND_MS,
  };
}

export const send = internalAction({
  args: { messageId: v.id("outbox"), message: emailValidator },
  handler: async (ctx, { messageId, message }): Promise<void> => {
    const result = await withTimeout((signal) => sendOnce(message, messageId, signal)).catch(
      (error: unknown) => ({
        outcome: "retry" as const,
        error: messageOf(error),
      }),
    );
    const results = [{ messageId, ...result }];
    await ctx.runMutation(internal.notify.delivery.lanes.report, { lane: "email", results });
  },
});

/** What is wrong with the key or the sender, if anything. */
export async function emailProblem(): Promise<{ message: string; isBusy: boolean } | null> {
  const { data, error } = await client().domains.list();
  // A key that may only send cannot list domains, and is the better key to use.
  if (error?.name === "restricted_api_key") return null;
  if (error) return { message: error.message, isBusy: error.statusCode === 429 };
  const domain = /@([^>\s]+)/.exec(env().EMAIL_FROM ?? "")?.[1];
  const verified = data.data.some(({ name, status }) => name === domain && status === "verified");
  const message = "The domain of EMAIL_FROM is not verified at Resend.";
  return verified ? null : { message, isBusy: false };
}
