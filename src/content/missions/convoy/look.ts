import { type Point, TAU } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { type Ward, WARD_HIT_FLASH } from '../../../game/missions/raids.ts';
import type { Traveller } from '../../../game/missions/travellers.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { halo, ripple } from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import type { MissionLook } from '../../../view/missions/look.ts';
import { drawRoute, exhaust } from '../../../view/missions/signs.ts';
import { drawHealth } from '../../../view/missions/wards.ts';
import { dashes, drawOne, figure, type Look, posts } from '../../../view/places/look.ts';
import { type Convoy, FREIGHTER, isEscorted } from './rules.ts';

export { sprites } from './art.ts';

const FREIGHTER_LOOK: Look<Traveller & Ward> = {
  color: GOAL_COLOR,
  overhang: FREIGHTER.escort,
  draw(easel, at, freighter) {
    const { world: layer, forces, time } = easel.frame;
    const isMoving = isEscorted(freighter);
    dashes(easel, layer, at, FREIGHTER.escort, 0.02 * time, isMoving ? 0.22 : 0.7);
    halo(easel, at, 2.6 * at.size, 0.2);
    if (isMoving) forces.add(at.x, at.y, 2 * at.size).outward(500);
    for (let side = -19.5; side <= 19.5; side += 19.5)
      exhaust(easel, at, freighter.angle, 78, side, isMoving ? 95 : 20);
    figure(easel, 'freighter', at)
      .turned(freighter.angle)
      .flash((0.25 * freighter.hitTimer) / WARD_HIT_FLASH);
    drawHealth(easel, at, freighter);
  },
};

const DOCK: Look<Point> = {
  color: GOAL_COLOR,
  radius: 120,
  overhang: 60,
  draw(easel, at) {
    ripple(easel, at, at.size, 0.7);
    posts(easel, 'post', at, 4, TAU / 8);
    figure(easel, 'pad', at, 1.15).tint(0xffffff, 0.8);
  },
};

/** The freighter, its route to its dock, and the range within which the ship must keep. */
function drawConvoy(easel: Easel, { freighter }: Convoy): void {
  drawRoute(easel, freighter);
  drawOne(easel, freighter.route.at(-1)!, DOCK);
  drawOne(easel, freighter, FREIGHTER_LOOK);
}

export const look: MissionLook<Convoy> = {
  draw: drawConvoy,
  marker: () => 'freighter',
  isLasting: true,
};

export const icon: Drawing = {
  body: 'M4 18h10v12H4zM17 18h10v12H17zM30 18h8l7 6-7 6h-8z',
  line: 'M26 4l7 4-7 4M26 36l7 4-7 4',
  faint: 'M9 8h12M9 40h12',
};
