// The numbers of an enemy that every step touches lie in columns, so that the loops over a horde read
// memory in order and never touch its objects. Everything else just uses an enemy's fields.
// An enemy's slot is its index in `world.enemies`, so only `roster.ts` may add to that or remove.

import type { Enemy } from '../../engine/core/state/index.ts';

/** The most enemies that there can be at once. A column takes memory only as far as it is used. */
export const MOST_BODIES = 65_536;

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

/** Every enemy of this run, living or spare, by slot. */
const owners: Embodied[] = [];

/** The rest of a new enemy's fields. */
const BLANK: Omit<Enemy, keyof typeof BODY | keyof typeof STATUS> = {
  _entityType: '',
  kind: '',
  affix: '',
  action: 'advance',
  hpMax: 0,
  shield: 0,
  lastHitBy: '',
  burnRate: 0,
  burnSource: '',
  phase: 0,
  attacks: 0,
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

const ACCESSORS = Object.fromEntries(
  Object.entries({ ...BODY, ...STATUS }).map(([name, column]) => [
    name,
    accessorOf(column, name in STATUS),
  ]),
);

/** An enemy. Its accessors are its own and its slot is hidden, so it hashes and copies as plain data. */
class Embodied {
  #slot = 0;

  constructor() {
    Object.defineProperties(Object.assign(this, BLANK), ACCESSORS);
  }

  get slot(): number {
    return this.#slot;
  }

  takeSlot(slot: number): this {
    this.#slot = slot;
    return (owners[slot] = this);
  }
}

const asEmbodied = (enemy: Enemy): Embodied => enemy as unknown as Embodied;

/** A new enemy, in the next slot. */
export function embody(): Enemy {
  if (owners.length === MOST_BODIES)
    throw new RangeError(`There is room for only ${MOST_BODIES} enemies.`);
  return new Embodied().takeSlot(owners.length) as unknown as Enemy;
}

/** Frees every slot. No enemy made before this may be used after it. */
export function clearBodies(): void {
  owners.length = 0;
}

/** Where an enemy's fields lie in the columns just now. */
export function slotOf(enemy: Enemy): number {
  return asEmbodied(enemy).slot;
}

/** Gives an enemy the fields of a new one. */
export function wipe(enemy: Enemy): Enemy {
  for (const column of COLUMNS) column[slotOf(enemy)] = 0;
  return Object.assign(enemy, BLANK);
}

/** Moves an enemy to a slot, in exchange for whichever is there. */
export function moveToSlot(enemy: Enemy, slot: number): void {
  const from = slotOf(enemy);
  for (const column of COLUMNS) {
    const held = column[slot]!;
    column[slot] = column[from]!;
    column[from] = held;
  }
  owners[slot]!.takeSlot(from);
  asEmbodied(enemy).takeSlot(slot);
}
