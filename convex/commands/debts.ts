import * as z from "zod";
import { refuseOwnMoney } from "../auth/caller";
import { closeGap } from "../flows/moveMoney";
import * as fields from "../lib/fields";
import { formatMoney } from "../lib/money";
import { debtAt, endDebt } from "../obligations/debts";
import { forgive, loadObligation } from "../obligations/obligations";
import { requireNotPaidAgain } from "../obligations/paidAhead";
import { debtView, viewDebt } from "../obligations/view";
import { nameParty } from "../parties/view";
import { requireUpgraded } from "../settings/dataVersion";
import { readSettings } from "../settings/settings";
import { actionCommand } from "./actionCommand";

export const writeOff = actionCommand({
  name: "writeOff",
  who: "admin",
  summary: "End a debt: write it off, or record that the payee repaid it another way.",
  args: {
    id: fields.id,
    note: fields.note,
    repaidOutside: z
      .boolean()
      .default(false)
      .describe("True if the payee repaid it another way. Otherwise it is a loss."),
  },
  returns: debtView,
  audit: {
    action: "debt.write_off",
    describe: async (ctx, { id, repaidOutside }) => {
      const { payeeId, outstanding, currency } = await debtAt(ctx, id);
      const payee = await nameParty(ctx, payeeId);
      const debt = `${formatMoney(outstanding, currency)} owed by ${payee.name}`;
      const summary = repaidOutside ? `Outside repayment of ${debt}` : `Write-off of ${debt}`;
      return { summary, page: { kind: "party", id: payee.id } };
    },
  },

  stakes: async (ctx, { id, repaidOutside }) => {
    const { payeeId, outstanding: amount, currency } = await debtAt(ctx, id);
    const effect = "Nothing more will be taken from the payee for this debt.";
    // Their next transfer would repay it a second time.
    const holds = repaidOutside ? payeeId : undefined;
    return { money: { amount, currency }, partyIds: [payeeId], effect, holds };
  },
  commit: async (ctx, { id, note, repaidOutside }, caller) => {
    requireUpgraded(await readSettings(ctx));
    const debt = await debtAt(ctx, id);
    refuseOwnMoney(caller, [debt.payeeId]);
    if (!repaidOutside) await requireNotPaidAgain(ctx, debt);
    const writtenOff = await endDebt(ctx, debt, { note, repaidOutside });
    if (writtenOff > 0 && debt.obligationId) {
      const obligation = await loadObligation(ctx, debt.obligationId);
      await forgive(ctx, obligation, writtenOff);
      await closeGap(ctx, obligation);
    }
    return viewDebt(ctx, debt);
  },
});
