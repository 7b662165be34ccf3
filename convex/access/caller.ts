import { literals } from "convex-helpers/validators";
import { v, type Infer } from "convex/values";
import type { Id } from "../_generated/dataModel";
import { internalQuery, type QueryCtx } from "../_generated/server";
import { refuse } from "../lib/errors";
import { findParty } from "./lookup";
import { KEY_SCOPES, ROLES } from "./tables";

/** Who is asking: a signed-in person, an API key, or a key acting for a person. */
export const callerValidator = v.object({
  /** For the audit log and timelines: the party's id, or else the key's name. */
  label: v.string(),
  partyId: v.optional(v.id("parties")),
  role: v.optional(literals(...ROLES)),
  keyScope: v.optional(literals(...KEY_SCOPES)),
  onlyOrder: v.optional(v.string()),
});

export type Caller = Infer<typeof callerValidator>;
export type Person = Caller & { partyId: Id<"parties"> };

export const SIGNED_OUT: Caller = { label: "signed out" };

export async function signedInCaller(ctx: QueryCtx): Promise<Caller> {
  const identity = await ctx.auth.getUserIdentity();
  const party = identity && (await findParty(ctx, identity.subject));
  if (!identity || !party) return SIGNED_OUT;
  const onlyOrder = typeof identity.onlyOrder === "string" ? identity.onlyOrder : undefined;
  const role = onlyOrder !== undefined || identity.withoutRole ? undefined : party.role;
  return { label: party.externalId, partyId: party._id, role, onlyOrder };
}

export const signedIn = internalQuery({
  args: {},
  handler: (ctx): Promise<Caller> => signedInCaller(ctx),
});

/** A key acts with a person's role only if it has the admin scope. */
export async function actingFor(ctx: QueryCtx, key: Caller, actor?: string): Promise<Caller> {
  if (actor === undefined) return key;
  const party = await findParty(ctx, actor);
  if (!party) refuse("forbidden", `The actor "${actor}" is not a known party.`, "actor");
  const role = key.keyScope === "admin" ? party.role : undefined;
  return { ...key, label: party.externalId, partyId: party._id, role };
}

export const acting = internalQuery({
  args: { key: callerValidator, actor: v.optional(v.string()) },
  handler: (ctx, { key, actor }): Promise<Caller> => actingFor(ctx, key, actor),
});

/** An admin, or an admin-scoped key in its own name. */
export function administers(caller: Caller): boolean {
  return caller.role === "admin" || (caller.keyScope === "admin" && !caller.partyId);
}

export function refuseOwnMoney(caller: Caller, partyIds: (Id<"parties"> | undefined)[]): void {
  if (caller.partyId && partyIds.includes(caller.partyId)) {
    refuse("own_money", "This is your own money, so another admin must decide about it.");
  }
}
