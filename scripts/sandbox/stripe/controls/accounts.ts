import type { Account } from "../core/objects.ts";
import type { World } from "../core/world.ts";
import { createPayee, getPayee, setReady } from "../money/accounts.ts";
import { emptyPayeeBalance } from "../money/payeeBalance.ts";

export function accountControls(world: World) {
  return {
    createAccount: ({ ready = true }: { ready?: boolean } = {}): Readonly<Account> =>
      createPayee(world, ready).account,

    /** Grants or removes the transfers capability, and sends `account.updated`. */
    setAccountReady: (account: string, ready: boolean): void => setReady(world, account, ready),

    /** Empties a connected account's balance to its bank, pending funds included. */
    payOutAccount: (account: string): void => emptyPayeeBalance(getPayee(world, account)),
  };
}
