import { isDeepStrictEqual } from "node:util";
import { invalid, noSuch } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import { mergeMetadata } from "../core/metadata.ts";
import type { Account, Payee } from "../core/objects.ts";
import { APPLICATION_ID } from "../core/platform.ts";
import { nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { isRejected, readiness } from "../shapes/accounts.ts";

export function createPayee(
  world: World,
  ready: boolean,
  fields: Partial<Account> = {},
  profile: Payee["profile"] = {},
): Payee {
  const account = world.objects.accounts.add({
    id: world.newId("acct"),
    object: "account",
    charges_enabled: false,
    country: world.platform.country,
    created: nowSeconds(),
    default_currency: "usd",
    details_submitted: ready,
    email: null,
    metadata: {},
    type: "none",
    ...readiness(ready),
    ...fields,
  });
  const payee: Payee = {
    account,
    profile,
    available: new Map(),
    pending: new Map(),
    reserves: new Map(),
  };
  world.payees.set(account.id, payee);
  return payee;
}

export function getPayee(world: World, id: string, param?: string): Payee {
  const payee = world.payees.get(id);
  // A parameter names an account to act on, which the platform can no longer do.
  if (!payee || (param && payee.disconnected))
    throw noSuch(param === "destination" ? "destination" : "account", id, param);
  return payee;
}

export function isConnected(world: World, id: string): boolean {
  const payee = world.payees.get(id);
  return payee !== undefined && !payee.disconnected;
}

export function setReady(world: World, id: string, ready: boolean): void {
  const { account } = getPayee(world, id);
  if (isRejected(account)) throw invalid(`The account ${id} has been rejected.`);
  const { capabilities, ...rest } = readiness(ready);
  const cards = account.capabilities?.card_payments && { card_payments: capabilities.transfers };
  Object.assign(account, rest, { capabilities: { ...capabilities, ...cards } });
  account.details_submitted ||= ready;
  emit(world, "account.updated", account, account.id);
}

/** Stripe sends `account.updated` for a change to any property. */
export function updateMetadata(world: World, id: string, changes: Record<string, string>): void {
  const { account } = getPayee(world, id);
  const metadata = mergeMetadata(account.metadata, changes);
  if (isDeepStrictEqual(metadata, { ...account.metadata })) return;
  account.metadata = metadata;
  emit(world, "account.updated", account, account.id);
}

export function reject(world: World, id: string): void {
  const { account } = getPayee(world, id);
  const { capabilities, requirements } = readiness(false);
  if (!world.behaviours.rejectionKeepsCapability) account.capabilities = capabilities;
  account.payouts_enabled = false;
  account.requirements = { ...requirements, disabled_reason: "rejected.fraud" };
  emit(world, "account.updated", account, account.id);
}

export function disconnect(world: World, id: string): void {
  getPayee(world, id).disconnected = true;
  const application = { id: APPLICATION_ID, object: "application", name: null };
  emit(world, "account.application.deauthorized", application, id);
}
