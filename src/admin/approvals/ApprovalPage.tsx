import { useQuery } from "convex/react";
import type { FunctionArgs } from "convex/server";
import { useState } from "react";
import { Link } from "react-router";
import { useMe } from "../../access/SignedIn";
import { api, convex } from "../../lib/convex";
import { useIdInPath } from "../../lib/paths";
import { Status } from "../../ui/Badge";
import { ActionButton, buttonClass } from "../../ui/Button";
import { Callout, Card, Columns, Facts, Page } from "../../ui/layout";
import { Loading } from "../../ui/states";
import { Relative, When } from "../../ui/text";
import { Secret } from "../developers/Secret";
import { Changes, KeyName } from "../operations/described";
import { AdminDialog, NotedDialog, PartyLink } from "../shared";
import { APPROVAL_LABELS, requesterOf, useStatusOf, type Approval } from "./approval";

type DecideProps = { approval: Approval; isMine: boolean; mayRun: boolean };

function Decide({ approval, isMine, mayRun }: DecideProps) {
  const { id, summary, effect, cannotApprove, holdsMoney } = approval;
  return (
    <>
      <NotedDialog
        label={isMine ? "Withdraw" : "Decline"}
        title={isMine ? "Withdraw this request" : "Decline this request"}
        description={
          holdsMoney
            ? "Do this only if no money moved another way: Holdback then sends what waits."
            : "Nothing is done. It can be asked for again."
        }
        confirm={isMine ? "Withdraw request" : "Decline request"}
        onSubmit={(note) => convex.mutation(api.commands.approvals.decline, { id, note })}
      />
      {mayRun && !cannotApprove && (
        <AdminDialog
          variant="primary"
          label="Approve"
          title="Approve this request"
          description={`${summary}. ${effect ?? ""} It is checked again first.`}
          confirm="Approve request"
          done="You have approved it."
          onSubmit={() => convex.action(api.commands.approvals.approve, { id })}
        />
      )}
    </>
  );
}

/** Only a key's maker may see its secret, so they make it themselves once it is approved. */
function MakeKey({ request, onMade }: { request: string; onMade: (secret: string) => void }) {
  async function make(): Promise<void> {
    const args = JSON.parse(request) as FunctionArgs<typeof api.commands.keys.create>;
    const made = await convex.action(api.commands.keys.create, args);
    if ("key" in made) onMade(made.key);
  }
  return (
    <ActionButton variant="primary" action={make}>
      Create the key
    </ActionButton>
  );
}

function ApprovalStatus({ approval, status }: { approval: Approval; status: Approval["status"] }) {
  const { cannotApprove, holdsMoney, expiresAt, decidedBy, decisionNote } = approval;
  const lapses = (
    <>
      It lapses <Relative time={expiresAt} />.
    </>
  );
  if (holdsMoney && status === "lapsed") {
    return (
      <Callout tone="danger" title="It has lapsed, and the money still waits">
        If the payment was made, record it again and have that approved. If not, decline this.
      </Callout>
    );
  }
  if (status === "pending") {
    return (
      <Callout title="Nothing has been done yet">
        {cannotApprove ?? "Approve it, or decline it."}{" "}
        {holdsMoney && "Holdback sends none of this money meanwhile."} {lapses}
      </Callout>
    );
  }
  if (status === "approved") {
    return (
      <Callout tone="info" title={`Approved by ${decidedBy?.name}`}>
        Only whoever asked may see its secret, so {requesterOf(approval)} must now make the same
        request again. {lapses}
      </Callout>
    );
  }
  const said = {
    done: `${decidedBy?.name} approved it, and it was carried out.`,
    declined: `${decidedBy?.name} declined it. Nothing was done.`,
    withdrawn: "It was withdrawn, or replaced by a later request. Nothing was done under this one.",
    lapsed: "It lapsed after 24 hours. Nothing was done, and it can be asked for again.",
  }[status];
  return (
    <Callout tone="info">
      {said} {decisionNote && `“${decisionNote}”`}
    </Callout>
  );
}

export function ApprovalPage() {
  const id = useIdInPath();
  const approval = useQuery(api.approvals.queries.get, { id });
  const standing = useQuery(api.commands.approvals.standing, { id });
  const [secret, setSecret] = useState<string>();
  const statusOf = useStatusOf();
  const me = useMe();
  if (!approval || !standing) return <Loading />;
  const { summary, changes, effect, note, path, requestedBy, key, decidedAt } = approval;
  const status = statusOf(approval);
  const outdated = status === "pending" && standing.outdated;
  const mayRun = status === "pending" && !outdated;
  const isMine = requestedBy?.id === me.id;
  const details = (
    <Card title="Details">
      <Facts
        rows={{
          "Asked by": requestedBy && <PartyLink {...requestedBy} />,
          Through: key && <KeyName {...key} />,
          Asked: <When time={approval.requestedAt} />,
          Decided: decidedAt && <When time={decidedAt} />,
        }}
      />
    </Card>
  );
  const link = path && (
    <Link to={path} className={buttonClass({ small: true })}>
      See what it is about
    </Link>
  );
  return (
    <Page
      title="Request for approval"
      badge={<Status is={APPROVAL_LABELS[status]} />}
      back={["Approvals", "/admin/approvals"]}
      actions={
        <>
          {(status === "pending" || status === "approved" || approval.holdsMoney) && (
            <Decide {...{ approval, isMine, mayRun }} />
          )}
          {status === "approved" && isMine && (
            <MakeKey request={approval.request} onMade={setSecret} />
          )}
        </>
      }
    >
      {outdated ? (
        <Callout tone="danger" title="This request is out of date">
          {outdated} Nothing was done. Decline it, and have it made again if it is still needed.
        </Callout>
      ) : (
        <ApprovalStatus {...{ approval, status }} />
      )}
      {secret && <Secret name="key" value={secret} onDone={() => setSecret(undefined)} />}
      <Columns aside={details}>
        <Card title="Request" actions={link}>
          <p className="font-medium wrap-anywhere">{summary}</p>
          {changes.length > 0 && (
            <p className="text-muted">
              <Changes changes={changes} />
            </p>
          )}
          {mayRun && effect && <p>{effect}</p>}
          {note && <p className="border-l-2 pl-3 whitespace-pre-wrap text-muted">{note}</p>}
        </Card>
      </Columns>
    </Page>
  );
}
