import { v } from "convex/values";
import { importJWK, SignJWT, type JWK } from "jose";
import * as z from "zod";
import { internal } from "../_generated/api";
import { internalMutation } from "../_generated/server";
import { find, load } from "../lib/db";
import { env } from "../lib/env";
import { refuse } from "../lib/errors";
import { HOUR_MS, iso, SECOND_MS } from "../lib/time";
import { linkIdOrRefuse, refuseLink, tokenField } from "./links";
import { partyView, viewParty } from "./lookup";
import { publicAction, publicQuery } from "./operation";

const TOKEN_MS = HOUR_MS;
/** How long after signing in a token can still be renewed. */
const SESSION_MS = 12 * HOUR_MS;

const grantSchema = z.object({
  subject: z.string(),
  onlyOrder: z.string().optional(),
  withoutRole: z.boolean(),
  signedInAt: z.number(),
});

type Grant = z.infer<typeof grantSchema>;

const session = z.object({ jwt: z.string() });

async function sign({ subject, ...claims }: Grant): Promise<z.infer<typeof session>> {
  const key = JSON.parse(atob(env().JWT_PRIVATE_KEY)) as JWK;
  const issuedAt = Math.floor(Date.now() / SECOND_MS);
  const jwt = await new SignJWT(claims)
    .setProtectedHeader({ alg: "ES256", typ: "JWT", kid: key.kid })
    .setIssuer(env().CONVEX_SITE_URL)
    .setAudience("holdback")
    .setSubject(subject)
    .setIssuedAt(issuedAt)
    .setExpirationTime(issuedAt + TOKEN_MS / SECOND_MS)
    .sign(await importJWK(key, "ES256"));
  return { jwt };
}

/** The page calls this on a tap, never on load: mail scanners open links. */
export const start = publicAction({
  who: "anyone",
  summary: "Trade a sign-in link's token for a JWT, once.",
  args: { token: tokenField },
  returns: session,
  handler: async (ctx, { token }): Promise<z.infer<typeof session>> => {
    const linkId = await linkIdOrRefuse(token);
    return sign(await ctx.runMutation(internal.access.sessions.spend, { linkId }));
  },
});

export const spend = internalMutation({
  args: { linkId: v.string() },
  handler: async (ctx, { linkId }): Promise<Grant> => {
    const link = (await find(ctx, "signInLinks", linkId)) ?? refuseLink();
    if (link.usedAt !== undefined) refuse("link_spent", "This sign-in link has been used.");
    if (link.expiresAt <= Date.now()) refuse("link_spent", "This sign-in link has expired.");
    await ctx.db.patch("signInLinks", link._id, { usedAt: Date.now() });
    const { externalId: subject } = await load(ctx, "parties", link.partyId);
    return {
      subject,
      onlyOrder: link.orderId,
      withoutRole: link.withoutRole,
      signedInAt: Date.now(),
    };
  },
});

export const renew = publicAction({
  who: "anyone",
  summary: "Trade a live JWT for a fresh one with the same grant.",
  args: {},
  returns: session,
  handler: async (ctx): Promise<z.infer<typeof session>> => {
    const grant = grantSchema.safeParse(await ctx.auth.getUserIdentity()).data;
    if (!grant || Date.now() - grant.signedInAt > SESSION_MS) {
      refuse("unauthenticated", "Sign in again.");
    }
    return sign(grant);
  },
});

export const me = publicQuery({
  who: "anyone",
  summary: "The signed-in party, with the role and reach of this sign-in.",
  args: {},
  returns: partyView.extend({ onlyOrder: z.string().nullable() }).nullable(),
  handler: async (ctx, _args, { partyId, role, onlyOrder = null }) => {
    if (!partyId) return null;
    return { ...viewParty({ ...(await load(ctx, "parties", partyId)), role }), onlyOrder };
  },
});

/** An action, because a query is cached and would not see time pass. */
export const serverTime = publicAction({
  who: "anyone",
  summary: "The server's clock, which pages count down from.",
  args: {},
  returns: z.object({ now: z.string() }),
  handler: async () => ({ now: iso(Date.now()) }),
});
