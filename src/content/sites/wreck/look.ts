import { type LooseBody, magnitude, TAU, world, type WorldGround } from '../../../engine/index.ts';
import { GEM_COLOR } from '../../../game/loot/salvage.ts';
import type { SpriteId } from '../../../view/art/atlas.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { ROCK_ART_RADIUS } from '../../../view/art/rock/paint.ts';
import { emitBehind, halo, noise } from '../../../view/brush.ts';
import { drawAll, figure, type Look, satellite, type SiteLook } from '../../../view/places/look.ts';
import { drawNearby } from '../../../view/places/nearby.ts';
import { JUNK_ART_RADIUS } from './art.ts';
import { type STRUCTURES, wreck } from './rules.ts';

export { sprites } from './art.ts';

const JUNK_SPRITES: readonly SpriteId[] = ['junk0', 'junk1', 'junk2', 'junk3'];

/** A wreck or an outpost. The salvage that is left in it circles over it. */
const STRUCTURE: Look<WorldGround['structures'][number]> = {
  color: GEM_COLOR,
  overhang: 80,
  draw(easel, at, { kind, salvage }) {
    const { time } = easel.frame;
    halo(easel, at, 1.7 * at.size, 0.1 + 0.08 * salvage);
    figure(easel, kind as (typeof STRUCTURES)[number], at, at.size / ROCK_ART_RADIUS).tint(
      0xffffff,
      salvage > 0 ? 1 : 0.7,
    );
    if (salvage === 0) return;
    halo(easel, at, 60, 0.35 + 0.1 * Math.sin(3 * time));
    for (let i = 0; i < salvage; i++)
      satellite(easel, 'salvage', at, salvage > 1 ? 13 : 0, 0.7 * time + (TAU * i) / salvage).tint(
        0xffffff,
        1.2,
      );
    const sputter = noise(Math.floor(2 * time), at.seed);
    satellite(easel, 'flare', at, 0.7 * at.size, TAU * sputter, 0.7 * (1 - ((2 * time) % 1)) ** 3)
      .cover(0)
      .tint(at.color, 1.6);
  },
};

/** Junk, which sparks when it is fast enough to hurt. */
const JUNK: Look<LooseBody> = {
  color: wreck.color,
  overhang: 20,
  draw(easel, at, { outline, angle }) {
    emitBehind(easel, 'spark', at, magnitude(at.vx, at.vy)).scatter(at.size).speed(50);
    figure(easel, JUNK_SPRITES[outline]!, at, at.size / JUNK_ART_RADIUS)
      .turned(angle)
      .tint(0xffffff, 1.15);
  },
};

export const look: SiteLook = {
  layer: 'solids',
  draw(easel) {
    drawNearby(easel, world.structures, STRUCTURE);
    drawAll(easel, world.junk, JUNK);
  },
};

export const icon: Drawing = {
  body: 'M4 26l8-11h12l-5 8 5 4-4 8H10zM31 14l12 6v12l-16 5 4-9-5-5z',
};
