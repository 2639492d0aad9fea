import { diagEvent } from './log.ts';
import { validate } from './misuse.ts';
import { registerState } from './registry/index.ts';

/** A change to one stat of one entity. */
export interface ModifierSpec {
  /** An entity's id. */
  target: number;
  stat: string;
  /** A `'percent'` is a fraction: 0.1 adds a tenth. */
  mode: 'flat' | 'percent' | 'set';
  value: number;
  /** Sim seconds; 0 or absent is permanent. */
  duration?: number;
  /** The id of the entity that caused it. */
  creator?: number;
  source?: string;
  /** `'refresh'` renews a modifier of the same target, stat, mode and source, and adds a stack. */
  stackType?: 'independent' | 'refresh';
  maxStacks?: number;
}

/** A modifier in force. */
export interface Modifier extends Required<Omit<ModifierSpec, 'duration' | 'maxStacks'>> {
  id: number;
  stacks: number;
  /** Sim seconds left; Infinity when permanent. */
  remaining: number;
}

/** What `recalc` needs of an entity. */
export interface Modifiable {
  eid: number;
  /** Its stats without modifiers. A stat's first modifier puts it here. */
  _base: Partial<Record<string, number>>;
  /** Whether the last `recalc` applied any modifier, so that the next one knows to undo it. */
  _isModified?: boolean;
}

type Effect = Pick<Modifier, 'stat' | 'mode' | 'value' | 'stacks'>;

const MODES: readonly ModifierSpec['mode'][] = ['flat', 'percent', 'set'];

/** Sixty steps of 1/60 s must use up one second, whichever way their sum rounds. */
const EXPIRY_SLACK = 1e-9;

/** Each target's modifiers, from the oldest to the one most lately added or refreshed. */
let byTarget = new Map<number, Modifier[]>();
/** Those of the targets in `byTarget` whose list has changed since their last `recalc`. */
let changed = new Set<number>();
/** The targets given to `markDirty` since their last `recalc`. */
let dirty = new Set<number>();
let nextId = 1;

/** A stat's value under some modifiers: flats, then percents, unless the newest `set` overrides. */
export function modifiedValue(stat: string, base: number, effects: readonly Effect[]): number {
  let flat = 0;
  let percent = 0;
  let override: number | undefined;
  for (const effect of effects) {
    if (effect.stat !== stat) continue;
    if (effect.mode === 'set') override = effect.value;
    else if (effect.mode === 'flat') flat += effect.value * effect.stacks;
    else percent += effect.value * effect.stacks;
  }
  return override ?? (base + flat) * Math.max(0, 1 + percent);
}

function removeFrom(target: number, shouldRemove: (modifier: Modifier) => boolean): void {
  const list = byTarget.get(target);
  if (!list?.some(shouldRemove)) return;
  const kept = list.filter((modifier) => !shouldRemove(modifier));
  if (kept.length > 0) {
    byTarget.set(target, kept);
    changed.add(target);
  } else {
    byTarget.delete(target);
    changed.delete(target);
  }
}

function addToBase(entity: Modifiable, stat: string): void {
  const value: unknown = Reflect.get(entity, stat);
  if (typeof value === 'number' && stat !== 'eid') entity._base[stat] = value;
  else diagEvent(`Ignored a modifier of ${stat}: its target has no such stat`);
}

/** Drops all that is kept for a target that no longer exists. */
export function forgetTarget(target: number): void {
  byTarget.delete(target);
  changed.delete(target);
  dirty.delete(target);
}

function removeEverywhere(shouldRemove: (modifier: Modifier) => boolean): void {
  for (const target of byTarget.keys()) removeFrom(target, shouldRemove);
}

const hasExpired = (modifier: Modifier): boolean => modifier.remaining <= EXPIRY_SLACK;

/** The stack of stat modifiers. It knows stats by name only. */
export const Modifiers = {
  /** Adds or refreshes a modifier, and returns its id. It takes effect at the next `recalc`. */
  add(spec: ModifierSpec): number {
    const { target, stat, mode, value, creator = 0, source = '', stackType = 'independent' } = spec;
    validate(Number.isInteger(target), 'A modifier’s target is an entity’s id, such as ship.eid.');
    validate(MODES.includes(mode), 'A modifier’s mode is "flat", "percent" or "set".');
    validate(typeof value === 'number' && !Number.isNaN(value), 'A modifier’s value is a number.');
    const list = byTarget.get(target) ?? [];
    const renewed = list.find(
      (old) =>
        stackType === 'refresh' &&
        old.stackType === 'refresh' &&
        old.stat === stat &&
        old.mode === mode &&
        old.source === source,
    );
    const id = renewed?.id ?? nextId++;
    const stacks = renewed ? Math.min(renewed.stacks + 1, Math.max(1, spec.maxStacks ?? 1)) : 1;
    const remaining = spec.duration || Infinity;
    byTarget.set(target, [
      ...list.filter((old) => old !== renewed),
      { id, target, stat, mode, value, creator, source, stackType, stacks, remaining },
    ]);
    changed.add(target);
    return id;
  },

  /** Removes the modifier with this id, if it is still there. */
  remove(id: number): void {
    removeEverywhere((modifier) => modifier.id === id);
  },

  /** Removes all that one entity caused, on any target. */
  removeByCreator(creator: number): void {
    removeEverywhere((modifier) => modifier.creator === creator);
  },

  /** Removes all that are on a target. */
  removeByTarget(target: number): void {
    removeFrom(target, () => true);
  },

  /** Removes a target's modifiers that came from one source. */
  removeBySource(target: number, source: string): void {
    removeFrom(target, (modifier) => modifier.source === source);
  },

  /** Ages the timed modifiers by `dt` seconds, and removes those that run out. */
  tick(dt: number): void {
    for (const list of byTarget.values()) for (const modifier of list) modifier.remaining -= dt;
    removeEverywhere(hasExpired);
  },

  /** If its modifiers have changed, or it is marked dirty, rebuilds an entity's stats from `_base`. */
  recalc(entity: Modifiable): void {
    const hasChanged = byTarget.has(entity.eid) ? changed.delete(entity.eid) : entity._isModified;
    if (!dirty.delete(entity.eid) && !hasChanged) return;
    validate(entity._base !== undefined, 'Modifiers.recalc needs an object in entity._base.');
    const list = byTarget.get(entity.eid) ?? [];
    entity._isModified = list.length > 0;
    for (const { stat } of list) if (entity._base[stat] === undefined) addToBase(entity, stat);
    for (const [stat, base] of Object.entries(entity._base)) {
      if (base !== undefined) Reflect.set(entity, stat, modifiedValue(stat, base, list));
    }
  },

  /** Makes the next `recalc` rebuild the target, as after a change to its `_base`. */
  markDirty(target: number): void {
    dirty.add(target);
  },

  /** Copies of a target's modifiers, oldest first; with no target, of all there are. */
  dump(target?: number): Modifier[] {
    const list = target === undefined ? [...byTarget.values()].flat() : byTarget.get(target);
    return (list ?? []).map((modifier) => ({ ...modifier }));
  },

  /** Removes everything, and numbers from 1 again. */
  clear(): void {
    byTarget.clear();
    changed.clear();
    dirty.clear();
    nextId = 1;
  },
};

const contents = (): [typeof byTarget, typeof changed, typeof dirty, number] => [
  byTarget,
  changed,
  dirty,
  nextId,
];

registerState('Modifiers', {
  reset: () => Modifiers.clear(),
  save: contents,
  load: (saved) => ([byTarget, changed, dirty, nextId] = saved),
  hash: contents,
});
