import type { MutationCtx, QueryCtx } from "../_generated/server";
import { refuseOwnMoney, type Caller } from "../auth/caller";
import { addCredit, brandIn } from "../commissions/add";
import type { Batch } from "../commissions/commissions";
import type { Brand } from "../commissions/records";
import { requireMultiple } from "../lib/fields";
import { recordEvent } from "../notify/events/record";
import { openDebt } from "../obligations/debts";
import { activePartyIn, type Party } from "../parties/records";
import { readSettings, requireCurrency } from "../settings/settings";
import type { Adjustment, Terms } from "./records";

export type Owners = { payee: Party; brand: Brand };
export type Origin = Pick<Adjustment, "adminId" | "approverId" | "importId">;

export async function ownersOf(ctx: QueryCtx, { payee, brand }: Terms): Promise<Owners> {
  return {
    payee: await activePartyIn(ctx, "payee", payee),
    brand: await brandIn(ctx, "brand", brand),
  };
}

/** Refuses terms that this admin cannot give. */
export async function checkTerms(ctx: QueryCtx, terms: Terms, admin: Caller): Promise<Owners> {
  const owners = await ownersOf(ctx, terms);
  requireCurrency(await readSettings(ctx), terms.currency);
  requireMultiple(terms.amount, terms.currency, "amount");
  refuseOwnMoney(admin, [owners.payee._id]);
  return owners;
}

/** A credit becomes a commission, and a debit a debt. From there each goes the way of any other. */
export async function addAdjustment(
  ctx: MutationCtx,
  batch: Batch,
  asked: Terms & { id: string; note: string },
  origin: Origin,
): Promise<void> {
  const { id, payee, brand, currency, amount, note } = asked;
  const owners = await ownersOf(ctx, asked);
  const [payeeId, brandId] = [owners.payee._id, owners.brand._id];
  const subject = { kind: "adjustment", id } as const;
  const imported = origin.importId !== undefined;
  const data = { payee, brand, brandName: owners.brand.name, amount, currency, note, imported };
  await recordEvent(ctx, { type: "adjustment.made", subject, data });

  const terms = { payeeId, brandId, currency, amount, note };
  const row = { externalId: id, names: { payee, brand }, ...terms, ...origin };
  if (amount > 0) {
    const names = { adjustment: id, payee, brand };
    const { _id: commissionId } = await addCredit(ctx, batch, { ...terms, names });
    await ctx.db.insert("adjustments", { ...row, commissionId });
    return;
  }
  const owed = { payeeId, brandId, subject, amount: -amount };
  batch.postings.push({ kind: "debit", from: "debts", to: "revenue", ...owed, note });
  const { _id: debtId } = await openDebt(ctx, { ...owed, currency, reason: note });
  await ctx.db.insert("adjustments", { ...row, debtId });
}
