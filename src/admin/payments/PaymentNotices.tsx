import { useQuery } from "convex/react";
import { api, convex } from "../../lib/convex";
import type { Order } from "../../lib/types";
import { Callout } from "../../ui/layout";
import { ChargebackNotice } from "../chargebacks/ChargebackStatus";
import { NotedDialog } from "../shared";

type Payment = NonNullable<Order["payment"]>;
type Props = Pick<Payment, "fraudWarning"> & {
  chargebacks: Pick<Payment["chargebacks"][number], "id" | "open">[];
};

type FraudProps = NonNullable<Payment["fraudWarning"]> & { hasChargeback: boolean };

function FraudNotice({ id: stripeId, type, hasChargeback }: FraudProps) {
  const clear = (
    <NotedDialog
      small
      label="Clear the warning"
      title="Clear this fraud warning"
      description="What is due to payees from this payment is then sent. If a chargeback follows and is lost, it must be taken back from them."
      confirm="Clear, and let the money move"
      done="The warning is cleared."
      onSubmit={(note) => convex.mutation(api.commands.fraudWarnings.clear, { stripeId, note })}
    />
  );
  return (
    <Callout
      tone="danger"
      title="The card's issuer has reported this payment as fraud"
      action={clear}
    >
      It says: {type.replaceAll("_", " ")}. What payees have not been sent waits, and what they have
      been sent is not held.{" "}
      {hasChargeback
        ? "The payment has a chargeback or an inquiry too. Winning that does not clear the warning."
        : "Refund the whole payment in Stripe's Dashboard, which usually avoids a chargeback and its fee, and Holdback follows. Or clear the warning if you trust the payment."}{" "}
      The customer is not told of the warning, so keep it out of anything that they can read.
    </Callout>
  );
}

/** What a bank has raised about a payment, at the top of each page that it pays for. */
export function PaymentNotices({ payment }: { payment: Props | null }) {
  if (!payment) return null;
  return (
    <>
      {payment.chargebacks.map(
        ({ id, open }) => open && <ChargebackNotice key={id} stripeId={id} />,
      )}
      {payment.fraudWarning && (
        <FraudNotice {...payment.fraudWarning} hasChargeback={payment.chargebacks.length > 0} />
      )}
    </>
  );
}

export function WholePaymentNotices({ paymentIntentId }: { paymentIntentId: string }) {
  const payment = useQuery(api.admin.payments.get, { paymentIntentId });
  if (!payment) return null;
  const chargebacks = payment.returns.map(({ id, disputed }) => ({ id, open: disputed !== null }));
  return <PaymentNotices payment={{ ...payment, chargebacks }} />;
}
