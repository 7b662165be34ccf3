/** The first position where `holds` is true, in an array where it is false and then true. */
export function firstWhere<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Inserts after every item of equal or lower rank, so ties keep their order of arrival. */
export function insertSorted<T>(items: T[], item: T, rank: (item: T) => number): void {
  items.splice(
    firstWhere(items, (other) => rank(other) > rank(item)),
    0,
    item,
  );
}
