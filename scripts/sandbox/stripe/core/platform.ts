/** What Stripe answers to a new account while a step of the platform's own set-up is missing. */
export const SETUP_REFUSALS = {
  accounts_v2_access_blocked: "Accounts v2 is not enabled for your platform.",
  connect_profile_not_submitted: "You must complete your platform profile to use Connect.",
  account_creation_losses_collector_unavailable:
    "Your platform cannot create accounts with this losses collector.",
  account_creation_liability_unacknowledged:
    "Please review the responsibilities of managing losses for connected accounts.",
};

export type SetupRefusal = keyof typeof SETUP_REFUSALS;

/** The resources of a restricted key, as Stripe's Dashboard names them. */
export const RESOURCES = {
  account_link: "Account Links",
  accounts_kyc_basic: "Basic Business Contact Information",
  balance: "Balance",
  balance_transaction_source: "Balance Transaction Sources",
  charge: "Charges and Refunds",
  checkout_session: "Checkout Sessions",
  connected_account: "Accounts",
  customer: "Customers",
  dispute: "Disputes",
  edit_link: "Login Links",
  event: "Events",
  file: "Files",
  invoice: "Invoices",
  payment_intent: "Payment Intents",
  payment_method: "Payment Methods",
  payout: "Payouts",
  transfer: "Transfers",
  webhook: "Webhook Endpoints",
};

export type Resource = keyof typeof RESOURCES;
export type Permission = `${Resource}_${"read" | "write"}`;

export const PLATFORM_ID = "acct_SimPlatform";
export const APPLICATION_ID = "ca_SimPlatform";

/** How the platform's own account is set up. */
export interface Platform {
  country: string;
  setupRefusal: SetupRefusal | null;
  /** What every `rk_test_` key is refused. */
  deniedPermissions: readonly Permission[];
}

export const newPlatform = (): Platform => ({
  country: "US",
  setupRefusal: null,
  deniedPermissions: [],
});
