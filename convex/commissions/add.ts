import * as z from "zod";
import type { Id } from "../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { create } from "../lib/db";
import { refuse } from "../lib/errors";
import * as fields from "../lib/fields";
import * as reply from "../lib/replyFields";
import { activePartyIn } from "../parties/records";
import { readSettings } from "../settings/settings";
import type { Batch } from "./commissions";
import { findBrand, type Brand, type Commission } from "./records";
import { updateCommission } from "./update";

export const newCommission = reply.named(
  "NewCommission",
  "What one payee earns from a sale or an order.",
  z.strictObject({
    payee: fields.id,
    brand: fields.id,
    amount: fields.amount.describe("What they earn."),
    role: fields
      .omittable(fields.name)
      .describe("Your label for their part in it, such as `referrer`."),
  }),
);

export type NewCommission = z.output<typeof newCommission>;

export async function brandIn(ctx: QueryCtx, field: string, id: string): Promise<Brand> {
  const brand = await findBrand(ctx, id);
  return brand ?? refuse("unknown_brand", `${field} "${id}" is not a known brand.`, field);
}

/** Stores the commissions of a sale or an order, awaiting payment. Resolves to their payees. */
export async function addCommissions(
  ctx: MutationCtx,
  source: Pick<Commission, "saleId" | "orderId">,
  sourceName: Pick<Commission["names"], "sale" | "order">,
  currency: string,
  commissions: NewCommission[],
): Promise<Id<"parties">[]> {
  const settings = await readSettings(ctx);
  const payeeIds = new Set<Id<"parties">>();
  for (const [index, { payee, brand, amount, role }] of commissions.entries()) {
    const field = `commissions[${index}]`;
    fields.requireMultiple(amount, currency, `${field}.amount`);
    const { _id: payeeId } = await activePartyIn(ctx, `${field}.payee`, payee);
    const { _id: brandId, holdDays = settings.holdDays } = await brandIn(
      ctx,
      `${field}.brand`,
      brand,
    );
    payeeIds.add(payeeId);
    await ctx.db.insert("entries", {
      ...{ ...source, payeeId, brandId, role, currency, amount, holdDays },
      names: { ...sourceName, payee, brand },
      stage: "awaiting_payment",
      remaining: amount,
    });
  }
  return [...payeeIds];
}

/** A credit is a commission with no payment to wait for, and no hold. */
export async function addCredit(
  ctx: MutationCtx,
  batch: Batch,
  credit: Pick<Commission, "payeeId" | "brandId" | "names" | "currency" | "amount" | "note">,
): Promise<Commission> {
  const { amount: remaining } = credit;
  const unpaid = { stage: "awaiting_payment", holdDays: 0, remaining } as const;
  const commission = await create(ctx, "entries", { ...credit, ...unpaid });
  await updateCommission(ctx, batch, commission, { remaining, paidAt: Date.now() });
  return commission;
}
