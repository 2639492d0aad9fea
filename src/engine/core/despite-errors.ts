/** Visits every item, even past one that throws. The first exception is thrown at the end. */
export function forEachDespiteErrors<Item>(
  items: readonly Item[],
  visit: (item: Item) => void,
): void {
  let failure: { error: unknown } | undefined;
  for (let i = 0; i < items.length; i++) {
    try {
      visit(items[i]!);
    } catch (error) {
      failure ??= { error };
    }
  }
  if (failure) throw failure.error;
}
