import { useState } from "react";
import { stepOf } from "../../../convex/lib/money";
import { breakdown, type Fees } from "../../../convex/pricing/fees";
import { money } from "../../lib/format";
import { parseAmount } from "../../lib/parse";
import { orProblem, Problem } from "../../lib/problems";
import { AmountField } from "../../ui/fields";
import { Facts } from "../../ui/layout";
import { Empty } from "../../ui/states";
import { LazyChart } from "../LazyChart";

const STEPS = 20;

/** Prices up to twice the last edge, with every edge among them so that the bends are exact. */
function pointsOf(fees: Fees) {
  const edges = [...fees.providerBands, ...fees.customerBands].flatMap(({ upTo }) => upTo ?? []);
  const top = edges.length > 0 ? 2 * Math.max(...edges) : 100_000 * stepOf(fees.currency);
  const evenly = Array.from({ length: STEPS + 1 }, (_, step) => Math.round((top * step) / STEPS));
  return [...new Set([...evenly, ...edges])]
    .sort((a, b) => a - b)
    .map((x) => ({ x, ...breakdown(x, fees) }));
}

export function FeePreview({ fees }: { fees: Fees | undefined }) {
  const [typed, setTyped] = useState("1,000");
  if (!fees) return <Empty>The preview comes back when every band is filled in.</Empty>;
  const { currency } = fees;
  const price = orProblem(() => parseAmount(typed, currency));
  const example = price instanceof Problem ? undefined : breakdown(price, fees);
  return (
    <div className="min-w-0 space-y-5">
      <LazyChart
        title="Fees by price"
        currency={currency}
        points={pointsOf(fees)}
        series={{ providerFee: "Provider's fee", customerFee: "Customer's fee" }}
        formatX={(x) => money(Number(x), currency)}
        curve="linear"
      />
      <div className="grid gap-5 rounded-lg bg-wash p-4 sm:grid-cols-2">
        <AmountField
          name="example"
          label="Try a price"
          currency={currency}
          value={typed}
          problem={price instanceof Problem ? price.message : undefined}
          onChange={({ target }) => setTyped(target.value)}
        />
        {example && (
          <Facts
            rows={{
              "Customer pays": money(example.total, currency),
              "Provider gets": money(example.providerNet, currency),
              "Platform keeps": money(example.total - example.providerNet, currency),
            }}
          />
        )}
      </div>
    </div>
  );
}
