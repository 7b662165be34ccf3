/** A broken promise. `rule` stays the same while a history is shrunk. */
export class Violation extends Error {
  constructor(
    readonly rule: string,
    detail: string,
  ) {
    super(`${rule}: ${detail}`);
  }
}

export function demand(holds: unknown, rule: string, evidence: object): asserts holds {
  if (!holds) throw new Violation(rule, JSON.stringify(evidence));
}

export function total<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}

export const amountOf = ({ amount }: { amount: number }): number => amount;
