import { v, type Infer } from "convex/values";
import { SECOND_MS } from "../lib/time";

export const DELIVERY_TIMEOUT_MS = 10 * SECOND_MS;

/** What an action reports of one message. */
export const resultValidator = v.object({
  messageId: v.id("outbox"),
  /** `rejected` is about this one message, which no retry could deliver. */
  outcome: v.union(v.literal("delivered"), v.literal("rejected"), v.literal("retry")),
  error: v.optional(v.string()),
  retryAfterMs: v.optional(v.number()),
  slackTs: v.optional(v.string()),
});

export type DeliveryResult = Infer<typeof resultValidator>;
