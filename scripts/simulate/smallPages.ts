import type { Patch } from "./backends.ts";

// A history has few rows. With pages this small, its jobs need several all the same.

const SIZES: [file: string, constant: string, rows: number][] = [
  ["lib/batches.ts", "JOB_PAGE_ROWS", 1],
  ["stripe/core.ts", "LIST_ROWS", 4],
  ["flows/catchUp.ts", "STALE_ROWS", 1],
  ["flows/payoutRun.ts", "COMMISSIONS_PER_PAGE", 2],
  ["flows/payoutRun.ts", "PAYOUTS_PER_PAGE", 1],
  ["flows/changeCommissions.ts", "PAYOUTS_AT_ONCE", 1],
  ["flows/outsideReversal.ts", "AT_ONCE", 1],
  ["obligations/debts.ts", "DEBTS_AT_ONCE", 1],
  ["payments/refunds.ts", "REFUNDS_AT_ONCE", 1],
  ["payees/accounts.ts", "PAYEES_PER_PAGE", 1],
  ["ledger/totals.ts", "FOLD_ROWS", 8],
  ["notify/events/publisher.ts", "PUBLISH_ROWS", 4],
  ["reconciliation/reconcile.ts", "MATCHED_AT_ONCE", 3],
  ["reconciliation/matching.ts", "UNCHECKED_ROWS", 2],
  ["migrations/run.ts", "BATCH_ROWS", 3],
];

export const SMALL_PAGES: Patch[] = [
  ...SIZES.map(([file, constant, rows]) => ({
    file,
    replace: new RegExp(`const ${constant} = \\w+;`),
    by: `const ${constant} = ${rows};`,
  })),
  { file: "flows/fundTransfers.ts", replace: "pageRows: MOST_NESTED_CALLS", by: "pageRows: 1" },
];
