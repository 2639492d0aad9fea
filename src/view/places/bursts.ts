// What the effects of sites and missions are made of.

import { easeOutCubic, TAU } from '../../engine/index.ts';
import type { SpriteId } from '../art/atlas.ts';
import { emitAt, light, lightning, noise, rays, ripple } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { burst, shock } from '../effects/blast.ts';
import type { Cue, Recipe } from '../effects/recipe.ts';
import { field, satellite } from './look.ts';

/** Pieces, each about `width` across, that tumble outward and dwindle as `t` runs from 0 to 1. */
export function debris(
  easel: Easel,
  cue: Cue,
  t: number,
  id: SpriteId,
  count: number,
  width: number,
): void {
  for (let i = 0; i < count; i++) {
    const chance = noise(cue.seed, i);
    const distance = (0.5 * cue.size + 110 * easeOutCubic(t)) * (0.5 + chance);
    const scale = ((0.6 + 0.6 * chance) * (1 - t ** 3) * width) / easel.sprites[id].width;
    satellite(easel, id, cue, distance, (TAU * (i + chance)) / count, scale).turned(
      TAU * chance + 12 * (chance - 0.5) * t,
    );
  }
}

/** Something that breaks into pieces of a sprite. */
export function shatter(pieces: () => SpriteId, count: number, width: number): Recipe {
  return {
    emit(easel, cue) {
      burst(easel, cue, 160, 110);
      emitAt(easel, 'shard', cue, 110, 8).scatter(cue.size / 2);
    },
    life: 0.8,
    blast: { reach: 3, flash: 0.9, force: 1500, ragged: 0.9, ring: 0 },
    draw: (easel, cue, t) => debris(easel, cue, t, pieces(), count, width),
  };
}

/** Something won: its own light swells and fades, among rays. */
export function fanfare(id: SpriteId): Recipe {
  return {
    emit(easel, cue) {
      shock(easel, cue, cue.size + 70, 12);
      emitAt(easel, 'shard', cue, 60 + cue.size, 8).speed(200 + 2 * cue.size);
    },
    life: 0.75,
    blast: { reach: 1.8, flash: 0, force: 1700, ragged: 0.3, ring: 1.1 },
    draw(easel, cue, t) {
      const reach = cue.size + 70 * easeOutCubic(t);
      field(easel, id, cue, reach, 0.9 * (1 - t) ** 2).turned(cue.seed + 0.5 * t);
      rays(easel, cue, 12, 1.7 * reach, 9, 1.1 * (1 - t) ** 2);
      light(easel, 'flare', cue, 180)
        .turned(t)
        .tint(cue.color, 1.4 * (1 - t));
    },
  };
}

/** Forks of lightning from the middle to the rim. */
export const DISCHARGE: Recipe = {
  emit: (easel, cue) =>
    emitAt(easel, 'crackle', cue, 4 * cue.size, 8)
      .scatter(0.7 * cue.size)
      .speed(200),
  life: 0.4,
  blast: { reach: 1, flash: 0, force: 700, ragged: 0.6, ring: 1 },
  draw(easel, cue, t) {
    for (let i = 0; i < 7; i++) {
      cue.vx = Math.cos(TAU * (i / 7 + cue.seed)) * cue.size;
      cue.vy = Math.sin(TAU * (i / 7 + cue.seed)) * cue.size;
      lightning(easel, cue, cue.seed + i + Math.floor(4 * t), 7, cue.color, 1.3 * (1 - t));
    }
  },
};

/** Rings that follow one another outward. */
export const PULSES: Recipe = {
  emit: (easel, cue) => shock(easel, cue, cue.size, 10),
  life: 1.1,
  blast: { reach: 1, flash: 0, force: 1900, ragged: 0.2, ring: 1 },
  draw(easel, cue, t) {
    for (let i = 1; i <= 2; i++) {
      const own = Math.max(0, (t - 0.18 * i) / (1 - 0.18 * i));
      ripple(easel, cue, cue.size * easeOutCubic(own), 1.1 * (1 - own), 0.15);
    }
  },
};
