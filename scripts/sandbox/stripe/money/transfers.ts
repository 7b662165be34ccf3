import { invalid, requireAmount } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import type { Charge, Payee, Transfer } from "../core/objects.ts";
import { nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { embeddedList } from "../shapes/lists.ts";
import { getPayee } from "./accounts.ts";
import { insufficientBalance, post } from "./balance.ts";
import { parseCurrency } from "./currencies.ts";
import { creditPayee } from "./payeeBalance.ts";
import { requireReachable } from "./regions.ts";
import { settlementOf } from "./settlements.ts";
import { availableFrom, type SourceType, sourceTypeOf } from "./sourceTypes.ts";
import { requireUsableSource } from "./transferSources.ts";

export interface NewTransfer {
  amount: number;
  currency: string;
  destination: string;
  source_transaction?: string;
  source_type?: SourceType;
  transfer_group?: string;
  description?: string;
  metadata?: Record<string, string>;
}

export function requireTransfersCapability(world: World, { account }: Payee): void {
  requireReachable(world, account);
  if (account.capabilities?.transfers === "active") return;
  throw invalid(
    `The destination account ${account.id} needs to have the transfers capability enabled.`,
    {
      code: world.behaviours.restrictedPayeeCode,
    },
  );
}

export function createTransfer(world: World, request: NewTransfer): Transfer {
  const params = { ...request, currency: parseCurrency(request.currency) };
  requireAmount(params.amount);
  requireTransfersCapability(world, getPayee(world, params.destination, "destination"));
  if (params.source_transaction !== undefined) {
    const source = world.objects.charges.get(params.source_transaction, "source_transaction");
    requireUsableSource(world, source, params);
    return recordTransfer(world, params, source);
  }
  const available = availableFrom(world, params.currency, params.source_type ?? "card");
  if (available < params.amount) throw insufficientBalance();
  return recordTransfer(world, params);
}

export function recordTransfer(world: World, params: NewTransfer, source?: Charge): Transfer {
  const { amount, currency, destination } = params;
  if (source && source.transfer_group === null) {
    source.transfer_group = params.transfer_group ?? `group_${source.payment_intent}`;
    world.objects.paymentIntents.get(source.payment_intent).transfer_group = source.transfer_group;
  }
  const id = world.newId("tr");
  const availableOn = source ? settlementOf(world, source.id, 0).availableOn : nowSeconds();
  const sourceType = source ? sourceTypeOf(world, source.id) : (params.source_type ?? "card");
  const transfer = world.objects.transfers.add({
    id,
    object: "transfer",
    amount,
    amount_reversed: 0,
    balance_transaction: post(world, {
      type: "transfer",
      category: "transfer",
      source: id,
      amount: -amount,
      currency,
      availableOn,
      sourceType,
    }).id,
    created: nowSeconds(),
    currency,
    description: params.description ?? null,
    destination,
    destination_payment: world.newId("py"),
    livemode: false,
    metadata: params.metadata ?? {},
    reversals: embeddedList([], `/v1/transfers/${id}/reversals`),
    reversed: false,
    source_transaction: source?.id ?? null,
    source_type: sourceType,
    transfer_group: source?.transfer_group ?? params.transfer_group ?? null,
  });
  creditPayee(world, getPayee(world, destination), transfer, availableOn);
  emit(world, "transfer.created", transfer);
  return transfer;
}
