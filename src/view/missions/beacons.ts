import { TAU } from '../../engine/core/math/index.ts';
import type { Ring } from '../../engine/core/state/index.ts';
import { GOAL_COLOR } from '../../game/missions/kit.ts';
import { halo, light } from '../brush.ts';
import { chargingRing, field, figure, type Look, posts } from '../places/look.ts';

/** A beacon, whose lamp turns and brightens as its ring charges. */
export const BEACON: Look<Ring> = {
  color: GOAL_COLOR,
  overhang: 70,
  draw(stage, at, { charge }) {
    const { time } = stage.frame;
    chargingRing(stage, at, charge);
    posts(stage, 'post', at, 6, 0.1 * time);
    for (let i = 0; i < 2; i++)
      field(stage, 'sweep', at, at.size, 0.12 + 0.14 * charge).turned(1.2 * time + i * Math.PI);
    halo(stage, at, 110, 0.25 + 0.2 * charge);
    figure(stage, 'beacon', at, 1.1).turned(-TAU / 4);
    light(stage, 'flare', at, 60 + 90 * charge)
      .turned(1.2 * time)
      .tint(at.color, 1.2);
  },
};
