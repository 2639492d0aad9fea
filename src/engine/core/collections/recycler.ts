/** How one named pool of objects is doing. */
export interface PoolStats {
  name: string;
  /** Objects waiting for reuse, and how many may. */
  spare: number;
  capacity: number;
  /** Objects ever made. If it keeps rising in a steady fight, some are not being released. */
  made: number;
}

const named = new Map<string, Pick<Recycler<unknown>, 'size' | 'capacity' | 'made'>>();

/** Keeps up to `capacity` spent objects for reuse, so that a busy fight makes no garbage. */
export class Recycler<Item> {
  readonly capacity: number;
  /** How many objects it has had to make. */
  made = 0;
  readonly #spare: Item[] = [];
  readonly #make: () => Item;

  /** With a `name`, it is listed by `getPoolStats`. */
  constructor(capacity: number, make: () => Item, name?: string) {
    this.capacity = capacity;
    this.#make = make;
    if (name !== undefined) named.set(name, this);
  }

  /** How many objects are waiting for reuse. */
  get size(): number {
    return this.#spare.length;
  }

  /** The objects that are waiting, with the next to be reused last. */
  get spare(): readonly Item[] {
    return this.#spare;
  }

  /** A spent object with its old contents, or else a new one. */
  acquire(): Item {
    if (this.#spare.length === 0) this.made++;
    return this.#spare.pop() ?? this.#make();
  }

  /** Takes back an object that nothing refers to any longer. Release each one once. */
  release(item: Item): void {
    if (this.#spare.length < this.capacity) this.#spare.push(item);
  }
}

/** The present state of every named `Recycler`. */
export function getPoolStats(): PoolStats[] {
  return [...named].map(([name, { size, capacity, made }]) => ({
    name,
    spare: size,
    capacity,
    made,
  }));
}

const hitSets = new Recycler(512, () => new Set<number>(), 'hit sets');

/** An empty set, for the entities that a bullet has hit. */
export function acquireSet(): Set<number> {
  return hitSets.acquire();
}

/** Takes back a set from `acquireSet`. Release it only once, or two holders will share it. */
export function releaseSet(set: Set<number>): void {
  set.clear();
  hitSets.release(set);
}
