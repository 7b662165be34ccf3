import type { Id } from "../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { isUnrelated } from "../ledger/transactions";
import { refuse } from "../lib/errors";
import { sum } from "../lib/money";
import { describeSubject, isSameSubject } from "../lib/subject";
import { findTransfer } from "../movements/records";
import { importTransfer } from "../movements/recovery/unknownTransfers";
import { loadParty, type Party } from "../parties/records";
import type { Charge, Portion } from "../payments/amounts";
import { claimCharge, openCharge, passToSale, type Owner } from "../payments/open";
import { findChargeOf, paymentIdOf, portionsOf, type PaymentIds } from "../payments/records";
import { readSettings } from "../settings/settings";
import type { Payment } from "../stripe/charges";
import type { Transfer } from "../stripe/transfers";

/** The field of a request that names this payment. */
export function fieldOf({ checkoutSessionId }: PaymentIds): string {
  return checkoutSessionId ? "checkoutSessionId" : "paymentIntentId";
}

function drawsOn({ charge }: Payment, { sourceCharge }: Transfer): boolean {
  return sourceCharge !== undefined && sourceCharge === charge?.id;
}

/**
 * What has been paid from a payment already, and to which of its payees if to any. A transfer with
 * no source is tied to it only by its payee.
 */
async function paidOutOf(
  ctx: QueryCtx,
  payment: Payment,
  payeeIds: Id<"parties">[],
): Promise<{ transfer: Transfer; payee?: Party }[]> {
  const { transfers = [] } = payment;
  if (transfers.length === 0) return [];
  const payees = await Promise.all(payeeIds.map((id) => loadParty(ctx, id)));
  const found: { transfer: Transfer; payee?: Party }[] = [];
  for (const transfer of transfers) {
    const { id, destination, sourceCharge, amount, reversed } = transfer;
    const payee = payees.find(({ stripeAccountId }) => stripeAccountId === destination);
    const isTied = sourceCharge ? drawsOn(payment, transfer) : payee && reversed !== amount;
    // A stored one is counted already: for another imported order, or as debt after a restore.
    if (isTied && !(await findTransfer(ctx, id))) found.push({ transfer, payee });
  }
  return found;
}

/** Holdback's own transfer is no advance from another system. */
async function requireExplained(
  ctx: QueryCtx,
  { id, origin, cash }: Transfer,
  field: string,
): Promise<void> {
  const { openedAt } = await readSettings(ctx);
  if (!origin || cash.createdAt < openedAt || (await isUnrelated(ctx, id))) return;
  refuse(
    "payment_in_use.already_forwarded",
    `The payment is already forwarded by ${id}, a transfer of Holdback's that this database lacks. Reconcile, explain that transfer, and try again.`,
    field,
  );
}

/** Refuses a payment that has paid anyone, unless `alreadyPaid` covers what its provider has had. */
async function accountForPaidOut(
  ctx: MutationCtx,
  payment: Payment,
  { payeeIds, alreadyPaid, subject, field = fieldOf(payment) }: Adoption,
): Promise<void> {
  const id = paymentIdOf(payment);
  const isForwarded = `The payment ${id} is already forwarded to a connected account`;
  if (payment.forwarded) refuse("payment_in_use.already_forwarded", `${isForwarded}.`, field);

  const paidOut = await paidOutOf(ctx, payment, payeeIds);
  if (!paidOut[0]) return;
  for (const { transfer } of paidOut) await requireExplained(ctx, transfer, field);
  if (alreadyPaid === undefined) {
    const { transfer, payee } = paidOut[0];
    const cause = transfer.sourceCharge
      ? `${isForwarded}, by ${transfer.id}.`
      : `The payment ${id} shares the transfer group "${payment.transferGroup}" with ${transfer.id}, which has already paid "${payee?.externalId}".`;
    const remedy =
      subject.kind === "order"
        ? " Only an imported order that gives alreadyPaid can adopt it."
        : "";
    refuse("payment_in_use.already_forwarded", cause + remedy, field);
  }
  const sent = sum(paidOut, ({ transfer: { amount, reversed = 0 }, payee }) =>
    payee ? amount - reversed : 0,
  );
  if (sent > alreadyPaid) {
    refuse(
      "payment_in_use.already_forwarded",
      `Stripe shows ${sent} transferred to the provider for the payment ${id}, which is more than alreadyPaid.`,
      "alreadyPaid",
    );
  }
  for (const { transfer, payee } of paidOut)
    await importTransfer(ctx, transfer, subject, payee?._id);
}

type Adoption = Pick<Charge, "subject" | "paysCommissions"> & {
  owners: Owner[];
  /** Those whom it will pay. */
  payeeIds: Id<"parties">[];
  /** What another system has paid from it. */
  alreadyPaid?: number;
  /** A voided sale's portion, which this one takes over. */
  inherited?: Portion | null;
  /** The field for a refusal to name, if the request did not give the payment's own id. */
  field?: string;
};

/** Gives a payment to its owners, or refuses it. The caller links the charge to them. */
export async function adoptPayment(
  ctx: MutationCtx,
  payment: Payment,
  adoption: Adoption,
): Promise<Charge> {
  const { subject, owners, paysCommissions, inherited, field = fieldOf(payment) } = adoption;
  const { madeFor, currency, transfers = [] } = payment;
  const id = paymentIdOf(payment);

  const known = await findChargeOf(ctx, payment);
  const isFree = !known || known.subject.kind === "payment" || inherited;
  const taken = isFree ? madeFor && !isSameSubject(madeFor, subject) && madeFor : known.subject;
  if (taken)
    refuse(
      "payment_in_use.backs_something_else",
      `The payment ${id} already backs ${describeSubject(taken)}.`,
      field,
    );
  await accountForPaidOut(ctx, payment, adoption);
  if (payment.status === "canceled")
    refuse("payment_mismatch.payment_ended", `The payment ${id} was cancelled.`, field);
  const settledIn = payment.charge?.cash.currency ?? currency;
  if (settledIn !== currency) {
    refuse(
      "unsupported_currency.currency_not_settled",
      `Stripe converted the payment ${id} from ${currency} to ${settledIn}.`,
      field,
    );
  }

  const drawnOn = known?.drawnOn || transfers.some((transfer) => drawsOn(payment, transfer));
  const ownership = { subject, owners, paysCommissions, drawnOn };
  if (!known) return openCharge(ctx, payment, ownership);
  if (inherited) await passToSale(ctx, inherited, owners[0]!);
  else await claimCharge(ctx, (await portionsOf(ctx, known))[0]!, payment, ownership);
  return known;
}
