// The emitters that the game's effects are made of. In a run, the colour of whatever caused an
// effect takes the place of its palettes.

import type { Effect, EffectEmitter } from '../../../gpu/effects/format.ts';
import { completeKind } from '../../../gpu/frame/kinds.ts';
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

/** Billows that are lit from within at first, then roll out dark to about `reach`. */
export function smoke(color: string, count: number, reach: number, life: number): EffectEmitter {
  return {
    name: 'smoke',
    ...volley(count, 0.2 * reach),
    outward: true,
    life: [0.65 * life, life],
    speed: [0.3 * reach, 2.2 * reach],
    drag: 3.2,
    response: 0.03,
    curl: { strength: 9, size: 70 },
    rotation: [0, 360],
    spin: [-50, 50],
    images: ['builtin:smoke1', 'builtin:smoke2', 'builtin:smoke3'],
    radius: 0.5 * reach,
    sizeRange: [0.65, 1.15],
    size: [
      [0, 0.4],
      [0.15, 0.85],
      [1, 1.35],
    ],
    palette: [color],
    color: [
      [0, '#ffffff'],
      [0.12, '#908890'],
      [0.3, '#3c4258'],
      [1, '#202840'],
    ],
    alpha: [
      [0, 0],
      [0.05, 0.9],
      [0.45, 0.75],
      [1, 0],
    ],
  };
}

/** Scraps of hull that fly out white-hot to about `reach`, and cool as they tumble. */
export function debris(color: string, count: number, reach: number, radius: number): EffectEmitter {
  return {
    name: 'debris',
    ...volley(count, 0.1 * reach),
    outward: true,
    life: [0.7, 1.4],
    speed: [0.7 * reach, 2.4 * reach],
    drag: 2,
    response: 0.05,
    rotation: [0, 360],
    spin: [-420, 420],
    tumble: [240, 800],
    images: ['builtin:shard'],
    radius,
    sizeRange: [0.45, 1.2],
    palette: [color],
    hotColor: '#fff0d0',
    hotShare: 0.3,
    brightness: 1.5,
    color: [
      [0, '#ffffff'],
      [0.45, '#8890a0'],
      [1, '#485068'],
    ],
    alpha: [
      [0.7, 1],
      [1, 0],
    ],
  };
}
