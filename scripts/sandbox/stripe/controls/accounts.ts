import type Stripe from "stripe";
import type { Account } from "../core/objects.ts";
import type { Permission, SetupRefusal } from "../core/platform.ts";
import type { World } from "../core/world.ts";
import { cancelAccountPayout, payOutAccount } from "../money/accountPayouts.ts";
import { createPayee, disconnect, reject, setReady } from "../money/accounts.ts";

type NewAccount = {
  ready?: boolean;
  country?: string;
  agreement?: "full" | "recipient";
  dashboard?: "express" | "full" | "none";
};

export function accountControls(world: World) {
  return {
    /** By default: the platform's country, the full service agreement and the Express dashboard. */
    createAccount: ({
      ready = true,
      country,
      agreement,
      dashboard = "express",
    }: NewAccount = {}): Readonly<Account> =>
      createPayee(
        world,
        ready,
        {
          ...(country && { country }),
          ...(agreement && { tos_acceptance: { service_agreement: agreement } }),
        },
        { dashboard },
      ).account,

    /** Grants or removes the transfers capability, and sends `account.updated`. */
    setAccountReady: (account: string, ready: boolean): void => setReady(world, account, ready),

    /** Rejects an account for good, and sends `account.updated`. */
    rejectAccount: (account: string): void => reject(world, account),

    /** Takes an account off the platform, and sends `account.application.deauthorized`. */
    disconnectAccount: (account: string): void => disconnect(world, account),

    /** Empties a connected account's balance to its bank, pending funds included. */
    payOutAccount: (account: string, { bankFails = false } = {}): readonly Stripe.Payout[] =>
      payOutAccount(world, account, bankFails),

    /** Stops a connected account's payout in its first hour, while it is pending. */
    cancelAccountPayout: (payout: string): void => cancelAccountPayout(world, payout),

    /** Call it first: a real platform cannot change its country. */
    setPlatformCountry(country: string): void {
      world.platform.country = country;
    },

    /** Refuses every new account with this code, until it is called with `null`. */
    refuseNewAccounts(code: SetupRefusal | null): void {
      world.platform.setupRefusal = code;
    },

    /** From now on, `rk_test_` keys get a 403 for these and have every other permission. */
    denyPermissions(permissions: readonly Permission[]): void {
      world.platform.deniedPermissions = permissions;
    },
  };
}
