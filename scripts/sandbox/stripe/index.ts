import { accountControls } from "./controls/accounts.ts";
import { balanceControls } from "./controls/balance.ts";
import { chargebackControls } from "./controls/chargebacks.ts";
import { customerControls } from "./controls/customers.ts";
import { invoiceControls } from "./controls/invoices.ts";
import { paymentControls } from "./controls/payments.ts";
import { readRecords } from "./controls/records.ts";
import { sessionControls } from "./controls/sessions.ts";
import { transferControls } from "./controls/transfers.ts";
import type { Behaviours } from "./core/behaviours.ts";
import { skipIdsIn } from "./core/ids.ts";
import type { WebhookControls, WebhookEndpointOptions } from "./core/webhooks.ts";
import { createWorld, type World } from "./core/world.ts";
import type { FaultControls } from "./http/faults.ts";
import { type Call, createGateway } from "./http/gateway.ts";
import { listen, type ServerOptions } from "./http/server.ts";
import { runTask } from "./runTask.ts";
import { loadStripe, type SavedStripe, saveStripe } from "./saved.ts";

export type { Records } from "./controls/records.ts";
export { type Behaviours, DEFAULT_BEHAVIOURS, STRICTEST_BEHAVIOURS } from "./core/behaviours.ts";
export { StripeRefusal } from "./core/errors.ts";
export type { WebhookMode } from "./core/webhooks.ts";
export type { Fault, FaultTarget } from "./http/faults.ts";
export type { Call } from "./http/gateway.ts";
export { TEST_PAYMENT_METHODS, type TestPaymentMethod } from "./money/paymentMethods.ts";

export interface StripeSimulatorOptions extends ServerOptions {
  /** The backend's key. When given, the rate limit, faults and call log apply to it alone. */
  meteredKey?: string;
  /** Calls allowed in any second of the clock: 25 by default, `Infinity` for no limit. */
  rateLimit?: number;
  behaviours?: Partial<Behaviours>;
  /** What `save` gave. `behaviours` overrides the saved ones. */
  saved?: SavedStripe;
}

export type StripeSimulator = Awaited<ReturnType<typeof startStripeSimulator>>;

/** Starts a Stripe of its own on 127.0.0.1. It reads `Date.now()` and sets no timers. */
export async function startStripeSimulator(options: StripeSimulatorOptions = {}) {
  const world: World = createWorld((task) => runTask(world, task));
  const gateway = createGateway(world, options);
  if (options.saved) loadStripe(gateway, options.saved);
  Object.assign(world.behaviours, options.behaviours);
  const { url, close } = await listen(gateway, options);
  const { agenda, webhooks } = world;

  return {
    url,
    close,
    save: (): SavedStripe => saveStripe(gateway),
    skipIdsIn: (text: string): void => skipIdsIn(world.idCounts, text),

    /** When `runDue` next has work, in ms since the epoch. It may already be past. */
    nextDueAt(): number | null {
      const next = Math.min(agenda.nextDueAt(), webhooks.nextDueAt());
      return next === Infinity ? null : next;
    },
    /** Runs all that is due, and whatever that makes due, one webhook at a time. */
    async runDue(): Promise<void> {
      do agenda.runDue();
      while (await webhooks.sendNextDue());
    },
    addWebhookEndpoint: (endpoint: WebhookEndpointOptions): void => webhooks.addEndpoint(endpoint),

    /** Assign to a field to change it from then on. */
    behaviours: world.behaviours,
    webhooks: webhooks as WebhookControls,
    faults: gateway.faults as FaultControls,
    setRateLimit(callsPerSecond: number): void {
      gateway.rateLimit.callsPerSecond = callsPerSecond;
    },
    /** While on, every metered call loses its connection and webhooks wait. */
    setOutage(on: boolean): void {
      gateway.outage = on;
      webhooks.paused = on;
    },

    records: readRecords(world),
    /** Metered calls, in order of arrival. */
    calls: gateway.calls as readonly Readonly<Call>[],

    ...accountControls(world),
    ...balanceControls(world),
    ...paymentControls(world),
    ...sessionControls(world),
    ...invoiceControls(world),
    ...customerControls(world),
    ...transferControls(world),
    ...chargebackControls(world),
  };
}
