import { expect, test } from "vitest";
import { STRICTEST_BEHAVIOURS } from "../sandbox/stripe/core/behaviours.ts";
import { marketplace } from "../testing/marketplace.ts";
import { explainMismatches } from "./format1/ending.ts";
import { upgradedWorld } from "./upgradedWorld.ts";

const OPTIONS = { stripe: { behaviours: STRICTEST_BEHAVIOURS } };

const DATABASES = {
  "an empty database": () => marketplace({ ...OPTIONS, funds: 0 }),
  async "a database upgraded from 0.1.0"() {
    const world = await upgradedWorld(OPTIONS);
    await explainMismatches(world);
    return world;
  },
};

/** Opens Stripe's onboarding page, and completes it. */
async function onboard({ api, settle }, id) {
  const { url } = await api.post(`/v1/parties/${id}/onboarding-link`);
  expect((await fetch(url, { redirect: "manual" })).status).toBe(200);
  await fetch(url, { method: "POST", redirect: "manual" });
  await settle();
  return api.get(`/v1/parties/${id}`);
}

test.each(Object.keys(DATABASES))(
  "on %s, a new provider onboards, and is paid for an order and a commission",
  async (database) => {
    const m = await DATABASES[database]();
    m.stripe.topUp(100_000);
    // The first reconciliation takes any difference for an opening balance.
    await m.reconcile();

    await m.addParty("newcomer");
    const { stripeAccountId } = await onboard(m, "newcomer");
    await m.deliveredOrder("first", { provider: "newcomer" });
    await m.approve("first");
    await m.addBrand("new-brand", { holdDays: 1 });
    await m.recordSale("first", { commissions: [{ payee: "newcomer", brand: "new-brand" }] });
    await m.coast({ days: 2, hours: 1 });

    expect(await m.order("first")).toMatchObject({ status: "released" });
    expect(await m.earnings("newcomer")).toMatchObject({ held: 0, due: 0, paid: 24_000, debt: 0 });
    const sent = m.stripe.records.transfers.filter((each) => each.destination === stripeAccountId);
    expect(sent.map(({ amount }) => amount)).toEqual([18_000, 6000]);
    expect(await m.reconcile()).toMatchObject({ difference: 0, unmatched: [] });
  },
);
