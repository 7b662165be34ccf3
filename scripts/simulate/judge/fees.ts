/** The schedule of every history. */
export const SCHEDULE = {
  providerBands: [
    { upTo: 10_000, bps: 1250 },
    { upTo: null, bps: 500 },
  ],
  customerBands: [{ upTo: null, bps: 300 }],
};

/** What that schedule comes to. Each product is exact in floating point before it is divided. */
export function priced(price: number): { total: number; net: number } {
  const low = Math.min(price, 10_000);
  return {
    total: price + Math.round((price * 300) / 10_000),
    net: price - Math.round((low * 1250 + (price - low) * 500) / 10_000),
  };
}
