import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const ids = (rows) => rows.map(({ id }) => id);

/** A disputed order on each of January 4, 5 and 6, the second in the last minute of its day. */
async function threeDays() {
  const m = await marketplace();
  await m.disputedOrder("4th");
  await m.coastTo("2027-01-05T23:59:00");
  await m.disputedOrder("5th");
  await m.advanceTo("2027-01-06");
  await m.disputedOrder("6th");
  return m;
}

test("a period takes in both of its days, whichever way the list runs", async () => {
  const m = await threeDays();
  for (const [query, oldestFirst] of Object.entries({
    "from=2027-01-05": ["5th", "6th"],
    "from=2027-01-06": ["6th"],
    "to=2027-01-05": ["4th", "5th"],
    "from=2027-01-05&to=2027-01-05": ["5th"],
    "from=2027-01-05T12:00:00Z&to=2027-01-05": ["5th"],
    "to=2027-01-05T18:58:59-05:00": ["4th"],
    "from=2027-01-07": [],
    "to=1960-01-01": [],
  })) {
    expect(ids(await m.list(`/v1/disputes?${query}`)), query).toEqual(oldestFirst);
    expect(ids(await m.list(`/v1/orders?${query}`)), query).toEqual(oldestFirst.toReversed());
  }
});

test("the pages of a period end where it does", async () => {
  const m = await threeDays();
  for (const list of ["orders?from=2027-01-05", "disputes?to=2027-01-05"]) {
    const first = await m.api.get(`/v1/${list}&limit=1`);
    const second = await m.api.get(`/v1/${list}&limit=1&cursor=${first.nextCursor}`);
    expect([ids(second.data), second.nextCursor], list).toEqual([["5th"], null]);
  }
});

test("a period that runs backwards, or names no day, is refused", async () => {
  const m = await marketplace();
  const refusal = async (query) => (await m.api.try.get(`/v1/orders?${query}`)).error;
  expect(await refusal("from=2027-01-06&to=2027-01-05")).toMatchObject({
    code: "invalid_input",
    message: "from (2027-01-06) must not be after to (2027-01-05).",
  });
  for (const day of ["2027-02-30", "yesterday", "2027-01-05T12:00"]) {
    expect((await refusal(`to=${day}`)).message).toMatch(/^to must be a day/);
  }
});

test("rows outside the period are not read", async () => {
  const m = await marketplace();
  const addParties = async (prefix) => {
    for (let n = 0; n < 30; n++) await m.addParty(`${prefix}${n}`);
  };
  await addParties("early");
  await m.coastTo("2027-01-05");
  await m.addParty("wanted");
  await m.coastTo("2027-01-06");
  await addParties("late");

  let reads = 0;
  const stop = m.engine.observe(({ metrics }) => (reads += metrics.documentsRead.used));
  expect(ids(await m.list("/v1/parties?from=2027-01-05&to=2027-01-05"))).toEqual(["wanted"]);
  stop();
  expect(reads).toBeLessThan(15);
});

test("every list takes a period, with every combination of its filters", async () => {
  const m = await marketplace({ commissions: true });
  await m.addBrand("other");
  await m.releasedOrder("released");
  await m.disputedOrder();
  await m.recordSale();
  await m.runPayouts();

  // Each filter, with a value that finds a row and one that finds none.
  const payee = ["payee=creator", "payee=admin"];
  const brand = ["brand=brand", "brand=other"];
  const sides = [
    ["customer=customer", "customer=admin"],
    ["provider=provider", "provider=admin"],
  ];
  const lists = {
    orders: [...sides, ["status=released", "status=split"]],
    disputes: [...sides, ["status=open", "status=ruled"]],
    commissions: [payee, brand, ["stage=in_payout", "stage=frozen"]],
    payouts: [payee, brand, ["state=closed", "state=open"]],
    movements: [payee, ["status=done", "status=blocked"]],
    parties: [["role=admin", "role=staff"]],
    sales: [],
    "books/postings": [],
    "events/recent": [],
  };
  for (const [list, filters] of Object.entries(lists)) {
    const count = async (query) => (await m.list(`/v1/${list}?${query.join("&")}`)).length;
    let combinations = [[]];
    for (const filter of [...filters, ["from=2027-01-04", "from=2027-01-05"]]) {
      combinations = combinations.flatMap((chosen) => [chosen, [...chosen, filter]]);
    }
    for (const chosen of combinations) {
      const query = chosen.map(([finds]) => finds);
      expect(await count(query), `${list} ${query}`).toBeGreaterThan(0);
      for (const [at, [, misses]] of chosen.entries()) {
        expect(await count(query.with(at, misses)), `${list} ${query} ${misses}`).toBe(0);
      }
    }
  }
});

test("a payee's debts are listed in every currency, unless one is given", async () => {
  const m = await marketplace();
  await m.api.put("/v1/settings", { currencies: ["eur", "usd"] });
  await m.releasedOrder();
  await m.coast({ days: 3 });
  m.stripe.payOutAccount(m.providerAccount);
  m.stripe.refund({ charge: m.chargeOf() });
  await m.settle();

  for (const [query, rows] of Object.entries({
    "payee=provider": 1,
    "payee=provider&currency=usd&from=2027-01-07": 1,
    "payee=provider&currency=eur": 0,
    "payee=customer": 0,
    "to=2027-01-06": 0,
  })) {
    expect(await m.list(`/v1/debts?${query}`), query).toHaveLength(rows);
  }
});
