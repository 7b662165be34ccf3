import type { Id } from "../_generated/dataModel";
import type { QueryCtx } from "../_generated/server";
import { refuse } from "../lib/errors";
import { administers, type Caller, type Person } from "./caller";
import { findParty, partyAt, type Party } from "../parties/records";

type AudienceSpec = {
  /** Completes "This is only for …". */
  description: string;
  admits: (caller: Caller) => boolean;
  /** The caller is always a person, so a key must name an `actor`. */
  person?: true;
  /** What a link about one order can reach: anything, or the order named by `id`. */
  orderLinks?: "any" | "own";
};

const isKey = (caller: Caller): boolean => caller.keyScope !== undefined && !caller.partyId;
const isPerson = (caller: Caller): boolean => caller.partyId !== undefined;

const audiences = {
  anyone: { description: "anyone", admits: () => true, orderLinks: "any" },
  /** The handler checks that the caller has to do with the order. */
  orderReader: {
    description: "the order's customer and provider, staff, and any key",
    admits: (caller) => isPerson(caller) || isKey(caller),
    orderLinks: "own",
  },
  orderActor: {
    description: "the order's customer and provider, and admins",
    admits: isPerson,
    person: true,
    orderLinks: "own",
  },
  /** The handler checks that it is their own money. */
  person: { description: "a party, in person or through a key", admits: isPerson, person: true },
  /** The handler checks that a party asks only about themselves. */
  self: {
    description: "the party concerned, staff, and any key",
    admits: (caller) => isPerson(caller) || isKey(caller),
  },
  reader: {
    description: "staff, admins, and any key",
    admits: (caller) => caller.role !== undefined || isKey(caller),
  },
  marketplace: {
    description: "admins, and any key",
    admits: (caller) => caller.role === "admin" || isKey(caller),
  },
  auditor: {
    description: "staff, admins, and keys with the admin scope",
    admits: (caller) => caller.role !== undefined || administers(caller),
  },
  owner: { description: "admins, and keys with the admin scope", admits: administers },
  staff: {
    description: "staff and admins, in person or through a key with the admin scope",
    admits: (caller) => caller.role !== undefined,
    person: true,
  },
  admin: {
    description: "admins, in person or through a key with the admin scope",
    admits: (caller) => caller.role === "admin",
    person: true,
  },
} satisfies Record<string, AudienceSpec>;

export type Audience = keyof typeof audiences;

export const AUDIENCES: Record<Audience, AudienceSpec> = audiences;

export type CallerIn<Who extends Audience> = (typeof audiences)[Who] extends { person: true }
  ? Person
  : Caller;

/** Whether the admin scope would admit this key. An actor has their role only under an admin key. */
function needsAdminScope(who: Audience, caller: Caller): boolean {
  if (caller.keyScope === undefined || caller.keyScope === "admin") return false;
  return AUDIENCES[who].admits({ ...caller, keyScope: "admin", role: caller.partyId && "admin" });
}

export function requireAudience<Who extends Audience>(
  who: Who,
  caller: Caller,
  id: unknown,
): asserts caller is CallerIn<Who> {
  const { admits, description, orderLinks } = AUDIENCES[who];
  if (!admits(caller)) {
    if (!isPerson(caller) && !isKey(caller))
      refuse("unauthenticated.no_credentials", "Sign in to do this.");
    const message = `This is only for ${description}.`;
    refuse(needsAdminScope(who, caller) ? "forbidden.key_scope" : "forbidden.wrong_actor", message);
  }
  if (caller.onlyOrder === undefined || orderLinks === "any") return;
  if (orderLinks !== "own" || id !== caller.onlyOrder) {
    refuse(
      "forbidden.one_order_link",
      "Your link opens one order only. Sign in to see anything else.",
    );
  }
}

/** For the `self` audience. Staff read anything, and change nothing of anyone else's. */
export function requireSelf(
  caller: Caller,
  partyId: string | undefined,
  to: "read" | "change",
): void {
  const privileged = isKey(caller) || caller.role === "admin" || (to === "read" && caller.role);
  if (!privileged && (partyId === undefined || caller.partyId !== partyId)) {
    refuse("forbidden.wrong_actor", "This belongs to another party.");
  }
}

/** A party that the caller may read. To anyone else, an unknown id is refused the same way. */
export async function readableParty(ctx: QueryCtx, caller: Caller, id: string): Promise<Party> {
  const party = await findParty(ctx, id);
  requireSelf(caller, party?._id, "read");
  return party ?? partyAt(ctx, id);
}

/** For a list: the party that it is narrowed to. Only staff and keys may leave that out. */
export async function selfOrAll(
  ctx: QueryCtx,
  caller: Caller,
  id: string | undefined,
): Promise<Id<"parties"> | undefined> {
  if (id !== undefined) return (await readableParty(ctx, caller, id))._id;
  requireSelf(caller, undefined, "read");
  return undefined;
}
