/** The largest amount that Stripe takes for every payment method. */
export const MAX_AMOUNT = 99_999_999;

const ZERO_DECIMAL = "bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf".split(" ");
const THREE_DECIMAL = "bhd jod kwd omr tnd".split(" ");
// These have no coins below one unit, yet Stripe counts them in hundredths.
const WHOLE_HUNDREDS = "isk ugx".split(" ");

export type Amount = { amount: number; currency: string };

/** How many decimal places separate Stripe's minor unit from the major one. */
export function decimalsOf(currency: string): number {
  if (ZERO_DECIMAL.includes(currency)) return 0;
  return THREE_DECIMAL.includes(currency) ? 3 : 2;
}

/** Stripe charges only multiples of this many minor units. */
export function stepOf(currency: string): number {
  if (WHOLE_HUNDREDS.includes(currency)) return 100;
  return THREE_DECIMAL.includes(currency) ? 10 : 1;
}

/** Major units as plain digits: 28530 usd is `285.30`. */
export function toDecimal(amount: number, currency: string): string {
  const decimals = decimalsOf(currency);
  return (amount / 10 ** decimals).toFixed(decimals);
}

// Making a format takes far longer than using one.
const formats = new Map<string, Intl.NumberFormat>();

export function formatMoney(amount: number, currency: string): string {
  const decimals = decimalsOf(currency);
  const format =
    formats.get(currency) ??
    new Intl.NumberFormat("en-US", {
      style: "currency",
      currency,
      minimumFractionDigits: WHOLE_HUNDREDS.includes(currency) ? 0 : decimals,
      maximumFractionDigits: decimals,
    });
  formats.set(currency, format);
  return format.format(amount / 10 ** decimals);
}

/** What people write beside an amount of this currency, in capitals, the longest first. */
export function signsOf(currency: string): string[] {
  return (["code", "symbol", "narrowSymbol"] as const).flatMap((currencyDisplay) =>
    new Intl.NumberFormat("en-US", { style: "currency", currency, currencyDisplay })
      .formatToParts(0)
      .flatMap(({ type, value }) => (type === "currency" ? value.toUpperCase() : [])),
  );
}

/** `share × kept ÷ total`, rounded down. The product can pass 2^53, hence BigInt. */
export function proportion(share: number, kept: number, total: number): number {
  return Number((BigInt(share) * BigInt(kept)) / BigInt(total));
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** Divides an amount in proportion to `weights`, exactly. Spare units go to the largest remainders. */
export function proRata(amount: number, weights: readonly number[]): number[] {
  const total = BigInt(sum(weights, Number));
  const exact = weights.map((weight) => BigInt(amount) * BigInt(weight));
  const shares = exact.map((product) => Number(product / total));
  const byRemainder = [...exact.keys()].sort((a, b) =>
    Number((exact[b]! % total) - (exact[a]! % total)),
  );
  for (const index of byRemainder.slice(0, amount - sum(shares, Number))) shares[index]!++;
  return shares;
}

/** `amount × part ÷ whole`, rounded half up to a multiple of `step`. */
export function scale(amount: number, part: number, whole: number, step: number): number {
  const unit = BigInt(whole) * BigInt(step);
  return Number((2n * BigInt(amount) * BigInt(part) + unit) / (2n * unit)) * step;
}
