import Stripe from "stripe";
import { nowSeconds } from "./time.ts";
import type { World } from "./world.ts";

/**
 * Records an event and queues its webhooks. A shallow copy freezes the payload, because the
 * nested values of a stored object are always replaced, never edited.
 */
export function emit(
  world: World,
  type: Stripe.Event.Type,
  object: object,
  account?: string,
): void {
  const event = world.objects.events.add({
    id: world.newId("evt"),
    object: "event",
    ...(account && { account }),
    api_version: Stripe.API_VERSION,
    created: nowSeconds(),
    data: { object: { ...object } },
    livemode: false,
    pending_webhooks: 0,
    request: world.request ?? { id: null, idempotency_key: null },
    type,
  });
  world.webhooks.publish(event);
}
