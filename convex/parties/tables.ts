import { literals } from "convex-helpers/validators";
import { defineTable } from "convex/server";
import { v } from "convex/values";
import { metadataValidator } from "../lib/metadata";
import { searchTextValidator } from "../lib/searchText";
import { ACCOUNT_PROBLEMS } from "../stripe/accountProblems";

export const ROLES = ["admin", "staff"] as const;

export const ERASURE_STATUSES = ["running", "done"] as const;

export const partyTables = {
  parties: defineTable({
    externalId: v.string(),
    name: v.string(),
    email: v.optional(v.string()),
    /** The email in lower case, for signing in. */
    emailKey: v.optional(v.string()),
    /** How often the email has changed, so that changing it back revives no link. */
    emailVersion: v.optional(v.number()),
    role: v.optional(literals(...ROLES)),
    /** Who they are when they press a button in Slack. */
    slackUserId: v.optional(v.string()),
    /** Put on the payments that Holdback makes for them, so that their saved cards work. */
    stripeCustomerId: v.optional(v.string()),
    stripeAccountId: v.optional(v.string()),
    /** What Stripe last said of the account's transfers capability. */
    canReceive: v.boolean(),
    /** Why it cannot. Absent until Stripe has been asked. */
    accountProblem: v.optional(literals(...ACCOUNT_PROBLEMS)),
    /** Money waits for this account, so it is read this often in case a webhook is lost. */
    watched: v.optional(literals("daily", "hourly")),
    accountNoticeAt: v.optional(v.number()),
    paused: v.boolean(),
    metadata: metadataValidator,
    /** Their latest earlier names and addresses, which an erasure must find too. */
    formerly: v.optional(v.array(v.string())),
    /** From the moment that it is `running`, this row holds nothing personal. */
    erasure: v.optional(literals(...ERASURE_STATUSES)),
    searchText: searchTextValidator,
  })
    .index("by_external_id", ["externalId"])
    .index("by_email", ["emailKey"])
    .index("by_role", ["role"])
    .index("by_slack_user", ["slackUserId"])
    .index("by_account", ["stripeAccountId"])
    .index("by_watched", ["watched", "stripeAccountId"])
    .index("by_customer", ["stripeCustomerId"])
    .searchIndex("by_text", { searchField: "searchText" }),
};
