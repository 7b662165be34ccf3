// A made-up marketplace, built through the REST API as a real one would be.
import type { World } from "../world.ts";

/** How far back the clock starts. `seedDemo` must advance it by less than this. */
export const DEMO_DAYS = 10;
export const DEMO_ADMIN = "demo-admin";

const DAY_MS = 86_400_000;
const CUSTOMER = "demo-customer";
const PROVIDER = "demo-provider";

const STAGES = ["placed", "paid", "delivered", "approved"] as const;
type Stage = (typeof STAGES)[number];

async function openMarketplace({ api, stripe }: World): Promise<void> {
  const party = (id: string, fields: object) =>
    api.put(`/v1/parties/${id}`, { email: `${id}@holdback.example`, ...fields });
  await party(DEMO_ADMIN, { name: "Demo Admin", role: "admin" });
  await party(CUSTOMER, { name: "Example Bakery" });
  await party(PROVIDER, { name: "Sample Studio", stripeAccountId: stripe.createAccount().id });
  await api.post("/v1/fee-schedules", {
    currency: "usd",
    providerBands: [
      { upTo: 50_000, bps: 1000 },
      { upTo: null, bps: 500 },
    ],
  });
}

async function order(world: World, id: string, title: string, price: number, until: Stage) {
  const { api, stripe } = world;
  const path = `/v1/orders/${id}`;
  const steps: Record<Stage, () => Promise<unknown>> = {
    placed: () =>
      api.put(path, { customer: CUSTOMER, provider: PROVIDER, title, currency: "usd", price }),
    async paid() {
      const checkout = await api.post<{ paymentIntentId: string }>(`${path}/checkout`, {
        actor: CUSTOMER,
      });
      stripe.payIntent(checkout.paymentIntentId);
    },
    delivered: () => api.post(`${path}/deliver`, { actor: PROVIDER, note: "Ready for review." }),
    approved: () => api.post(`${path}/approve`, { actor: CUSTOMER }),
  };
  for (const stage of STAGES.slice(0, STAGES.indexOf(until) + 1)) {
    await steps[stage]();
    await world.advance(0);
  }
}

export async function seedDemo(world: World): Promise<void> {
  await openMarketplace(world);
  await order(world, "demo-1", "Logo and colour palette", 45_000, "approved");
  await order(world, "demo-2", "Menu photography", 80_000, "delivered");
  await world.advance((DEMO_DAYS - 2) * DAY_MS);
  await order(world, "demo-3", "Shop sign lettering", 20_000, "delivered");
  await order(world, "demo-4", "Online ordering page", 120_000, "paid");
  await order(world, "demo-5", "Loyalty card design", 9_500, "placed");
}
