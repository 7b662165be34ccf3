import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const HEADER = "id,payee,brand,currency,amount,note\n";
const FILE = `${HEADER}a,creator,brand,usd,285.30,From the old tool\nb,provider,brand,usd,60.00,\nc,creator,brand,usd,-10.00,\n`;
/** Three pages, of a dollar a row. */
const LONG =
  HEADER + Array.from({ length: 100 }, (_, n) => `row${n},creator,brand,usd,1.00,`).join("\n");

test("a file is previewed, imported once however often it is sent, and paid", async () => {
  const m = await marketplace({ commissions: true });
  m.newEmails("creator");
  expect((await m.importCsv(FILE, { dryRun: true })).body).toMatchObject({
    id: null,
    rows: [{ id: "a", payee: "creator", brand: "brand", currency: "usd", amount: 28_530 }, {}, {}],
    totals: [{ currency: "usd", rows: 3, credits: 34_530, debits: 1000 }],
  });
  await m.expectBooks();

  const { body } = await m.importCsv(FILE);
  expect(await m.api.get(`/v1/imports/${body.id}`)).toMatchObject({ status: "done", added: 3 });
  expect((await m.importCsv(FILE)).body).toMatchObject({ id: null, totals: [], rowCount: 3 });
  const longer = await m.importCsv(`${FILE}d,provider,brand,usd,5,`);
  expect(longer.body.totals).toMatchObject([{ rows: 1, credits: 500 }]);
  await m.expectBooks({ heldCommissions: 35_030, payeeDebts: 1000 });
  expect(m.newEmails("creator")).toEqual([]);

  await m.runPayouts();
  expect([m.transfersTo("creator"), m.transfersTo("provider")]).toEqual([[27_530], [6500]]);
  await m.expectBooks();
});

test("a bad file gets every bad line with its cause, and adds none of its good ones", async () => {
  const m = await marketplace({ commissions: true });
  await m.adjust("used", 100);
  const lines = [
    "good,creator,brand,usd,1.00",
    "x1,nobody,brand,usd,1.00",
    "x2,creator,none,usd,1.00",
    "",
    "x3,creator,brand,eur,1.00",
    'x4,creator,brand,usd,"1,250"',
    "good,creator,brand,usd,2.00",
    "used,creator,brand,usd,2.00",
    "x5,admin,brand,usd,1.00",
    "x6,creator,brand,usd,",
  ];
  const send = () => m.importCsv(HEADER + lines.join("\n"));
  await m.expectRefusal(send, 400, "8 lines are bad", "csv");
  expect((await send()).error.message.split("\n").slice(1)).toEqual([
    'Line 3: payee "nobody" is not a known party.',
    'Line 4: brand "none" is not a known brand.',
    "Line 6: The currency eur is not one this platform settles in (usd).",
    'Line 7: amount "1,250" is ambiguous: its mark may be for thousands or decimals. Write 1250 or 1.25.',
    'Line 8: id "good" is also on line 2.',
    'Line 9: id "used" is already used, with another amount.',
    "Line 10: This is your own money, so another admin must decide about it.",
    "Line 11: amount is required.",
  ]);
});

test.each([
  ["stage:open", "killAfter"],
  ["stage:store", "killBefore"],
  ["stage:store", "killAfter"],
  ["run:step", "killAfter"],
  ["run:step", "throwAfter"],
])(
  "an import that dies at %s (%s) and is sent again credits each row once",
  async (name, fault) => {
    const m = await marketplace({ commissions: true });
    let calls = 0;
    // The first step only looks for an earlier import, and the second adds a page.
    const when = () => name !== "run:step" || ++calls === 3;
    const death = m.engine.intercept(`adjustments/import/${name}`, fault, { when });
    const first = await m.importCsv(LONG).catch(() => ({ status: 500 }));
    expect([death.hits, first.status]).toEqual([1, 500]);

    expect((await m.importCsv(LONG)).status).toBe(200);
    await m.runPayouts();
    expect(m.transfersTo("creator")).toEqual([10_000]);
    await m.expectBooks();
  },
);

test.each([
  ["its watchdog", 0, { seconds: 30 }],
  ["the recovery job", 1, { hours: 1 }],
])("an import whose request has died is finished by %s", async (_, lostJobs, wait) => {
  const m = await marketplace({ commissions: true });
  let calls = 0;
  m.engine.intercept("adjustments/import/run:step", "killAfter", { when: () => ++calls === 2 });
  m.engine.intercept("adjustments/import/run:watchdog", "throwBefore", { times: lostJobs });
  await m.importCsv(LONG).catch(() => null);
  expect(await m.list("/v1/imports")).toMatchObject([{ status: "running", added: 40 }]);
  await m.expectRefusal(() => m.adjust("row99", 7000), 503, "An import is running");

  await m.advance(wait);
  expect(await m.list("/v1/imports")).toMatchObject([{ status: "done", added: 100 }]);
  await m.runPayouts();
  expect(m.transfersTo("creator")).toEqual([10_000]);
  await m.expectBooks();
});

test("one file sent twice at once is imported once", async () => {
  const m = await marketplace({ commissions: true });
  const replies = await Promise.all([m.importCsv(LONG), m.importCsv(LONG)]);
  expect(replies.map(({ status }) => status)).toContain(200);
  await m.runPayouts();
  expect(m.transfersTo("creator")).toEqual([10_000]);
  await m.expectBooks();
});

async function waitingImport() {
  const m = await marketplace({ commissions: true });
  await m.api.put("/v1/settings", { secondApprovalAbove: { usd: 5000 } });
  const { status, body } = await m.importCsv(LONG);
  expect(status).toBe(202);
  const second = () => m.as("admin2").action("commands/approvals:approve", { id: body.approvalId });
  return { ...m, second, waits: body };
}

test("a large import waits for a second admin, and then runs", async () => {
  const m = await waitingImport();
  expect((await m.importCsv(LONG)).body).toEqual(m.waits);
  await m.runPayouts();
  await m.expectBooks();
  expect(m.alerts("Import of 100 balances: $100.00 of credits")).toHaveLength(1);

  await m.second();
  await m.runPayouts();
  expect(m.transfersTo("creator")).toEqual([10_000]);
  await m.expectBooks();
});

test("an import whose id was taken while it waited adds nothing, and its rows are deleted", async () => {
  const m = await waitingImport();
  await m.adjust("row70", 200);
  await expect(m.second()).rejects.toThrow("already used");
  await m.coast({ days: 3 });
  expect(await m.run((ctx) => ctx.db.query("importPages").collect())).toEqual([]);
  await m.expectBooks({ owedToPayees: 200 });
});

test("small imports add up to a second admin's approval", async () => {
  const m = await marketplace({ commissions: true });
  await m.api.put("/v1/settings", { secondApprovalAbove: { usd: 5000 } });
  expect((await m.importCsv(`${HEADER}a,creator,brand,usd,30`)).status).toBe(200);
  expect((await m.importCsv(`${HEADER}b,provider,brand,usd,30`)).status).toBe(202);
  await m.expectBooks({ heldCommissions: 3000 });
});
