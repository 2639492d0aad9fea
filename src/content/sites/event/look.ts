import { world, type WorldSites } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { halo, solid } from '../../../view/brush.ts';
import { fanfare } from '../../../view/places/bursts.ts';
import { chargingRing, field, type Look, posts, type SiteLook } from '../../../view/places/look.ts';
import { drawNearby } from '../../../view/places/nearby.ts';
import { prizeSprite } from '../../../view/places/prizes.ts';
import { event } from './rules.ts';

/** A ring to charge, with its prize in the middle. */
const EVENT: Look<WorldSites['events'][number]> = {
  color: event.color,
  overhang: 60,
  draw(easel, at, { kind, charge }) {
    const { time } = easel.frame;
    chargingRing(easel, at, charge);
    posts(easel, 'ringBuoy', at, 6, 0.25 * time);
    halo(easel, at, 100, 0.4 + 0.5 * charge);
    field(easel, 'runes', at, 58, 0.45 + 0.6 * charge).turned(-0.3 * time);
    solid(easel, prizeSprite(kind), at, 58 + 14 * charge + 2 * Math.sin(3 * time))
      .turned(kind === 'wheel' ? 1.4 * time : 0.12 * Math.sin(time))
      .tint(0xffffff, 1.1);
  },
};

export const look: SiteLook = {
  layer: 'floor',
  draw(easel) {
    drawNearby(easel, world.events, EVENT);
  },
  effects: { event: { prize: fanfare('dome') } },
};

export const icon: Drawing = {
  body: 'M24 14l3 7 7 3-7 3-3 7-3-7-7-3 7-3z',
  line: 'M24 5a19 19 0 1 1-19 19',
  faint: 'M5 24A19 19 0 0 1 24 5',
};
