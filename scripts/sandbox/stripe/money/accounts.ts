import { noSuch } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import type { Account, Payee } from "../core/objects.ts";
import { nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { readiness } from "../shapes/accounts.ts";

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
    country: "US",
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
  if (!payee) throw noSuch(param === "destination" ? "destination" : "account", id, param);
  return payee;
}

export function setReady(world: World, id: string, ready: boolean): void {
  const { account } = getPayee(world, id);
  Object.assign(account, readiness(ready));
  account.details_submitted ||= ready;
  emit(world, "account.updated", account, account.id);
}
