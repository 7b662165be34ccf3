import type { TransactionMetrics } from "convex/server";
import type { Transaction } from "../sandbox/engine/engine.ts";
import { atMost, count, greatest, percent, type Result } from "./figures.ts";

const MOST_OF_A_LIMIT = 0.25;

type Limit = keyof TransactionMetrics;
type Peak = { used: number; limit: number; where: string };

const LIMIT_NAMES: Partial<Record<Limit, string>> = {
  documentsRead: "documents read",
  bytesRead: "bytes read",
  databaseQueries: "index ranges",
  documentsWritten: "documents written",
  bytesWritten: "bytes written",
  functionsScheduled: "functions scheduled",
  scheduledFunctionArgsBytes: "bytes of scheduled arguments",
};

/** The most that any one transaction has used of each Convex limit, nested calls included. */
export class Peaks {
  private readonly peaks = new Map<string, Peak>();
  private nested = { calls: 0, where: "" };

  record(scene: string, { name, calls, metrics }: Transaction): void {
    // Bulk seeding, which is none of the product's code.
    if (name === "(direct)") return;
    if (calls.length > this.nested.calls) this.nested = { calls: calls.length, where: name };
    for (const [limit, label] of Object.entries(LIMIT_NAMES)) {
      const { used, remaining } = metrics[limit as Limit];
      if (used <= (this.peaks.get(label)?.used ?? -1)) continue;
      const where = `${[name, ...calls.slice(0, 1)].join(" > ")}, in ${scene}`;
      this.peaks.set(label, { used, limit: used + remaining, where });
    }
  }

  result(): Result {
    const shareOf = ({ used, limit }: Peak) => used / limit;
    const [label, fullest] = greatest([...this.peaks], ([, peak]) => shareOf(peak));
    const figure = {
      measure: "Largest transaction, as a share of a Convex limit",
      value: `${percent(shareOf(fullest))} (${label})`,
      target: "under 25% of each",
      met: shareOf(fullest) < MOST_OF_A_LIMIT,
    };
    const rows = [...this.peaks].map(([label, peak]) => [
      label,
      `${count(peak.used)} of ${count(peak.limit)}`,
      percent(shareOf(peak)),
      peak.where,
    ]);
    const { calls, where } = this.nested;
    const nested = atMost("Nested calls in any transaction", calls, 5, where);
    return { figures: [figure, nested], details: rows };
  }
}
