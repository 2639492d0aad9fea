// The emitters that the game's effects are made of. In a run, the colour of whatever caused an
// effect takes the place of each palette that has only one.

import { completeKind, type Effect, type EffectEmitter } from '../../../gpu/index.ts';
import { KINDS } from './kinds.ts';

export const FIRE = '#ff8a30';
export const ICE = '#6fd0ff';
export const GOLD = '#ffd070';
export const VENOM = '#9be84a';
export const VIOLET = '#b9a0ff';

/** An effect of these emitters, drawn in this order. */
export function effect(name: string, ...emitters: EffectEmitter[]): Effect {
  return { version: 1, name, emitters };
}

/** An emitter of one of the game's kinds. Its counts are for the high tier. */
export function lights(
  kind: keyof typeof KINDS,
  color: string,
  changes: Partial<EffectEmitter>,
): EffectEmitter {
  return { name: kind, ...completeKind(KINDS[kind]), palette: [color], ...changes };
}

/** So many at once, from a disc. */
export function volley(count: number, radius = 0): Partial<EffectEmitter> {
  return { bursts: [{ count }], ...(radius > 0 && { shape: { type: 'disc', radius } }) };
}

/** Sparks that streak out to about `reach`, and the embers that they leave. */
export function sparks(color: string, count: number, reach: number): EffectEmitter[] {
  return [
    lights('spark', color, { ...volley(count), speed: 3 * reach }),
    lights('ember', color, { ...volley(Math.round(2.4 * count)), speed: 1.2 * reach }),
  ];
}

/** A ring of sparks that comes to rest at about `reach`. */
export function front(color: string, reach: number, density = 26): EffectEmitter {
  return lights('shock', color, { ...volley(reach * density), speed: 5.8 * reach });
}

const BILLOWS = ['builtin:smoke1', 'builtin:smoke2', 'builtin:smoke3'];

/** So many puffs, which turn as they roll out to about `reach`. */
function cloud(count: number, reach: number): Omit<EffectEmitter, 'life'> {
  return {
    ...volley(count, 0.25 * reach),
    outward: true,
    speed: [0.5 * reach, 2.6 * reach],
    drag: 3.4,
    response: 0.03,
    rotation: [0, 360],
    spin: [-70, 70],
    images: BILLOWS,
    sizeRange: [0.6, 1.2],
  };
}

/** Soot and ash, lit by the blast at first. They are seen against space by their paler billows. */
export function smoke(count: number, reach: number, life: number): EffectEmitter {
  return {
    name: 'smoke',
    ...cloud(count, reach),
    life: [0.6 * life, life],
    curl: { strength: 12, size: 70 },
    radius: 0.5 * reach,
    size: [
      [0, 0.45],
      [0.2, 0.9],
      [1, 1.3],
    ],
    palette: ['#14141a', '#24242e', '#3c3c48', '#565662', '#70707c'],
    hotColor: '#a08068',
    hotShare: 0.3,
    coldColor: '#8890b0',
    alpha: [
      [0, 0],
      [0.16, 1],
      [0.55, 0.85],
      [1, 0],
    ],
  };
}

/** Fire that burns on within the smoke, and dies down. */
export function flames(color: string, count: number, reach: number, life: number): EffectEmitter {
  return {
    name: 'flames',
    ...cloud(count, reach),
    life: [0.5 * life, life],
    radius: 0.42 * reach,
    size: [
      [0, 0.5],
      [0.3, 1],
      [1, 0.55],
    ],
    blend: 'add',
    palette: [color],
    brightness: 0.55,
    hotColor: '#fff0b0',
    hotShare: 0.65,
    coldColor: '#c06060',
    fadeIn: 0.3,
    fade: 0.7,
  };
}

/** Scraps of hull that fly out white-hot to about `reach`, and cool to steel as they tumble. */
export function debris(count: number, reach: number, radius: number): EffectEmitter {
  return {
    name: 'debris',
    ...volley(count, 0.1 * reach),
    outward: true,
    life: [0.8, 1.5],
    speed: [reach, 2.8 * reach],
    drag: 2,
    response: 0.05,
    rotation: [0, 360],
    spin: [-420, 420],
    tumble: [240, 800],
    images: ['builtin:shard'],
    radius,
    sizeRange: [0.45, 1.2],
    palette: ['#c4ccdc', '#8c94a8', '#b0a498'],
    brightness: 1.3,
    color: [
      [0, '#fff8e0'],
      [0.15, '#ffc870'],
      [0.32, '#e09060'],
      [0.55, '#98949c'],
      [1, '#60687c'],
    ],
    alpha: [
      [0.7, 1],
      [1, 0],
    ],
  };
}
