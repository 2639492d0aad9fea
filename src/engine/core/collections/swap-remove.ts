/** Removes the item at `index` in constant time, by moving the last item into its place. */
export function swapRemove(items: unknown[], index: number): void {
  if (index < 0 || index >= items.length) return;
  items[index] = items.at(-1);
  items.pop();
}
