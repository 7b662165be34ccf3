import type { Page } from "../../../convex/lib/page.ts";
import { addOrderParties, DELIVERED, orderOn, take } from "../orders.ts";
import { times, type Stage } from "../stage.ts";

/** A shop has more than a page of everything. */
export const PAGE_ROWS = 2;
/** More than a search looks at. */
const NAMESAKES = 45;

export const SHOP_WORD = "bakery";

/** One of everything that a list can show. */
async function trade(stage: Stage, shop: string, id: string, account: string): Promise<void> {
  const { api, stripe } = stage;
  const parties = { customer: `${shop}-customer`, provider: `${shop}-provider` };
  const owners = { payee: parties.provider, brand: shop };
  const admin = { actor: "admin", note: "A reason." };

  const kinds = ["released", "disputed", "charged-back", "warned"];
  const orders = kinds.map((kind) => orderOn(stage, `${id}-${kind}`, parties));
  const [released, disputed, chargedBack, warned] = orders;
  await take(stage, orders, DELIVERED);
  await take(stage, [released!], ["approve"]);
  await take(stage, [disputed!], ["dispute"]);
  stripe.openChargeback(chargedBack!.chargeId());
  stripe.warnOfFraud(warned!.chargeId());
  stripe.payOutAccount(account);
  const actor = parties.customer;
  await api.put(`/v1/orders/${id}-released/tips/${id}`, { actor, amount: 500 });

  const milestone = { ...parties, title: "A page", currency: "usd", price: 5000, contract: shop };
  const cart = [`${id}-first`, `${id}-second`];
  for (const order of cart) await api.put(`/v1/orders/${order}`, milestone);
  const { paymentIntentId } = await api.put(`/v1/checkouts/${id}`, { actor, orders: cart });
  stripe.payIntent(String(paymentIntentId));

  await stage.sell(id, [{ ...owners, amount: 900 }]);
  const held = await api.get<Page<{ id: string }>>(`/v1/commissions?brand=${shop}&limit=1`);
  await api.post(`/v1/commissions/${held.data[0]!.id}/hold`, admin);

  const adjustment = { ...admin, ...owners, currency: "usd" };
  await api.put(`/v1/adjustments/${id}-debit`, {
    ...adjustment,
    payee: `${shop}-debtor`,
    amount: -100,
  });
  // It is over the limit, and waits for a second admin.
  await api.try.put(`/v1/adjustments/${id}-large`, { ...adjustment, amount: 200_000 });
  const lines = times(PAGE_ROWS + 1, (n) => `${id}-row${n},${owners.payee},${shop},usd,1.00`);
  const csv = ["id,payee,brand,currency,amount", ...lines].join("\n");
  await api.post("/v1/adjustments/import", { actor: "admin", csv });
  await stage.settle();
}

/** Resolves to its provider's Stripe account. */
export async function addPeople(stage: Stage, shop: string): Promise<string> {
  const account = await addOrderParties(stage, `${shop}-customer`, `${shop}-provider`);
  await stage.addPayee(`${shop}-debtor`);
  return account;
}

/** A customer, a provider and a brand of its own, and their trade. All shops are alike. */
export async function addShop(stage: Stage, shop: string): Promise<void> {
  const customer = `${shop}-customer`;
  const account = await addPeople(stage, shop);
  await stage.addBrand(shop);
  for (let n = 0; n < NAMESAKES; n++) {
    const id = `${SHOP_WORD}-${n}-of${shop}`;
    await stage.addPayee(id);
    await stage.addBrand(id);
    await stage.sell(id, [{ payee: id, brand: id, amount: 6000 }]);
    await orderOn(stage, id, { customer, provider: id }).place();
  }
  for (let n = 0; n <= PAGE_ROWS; n++) await trade(stage, shop, `${shop}-${n}`, account);
}
