/** Keeps up to `capacity` spent objects for reuse, so that a busy fight makes no garbage. */
export class Recycler<Item> {
  readonly capacity: number;
  readonly #spare: Item[] = [];
  readonly #make: () => Item;

  constructor(capacity: number, make: () => Item) {
    this.capacity = capacity;
    this.#make = make;
  }

  /** How many objects are waiting for reuse. */
  get size(): number {
    return this.#spare.length;
  }

  /** A spent object with its old contents, or else a new one. */
  acquire(): Item {
    return this.#spare.pop() ?? this.#make();
  }

  /** Takes back an object that nothing refers to any longer. Release each one once. */
  release(item: Item): void {
    if (this.#spare.length < this.capacity) this.#spare.push(item);
  }
}

const hitSets = new Recycler(512, () => new Set<number>());

/** An empty set, for the entities that a bullet has hit. */
export function acquireSet(): Set<number> {
  return hitSets.acquire();
}

/** Takes back a set from `acquireSet`. */
export function releaseSet(set: Set<number>): void {
  set.clear();
  hitSets.release(set);
}

/** Removes the item at `index` in constant time, by moving the last item into its place. */
export function swapRemove(items: unknown[], index: number): void {
  if (index < 0 || index >= items.length) return;
  items[index] = items.at(-1);
  items.pop();
}
