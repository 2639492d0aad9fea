// Changes to an effect. Each also makes the changes that the format's rules then ask for.

import type { Effect, EffectEmitter } from '../../gpu/index.ts';

/** The keys that lead to a value. */
export type Path = readonly (string | number)[];

type Branch = Record<string | number, unknown>;

export function getIn(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Branch | undefined)?.[key], root);
}

/** A copy with one value replaced. `undefined` takes it out of its object or its list. */
export function setIn<Root>(root: Root, [key, ...rest]: Path, value: unknown): Root {
  if (key === undefined) return value as Root;
  const child = setIn(getIn(root, [key]), rest, value);
  if (Array.isArray(root))
    return root.toSpliced(Number(key), 1, ...(child === undefined ? [] : [child])) as Root;
  const copy: Branch = { ...root, [key]: child };
  if (child === undefined) delete copy[key];
  return copy as Root;
}

const isChildOf = (child: EffectEmitter, { name }: EffectEmitter): boolean =>
  name !== undefined && child.parent?.name === name;

/** An emitter and its descendants, each after its parent. */
export function familyOf({ emitters }: Effect, index: number): Set<EffectEmitter> {
  const family = new Set([emitters[index]!]);
  for (const parent of family)
    for (const child of emitters) if (isChildOf(child, parent)) family.add(child);
  return family;
}

function freeName({ emitters }: Effect, wanted: string): string {
  const stem = wanted.replace(/ \d+$/, '');
  let name = wanted;
  for (let i = 2; emitters.some((emitter) => emitter.name === name); i++) name = `${stem} ${i}`;
  return name;
}

/** Mends the rest of a copied effect, after `field` of one of its emitters has been changed. */
function applyFormatRules(
  effect: Effect,
  index: number,
  field: unknown,
  before: EffectEmitter,
): void {
  const { emitters } = effect;
  const emitter = emitters[index]!;
  const children = emitters.filter((each) => isChildOf(each, before));
  const parent = emitters.find((each) => isChildOf(emitter, each));
  const lastBurst = Math.max(0, ...(emitter.bursts ?? []).map(({ time = 0 }) => time));

  if (field === 'name' && emitter.name)
    for (const child of children) child.parent!.name = emitter.name;
  if (field === 'loop' && emitter.loop) emitter.duration ??= lastBurst + 1;
  if (field === 'duration' && !emitter.duration) delete emitter.loop;
  if (field === 'bursts' && emitter.duration)
    emitter.duration = Math.max(emitter.duration, lastBurst);
  if (field === 'shape' && emitter.shape?.type !== 'image' && emitter.shape?.type !== 'text')
    for (const burst of emitter.bursts ?? []) if (burst.count === 'pixels') burst.count = 1000;
  if (field === 'parent' && before.parent && !parent) emitter.rate = 50;
  if (field === 'parent' && parent) {
    for (const clock of ['rate', 'bursts', 'perDistance'] as const) delete emitter[clock];
    if (emitter.parent!.on === 'collision' && (parent.collision ?? 'none') === 'none')
      parent.collision = 'bounce';
  }
  if (field === 'ring' || field === 'parent') {
    const { ring } = parent ?? emitter;
    for (const member of familyOf(effect, index)) {
      if (ring) member.ring = ring;
      else delete member.ring;
    }
  }
}

/** Sets a field of one emitter, or with `undefined` returns it to its default. */
export function setField(effect: Effect, index: number, path: Path, value: unknown): Effect {
  const changed = setIn(effect, ['emitters', index, ...path], value);
  // Through JSON, as emitters that are written in code may share an object.
  const copy: Effect = JSON.parse(JSON.stringify(changed));
  applyFormatRules(copy, index, path[0], effect.emitters[index]!);
  return copy;
}

const append = (effect: Effect, emitter: EffectEmitter): Effect =>
  setIn(effect, ['emitters', effect.emitters.length], emitter);

/** What a new emitter starts as. */
export const NEW_EMITTER: EffectEmitter = {
  name: 'sparks',
  rate: 1200,
  life: [0.8, 1.8],
  speed: [40, 260],
  drag: 0.8,
  curl: { strength: 70 },
  radius: 2,
  streak: 0.04,
  color: ['#50e0ff', '#6060ff', '#ff40c0'],
  brightness: 3,
};

export function addEmitter(effect: Effect): Effect {
  return append(effect, { ...NEW_EMITTER, name: freeName(effect, 'sparks') });
}

export function copyEmitter(effect: Effect, index: number): Effect {
  const emitter = effect.emitters[index]!;
  return append(effect, { ...emitter, name: freeName(effect, emitter.name ?? 'copy') });
}

/** Adds an emitter that glitters where another's particles die. */
export function addChild(effect: Effect, index: number): Effect {
  const {
    name = freeName(effect, `emitter ${index + 1}`),
    ring,
    rate = 0,
  } = effect.emitters[index]!;
  const named = setField(effect, index, ['name'], name);
  return append(named, {
    name: freeName(named, 'glitter'),
    parent: { name, on: 'death', count: rate > 1000 ? 1 : 6 },
    life: [0.3, 0.7],
    speed: [10, 70],
    color: ['#ffffff', '#ffd25a'],
    brightness: 2,
    ...(ring && { ring }),
  });
}

/** Removes an emitter with its descendants. */
export function removeEmitter(effect: Effect, index: number): Effect {
  const family = familyOf(effect, index);
  return { ...effect, emitters: effect.emitters.filter((emitter) => !family.has(emitter)) };
}

export function moveEmitter(effect: Effect, from: number, to: number): Effect {
  const { emitters } = effect;
  return { ...effect, emitters: emitters.toSpliced(from, 1).toSpliced(to, 0, emitters[from]!) };
}

/** Has an emitter draw these images, at a size at which they can be made out. */
export function drawWith(effect: Effect, index: number, images: EffectEmitter['images']): Effect {
  const { radius = 0, images: before = [] } = effect.emitters[index]!;
  if (!images?.length) return setField(effect, index, ['images'], undefined);
  const changed = setField(effect, index, ['images'], images);
  return before.length > 0 ? changed : setField(changed, index, ['radius'], Math.max(radius, 10));
}
