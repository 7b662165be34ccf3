import type { Page } from "../../../convex/lib/page.ts";
import { insist } from "../figures.ts";
import type { Peaks } from "../peaks.ts";
import { onStage, times } from "../stage.ts";

const PAYEES = 25;
/** As many as one transfer repays. */
const DEBTS = 40;

/** A page of transfers that each repay many debts, and that only reconciliation confirms. */
export function deepDebts(peaks: Peaks): Promise<void> {
  return onStage(peaks, "payees deep in debt", async (stage) => {
    const { api, stripe } = stage;
    await stage.addBrand("brand");
    const commissions = times(PAYEES, (n) => ({
      payee: `payee${n}`,
      brand: "brand",
      amount: 8000,
    }));
    const accounts: string[] = [];
    for (const { payee } of commissions) accounts.push(await stage.addPayee(payee));
    const charge = await stage.sell("refunded", commissions);
    await stage.advanceToTime("06:01");
    for (const account of accounts) stripe.payOutAccount(account);
    for (let refunds = 0; refunds < DEBTS; refunds++) {
      stripe.refund({ charge, amount: 1000 });
      await stage.settle();
    }

    await stage.sell("next", commissions);
    await stage.advanceToTime("05:59");
    stripe.webhooks.setMode("drop");
    stripe.faults.inject({ kind: "replyLost", path: "/v1/transfers", times: Infinity });
    await stage.advanceToTime("06:01");
    const debts = async () => (await api.get<Page<unknown>>("/v1/debts?limit=100")).data.length;
    insist((await debts()) === 100, "the debts are still open");

    await api.post("/v1/books/reconcile", { currency: "usd" });
    insist((await debts()) === 0, "reconciliation found the transfers that repaid them");
  });
}
