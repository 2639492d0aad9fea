import { type Ring, TAU } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { halo, light } from '../../../view/brush.ts';
import type { MissionLook } from '../../../view/missions/look.ts';
import {
  chargingRing,
  drawAll,
  field,
  figure,
  type Look,
  posts,
} from '../../../view/places/look.ts';
import type { Beacons } from './rules.ts';

export { sprites } from './art.ts';

/** A beacon, whose lamp turns and brightens as its ring charges. */
const BEACON: Look<Ring> = {
  color: GOAL_COLOR,
  overhang: 70,
  draw(easel, at, { charge }) {
    const { time } = easel.frame;
    chargingRing(easel, at, charge);
    posts(easel, 'post', at, 6, 0.1 * time);
    for (let i = 0; i < 2; i++)
      field(easel, 'sweep', at, at.size, 0.12 + 0.14 * charge).turned(1.2 * time + i * Math.PI);
    halo(easel, at, 110, 0.25 + 0.2 * charge);
    figure(easel, 'beacon', at, 1.1).turned(-TAU / 4);
    light(easel, 'flare', at, 60 + 90 * charge)
      .turned(1.2 * time)
      .tint(at.color, 1.2);
  },
};

export const look: MissionLook<Beacons> = {
  draw: (easel, { rings }) => drawAll(easel, rings, BEACON),
  marker: () => 'beacon',
};

export const icon: Drawing = {
  body: `${circle(24, 17, 4)}M24 25l7 19H17z`,
  line: 'M15 10a11 11 0 0 0 0 14M33 10a11 11 0 0 1 0 14',
  faint: 'M9 5a19 19 0 0 0 0 24M39 5a19 19 0 0 1 0 24',
};
