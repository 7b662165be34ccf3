import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";
import { upgradedWorld } from "../../scripts/upgrade/upgradedWorld.ts";
import { createParty } from "../parties/records";

const search = ({ api }, q, more = {}) =>
  api.get(`/v1/search?${new URLSearchParams({ q, ...more })}`);
const found = async (m, q, more) =>
  (await search(m, q, more)).data.map(({ kind, id }) => `${kind} ${id}`);

test("a name, a title, an email or part of an id finds a hit that says what it is", async () => {
  const m = await marketplace({ commissions: true });
  await m.addParty("u-77", { name: "Zoë Lovelace", email: "Z.Love@mail.example" });
  await m.addBrand("b-1", { name: "Café Müller" });
  await m.paidOrder("ORD00123", { title: "A logo for the bakery", customer: "u-77" });
  await m.recordSale("inv_2027/555");

  for (const q of ["zoe", "ZOË LOV", "lovelace zo", "z.love@", "mail.example"]) {
    expect((await search(m, q)).data, q).toEqual([
      {
        kind: "party",
        id: "u-77",
        name: "Zoë Lovelace",
        detail: "Z.Love@mail.example",
        exact: false,
      },
    ]);
  }
  expect(await found(m, "cafe muller")).toEqual(["brand b-1"]);
  expect(await found(m, "555")).toEqual(["sale inv_2027/555"]);
  for (const q of ["bakery logo", "00123", "ord001"]) {
    expect(await search(m, q), q).toMatchObject({
      data: [
        {
          name: "A logo for the bakery",
          detail: "$200.00 · Funded · Zoë Lovelace to Test provider",
        },
      ],
      more: false,
    });
  }
  for (const q of ["zoe bakery", "?!", "x".repeat(300), "q ".repeat(150)]) {
    expect(await found(m, q), q).toEqual([]);
  }
  expect(await found(m, "test", { kind: "brand" })).toEqual(["brand brand"]);
});

test("a party or a brand is found by its new name, and no longer by its old one", async () => {
  const m = await marketplace();
  for (const name of ["Byron", "King"]) {
    await m.addParty("ada", { name });
    await m.addBrand("engines", { name });
  }
  expect([await found(m, "king"), await found(m, "byron")]).toEqual([
    ["party ada", "brand engines"],
    [],
  ]);
});

test("any whole id leads to the page that shows it", async () => {
  const m = await marketplace();
  const stripeCustomerId = m.stripe.createCustomer().id;
  await m.addParty("customer", { stripeCustomerId });
  const order = await m.releasedOrder();
  await m.paidOrder("asked");
  const inquiry = m.stripe.openInquiry(m.chargeOf("asked"));
  await m.disputedOrder("disputed");
  await m.reconcile();
  const transfer = m.stripe.records.transfers[0];
  const [topUp] = m.stripe.records.balanceTransactions;

  for (const [q, hit] of [
    [order.payment.paymentIntentId, "order order"],
    [m.chargeOf(), "order order"],
    [transfer.id, "order order"],
    [transfer.balance_transaction, "order order"],
    [inquiry.id, "order asked"],
    [(await m.order("disputed")).dispute.id, "order disputed"],
    [(await m.movement()).id, `movement ${(await m.movement()).id}`],
    [topUp.id, "books usd"],
    [m.providerAccount, "party provider"],
    [stripeCustomerId, "party customer"],
    ["Customer@test.example", "party customer"],
  ]) {
    const { data } = await search(m, q);
    expect(
      data.map(({ kind, id, exact }) => [`${kind} ${id}`, exact]),
      q,
    ).toEqual([[hit, true]]);
  }
});

test("a refund that Stripe holds back, and that has moved no money, is found", async () => {
  const m = await marketplace({ funds: 0 });
  await m.paidOrder();
  await m.coast({ days: 3 });
  m.stripe.payOutPlatform(19_000);
  await m.take("cancel", "provider");
  const [refund] = m.stripe.records.refunds;
  expect(refund.status).toBe("pending");
  expect(await found(m, refund.id)).toEqual(["order order"]);
});

async function readsOf(m, q) {
  let reads = 0;
  const stop = m.engine.observe(({ metrics }) => (reads += metrics.documentsRead.used));
  await search(m, q).finally(stop);
  return reads;
}

test("words that thousands share hide nothing, and cost no more reads", async () => {
  const m = await marketplace();
  const addCrowd = (from, until) =>
    m.run(async (ctx) => {
      for (let n = from; n < until; n++) {
        await createParty(ctx, `demo-${n}`, n % 2 ? "Ada Smith" : "Tom Lovell");
      }
    });
  await addCrowd(2000, 2200);
  const before = await readsOf(m, "demo");
  for (let from = 2200; from < 4000; from += 300) await addCrowd(from, from + 300);
  await m.addParty("demo-10", { name: "Ada Lovelace" });

  expect(await found(m, "demo-10")).toEqual(["party demo-10"]);
  expect(await found(m, "demo-399")).toHaveLength(10);
  expect(await found(m, "ada lov")).toEqual(["party demo-10"]);
  expect(await search(m, "lovelace ada")).toMatchObject({ data: [{ id: "demo-10" }], more: false });
  const crowd = await search(m, "ada");
  expect([crowd.data.length, crowd.more]).toEqual([10, true]);
  expect(await readsOf(m, "demo")).toBeLessThanOrEqual(before * 1.1);
});

test("a search reads no more for rows that have only some of its words", async () => {
  const m = await marketplace();
  await m.addParty("shop-1", { name: "Ada Lovelace" });
  const queries = ["shop-1", "lovelace ada", "Lovelace,Ada"];
  const add = (from, until) =>
    m.run(async (ctx) => {
      for (let n = from; n < until; n++) await createParty(ctx, `shop-x${n}-1`, "Ada Smith");
    });
  async function reads() {
    const all = [];
    for (const q of queries) all.push(await readsOf(m, q));
    return all;
  }
  await add(0, 3);
  const before = await reads();
  await add(3, 30);

  expect(await reads()).toEqual(before);
  for (const q of queries) expect(await found(m, q)).toEqual(["party shop-1"]);
});

test("a whole word comes before the longer ones that start with it", async () => {
  const m = await marketplace();
  for (let n = 0; n < 12; n++) await m.addParty(`p${n}`, { name: "John Smithson" });
  await m.addParty("wanted", { name: "John Smith" });
  for (const q of ["Smith", "Smith, John"]) expect((await found(m, q))[0]).toBe("party wanted");
});

test("the start of a long id is found among others that begin as it does", async () => {
  const m = await marketplace();
  const start = "marketplace-production-europe-customer";
  await m.run(async (ctx) => {
    for (let n = 100; n < 200; n++) await createParty(ctx, `${start}-${n}`, "Ada");
    await createParty(ctx, `${start}-70001`, "Tom");
    for (let n = 200; n < 300; n++) await createParty(ctx, `${start}-${n}`, "Ada");
  });
  expect(await found(m, `${start}-700`)).toEqual([`party ${start}-70001`]);
});

test("what was stored before the upgrade is found", async () => {
  const world = await upgradedWorld();
  const [brand] = await world.list("/v1/brands");
  expect(await found(world, brand.name)).toContain(`brand ${brand.id}`);
  expect(await found(world, "under charge")).toContain("sale paid-under-chargeback.a");
  expect(await found(world, "transfer-fail")).toContain("order transfer-failed");
  expect(await found(world, "other-deploy")).toContain("party other-deployment");
});
