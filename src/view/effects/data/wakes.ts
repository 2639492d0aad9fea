// What a ship leaves in the fluid, flying along +x. In a run they have no speed of their own.

import { type EffectEmitter, sampleCurve } from '../../../gpu/index.ts';
import { mixColor } from '../../color.ts';
import { effect, lights } from './parts.ts';

const STARDUST = ['#10e0d0', '#18a8ff', '#4868ff', '#a0e0ff', '#7848ff', '#b040ff', '#18c8f0'];
const RAINBOW = [0xff3010, 0xff8c08, 0xe8d810, 0x18d018, 0x10b8e8, 0x3048ff, 0xb828ff];

const ADRIFT = {
  ring: 'effects',
  life: 3.8,
  speed: 260,
  direction: 180,
  response: 0.1,
  drag: 0.5,
  ride: 1,
  radius: 1.5,
  // The fluid draws a ribbon out many times over, so its particles brighten to keep it as bright.
  alpha: [
    [0, 0.2],
    [0.12, 0.42],
    [0.35, 1],
    [0.7, 0.85],
    [1, 0],
  ],
} satisfies EffectEmitter;

/** Ribbons side by side, `gap` apart. */
function ribbons(
  colors: (string | number)[],
  gap: number,
  changes: Partial<EffectEmitter>,
): EffectEmitter[] {
  return colors.map((color, i) => {
    const place = i - (colors.length - 1) / 2;
    const offset: [number, number] = [-0.3 * gap * Math.abs(place), gap * place];
    return { ...ADRIFT, name: `ribbon ${i + 1}`, color, offset, ...changes };
  });
}

/** Soft light that the ribbons lie in. */
function mist(palette: string[], radius: number, brightness: number): EffectEmitter {
  return {
    ...ADRIFT,
    name: 'mist',
    life: 3.4,
    perDistance: 1 / 22,
    shape: { type: 'disc', radius: 14 },
    images: ['builtin:glow'],
    blend: 'add',
    radius,
    size: [0.7, 1.2],
    palette,
    brightness,
  };
}

export const WAKES = {
  wake: effect(
    'wake',
    mist(['#1070e0', '#5838e8', '#10a0c0'], 46, 0.34),
    ...ribbons(STARDUST, 6.5, { rate: 3300, brightness: 0.25 }),
  ),
  /** For a tier with no fluid, where forces curl it. */
  shortWake: effect(
    'shortWake',
    ...ribbons(['#10e0d0', '#4868ff', '#b040ff'], 13, {
      rate: 9000,
      life: 1.6,
      response: 0.55,
      drag: 2.7,
      brightness: 0.17,
    }),
  ),
  /** Star Power's, in place of its `trail` where there is a fluid. */
  rainbow: effect(
    'rainbow',
    { ...mist(['#ffffff', '#e0e0ff'], 50, 0.4), color: RAINBOW, life: 2.6 },
    ...ribbons(sampleCurve(RAINBOW, 12, mixColor), 4, {
      rate: 2900,
      life: 3,
      radius: 2,
      alpha: [0.75, 1, 0.9, 0],
      brightness: 0.42,
    }),
    lights('glitter', '#ffffff', {
      rate: 1200,
      ride: 1,
      color: RAINBOW,
      shape: { type: 'disc', radius: 20 },
    }),
  ),
  /** Dust that gathers ahead of the hull, for its bow wave to throw aside. */
  bow: effect('bow', {
    ...ADRIFT,
    name: 'bow',
    rate: 30_000,
    life: [0.5, 1],
    offset: [78, 0],
    shape: { type: 'box', width: 8, height: 76 },
    response: 1,
    drag: 2.7,
    streak: 0.008,
    palette: ['#1fb8e0'],
    hotColor: '#c0f0ff',
    brightness: 0.1,
    stir: 1.05,
    alpha: [
      [0, 0],
      [0.25, 1],
      [1, 0],
    ],
  }),
};
