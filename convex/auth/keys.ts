import { v, type Infer } from "convex/values";
import { base64url } from "jose";
import * as z from "zod";
import type { Doc, Id } from "../_generated/dataModel";
import { internalQuery, type MutationCtx, type QueryCtx } from "../_generated/server";
import { create, findOrRefuse, load, update } from "../lib/db";
import { refuse } from "../lib/errors";
import { newestFirst, pageArgs, pageOf } from "../lib/page";
import * as reply from "../lib/replyFields";
import { randomBytes, sha256 } from "../lib/secrets";
import { iso, isoOrNull } from "../lib/time";
import { loadParty } from "../parties/records";
import type { Caller } from "./caller";
import { usageOf, type Usage } from "./keyRate";
import { publicQuery } from "./operation";
import { KEY_SCOPES } from "./tables";

export const keyView = reply.object("ApiKey", "An API key, without its secret.", {
  id: reply.text("Holdback's id for the key."),
  name: reply.text("The name that it was given."),
  scope: z.enum(KEY_SCOPES).describe("What it may do."),
  lastFour: reply.text("The last four characters of its secret."),
  createdAt: reply.createdAt,
  revokedAt: reply.time("When it was revoked, or null if it still works.").nullable(),
});

type KeyView = z.infer<typeof keyView>;

function viewKey({ _id: id, name, scope, lastFour, ...key }: Doc<"apiKeys">): KeyView {
  const createdAt = iso(key._creationTime);
  return { id, name, scope, lastFour, createdAt, revokedAt: isoOrNull(key.revokedAt) };
}

export const hashedKeyValidator = v.object({ hash: v.string(), lastFour: v.string() });
type HashedKey = Infer<typeof hashedKeyValidator>;

/** Only the hash is stored. 256 random bits need no salt or slow hash. */
export async function makeKey(): Promise<HashedKey & { secret: string }> {
  const secret = `hb_${base64url.encode(randomBytes(32))}`;
  return { secret, hash: await sha256(secret), lastFour: secret.slice(-4) };
}

export async function storeKey(
  ctx: MutationCtx,
  key: HashedKey & Pick<KeyView, "name" | "scope">,
  maker?: Caller,
): Promise<KeyView> {
  const makerId = maker && (maker.partyId ?? (await makerOfKey(ctx, maker)));
  return viewKey(await create(ctx, "apiKeys", { ...key, makerId }));
}

/** Whoever made the caller's key has seen its secret. */
export async function makerOfKey(
  ctx: QueryCtx,
  { keyId }: Caller,
): Promise<Id<"parties"> | undefined> {
  return keyId && (await load(ctx, "apiKeys", keyId)).makerId;
}

export async function keyAt(ctx: QueryCtx, id: string): Promise<KeyView> {
  return viewKey(await findOrRefuse(ctx, "apiKeys", id));
}

export const keyNameView = reply.named(
  "ApiKeyName",
  "Enough to recognise an API key.",
  keyView.pick({ id: true, name: true, lastFour: true }),
);

export async function nameKey(
  ctx: QueryCtx,
  id: Id<"apiKeys">,
): Promise<z.infer<typeof keyNameView>> {
  const { name, lastFour } = await load(ctx, "apiKeys", id);
  return { id, name, lastFour };
}

/** For a message to staff: the person, the key, or both. */
export async function describeCaller(
  ctx: QueryCtx,
  { partyId, keyId, label }: Caller,
): Promise<string> {
  if (!partyId) return label;
  const { name } = await loadParty(ctx, partyId);
  return keyId ? `${name}, through key ${(await nameKey(ctx, keyId)).name}` : name;
}

export async function revokeKey(ctx: MutationCtx, id: string): Promise<KeyView> {
  const key = await findOrRefuse(ctx, "apiKeys", id);
  await update(ctx, "apiKeys", key, { revokedAt: key.revokedAt ?? Date.now() });
  return viewKey(key);
}

export const list = publicQuery({
  who: "auditor",
  summary: "List API keys, newest first.",
  args: pageArgs,
  returns: pageOf(keyView),
  handler: (ctx, page) =>
    newestFirst(
      page,
      (before) =>
        ctx.db.query("apiKeys").withIndex("by_creation_time", (q) => q.lt("_creationTime", before)),
      viewKey,
    ),
});

type KnownKey = { caller: Caller & { keyId: Id<"apiKeys"> }; usage: Usage };

export const check = internalQuery({
  args: { hash: v.string() },
  handler: async (ctx, { hash }): Promise<KnownKey> => {
    const key = await ctx.db
      .query("apiKeys")
      .withIndex("by_hash", (q) => q.eq("hash", hash))
      .unique();
    if (!key || key.revokedAt !== undefined) {
      refuse("unauthenticated.bad_key", "The API key is unknown or revoked.");
    }
    return {
      caller: { label: `key ${key.name}`, keyId: key._id, keyScope: key.scope },
      usage: await usageOf(ctx, key._id),
    };
  },
});
