import type { QueryCtx } from "../_generated/server";
import type { Caller, Person } from "../auth/caller";
import { keyAt, makerOfKey } from "../auth/keys";
import { refusalOf, refuse, refuseWith, type Refusal } from "../lib/errors";
import type { Amount } from "../lib/money";
import { loadParty } from "../parties/records";
import type { Settings } from "../settings/settings";
import { hasLapsed, type Approval } from "./records";

// Which requests need a second admin, and who that can be.

export function hasSecondApproval({ secondApprovalAbove = {} }: Settings): boolean {
  return Object.keys(secondApprovalAbove).length > 0;
}

/** A request with no amount could be used to avoid the limits, so any limit applies to it. */
export function needsApproval(settings: Settings, counted: Amount[] | undefined): boolean {
  if (!counted) return hasSecondApproval(settings);
  const limits = settings.secondApprovalAbove ?? {};
  return counted.some(({ amount, currency }) => amount > (limits[currency] ?? Infinity));
}

/** Why this caller cannot be the second admin, if they cannot. */
export async function whyNotApprover(
  ctx: QueryCtx,
  { requester, partyIds }: Approval,
  { partyId, role, keyId }: Caller,
): Promise<Refusal | null> {
  if (!partyId || role !== "admin")
    return refusalOf("forbidden.wrong_actor", "Only an admin can approve it.");
  if (partyId === requester.partyId)
    return refusalOf("own_request", "You asked for this, so another admin must approve it.");
  if (partyId === (await makerOfKey(ctx, requester))) {
    const message = "It came through a key that you made, so another admin must approve it.";
    return refusalOf("own_request", message);
  }
  if (partyIds.includes(partyId))
    return refusalOf("own_money", "This is your own money, so another admin must approve it.");
  // An admin key can sign in any admin, so its holder could approve their own request.
  const message = "An API key signed you in. To approve, sign in with a link sent to your email.";
  return keyId ? refusalOf("forbidden.email_sign_in_required", message) : null;
}

export async function requireApprover(
  ctx: QueryCtx,
  approval: Approval,
  admin: Person,
): Promise<void> {
  const refusal = await whyNotApprover(ctx, approval, admin);
  if (refusal) refuseWith(refusal);
  if (approval.status === "lapsed" || hasLapsed(approval)) {
    refuse("wrong_state.too_late", "This request has lapsed. It must be made again.");
  }
  if (approval.status !== "pending")
    refuse("wrong_state.already_decided", `This request is already ${approval.status}.`);
}

/** A request runs as whoever made it, so they must still be able to. */
export async function requireActiveRequester(
  ctx: QueryCtx,
  { requester }: Approval,
): Promise<void> {
  const { partyId, keyId } = requester;
  if (partyId && (await loadParty(ctx, partyId)).role !== "admin") {
    refuse("wrong_state.requester_removed", "Whoever asked for this is no longer an admin.");
  }
  if (keyId && (await keyAt(ctx, keyId)).revokedAt !== null) {
    refuse("wrong_state.requester_removed", "The key that this came through has been revoked.");
  }
}
