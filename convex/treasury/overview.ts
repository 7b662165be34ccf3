import * as z from "zod";
import { publicQuery } from "../access/operation";
import { hasForgottenTransfer } from "../journal/strays";
import { env } from "../lib/env";
import { readSettings } from "../lib/settings";
import type { MovementStatus } from "../movements/machine";
import { balancesView, viewBalances } from "./books";

const COUNT_UP_TO = 20;

export const get = publicQuery({
  who: "reader",
  summary: "Money held and due in each currency, and what needs a person.",
  args: {},
  returns: z.object({
    balances: z.array(balancesView),
    stoppedBy: z.enum(["environment", "admin", "books"]).nullable(),
    /** Counting stops here, so that this costs the same at any size. */
    countsUpTo: z.number(),
    counts: z.record(
      z.enum([
        "disputes",
        "incidents",
        "permanently_failed",
        "needs_review",
        "unconfirmed",
        "blocked",
      ]),
      z.number(),
    ),
  }),
  handler: async (ctx) => {
    const { currencies, paused } = await readSettings(ctx);
    const count = async (rows: { take(count: number): Promise<unknown[]> }): Promise<number> =>
      (await rows.take(COUNT_UP_TO)).length;
    const movements = (status: MovementStatus): Promise<number> =>
      count(ctx.db.query("movements").withIndex("by_status", (q) => q.eq("status", status)));
    const stops = {
      environment: env().HOLDBACK_PAUSED,
      admin: paused,
      books: await hasForgottenTransfer(ctx),
    };
    return {
      balances: await Promise.all(currencies.map((currency) => viewBalances(ctx, currency))),
      stoppedBy: (["environment", "admin", "books"] as const).find((cause) => stops[cause]) ?? null,
      countsUpTo: COUNT_UP_TO,
      counts: {
        disputes: await count(
          ctx.db.query("disputes").withIndex("by_status", (q) => q.eq("status", "open")),
        ),
        incidents: await count(
          ctx.db.query("incidents").withIndex("by_open", (q) => q.eq("open", true)),
        ),
        permanently_failed: await movements("permanently_failed"),
        needs_review: await movements("needs_review"),
        unconfirmed: await movements("unconfirmed"),
        blocked: await movements("blocked"),
      },
    };
  },
});
