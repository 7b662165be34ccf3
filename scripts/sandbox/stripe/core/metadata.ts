type Metadata = Record<string, string>;

/** As at Stripe, an empty value removes its key. */
export function mergeMetadata(current?: Metadata | null, changes?: Metadata): Metadata {
  const entries = Object.entries({ ...current, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}
