// How the panel presents the format's fields. A field with no hint here still gets its control.

import { EMITTER_FIELDS, EMITTER_SCHEMA } from '../../gpu/effects/format.ts';
import type { EffectEmitter } from '../../gpu/index.ts';
import { clamp } from '../kit.ts';
import type { Path } from '../work/edits.ts';
import type { Entries, Field } from './fields.ts';

export interface Hint {
  label?: string;
  /** The ends of its slider. A number that is typed may lie beyond them. */
  span?: [number, number];
  /** Above 1, the slider gives more of its length to values near 0. */
  power?: number;
  unit?: string;
  /** Its value when it is first given one. */
  start?: unknown;
  /** What its field shows while it has no value, if not "auto". */
  unset?: string;
  /** What an item of its list is called. */
  item?: string;
  /** Whether the emitter could use any but the first of its types. */
  hasChoice?: (emitter: EffectEmitter) => boolean;
  /** It is the name of one of these. */
  names?: 'images' | 'emitters';
}

const slider = (low: number, high: number, power = 1, unit?: string): Hint => ({
  span: [low, high],
  power,
  unit,
});
const ANGLE = slider(-180, 180, 1, '°');
const TURNING = slider(-720, 720, 2, '°/s');
const LENGTH = slider(0, 1000, 2);
const PLACE = slider(-600, 600, 2);
const WAIT = slider(0, 10, 2, 's');

/** By a field's path, less any places in lists. */
const HINTS: Record<string, Hint> = {
  rate: slider(0, 100_000, 5, '/s'),
  bursts: { item: 'Burst' },
  'bursts.time': WAIT,
  'bursts.count': {
    ...slider(0, 100_000, 5),
    start: 200,
    hasChoice: ({ shape }) => shape?.type === 'image' || shape?.type === 'text',
  },
  perDistance: slider(0, 50, 3),
  delay: WAIT,
  duration: { ...WAIT, start: 1, unset: 'none' },
  prewarm: WAIT,
  group: slider(1, 64, 2),
  limit: { ...slider(0, 100_000, 5), start: 1000, unset: 'none' },
  'parent.name': { label: 'Of', names: 'emitters' },
  'parent.count': { ...slider(1, 1000, 3), start: 6 },
  'parent.rate': { ...slider(1, 1000, 3, '/s'), start: 20 },
  ring: { label: 'Budget' },
  'shape.radius': { ...LENGTH, start: 100 },
  'shape.width': { ...LENGTH, start: 300 },
  'shape.height': { ...LENGTH, start: 100 },
  'shape.from': { ...slider(-360, 360), start: -150 },
  'shape.to': { ...slider(-360, 360), start: 150 },
  'shape.chains': {
    start: [
      [
        [-150, 80],
        [0, -120],
        [150, 80],
        [-150, 80],
      ],
    ],
  },
  'shape.image': { names: 'images' },
  'shape.scale': slider(0.1, 10, 2),
  'shape.step': slider(0.5, 20, 2),
  'shape.text': { start: 'Hello' },
  offset: PLACE,
  life: slider(0.05, 10, 2, 's'),
  hold: WAIT,
  speed: slider(0, 1500, 2),
  direction: { ...ANGLE, start: [-180, 180], unset: 'any' },
  fan: ANGLE,
  inheritVelocity: { ...slider(-1, 2), label: 'Inherit speed' },
  gravity: slider(-1500, 1500, 2),
  drag: slider(0, 20, 2),
  maxSpeed: { ...slider(0, 2000, 2), start: 500, unset: 'none' },
  speedOverLife: slider(0, 2),
  curl: { label: 'Swirl' },
  'curl.strength': { ...slider(0, 500, 2), start: 80 },
  'curl.size': slider(5, 600, 2),
  'curl.pace': slider(0, 5, 2),
  response: slider(-2, 4),
  flow: slider(-500, 500, 2),
  ride: { ...slider(0, 2), label: 'Ride the fluid' },
  friction: slider(0, 2),
  rotation: ANGLE,
  spin: TURNING,
  spinAcceleration: { ...slider(-720, 720, 2), label: 'Spin gain' },
  tumble: TURNING,
  images: { label: 'Image list', item: 'Image', names: 'images' },
  'images.frames': { item: 'Frame', names: 'images' },
  'images.fps': { ...slider(1, 60), label: 'Frames/s', start: 12 },
  radius: { ...slider(0, 300, 3), label: 'Size', start: 1.5 },
  size: { ...slider(0, 2), label: 'Size over life' },
  sizeRange: slider(0, 3),
  stretch: slider(0, 10, 2),
  streak: slider(0, 0.5, 2, 's'),
  palette: { label: 'Tints' },
  color: { label: 'Colour over life' },
  alpha: { label: 'Opacity over life', start: [1, 0] },
  brightness: slider(0, 10, 2),
  fade: { ...slider(0, 5), start: 1 },
  stir: slider(0, 10, 2),
};

