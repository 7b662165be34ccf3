import type { WorldOptions } from "../sandbox/world.ts";
import { commissionSteps } from "./commissionSteps.ts";
import { orderSteps } from "./orderSteps.ts";
import { partySteps } from "./partySteps.ts";
import { testWorld } from "./testWorld.ts";

export type Marketplace = Awaited<ReturnType<typeof marketplace>>;

/**
 * A test world with the parties "customer", "provider" (ready to be paid), "admin" and "admin2",
 * and a 10% provider fee. The standard order charges 20000 and pays the provider 18000.
 */
export async function marketplace(options: WorldOptions = {}) {
  const world = await testWorld(options);
  const parties = partySteps(world);

  await parties.addParty("customer");
  await parties.addParty("admin", { role: "admin" });
  await parties.addParty("admin2", { role: "admin" });
  const providerAccount = await parties.addPayee("provider");
  await world.api.post("/v1/fee-schedules", {
    currency: "usd",
    providerBands: [{ upTo: null, bps: 1000 }],
  });
  await world.settle();

  return { ...world, ...parties, ...orderSteps(world), ...commissionSteps(world), providerAccount };
}
