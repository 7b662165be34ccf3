import { lazy, Suspense, useState } from "react";
import { api, convex } from "../lib/convex";
import { money } from "../lib/format";
import { useChoice } from "../lib/paths";
import type { Order, Result } from "../lib/types";
import { Form, Submit } from "../ui/Form";
import { Callout } from "../ui/layout";
import { Loading } from "../ui/states";

type Intent = Result<typeof api.orders.checkout.start>;

export type PaymentFormProps = { intent: Intent; label: string; onPaid: () => void };

const PaymentForm =
  import.meta.env.MODE === "sandbox"
    ? lazy(() => import("../sandbox/TestCards"))
    : lazy(() => import("./StripePayment"));

/** Starts on a tap, so that merely reading an order makes nothing at Stripe. */
export function Checkout({ order: { id, pricing, currency, payment } }: { order: Order }) {
  const [intent, setIntent] = useState<Intent>();
  // Some ways to pay leave for a bank's page, and come back with this.
  const returned = useChoice("redirect_status", ["succeeded"]);
  const [justPaid, setJustPaid] = useState(returned !== undefined);
  const isProcessing = payment?.status === "processing";
  // From here on Stripe's word decides, so that a bank payment that fails can be tried again.
  if (justPaid && isProcessing) setJustPaid(false);

  if (justPaid || isProcessing) {
    return (
      <Callout tone="info" title="Your payment is being confirmed">
        A card takes a moment, and a bank payment a few days. This page updates by itself.
      </Callout>
    );
  }
  if (intent) {
    return (
      <Suspense fallback={<Loading />}>
        <PaymentForm
          intent={intent}
          label={`Pay ${money(pricing.total, currency)}`}
          onPaid={() => setJustPaid(true)}
        />
      </Suspense>
    );
  }
  return (
    <Form onSubmit={async () => setIntent(await convex.action(api.orders.checkout.start, { id }))}>
      <Submit wide>Continue to payment</Submit>
    </Form>
  );
}