export const hintOf = (path: Path): Hint =>
  HINTS[path.filter((key) => typeof key === 'string').join('.')] ?? {};

/** A field's name in words. An item of a list is called by its number. */
export function labelOf(path: Path): string {
  const key = path.at(-1)!;
  if (typeof key === 'number') return `${hintOf(path).item ?? 'Item'} ${key + 1}`;
  const words = key.replace(/[A-Z]/g, ' $&').toLowerCase().replace('color', 'colour');
  return hintOf(path).label ?? words[0]!.toUpperCase() + words.slice(1);
}

/** The first name of each sort, for a field that takes one. */
export type FirstNames = Record<NonNullable<Hint['names']>, string | undefined>;

/** The fields that an object cannot do without, each at its starting value. */
export function startEntries(entries: Entries, path: Path, names: FirstNames): object {
  const required = Object.entries(entries).filter(([, field]) => !field.isOptional);
  return Object.fromEntries(
    required.map(([key, field]) => [key, startOf(field, [...path, key], names)]),
  );
}

/** The value that a field takes when it is added. */
export function startOf(field: Field, path: Path, names: FirstNames): unknown {
  const { start, names: sort } = hintOf(path);
  switch (field.kind) {
    case 'number':
    case 'range':
    case 'curve':
      return start ?? clamp(0, field.min, field.max);
    case 'point':
      return [start ?? 0, 0];
    case 'boolean':
      return false;
    case 'text':
      return start ?? (sort && names[sort]) ?? '';
    case 'color':
    case 'gradient':
      return '#ffffff';
    case 'choice':
      return field.options[0];
    case 'list':
      return start ?? [startOf(field.item, [...path, 0], names)];
    case 'object':
      return startEntries(field.entries, path, names);
    case 'variant': {
      const [tag, entries] = Object.entries(field.cases)[0]!;
      return { [field.key]: tag, ...startEntries(entries, path, names) };
    }
    case 'either':
      return startOf(field.options[0]!, path, names);
  }
}

const { TIMING, PLACE: WHERE, MOTION, ROTATION, LOOK } = EMITTER_FIELDS;

/** The panel's folders: what most effects set, and then under "More" the rest of some groups of the format. */
export const SECTIONS = [
  {
    title: 'Emission',
    common: ['parent', 'rate', 'bursts', 'life', 'shape'],
    rest: { name: EMITTER_SCHEMA.entries.name, ...TIMING, ...WHERE },
  },
  {
    title: 'Look',
    common: ['color', 'radius', 'brightness', 'palette', 'size', 'alpha'],
    rest: LOOK,
  },
  {
    title: 'Motion',
    common: ['speed', 'direction', 'gravity', 'drag', 'curl', 'ride', 'collision'],
    rest: { ...MOTION, ...ROTATION },
  },
];
