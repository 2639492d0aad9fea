import { validate } from './misuse.ts';
import { forgetTarget } from './modifiers.ts';
import { registerState } from './registry/index.ts';
import { ship } from './state/index.ts';

let registry = new Map<number, object>();
let nextId = 1;

/**
 * Gives objects ids that are never reused within a run. They start at 1, which a run gives to the
 * ship.
 */
export const Entity = {
  /** Registers the object, stamps `eid` and `_entityType` on it, and returns the id. */
  create(type: string, object: object): number {
    validate(Object.isExtensible(object), 'Entity.create takes a type, then an object to stamp.');
    const eid = nextId++;
    const stamped: { eid?: number; _entityType?: string } = object;
    stamped.eid = eid;
    stamped._entityType = type;
    registry.set(eid, object);
    return eid;
  },

  /** The object with this id, or null once it has been removed. */
  get(id: number): object | null {
    return registry.get(id) ?? null;
  },

  /** Whether the id is registered. */
  has(id: number): boolean {
    return registry.has(id);
  },

  /** Forgets the id, and the modifiers on it. Removing it again does nothing. */
  remove(id: number): void {
    registry.delete(id);
    forgetTarget(id);
  },

  /** Removes every entity, and numbers from 1 again. */
  clear(): void {
    for (const id of registry.keys()) Entity.remove(id);
    nextId = 1;
  },

  /** How many objects are registered. */
  get count(): number {
    return registry.size;
  },
};

registerState('Entity', {
  reset: () => Entity.clear(),
  save: () => ({ registry, nextId }),
  load: (saved) => ({ registry, nextId } = saved),
  // The ship is hashed with the singletons, which leave out what follows the wall clock.
  hash: () => [[...registry.values()].filter((each) => each !== ship), registry.size, nextId],
});
