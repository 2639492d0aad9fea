import { easeOutCubic, lerp, TAU, world, type WorldSites } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { emitAt, halo, light } from '../../../view/brush.ts';
import { debris } from '../../../view/places/bursts.ts';
import { emit, figure, type Look, satellite, type SiteLook } from '../../../view/places/look.ts';
import { drawNearby } from '../../../view/places/nearby.ts';
import { garden } from './rules.ts';

export { sprites } from './art.ts';

const PETALS = 7;
/** The radius of a blossom that is drawn at its art's size. */
const BLOSSOM_ART_RADIUS = 24;

/** A bud, whose petals uncurl as the ship comes near. */
const BLOSSOM: Look<WorldSites['blossoms'][number]> = {
  color: garden.color,
  overhang: 60,
  draw(easel, at, { charge }) {
    const { time } = easel.frame;
    const scale = at.size / BLOSSOM_ART_RADIUS;
    const open = easeOutCubic(charge) + 0.05 * Math.sin(1.6 * time + TAU * at.seed);
    const turn = TAU * at.seed + 0.08 * time;
    halo(easel, at, 3 * at.size, 0.3 + 0.6 * charge);
    figure(easel, 'calyx', at, 1.15 * scale).turned(turn);
    for (let i = 0; i < PETALS; i++) {
      const angle = turn + (TAU * i) / PETALS;
      satellite(
        easel,
        'petal',
        at,
        scale * lerp(13, 25, open),
        angle,
        scale * lerp(0.85, 1.2, open),
      ).turned(angle + 1.1 * (1 - open));
    }
    light(easel, 'flare', at, at.size * (1.8 + 4 * charge)).tint(at.color, 1.3);
    emit(easel, 'ion', at, 70 + 2000 * charge)
      .scatter(at.size)
      .speed(40 + 120 * charge);
  },
};

export const look: SiteLook = {
  layer: 'above',
  draw(easel) {
    drawNearby(easel, world.blossoms, BLOSSOM);
  },
  effects: {
    garden: {
      prize: {
        emit: (easel, cue) => emitAt(easel, 'ion', cue, 700, 6).speed(170).life(1.4),
        life: 0.85,
        draw(easel, cue, t) {
          halo(easel, cue, 3 * cue.size, 0.8 * (1 - t));
          debris(easel, cue, t, 'petal', 7, 36);
        },
      },
    },
  },
};

export const icon: Drawing = {
  hub: circle(24, 24, 3),
  body: 'M24 18c-7-5-5-11 0-15 5 4 7 10 0 15z',
  spin: 5,
};
