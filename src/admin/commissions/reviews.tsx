import { api, convex } from "../../lib/convex";
import { money } from "../../lib/format";
import type { Commission } from "../../lib/types";
import { Card, Page } from "../../ui/layout";
import { PagedTable } from "../../ui/Table";
import { Relative } from "../../ui/text";
import { NotedDialog } from "../shared";
import { SOURCE_COLUMNS, sourcePath } from "./source";

const { hold, release, voidCommission } = api.commands.commissions;

/** Its transfer has been sent, or may have been. */
const PAST_HOLDING: Commission["status"][] = [
  "unconfirmed",
  "paid",
  "clawback_pending",
  "clawed_back",
  "written_off",
];

export function ReviewActions({ commission }: { commission: Commission }) {
  const { id, remaining, currency, review, status } = commission;
  if (remaining === 0) return null;
  const amount = money(remaining, currency);
  const isPastHolding = PAST_HOLDING.includes(status);
  return (
    <div className="flex flex-wrap justify-end gap-2">
      {review === "hold" && (
        <NotedDialog
          small
          label="Release"
          title="Release this commission"
          description="It continues as if it had not been held. If its hold period is over, it joins the payee's open payout now."
          confirm={`Release ${amount}`}
          done="The review has ended."
          onSubmit={(note) => convex.mutation(release, { id, note })}
        />
      )}
      {review !== "hold" && !isPastHolding && (
        <NotedDialog
          small
          label="Hold"
          title="Hold this commission for review"
          description="It is not paid until an admin releases it. No other commission is held up. The payee is told that it is in review, and does not see your note."
          confirm={`Hold ${amount}`}
          done="It is held, and listed under Reviews."
          onSubmit={(note) => convex.mutation(hold, { id, note })}
        />
      )}
      <NotedDialog
        small
        dangerous
        label="Void"
        title="Void this commission"
        description={`${isPastHolding ? "What was paid for it is taken back from the payee's Stripe account, or else becomes their debt." : "It will never be paid."} No other commission changes, and nobody is refunded. This cannot be undone.`}
        confirm={`Void ${amount}`}
        done="The commission is void."
        onSubmit={(note) => convex.mutation(voidCommission, { id, note })}
      />
    </div>
  );
}

export function ReviewsPage() {
  return (
    <Page title="Reviews" about="Commissions that wait until an admin releases or voids them.">
      <Card flush>
        <PagedTable
          query={api.commissions.queries.reviewQueue}
          args={{}}
          to={sourcePath}
          empty="No commission is in review. To hold one, open its sale or order."
          columns={[
            ...SOURCE_COLUMNS,
            {
              title: "Amount",
              numeric: true,
              cell: ({ remaining, currency }) => money(remaining, currency),
            },
            {
              title: "Why",
              wide: true,
              cell: ({ held }) => <span className="wrap-anywhere">{held.note}</span>,
              sub: ({ held }) => (
                <>
                  {held.by.name}, <Relative time={held.at} />
                </>
              ),
            },
            { cell: (commission) => <ReviewActions commission={commission} /> },
          ]}
        />
      </Card>
    </Page>
  );
}
