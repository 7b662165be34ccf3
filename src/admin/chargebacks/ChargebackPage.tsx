import { useQuery } from "convex/react";
import { useIsAdmin } from "../../access/SignedIn";
import { useNow } from "../../lib/clock";
import { api, convex } from "../../lib/convex";
import { money, sentence } from "../../lib/format";
import { useIdInPath } from "../../lib/paths";
import { Status } from "../../ui/Badge";
import { Card, Columns, Facts, Page } from "../../ui/layout";
import { Loading } from "../../ui/states";
import { Code, When } from "../../ui/text";
import { AdminLink, NotedDialog, SubjectLink } from "../shared";
import { chargebackLabel, nounOf, stateOf, type Chargeback } from "./chargeback";
import { EvidenceForm, EvidenceText } from "./EvidenceForm";
import { ChargebackStatus } from "./ChargebackStatus";
import { useEdits } from "./useEdits";

function Details({ chargeback }: { chargeback: Chargeback }) {
  const { id, subject, reason, openedAt, respondBy, response, paymentIntentId, status } =
    chargeback;
  const answered = response && response.status !== "failed" ? response : null;
  return (
    <Card title="Details">
      <Facts
        rows={{
          For: <SubjectLink subject={subject} />,
          Reason: reason && sentence(reason),
          Opened: openedAt && <When time={openedAt} />,
          Deadline: respondBy && <When time={respondBy} />,
          [answered?.kind === "accept" ? "Accepted by" : "Submitted by"]: answered?.by.name,
          On: answered && <When time={answered.at} />,
          "Stripe says": sentence(status),
          Payment: (
            <AdminLink kind="payment" id={paymentIntentId}>
              <Code>{paymentIntentId}</Code>
            </AdminLink>
          ),
          Id: <Code>{id}</Code>,
        }}
      />
    </Card>
  );
}

function Accept({ chargeback: { id: stripeId, amount, currency } }: { chargeback: Chargeback }) {
  return (
    <NotedDialog
      dangerous
      label="Accept the loss"
      title="Accept this chargeback?"
      description="The cardholder keeps the money, and Stripe keeps its fee. Payees' shares fall, and anything overpaid is taken back. This cannot be undone."
      confirm={`Give up ${money(amount, currency)}`}
      onSubmit={(note) => convex.action(api.commands.chargebacks.accept, { stripeId, note })}
    />
  );
}

export function ChargebackPage() {
  const stripeId = useIdInPath();
  const chargeback = useQuery(api.chargebacks.queries.get, { stripeId });
  const [edits, setEdits] = useEdits(stripeId);
  const now = useNow();
  const isAdmin = useIsAdmin();
  if (!chargeback) return <Loading />;
  const { amount, currency, title, inquiry, response, evidence, files } = chargeback;
  const state = stateOf(chargeback, now);
  const isSubmitted = response?.kind === "evidence" && response.status !== "failed";
  const mayAccept = !inquiry && ["needs_response", "late", "no_response"].includes(state);
  return (
    <Page
      title={`${nounOf(chargeback)} of ${money(amount, currency)}`}
      badge={<Status is={chargebackLabel(chargeback, now)} />}
      about={title}
      back={["Chargebacks", "/admin/chargebacks"]}
      actions={mayAccept && <Accept chargeback={chargeback} />}
    >
      <ChargebackStatus chargeback={chargeback} />
      <Columns aside={<Details chargeback={chargeback} />}>
        {state === "needs_response" && isAdmin ? (
          <EvidenceForm {...{ chargeback, edits }} onEdit={setEdits} />
        ) : (
          <>
            <EvidenceText
              title="Your changes, which were not sent"
              evidence={edits}
              files={files}
            />
            <EvidenceText
              title={isSubmitted ? "Submitted evidence" : "Draft, which Holdback has not sent"}
              {...{ evidence, files }}
            />
          </>
        )}
      </Columns>
    </Page>
  );
}
