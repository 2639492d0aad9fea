import { validate } from '../misuse.ts';

/** How the instances of a class go into a snapshot, and come out of one. */
export interface StateClass<Instance, Saved> {
  /** An instance's contents as data, which may refer to any other state. */
  save(instance: Instance): Saved;
  /** An empty instance. The objects that `saved` refers to are not filled in yet. */
  create(saved: Saved): Instance;
  /** Fills it from what `save` gave. */
  load(instance: Instance, saved: Saved): void;
  /** What `hashState` reads of an instance. By default, its enumerable fields. */
  hash?(instance: Instance): unknown;
}

type Entry = StateClass<object, unknown> & { name: string };

/** The classes that state may hold, by name and by prototype. */
export const classesByName = new Map<string, Entry>();
export const classesByPrototype = new Map<unknown, Entry>();

/** Lets state hold instances of a class. Without this it holds only what `structuredClone` keeps. */
export function defineStateClass<Instance extends object, Saved>(
  name: string,
  type: abstract new (...args: never[]) => Instance,
  how: StateClass<Instance, Saved>,
): void {
  validate(!classesByName.has(name), `A state class named "${name}" is already defined.`);
  const entry: Entry = { ...how, name };
  classesByName.set(name, entry);
  classesByPrototype.set(type.prototype, entry);
}
