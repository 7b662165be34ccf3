// Reads the amounts out of an email, as a person would.

export type Mention = { amount: number; currency: string; before: string; after: string };

const CURRENCIES: Record<string, { currency: string; decimals: number }> = {
  $: { currency: "usd", decimals: 2 },
  "€": { currency: "eur", decimals: 2 },
  "¥": { currency: "jpy", decimals: 0 },
};

const AMOUNT = /([$€¥])(\d+(?:,\d{3})*)(?:\.(\d+))?/g;

/** An amount with the wrong number of decimals is NaN, and so agrees with nothing. */
export function mentionsIn(text: string): Mention[] {
  return [...text.matchAll(AMOUNT)].map(
    ({ 0: whole, 1: sign, 2: units, 3: fraction = "", index }) => {
      const { currency, decimals } = CURRENCIES[sign!]!;
      return {
        currency,
        amount: fraction.length === decimals ? Number(units!.replaceAll(",", "") + fraction) : NaN,
        before: text.slice(0, index),
        after: text.slice(index + whole.length),
      };
    },
  );
}
