import { useState } from "react";
import { OUTCOMES, type Outcome } from "../../../convex/orders/disputes/machine";
import { api, convex, useQueryOrError } from "../../lib/convex";
import { money } from "../../lib/format";
import { parseAmount } from "../../lib/parse";
import { orProblem, Problem, problemOf } from "../../lib/problems";
import type { Order, Result } from "../../lib/types";
import { ActionButton } from "../../ui/Button";
import { FormDialog } from "../../ui/Dialog";
import { AmountField, TextArea } from "../../ui/fields";
import { OUTCOME_LABELS } from "../../ui/labels";
import { Card, Facts } from "../../ui/layout";
import { UnallocatedNotice } from "../payments/UnallocatedNotice";
import { useRescue } from "../../ui/rescue";
import { ClaimBadge, ClaimWarning, useLiveClaim, type Dispute } from "./claim";

type Effect = Result<typeof api.orders.preview.ofRuling>;

type Amount = Exclude<keyof Effect, "summary" | `${string}WaitsFor`>;

/** Undefined until a split has a price. */
function splitPrice(typed: string, { currency, pricing }: Order): number | Problem | undefined {
  if (typed.trim() === "") return undefined;
  const price = orProblem(() => parseAmount(typed, currency));
  if (price instanceof Problem || (price > 0 && price < pricing.price)) return price;
  return new Problem(
    `This must be above zero and below the price of ${money(pricing.price, currency)}.`,
  );
}

/** Every ruling of one order has the same rows, so that they line up. */
function effectRows(
  effect: Effect | undefined,
  order: Order,
  release: Effect | undefined,
): Record<string, string | false> {
  const show = (to: Amount) => (effect ? money(effect[to], order.currency) : "–");
  return {
    Provider: show("transferred"),
    "Kept for debt": !!release?.keptForDebt && show("keptForDebt"),
    "Covered by an earlier transfer": !!release?.sentAhead && show("sentAhead"),
    "Taken back": !!release?.sentAhead && show("takenBack"),
    Customer: show("customer"),
    Tax: order.pricing.tax > 0 && show("tax"),
    Commissions: order.commissions.length > 0 && show("commissions"),
    Platform: show("platform"),
    "Provider owes back": order.alreadyPaid > 0 && show("owedBack"),
  };
}

