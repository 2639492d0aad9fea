import { world, type WorldSites } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { halo, lightning } from '../../../view/brush.ts';
import { shatter } from '../../../view/places/bursts.ts';
import { emit, figure, type Look, type SiteLook } from '../../../view/places/look.ts';
import { drawNearby } from '../../../view/places/nearby.ts';
import { CRATE_HITS, depot } from './rules.ts';

export { sprites } from './art.ts';

/** A crate, which cracks further open with each knock. */
const CRATE: Look<WorldSites['destructibles'][number]> = {
  color: depot.color,
  overhang: 40,
  draw(easel, at, { hits, hitTimer, slot }) {
    const struck = Math.min(1, 8 * hitTimer);
    halo(easel, at, 2.6 * at.size, 0.35);
    figure(easel, 'crate', at, 1.05 + 0.15 * struck)
      .turned(slot + 0.1 * Math.sin(easel.frame.time + slot))
      .flash(0.7 * struck);
    for (let i = 0; i < 2 * (CRATE_HITS - hits); i++) {
      at.vx = Math.cos(2.4 * i + slot) * 0.9 * at.size;
      at.vy = Math.sin(2.4 * i + slot) * 0.9 * at.size;
      lightning(easel, at, at.seed + i, 4.5, at.color, 1.2);
    }
    emit(easel, 'ember', at, 160 * (CRATE_HITS - hits)).speed(70);
  },
};

export const look: SiteLook = {
  layer: 'above',
  draw(easel) {
    drawNearby(easel, world.destructibles, CRATE);
  },
  effects: { depot: { prize: shatter(() => 'junk0', 6, 19) } },
};

export const icon: Drawing = {
  body: 'M24 5l17 9v20l-17 9-17-9V14z',
  line: 'M7 14l17 9 17-9M24 23v20',
};
