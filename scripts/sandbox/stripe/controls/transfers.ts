import type { Reversal, Transfer } from "../core/objects.ts";
import type { World } from "../core/world.ts";
import { type NewReversal, reverseTransfer } from "../money/reversals.ts";
import { createTransfer, type NewTransfer } from "../money/transfers.ts";

export function transferControls(world: World) {
  return {
    /** A transfer made by someone else who uses the same Stripe account. */
    createTransfer: (
      params: Omit<NewTransfer, "currency"> & { currency?: string },
    ): Readonly<Transfer> => createTransfer(world, { currency: "usd", ...params }),

    /** Reverses as the Dashboard would: all that is left, unless an amount is given. */
    reverseTransfer: (transfer: string, params: NewReversal = {}): Readonly<Reversal> =>
      reverseTransfer(world, transfer, params),
  };
}
