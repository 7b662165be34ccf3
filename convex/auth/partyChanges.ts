import type { QueryCtx } from "../_generated/server";
import { refuse } from "../lib/errors";
import { allAdmins, findSlackUser, requireNotErased, type Party } from "../parties/records";
import { administers, refuseOwnMoney, type Caller } from "./caller";

// Who may change what about a party.

export type PartyChange = {
  id: string;
  name?: string;
  email?: string | null;
  stripeAccountId?: string;
  stripeCustomerId?: string | null;
  role?: Party["role"] | null;
  slackUserId?: string | null;
  metadata?: Party["metadata"] | null;
  note?: string;
};

export function changes(
  party: Party | null,
  request: PartyChange,
  field: "role" | "email" | "stripeAccountId" | "slackUserId",
): boolean {
  return request[field] !== undefined && (request[field] ?? undefined) !== party?.[field];
}

/** What in a request only an admin may do, if anything. */
function sensitiveChange(party: Party | null, request: PartyChange): string | null {
  if (changes(party, request, "role")) return "change a role";
  if (changes(party, request, "slackUserId")) return "change a Slack user";
  if (changes(party, request, "stripeAccountId")) {
    if (party?.stripeAccountId) return "replace a payee's account";
    if (party?.role) return "set the account of staff or an admin";
  }
  // Whoever reads that mailbox can sign in with the role.
  const isTheirEmail = party?.role && changes(party, request, "email");
  return isTheirEmail ? "change the email of staff or an admin" : null;
}

export async function requireAllowedChange(
  ctx: QueryCtx,
  party: Party | null,
  request: PartyChange,
  caller: Caller,
): Promise<void> {
  // A late win can make money due to an erased party, so their account can still be replaced.
  const { id: _id, stripeAccountId: _account, note: _note, ...personal } = request;
  if (party && Object.values(personal).some((value) => value !== undefined))
    requireNotErased(party);
  const sensitive = sensitiveChange(party, request);
  if (sensitive && !administers(caller)) {
    refuse("forbidden.key_scope", `Only an admin or a key with the admin scope can ${sensitive}.`);
  }
  if (party && changes(party, request, "stripeAccountId")) {
    refuseOwnMoney(caller, [party._id]);
    if (caller.partyId && party.stripeAccountId && !request.note) {
      refuse(
        "invalid_input.bad_value",
        "An admin replaces a payee's account with a note, by replace-account.",
      );
    }
  }
  const holder = request.slackUserId && (await findSlackUser(ctx, request.slackUserId));
  if (holder && holder._id !== party?._id) {
    refuse(
      "already_exists.value_taken",
      `slackUserId is already that of ${holder.name}.`,
      "slackUserId",
    );
  }
  if (party && changes(party, request, "role")) await requireOtherAdmin(ctx, party);
}

/** For a party who is about to lose their role. */
export async function requireOtherAdmin(ctx: QueryCtx, { role }: Party): Promise<void> {
  if (role === "admin" && (await allAdmins(ctx).take(2)).length < 2) {
    refuse(
      "wrong_state.still_needed",
      "This is the last admin. Make someone else an admin first.",
      "role",
    );
  }
}

/** A key's change is audited only if it needs an admin, or could redirect a payee's money. */
export function isWorthAuditing(
  party: Party | null,
  request: PartyChange,
  caller: Caller,
): boolean {
  if (caller.partyId || sensitiveChange(party, request)) return true;
  return (
    party !== null &&
    (changes(party, request, "email") || changes(party, request, "stripeAccountId"))
  );
}
