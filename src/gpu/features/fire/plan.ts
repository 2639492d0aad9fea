// The fire's textures and passes. `shaders/features/fire_field.wgsl` says what each texture holds.

import type { RecordList } from '../../frame/record-list.ts';
import type { Tier } from '../../frame/tiers.ts';
import type { Draw, Pass } from '../../picture/passes.ts';
import { type Resource, shrunkTo, target } from '../../picture/resources.ts';
import { FIRE_COLUMNS, FIRE_ROWS } from '../layout.ts';
import { blankQuads, insertAfter, insertBefore } from '../passes.ts';

/** The most texels in which heat is carried, and in which flames are shaded. */
const DETAIL: Record<Tier, { heat: number; flames: number }> = {
  low: { heat: 160 * 90, flames: 480 * 270 },
  medium: { heat: 288 * 162, flames: 880 * 495 },
  high: { heat: 384 * 216, flames: 1280 * 720 },
};

/** What the fire does in this picture. */
export interface FireState {
  tier: Tier;
  isAlight: boolean;
  needsNoise: boolean;
  /** Which of the two textures of drift is written. */
  turn: 0 | 1;
}

/** The fire's textures, for the tier that `state` has when each is made. */
export function fireTextures(state: FireState): Record<string, Resource> {
  const carried = target('rgba16float', ({ picture }) =>
    shrunkTo(picture, DETAIL[state.tier].heat),
  );
  return {
    fireNoise: {
      ...target('rgba8unorm', () => ({ width: 256, height: 256 })),
      sampler: 'tiled',
      lasts: true,
    },
    fireFronts: target('rgba16float', ({ picture }) => shrunkTo(picture, 96 * 54)),
    fireDrift0: carried,
    fireDrift1: carried,
    fireHeat: carried,
    fireCooled: carried,
    fireTiles: target('rgba8unorm', () => ({ width: FIRE_COLUMNS, height: FIRE_ROWS })),
    fireFlames: target('rgba8unorm', ({ picture }) => shrunkTo(picture, DETAIL[state.tier].flames)),
  };
}

/** Puts the flames into `world`, the picture's target: over smoke, and beneath dots and sprites. */
export function planFire(
  passes: Pass[],
  world: string,
  state: FireState,
  { fireballs, fronts }: Record<'fireballs' | 'fronts', RecordList>,
): void {
  const tiles = blankQuads(FIRE_COLUMNS * FIRE_ROWS);
  const draw = (shader: string, into: string, rest?: Partial<Draw>): Draw => ({
    shader,
    target: into,
    blend: 'replace',
    when: () => state.isAlight,
    ...rest,
  });
  const onTurn = (turn: number): Draw[] => {
    const when = (): boolean => state.isAlight && state.turn === turn;
    const source = `fireDrift${turn}`;
    return [
      draw('fire_drift', source, { when, source: `fireDrift${1 - turn}` }),
      draw('fire_cool', 'fireCooled', { when, source }),
      draw('fire_ignite', 'fireHeat', { when, source }),
      draw('fire_balls', 'fireHeat', { when, source, blend: 'add', records: fireballs }),
      draw('fire_tiles', 'fireTiles', { when }),
      draw('fire_flames', 'fireFlames', { when, source, records: tiles }),
    ];
  };
  insertBefore(passes, 'backdrop', {
    name: 'fire',
    part: 'fire',
    draws: [
      draw('bake_fire', 'fireNoise', { when: () => state.needsNoise }),
      draw('fire_fronts', 'fireFronts', { when: () => state.isAlight && fronts.count > 0 }),
      ...onTurn(0),
      ...onTurn(1),
    ],
  });
  insertAfter(passes, 'quads', {
    name: 'flames',
    part: 'fire',
    draws: [draw('fire_spread', world, { blend: 'over', source: 'fireFlames', records: tiles })],
  });
}
