/** Visits each item in order, and removes those for which `keep` is false. It may add, never remove. */
export function keepWhere<Item>(items: Item[], keep: (item: Item) => boolean): void {
  const count = items.length;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const item = items[i]!;
    if (keep(item)) items[kept++] = item;
  }
  if (kept === count) return;
  // What was added on the way is not visited, and closes up behind the rest.
  items.copyWithin(kept, count);
  items.length -= count - kept;
}
