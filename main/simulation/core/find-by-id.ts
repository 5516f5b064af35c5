/** A binary search of a list that is in order of id. */
export function findById<T extends { id: number }>(items: readonly T[], id: number): T | undefined {
  let low = 0;
  let high = items.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (items[middle].id === id) return items[middle];
    if (items[middle].id < id) low = middle + 1;
    else high = middle - 1;
  }
  return undefined;
}
