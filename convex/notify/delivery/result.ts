import { literals } from "convex-helpers/validators";
import { v, type Infer } from "convex/values";
import { SECOND_MS } from "../../lib/time";

export const DELIVERY_TIMEOUT_MS = 10 * SECOND_MS;

/** Convex's default runtime cannot be counted on to have `AbortSignal.timeout`. */
export async function withTimeout<Result>(
  call: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const timer = setTimeout(
    () => controller.abort(new Error("No answer before the timeout.")),
    DELIVERY_TIMEOUT_MS,
  );
  try {
    return await call(controller.signal);
  } finally {
    clearTimeout(timer);
  }
}

/** What an action reports of one message. */
export const resultValidator = v.object({
  messageId: v.id("outbox"),
  /** `rejected` is about this one message, which no retry could deliver. */
  outcome: literals("delivered", "rejected", "retry"),
  error: v.optional(v.string()),
  retryAfterMs: v.optional(v.number()),
  slackTs: v.optional(v.string()),
});

export type DeliveryResult = Infer<typeof resultValidator>;
export type SendResult = Omit<DeliveryResult, "messageId">;
