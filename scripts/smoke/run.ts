import { formatMoney } from "../../convex/lib/money.ts";
import type { Examination, Party, Reconciliation, Settings } from "./api.ts";
import type { Config } from "./config.ts";

type Endpoints = NonNullable<Examination["stripe"]>;

/** What one run knows. Each step adds what later steps, or the tidying, will need. */
export type Run = {
  config: Config;
  /** Starts the id of all that only this run uses. */
  id: string;
  currency: string;
  price: number;
  country: string;
  settings: Settings;
  findings: Examination["findings"];
  /** As these were before anything was written. */
  before: { endpoints: Endpoints; incidentIds: string[] };
  admins: Party[];

  /** Made by onboarding, and never ready. */
  newAccount?: string;
  payee?: { id: string; account: string };
  openingBooks?: Reconciliation;
  /** The run has a fee schedule of its own, which must be retired. */
  hasSchedule?: boolean;
  orderIds: string[];
  saleId?: string;
};

export const CUSTOMER = "smoke-customer";
export const NOTE = "Made by holdback smoke.";
/** Marks objects at Stripe. It must not be `holdback_movement`, which marks Holdback's transfers. */
export const MARK = "smoke_run";

export function needed<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new Error("An earlier step did not finish.");
  return value;
}

export const money = ({ currency }: Run, amount: number): string => formatMoney(amount, currency);

/** The run acts as an admin who is there already, because the last admin's role cannot be removed. */
export function adminOf({ admins, payee }: Run): string | undefined {
  return admins.find(({ stripeAccountId }) => stripeAccountId !== payee?.account)?.id;
}
