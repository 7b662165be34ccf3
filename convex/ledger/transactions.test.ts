import { expect, test } from "vitest";
import { testWorld } from "../../scripts/testing/testWorld.ts";
import { readBalances } from "./balances";
import { bookTransaction } from "./transactions";

test.each([
  ["eur", { eur: 10_000, usd: 0 }],
  ["usd", { eur: 10_000, usd: 10_000 }],
])("a transaction in %s matches a row with no id only in its own currency", async (code, held) => {
  const { run, now } = await testWorld();
  const unnamed = { sourceId: "ch_1", currency: "eur", amount: 10_000, fee: 0, createdAt: now() };
  const named = { ...unnamed, id: "txn_1", currency: code };

  for (const cash of [unnamed, named, unnamed, named]) {
    await run((ctx) => bookTransaction(ctx, cash, { kind: "unrelated", account: "unrelated" }));
  }

  const atStripe = async (currency) => (await run((ctx) => readBalances(ctx, currency))).atStripe;
  expect({ eur: await atStripe("eur"), usd: await atStripe("usd") }).toEqual(held);
});
