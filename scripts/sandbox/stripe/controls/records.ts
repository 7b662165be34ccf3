import type { Funds } from "../core/objects.ts";
import type { World } from "../core/world.ts";
import { getPayee } from "../money/accounts.ts";
import { payeeFunds } from "../money/payeeBalance.ts";

type Kind = keyof World["objects"];
type ObjectOf<K extends Kind> = Readonly<World["objects"][K]["all"][number]>;
type Lists = { readonly [K in Kind]: readonly ObjectOf<K>[] };

/** Live views of what Stripe holds, each list oldest first. */
export interface Records extends Lists {
  get<K extends Kind>(kind: K, id: string): ObjectOf<K>;
  balance(currency?: string): Funds;
  accountBalance(account: string, currency?: string): Funds;
}

const NOTHING: Funds = { available: 0, pending: 0 };

export function readRecords(world: World): Records {
  const lists = Object.fromEntries(
    Object.entries(world.objects).map(([kind, { all }]) => [kind, all]),
  );
  return {
    ...(lists as unknown as Lists),
    get: <K extends Kind>(kind: K, id: string) => world.objects[kind].get(id) as ObjectOf<K>,
    balance: (currency = "usd") => ({ ...NOTHING, ...world.funds.get(currency) }),
    accountBalance: (account, currency = "usd") => ({
      ...NOTHING,
      ...payeeFunds(getPayee(world, account)).get(currency),
    }),
  };
}
