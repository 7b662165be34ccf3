import type Stripe from "stripe";
import * as z from "zod";
import { isForbidden, read, valueOf } from "./core";

type Probe = (stripe: Stripe) => Promise<Stripe.Response<unknown>>;
type Need = {
  resource: string;
  access: "Read" | "Write";
  probes: Probe[];
  /** What it is for, if not every marketplace needs it. */
  onlyTo?: string;
};

const ONE = { limit: 1 };

/** A key has separate permissions for connected accounts, so this reads one if there is any. */
const payoutsOfAnAccount: Probe = async (stripe) => {
  const [account] = (await stripe.accounts.list(ONE)).data;
  return stripe.payouts.list(ONE, { stripeAccount: account?.id });
};

/** What a restricted key needs, by the names in Stripe's Dashboard, with reads that test each. */
export const KEY_PERMISSIONS: readonly Need[] = [
  { resource: "Payment Intents", access: "Write", probes: [(s) => s.paymentIntents.list(ONE)] },
  { resource: "Charges and Refunds", access: "Write", probes: [(s) => s.refunds.list(ONE)] },
  { resource: "Transfers", access: "Write", probes: [(s) => s.transfers.list(ONE)] },
  { resource: "Accounts", access: "Write", probes: [(s) => s.accounts.list(ONE)] },
  { resource: "Account Links", access: "Write", probes: [] },
  {
    resource: "Basic Business Contact Information",
    access: "Read",
    probes: [(s) => s.accounts.retrieveCurrent()],
  },
  {
    resource: "Balance",
    access: "Read",
    probes: [(s) => s.balance.retrieve(), (s) => s.balanceSettings.retrieve()],
  },
  {
    resource: "Balance Transaction Sources",
    access: "Read",
    probes: [(s) => s.balanceTransactions.list({ ...ONE, expand: ["data.source"] })],
  },
  {
    resource: "Checkout Sessions",
    access: "Write",
    probes: [(s) => s.checkout.sessions.list(ONE)],
    onlyTo: "adopt a Checkout Session, or report a sale by one",
  },
  {
    resource: "Invoices",
    access: "Read",
    probes: [(s) => s.invoices.list(ONE), (s) => s.invoicePayments.list(ONE)],
    onlyTo: "report a sale by its invoice or its subscription's Checkout Session",
  },
  { resource: "Login Links", access: "Write", probes: [], onlyTo: "open a payee's dashboard" },
  {
    resource: "Payouts",
    access: "Read",
    probes: [payoutsOfAnAccount],
    onlyTo: "read bank payouts in connected accounts",
  },
  { resource: "Disputes", access: "Write", probes: [(s) => s.disputes.list(ONE)] },
  {
    resource: "Files",
    access: "Write",
    probes: [],
    onlyTo: "attach files to a chargeback's evidence",
  },
  { resource: "Events", access: "Read", probes: [(s) => s.events.list(ONE)] },
  { resource: "Webhook Endpoints", access: "Read", probes: [(s) => s.webhookEndpoints.list(ONE)] },
];

/** `askedFor` is Stripe's own name for the permission, where its answer has one. */
type DeniedRead = Omit<Need, "probes"> & { askedFor?: string };

export async function findDeniedReads(): Promise<DeniedRead[]> {
  const denied: DeniedRead[] = [];
  for (const { probes, ...need } of KEY_PERMISSIONS) {
    for (const probe of probes) {
      const reply = await read(z.unknown(), probe);
      if (reply.ok || !isForbidden(reply.failure)) {
        valueOf(reply);
        continue;
      }
      denied.push({ ...need, askedFor: /'(\w+_read)'/.exec(reply.failure.message)?.[1] });
      break;
    }
  }
  return denied;
}
