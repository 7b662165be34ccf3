import { literals } from "convex-helpers/validators";
import { defineTable } from "convex/server";
import { v } from "convex/values";

export const ROLES = ["admin", "staff"] as const;
export const KEY_SCOPES = ["standard", "admin"] as const;

export const signInLinkFields = {
  partyId: v.id("parties"),
  /** Grants this order and nothing else. */
  orderId: v.optional(v.string()),
  /** Made by a standard key, so it never carries a role, even one granted later. */
  withoutRole: v.boolean(),
};

export const accessTables = {
  parties: defineTable({
    externalId: v.string(),
    name: v.string(),
    email: v.optional(v.string()),
    /** The email in lower case, for signing in. */
    emailKey: v.optional(v.string()),
    role: v.optional(literals(...ROLES)),
    stripeAccountId: v.optional(v.string()),
    /** What Stripe last said of the account's transfers capability. */
    canReceive: v.boolean(),
    /** Money waits for this account, so it is read this often in case a webhook is lost. */
    watched: v.optional(literals("daily", "hourly")),
    accountNoticeAt: v.optional(v.number()),
    paused: v.boolean(),
  })
    .index("by_external_id", ["externalId"])
    .index("by_email", ["emailKey"])
    .index("by_role", ["role"])
    .index("by_account", ["stripeAccountId"])
    .index("by_watched", ["watched", "stripeAccountId"]),

  apiKeys: defineTable({
    name: v.string(),
    hash: v.string(),
    lastFour: v.string(),
    scope: literals(...KEY_SCOPES),
    revokedAt: v.optional(v.number()),
  }).index("by_hash", ["hash"]),

  signInLinks: defineTable({
    ...signInLinkFields,
    expiresAt: v.number(),
    usedAt: v.optional(v.number()),
  }),

  /** Appended by each operation that needs an admin. */
  audit: defineTable({
    actor: v.string(),
    action: v.string(),
    target: v.optional(v.string()),
    note: v.optional(v.string()),
    /** The rest of the request, as JSON. */
    details: v.string(),
  }),
};
