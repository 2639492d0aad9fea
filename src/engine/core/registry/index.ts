// The one list of all that the rules read. Resetting, hashing, saving and loading each walk it.

import { hashText } from '../math/hash-text.ts';
import { validate } from '../misuse.ts';
import { copyGraph } from './copy.ts';
import { hashGraph, mixWord } from './hash.ts';

/** One piece of a run's state: the engine's own, or a slice from `defineState`. */
interface Part<Saved> {
  /** Makes it fresh. A part without this outlasts a run. */
  reset?(): void;
  /** Its contents as data, which are then copied. */
  save(): Saved;
  /** Takes over a copy of what `save` gave. */
  load(saved: Saved): void;
  /** What decides how the run goes on. A part without this is not hashed. */
  hash?(): unknown;
}

/** For state that is not simply its own data. */
export interface StateOptions<State, Saved> {
  /** What a snapshot keeps of it, and the state from a copy of that. Give both or neither. */
  save?(state: State): Saved;
  load?(saved: Saved): State;
  /** What `hashState` reads of it. By default, all of it. */
  hash?(state: State): unknown;
}

/** `blank` is a part's hash as it was registered. */
const parts = new Map<string, Part<unknown> & { blank?: number }>();

/** Adds a part of the engine's own state. */
export function registerState<Saved>(name: string, part: Part<Saved>): void {
  validate(!parts.has(name), `A state named "${name}" is already defined.`);
  parts.set(name, { ...part, blank: hashGraph(part.hash?.(), Infinity) });
}

/**
 * Declares a slice of state, which `make` makes afresh for each run, and which is hashed and saved with
 * the rest. Call it once, at the top of a module. The function that it returns gives the present run's.
 *
 * @example
 * const garden = defineState('garden', () => ({ bugs: [] as Bug[] }));
 * garden().bugs.push(bug);
 */
export function defineState<State, Saved = State>(
  name: string,
  make: () => State,
  options: StateOptions<State, Saved> = {},
): () => State {
  validate(
    typeof name === 'string' && typeof make === 'function',
    'defineState takes a name, then a function that makes the state.',
  );
  validate(!options.save === !options.load, 'defineState takes both save and load, or neither.');
  let state = make();
  registerState<unknown>(name, {
    reset: () => (state = make()),
    save: () => (options.save ? options.save(state) : state),
    load: (saved) => (state = options.load ? options.load(saved as Saved) : (saved as State)),
    hash: () => (options.hash ? options.hash(state) : state),
  });
  return () => state;
}

/** Makes every part fresh, in the order of registering. */
export function resetParts(): void {
  for (const part of parts.values()) part.reset?.();
}

/** A copy of every part, by name. */
export function saveParts(): Map<string, unknown> {
  return copyGraph(new Map([...parts].map(([name, part]) => [name, part.save()])), 'pack');
}

/** Gives each part a copy of what was saved of it. One that was not saved is made fresh. */
export function loadParts(saved: ReadonlyMap<string, unknown>): void {
  const copies = copyGraph(saved, 'unpack');
  for (const [name, part] of parts)
    if (copies.has(name)) part.load(copies.get(name));
    else part.reset?.();
}

/**
 * Eight hex digits that sum up all that the rules read. Equal runs give equal hashes anywhere. Of a
 * list longer than `mostItems` it takes the length and an even sample, which bounds its cost.
 */
export function hashState(mostItems = Infinity): string {
  let sum = 0;
  for (const [name, part] of parts) {
    const hash = hashGraph(part.hash?.(), mostItems);
    // An untouched part adds nothing, so it does not matter which other modules a program has loaded.
    if (hash !== part.blank) sum += mixWord(hashText(name), hash);
  }
  return (sum >>> 0).toString(16).padStart(8, '0');
}
