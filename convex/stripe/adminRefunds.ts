import { v, type Infer } from "convex/values";
import * as z from "zod";

// An admin's decision to refund travels in the refund's metadata. A restored backup that has
// forgotten the decision learns it again, so a repeat of the request refunds nothing more.

export const adminRefundValidator = v.object({
  requestId: v.string(),
  amount: v.number(),
  /** Its amount, and all refunds made before it. */
  upTo: v.number(),
  borneByPlatform: v.number(),
  /** It was for all that was left. */
  tookAll: v.optional(v.boolean()),
});

export type AdminRefund = Infer<typeof adminRefundValidator>;

const PREFIX = "holdback_grant_";
/** Stripe takes 50 keys. Older ones went with earlier refunds. */
const MOST_ADMIN_REFUNDS = 40;
/** Stripe's limit on a value. Only an id made of control characters, once escaped, can exceed it. */
const VALUE_CHARS = 500;

export function metadataOf(adminRefunds: AdminRefund[] = []): Record<string, string> {
  const entries = adminRefunds.map(
    ({ requestId, amount, upTo, borneByPlatform, tookAll }, index) => [
      PREFIX + String(index).padStart(2, "0"),
      JSON.stringify([requestId, amount, upTo, borneByPlatform, tookAll ?? false]),
    ],
  );
  return Object.fromEntries(
    entries.slice(-MOST_ADMIN_REFUNDS).filter(([, value]) => value!.length <= VALUE_CHARS),
  );
}

const fields = z.tuple([z.string(), z.int(), z.int(), z.int(), z.boolean()]);

/** Anyone with the Dashboard can edit metadata, and that must not make a payment unreadable. */
function parse(text: string): AdminRefund[] {
  try {
    const [requestId, amount, upTo, borneByPlatform, tookAll] = fields.parse(JSON.parse(text));
    return [{ requestId, amount, upTo, borneByPlatform, tookAll }];
  } catch {
    return [];
  }
}

/** Oldest first. */
export function adminRefundsIn(metadata: Record<string, string> = {}): AdminRefund[] {
  const keys = Object.keys(metadata).filter((key) => key.startsWith(PREFIX));
  return keys.sort().flatMap((key) => parse(metadata[key]!));
}
