import type { Point } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { type Ward, WARD_HIT_FLASH } from '../../../game/missions/raids.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { halo } from '../../../view/brush.ts';
import type { MissionLook } from '../../../view/missions/look.ts';
import { drawHealth } from '../../../view/missions/wards.ts';
import { drawOne, figure, type Look } from '../../../view/places/look.ts';
import type { Holdout } from './rules.ts';

export { sprites } from './art.ts';

/** The station that must hold out. */
const STATION: Look<Point & Ward> = {
  color: GOAL_COLOR,
  overhang: 110,
  draw(easel, at, station) {
    halo(easel, at, 2.3 * at.size, 0.25);
    figure(easel, 'station', at)
      .turned(0.1 * easel.frame.time)
      .flash((0.25 * station.hitTimer) / WARD_HIT_FLASH);
    drawHealth(easel, at, station);
  },
};

export const look: MissionLook<Holdout> = {
  draw: (easel, { station }) => drawOne(easel, station, STATION),
  marker: () => 'station',
  isLasting: true,
};

export const icon: Drawing = {
  body: 'M24 4l17 6v13c0 10-7 17-17 21C14 40 7 33 7 23V10z',
  line: `${circle(24, 22, 5)}M24 12v5M24 27v6M14 22h5M29 22h5`,
};
