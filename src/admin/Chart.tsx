import {
  Area,
  AreaChart,
  CartesianGrid,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { decimalsOf } from "../../convex/lib/money";
import { money } from "../lib/format";

const COLOURS = ["#4f46e5", "#d97706"];
const AXIS = { tick: { fill: "#5b6472", fontSize: 12 }, tickLine: false, axisLine: false };

type Props = {
  title: string;
  currency: string;
  /** Each has an `x`, and an amount under the key of each series. */
  points: { x: number | string }[];
  series: Record<string, string>;
  formatX: (x: number | string) => string;
  curve: "stepAfter" | "linear";
};

export default function Chart({ title, currency, points, series, formatX, curve }: Props) {
  const compact = new Intl.NumberFormat("en-US", {
    style: "currency",
    currency,
    notation: "compact",
    maximumSignificantDigits: 3,
  });
  const isNumeric = typeof points[0]?.x === "number";
  return (
    <figure>
      <figcaption className="mb-3 flex flex-wrap gap-x-4 text-xs text-muted">
        {Object.values(series).map((name, index) => (
          <span key={name} className="flex items-center gap-1.5">
            <span className="size-2 rounded-full" style={{ background: COLOURS[index] }} />
            {name}
          </span>
        ))}
      </figcaption>
      <ResponsiveContainer height={210}>
        <AreaChart data={points} title={title} margin={{ top: 6, right: 12 }}>
          <CartesianGrid vertical={false} stroke="#eef0f3" />
          <XAxis
            dataKey="x"
            type={isNumeric ? "number" : "category"}
            domain={isNumeric ? [0, "dataMax"] : undefined}
            tickFormatter={formatX}
            minTickGap={40}
            {...AXIS}
          />
          <YAxis
            width={56}
            tickFormatter={(amount: number) => compact.format(amount / 10 ** decimalsOf(currency))}
            {...AXIS}
          />
          <Tooltip
            formatter={(amount) => money(Number(amount), currency)}
            labelFormatter={(x) => formatX(x as number | string)}
            contentStyle={{ borderRadius: 8, borderColor: "#e4e7ec", fontSize: 13 }}
            itemStyle={{ color: "#181d27" }}
          />
          {Object.entries(series).map(([key, name], index) => (
            <Area
              key={key}
              dataKey={key}
              name={name}
              type={curve}
              stroke={COLOURS[index]}
              strokeWidth={2}
              fill={COLOURS[index]}
              fillOpacity={0.06}
              isAnimationActive={false}
            />
          ))}
        </AreaChart>
      </ResponsiveContainer>
    </figure>
  );
}
