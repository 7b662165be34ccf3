import { literals } from "convex-helpers/validators";
import { defineTable } from "convex/server";
import { v, type Infer } from "convex/values";

export const KEY_SCOPES = ["standard", "admin", "read"] as const;

/** What a sign-in came from: the party's address at the time, or the key that asked for a link. */
const originValidator = v.union(
  v.object({ emailVersion: v.number() }),
  v.object({ keyId: v.id("apiKeys") }),
);

export type SignInOrigin = Infer<typeof originValidator>;

/** What a link grants, and then its session. */
const accessFields = {
  partyId: v.id("parties"),
  /** Grants this order and nothing else. */
  orderId: v.optional(v.string()),
  /** Made by a standard key, so it never carries a role, even one granted later. */
  withoutRole: v.boolean(),
};

export const authTables = {
  apiKeys: defineTable({
    name: v.string(),
    hash: v.string(),
    lastFour: v.string(),
    scope: literals(...KEY_SCOPES),
    /** The admin who made it, or who made the key that did. */
    makerId: v.optional(v.id("parties")),
    revokedAt: v.optional(v.number()),
  }).index("by_hash", ["hash"]),

  /** Requests that have yet to be taken from their key's allowance. */
  keyRequests: defineTable({
    keyId: v.id("apiKeys"),
    at: v.number(),
    /** Its place among them. Requests that race share one. */
    place: v.optional(v.number()),
  }).index("by_key", ["keyId", "at"]),

  /** A token bucket: the key could send `value` more requests at the time `ts`. */
  keyAllowances: defineTable({ keyId: v.id("apiKeys"), value: v.number(), ts: v.number() }).index(
    "by_key",
    ["keyId"],
  ),

  signInLinks: defineTable({
    ...accessFields,
    /** A link from 0.1.0 may have none, and is then refused. */
    origin: v.optional(originValidator),
    /** The page that it opens. */
    next: v.optional(v.string()),
    expiresAt: v.number(),
    usedAt: v.optional(v.number()),
  }),

  /** One row for each sign-in, deleted on signing out. A JWT names its row. */
  sessions: defineTable({
    ...accessFields,
    origin: originValidator,
    /** Chosen by the browser, and the same in all its windows. */
    browserId: v.optional(v.string()),
    /** The link that began it. */
    linkId: v.optional(v.id("signInLinks")),
  }).index("by_browser", ["partyId", "browserId"]),
};
