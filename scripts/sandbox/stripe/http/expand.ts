import { invalid } from "../core/errors.ts";
import type { World } from "../core/world.ts";
import { embeddedList } from "../shapes/lists.ts";

const MAX_DEPTH = 4;

export type ObjectKind =
  | "session"
  | "invoice"
  | "invoice_payment"
  | "invoice_payment_source"
  | "payment_method"
  | "payment_intent"
  | "charge"
  | "refund"
  | "dispute"
  | "fraud_warning"
  | "transfer"
  | "reversal"
  | "balance_transaction"
  | "payout"
  | "source"
  | "other";
export type Shape = ObjectKind | { data: ObjectKind };

type Links = Partial<Record<string, Shape>>;

const withTransaction: Links = { balance_transaction: "balance_transaction" };
const withFailureTransaction: Links = {
  ...withTransaction,
  failure_balance_transaction: "balance_transaction",
};
const charge: Links = {
  ...withFailureTransaction,
  payment_intent: "payment_intent",
  refunds: { data: "refund" },
  transfer: "transfer",
  customer: "other",
};
const refund: Links = {
  ...withFailureTransaction,
  charge: "charge",
  payment_intent: "payment_intent",
  transfer_reversal: "reversal",
};
const transfer: Links = {
  ...withTransaction,
  destination: "other",
  source_transaction: "charge",
  reversals: { data: "reversal" },
};

/** The fields of each kind that a path may pass through. */
const LINKS: Record<ObjectKind, Links> = {
  session: { payment_intent: "payment_intent", customer: "other", invoice: "invoice" },
  invoice: { customer: "other", payments: { data: "invoice_payment" } },
  invoice_payment: { invoice: "invoice", payment: "invoice_payment_source" },
  invoice_payment_source: { payment_intent: "payment_intent" },
  payment_method: { customer: "other" },
  payment_intent: { latest_charge: "charge", customer: "other" },
  charge,
  refund,
  transfer,
  dispute: {
    charge: "charge",
    payment_intent: "payment_intent",
    balance_transactions: "balance_transaction",
  },
  fraud_warning: { charge: "charge", payment_intent: "payment_intent" },
  reversal: { ...withTransaction, transfer: "transfer", source_refund: "refund" },
  balance_transaction: { source: "source" },
  payout: withFailureTransaction,
  source: { ...charge, ...refund, ...transfer },
  other: {},
};

/** Checked before the endpoint starts, so a bad path moves no money. */
export function requireExpandable(root: Shape, path: string): void {
  const fields = path.split(".");
  if (fields.length > MAX_DEPTH) {
    throw invalid(
      `You cannot expand more than ${MAX_DEPTH} levels of a property. Property: ${path}`,
      { param: "expand" },
    );
  }
  let shape = root;
  for (const field of fields) {
    const links: Links = typeof shape === "string" ? LINKS[shape] : shape;
    const next = Object.hasOwn(links, field) ? links[field] : undefined;
    if (!next) throw invalid(`This property cannot be expanded (${path}).`, { param: "expand" });
    shape = next;
  }
}

/** Copies along the path, and leaves stored objects as they are. */
export function expand(world: World, value: unknown, fields: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => expand(world, item, fields));
  const resolved = typeof value === "string" ? (findAnywhere(world, value) ?? value) : value;
  const [field, ...rest] = fields;
  if (field === undefined || typeof resolved !== "object" || resolved === null) return resolved;

  const object = resolved as Record<string, unknown>;
  const child = object[field] ?? includedList(world, object, field);
  return child === undefined ? object : { ...object, [field]: expand(world, child, rest) };
}

/** These lists are sent only when they are asked for. */
function includedList(
  { objects }: World,
  parent: Record<string, unknown>,
  field: string,
): object | undefined {
  const id = parent.id as string;
  if (parent.object === "charge" && field === "refunds")
    return embeddedList(objects.refunds.where("charge", id), `/v1/charges/${id}/refunds`);
  if (parent.object === "invoice" && field === "payments")
    return embeddedList(
      objects.invoicePayments.where("invoice", id),
      `/v1/invoices/${id}/payments`,
    );
  return undefined;
}

function findAnywhere(world: World, id: string): object | undefined {
  for (const collection of Object.values(world.objects)) {
    const found = collection.find(id);
    if (found) return found;
  }
  return undefined;
}