function describeEffect(effect: Effect, order: Order): string {
  const { providerName, alreadyPaid } = order;
  const show = (amount: number) => money(amount, order.currency);
  return [
    effect.summary,
    alreadyPaid > 0 && `Another system has already paid ${providerName} ${show(alreadyPaid)}.`,
    effect.tax > 0 && `${show(effect.tax)} is set aside as tax.`,
    effect.commissions > 0 && `Commissions come to ${show(effect.commissions)}.`,
    effect.platform < 0 && `It costs the platform ${show(-effect.platform)}.`,
    "This is permanent.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** What each ruling would move, worked out by the code that would move it. */
function useEffects({ id }: Order, price: number | undefined) {
  const preview = api.orders.preview.ofRuling;
  const release = useQueryOrError(preview, { id, outcome: "release" });
  const refund = useQueryOrError(preview, { id, outcome: "refund" });
  const split = useQueryOrError(preview, price ? { id, outcome: "split", price } : "skip");
  const effectOf = (result: typeof split) =>
    result instanceof Error ? undefined : (result ?? undefined);
  return {
    effects: { release: effectOf(release), refund: effectOf(refund), split: effectOf(split) },
    refusal: split instanceof Error ? problemOf(split) : undefined,
  };
}

export function RulingPanel({ order, dispute }: { order: Order; dispute: Dispute }) {
  const { id, currency } = order;
  const [outcome, setOutcome] = useState<Outcome>();
  const [typedPrice, setTypedPrice] = useState("");
  // Kept here, so that the notes outlive a closed dialog or a lapsed claim.
  const [notes, setNotes] = useState("");
  const keeper = useRescue();
  const claim = useLiveClaim(dispute);
  const parsed = splitPrice(typedPrice, order);
  const price = parsed instanceof Problem ? undefined : parsed;
  const { effects, refusal } = useEffects(order, price);
  const effect = outcome && effects[outcome];
  const mayRule = order.steps.some(({ event }) => event === "rule");
  const { tax, discount } = order.pricing;
  const scales = tax > 0 || discount > 0 ? "tax and discount scale with the price, " : "";
  const ruling = api.commands.rulings;

  const claiming = (
    <>
      <ClaimBadge dispute={dispute} />
      {mayRule && (!claim || claim.isMine) && (
        <ActionButton
          small
          variant={claim ? "secondary" : "primary"}
          action={() => convex.mutation(ruling.claim, { id })}
        >
          {claim ? "Renew" : "Claim dispute"}
        </ActionButton>
      )}
      {claim?.isMine && (
        <ActionButton small action={() => convex.mutation(ruling.unclaim, { id })}>
          Give up
        </ActionButton>
      )}
    </>
  );

  let hint = "A ruling is permanent. You confirm it in the next step.";
  if (!mayRule) hint = "Only an admin with no part in this order can rule.";
  else if (!claim) hint = "Claim this dispute to rule on it.";
  else if (!claim.isMine) hint = `${claim.name} is working on this dispute.`;
  else if (!outcome) hint = "Choose a ruling.";

  return (
    <Card title="Ruling" actions={claiming}>
      <ClaimWarning {...{ id, dispute }} />
      <div role="radiogroup" aria-label="Ruling" className="grid gap-3 sm:grid-cols-3">
        {OUTCOMES.map((each) => (
          <div
            key={each}
            className="relative space-y-3 rounded-lg border p-3 text-[13px] has-checked:border-accent has-checked:bg-indigo-50/50 has-checked:ring-1 has-checked:ring-accent"
          >
            <label className="flex cursor-pointer items-center gap-2 font-medium after:absolute after:inset-0">
              <input
                type="radio"
                name="outcome"
                className="z-1"
                checked={outcome === each}
                onChange={() => setOutcome(each)}
              />
              {OUTCOME_LABELS[each]}
            </label>
            <Facts rows={effectRows(effects[each], order, effects.release)} />
          </div>
        ))}
      </div>
      {outcome === "split" && (
        <AmountField
          name="price"
          label="Settle as if the price were"
          hint={`The price was ${money(order.pricing.price, currency)}. Fees follow the order's own schedule, ${scales}and the rest is refunded.`}
          currency={currency}
          value={typedPrice}
          problem={(parsed instanceof Problem ? parsed : refusal)?.message}
          onChange={({ target }) => setTypedPrice(target.value)}
        />
      )}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="text-muted">{hint}</p>
        {mayRule && (
          <FormDialog
            variant="primary"
            label="Review ruling"
            disabled={!claim?.isMine || !effect}
            title={outcome ? OUTCOME_LABELS[outcome] : ""}
            description={effect && describeEffect(effect, order)}
            confirm={`Rule, and send ${money(effect ? effect.transferred + effect.customer : 0, currency)}${(effect?.transferWaitsFor ?? effect?.refundWaitsFor) ? " later" : ""}`}
            done="Your ruling is recorded."
            onSubmit={() =>
              keeper.sending(
                convex.action(ruling.rule, {
                  id,
                  outcome: outcome!,
                  notes,
                  price: outcome === "split" ? price : undefined,
                }),
              )
            }
          >
            <ClaimWarning {...{ id, dispute }} isWriting />
            <UnallocatedNotice order={order} />
            <TextArea
              name="notes"
              label="Notes"
              hint="Give your reasons. Both parties read them."
              value={notes}
              onChange={({ target }) => {
                setNotes(target.value);
                keeper.keep("Ruling", target.value);
              }}
            />
          </FormDialog>
        )}
      </div>
    </Card>
  );
}
