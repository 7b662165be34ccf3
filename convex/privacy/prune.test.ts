import fs from "node:fs";
import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";
import { linkFor, signIn } from "../../scripts/testing/signIn.ts";
import { KEPT_DAYS } from "./prune.ts";

test("old sessions, messages, seen events and links are deleted, each after its time", async () => {
  const m = await marketplace();
  await m.releasedOrder();
  const link = await linkFor(m, "customer");
  await signIn(m, link);
  await m.advance({ minutes: 5 });
  const count = async (table) => (await m.run((ctx) => ctx.db.query(table).collect())).length;

  let day = 0;
  for (const days of new Set(Object.values(KEPT_DAYS))) {
    const tables = Object.keys(KEPT_DAYS).filter((table) => KEPT_DAYS[table] === days);
    await m.coast({ days: days - day });
    for (const table of tables) expect(await count(table), table).toBeGreaterThan(0);
    await m.advance({ days: 1 });
    for (const table of tables) expect(await count(table), table).toBe(0);
    day = days + 1;
  }
  await expect(signIn(m, link)).rejects.toThrow("Ask for a new one");
  expect(m.transfersTo("provider")).toEqual([18_000]);
  await m.expectBooks();
});

test("an open incident's messages are kept", async () => {
  const m = await marketplace();
  await m.disputedOrder();
  await m.coast({ days: KEPT_DAYS.outbox + 2 });
  const [{ deliveries }] = await m.incidents("dispute");
  expect(deliveries[0]).toMatchObject({ channel: "slack", status: "delivered" });
  const rows = await m.run((ctx) => ctx.db.query("outbox").collect());
  expect(rows.find(({ lane }) => lane === "slack").message.quote).toBe("Not as agreed.");
});

test("privacy.md states each time", () => {
  const guide = fs.readFileSync(new URL("../../docs/privacy.md", import.meta.url), "utf8");
  const stated = [...guide.matchAll(/\| (\d+) days +\|/g)].map(([, days]) => Number(days));
  expect(stated).toEqual(Object.values(KEPT_DAYS));
});
