import { literals } from "convex-helpers/validators";
import type { UserIdentity } from "convex/server";
import { v, type Infer } from "convex/values";
import type { Id } from "../_generated/dataModel";
import { internalQuery, type QueryCtx } from "../_generated/server";
import { find } from "../lib/db";
import { env } from "../lib/env";
import { refuse } from "../lib/errors";
import {
  findParty,
  findSlackUser,
  loadParty,
  requireNotErased,
  type Party,
} from "../parties/records";
import { ROLES } from "../parties/tables";
import { checkOrigin } from "./origin";
import { KEY_SCOPES } from "./tables";

/** Who is asking: a signed-in person, an API key, or a key acting for a person. */
export const callerValidator = v.object({
  /** For the audit log and timelines: the party's id, or else the key's name. */
  label: v.string(),
  partyId: v.optional(v.id("parties")),
  role: v.optional(literals(...ROLES)),
  /** The key that is calling, or that signed this person in. */
  keyId: v.optional(v.id("apiKeys")),
  /** Only of a key that is calling: a session has none of its key's powers. */
  keyScope: v.optional(literals(...KEY_SCOPES)),
  /** The scope of the key that signed this person in. */
  signedInBy: v.optional(literals(...KEY_SCOPES)),
  onlyOrder: v.optional(v.string()),
  sessionId: v.optional(v.id("sessions")),
  /** They pressed a button in Slack. */
  inSlack: v.optional(v.literal(true)),
  /** The second admin who has approved this request. */
  approverId: v.optional(v.id("parties")),
});

export type Caller = Infer<typeof callerValidator>;
export type Person = Caller & { partyId: Id<"parties"> };

const SIGNED_OUT: Caller = { label: "signed out" };

/** The claim in which Holdback's own tokens name their session. */
export const SESSION_CLAIM = "holdbackSession";

function personOf(party: Party, onlyOrder: string | undefined, withoutRole: boolean): Person {
  const role = onlyOrder !== undefined || withoutRole ? undefined : party.role;
  return { label: party.externalId, partyId: party._id, role, onlyOrder };
}

async function sessionCaller(ctx: QueryCtx, subject: string, id: string): Promise<Caller> {
  const session = await find(ctx, "sessions", id);
  if (!session) return SIGNED_OUT;
  const party = await loadParty(ctx, session.partyId);
  const origin = await checkOrigin(ctx, party, session.origin);
  if (!origin || party.externalId !== subject) return SIGNED_OUT;
  return {
    ...personOf(party, session.orderId, session.withoutRole),
    sessionId: session._id,
    keyId: origin.key?._id,
    signedInBy: origin.key?.scope,
  };
}

/** The marketplace's own issuer decides when its sign-ins end, so they have no session here. */
async function marketplaceCaller(ctx: QueryCtx, identity: UserIdentity): Promise<Caller> {
  const party = await findParty(ctx, identity.subject);
  const onlyOrder = typeof identity.onlyOrder === "string" ? identity.onlyOrder : undefined;
  if (!party || party.erasure) return SIGNED_OUT;
  return personOf(party, onlyOrder, Boolean(identity.withoutRole));
}

export async function signedInCaller(ctx: QueryCtx): Promise<Caller> {
  const identity = await ctx.auth.getUserIdentity();
  if (!identity) return SIGNED_OUT;
  const sessionId = identity[SESSION_CLAIM];
  if (typeof sessionId === "string") return sessionCaller(ctx, identity.subject, sessionId);
  return identity.issuer === env().CONVEX_SITE_URL ? SIGNED_OUT : marketplaceCaller(ctx, identity);
}

export async function slackCaller(ctx: QueryCtx, slackUserId: string): Promise<Person> {
  const party = await findSlackUser(ctx, slackUserId);
  if (!party?.role) {
    const message = `Your Slack user is not that of any staff or admin. An admin can add it to your party in Holdback: your id is ${slackUserId}.`;
    refuse("forbidden.unknown_actor", message);
  }
  return { ...personOf(party, undefined, false), inSlack: true };
}

export const signedIn = internalQuery({
  args: {},
  handler: (ctx): Promise<Caller> => signedInCaller(ctx),
});

/** A key acts with a person's role only if it has the admin scope. */
export async function actingFor(ctx: QueryCtx, key: Caller, actor?: string): Promise<Caller> {
  if (actor === undefined) return key;
  const party = await findParty(ctx, actor);
  if (!party)
    refuse("forbidden.unknown_actor", `The actor "${actor}" is not a known party.`, "actor");
  requireNotErased(party, "actor");
  const role = key.keyScope === "admin" ? party.role : undefined;
  return { ...key, label: party.externalId, partyId: party._id, role };
}

export const acting = internalQuery({
  args: { key: callerValidator, actor: v.optional(v.string()) },
  handler: (ctx, { key, actor }): Promise<Caller> => actingFor(ctx, key, actor),
});

/** A key, staff or an admin, as opposed to a signed-in customer or payee. */
export function isInsider({ keyScope, role }: Caller): boolean {
  return keyScope !== undefined || role !== undefined;
}

/** An admin, or an admin-scoped key in its own name. */
export function administers(caller: Caller): boolean {
  return caller.role === "admin" || (caller.keyScope === "admin" && !caller.partyId);
}

export function refuseOwnMoney(caller: Caller, partyIds: (Id<"parties"> | undefined)[]): void {
  if (caller.partyId && partyIds.includes(caller.partyId)) {
    refuse("own_money", "This is your own money, so another admin must decide about it.");
  }
}
