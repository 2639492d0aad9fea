// The numbers of an enemy that every step touches lie in columns, so that the loops over a horde read
// memory in order and never touch its objects. Everything else just uses an enemy's fields.
// An enemy's slot is its index in `world.enemies`, so only `roster.ts` may add to that or remove.

import { defineState, defineStateClass, type Enemy, Recycler } from '../../engine/index.ts';

/** The most enemies that there can be at once. A column takes memory only as far as it is used. */
const MOST_BODIES = 65_536;

let columnsMade = 0;

/** Each starts a cache line later than the last, or they would all compete for the same few. */
function makeColumn(): Float64Array {
  const offset = 8 * columnsMade++;
  return new Float64Array(offset + MOST_BODIES).subarray(offset);
}

/** The fields of that name, of the enemy in each slot. */
export const BODY = {
  x: makeColumn(),
  y: makeColumn(),
  prevX: makeColumn(),
  prevY: makeColumn(),
  vx: makeColumn(),
  vy: makeColumn(),
  faceX: makeColumn(),
  faceY: makeColumn(),
  radius: makeColumn(),
  mass: makeColumn(),
  blocked: makeColumn(),
  eid: makeColumn(),
};

/** The fields that may give an enemy something to think about. Writing one zeroes its `chaseSpeed`. */
export const STATUS = {
  hp: makeColumn(),
  patrol: makeColumn(),
  actionTimer: makeColumn(),
  hitFlashTimer: makeColumn(),
  ramTimer: makeColumn(),
  stunTimer: makeColumn(),
  hasteTimer: makeColumn(),
  burnTimer: makeColumn(),
};

/** Above zero for an enemy that has nothing to do but chase the ship, at this speed. It is not state. */
export const chaseSpeed = makeColumn();

const COLUMNS = [...Object.values(BODY), ...Object.values(STATUS), chaseSpeed];

/** The rest of a new enemy's fields. */
const BLANK: Omit<Enemy, keyof typeof BODY | keyof typeof STATUS> = {
  _entityType: '',
  kind: '',
  affix: '',
  action: 'advance',
  hpMax: 0,
  shield: 0,
  armour: 0,
  lastHitBy: '',
  burnRate: 0,
  burnSource: '',
  phase: 0,
  attacks: 0,
  own: undefined,
};

function accessorOf(column: Float64Array, isStatus: boolean): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: Embodied): number {
      return column[this.slot]!;
    },
    set(this: Embodied, value: number): void {
      column[this.slot] = value;
      if (isStatus) chaseSpeed[this.slot] = 0;
    },
  };
}

// Not an object by name: V8 would share its shape with every `{ x, y, … }` of four fields, and from
// then on box their numbers.
const ACCESSORS = Object.entries({ ...BODY, ...STATUS }).map(
  ([name, column]) => [name, accessorOf(column, name in STATUS)] as const,
);

/** An enemy. Its accessors are its own and its slot is hidden, so it hashes and copies as plain data. */
class Embodied {
  #slot = 0;

  constructor() {
    Object.assign(this, BLANK);
    for (const [name, accessor] of ACCESSORS) Object.defineProperty(this, name, accessor);
  }

  get slot(): number {
    return this.#slot;
  }

  takeSlot(slot: number): this {
    this.#slot = slot;
    return this;
  }
}

const asEmbodied = (enemy: Enemy): Embodied => enemy as unknown as Embodied;

const BLANK_FIELDS = Object.keys(BLANK) as (keyof typeof BLANK)[];

// Only what differs from a new enemy: most of a horde has little else than its columns.
defineStateClass('Enemy', Embodied, {
  save(enemy) {
    const saved: Record<string, unknown> = {};
    for (let i = 0; i < BLANK_FIELDS.length; i++) {
      const name = BLANK_FIELDS[i]!;
      const value = (enemy as unknown as Enemy)[name];
      if (value !== BLANK[name]) saved[name] = value;
    }
    return saved;
  },
  create: () => new Embodied(),
  load: (enemy, saved) => void Object.assign(enemy, saved),
});

/** `owners` is every enemy of the run, living or spare, by slot. */
function makeBodies(owners: Embodied[] = []): { owners: Embodied[]; pool: Recycler<Embodied> } {
  function embody(): Embodied {
    if (owners.length === MOST_BODIES)
      throw new RangeError(`There is room for only ${MOST_BODIES} enemies.`);
    return (owners[owners.length] = new Embodied().takeSlot(owners.length));
  }
  return { owners, pool: new Recycler(MOST_BODIES, embody, 'enemies') };
}

const bodies = defineState('bodies', makeBodies, {
  save: ({ owners, pool }) => ({
    owners,
    spare: pool.spare,
    columns: COLUMNS.map((column) => column.slice(0, owners.length)),
  }),
  load({ owners, spare, columns }) {
    const loaded = makeBodies(owners.map((enemy, slot) => enemy.takeSlot(slot)));
    for (const enemy of spare) loaded.pool.release(enemy);
    COLUMNS.forEach((column, i) => column.set(columns[i]!));
    return loaded;
  },
  // The living are hashed through `world.enemies`, and no rule reads the rest.
  hash: () => null,
});

/** Where an enemy's fields lie in the columns just now. */
export function slotOf(enemy: Enemy): number {
  return asEmbodied(enemy).slot;
}

/** An enemy with every field blank, in a slot past those in use. */
export function acquireBody(): Enemy {
  const body = bodies().pool.acquire();
  for (const column of COLUMNS) column[body.slot] = 0;
  return Object.assign(body, BLANK) as unknown as Enemy;
}

/** Keeps a dead enemy for reuse. */
export function releaseBody(enemy: Enemy): void {
  bodies().pool.release(asEmbodied(enemy));
}

/** Moves an enemy to a slot, in exchange for whichever is there. */
export function moveToSlot(enemy: Enemy, slot: number): void {
  const from = slotOf(enemy);
  for (const column of COLUMNS) {
    const held = column[slot]!;
    column[slot] = column[from]!;
    column[from] = held;
  }
  const { owners } = bodies();
  owners[from] = owners[slot]!.takeSlot(from);
  owners[slot] = asEmbodied(enemy).takeSlot(slot);
}
