import { type Point, TAU } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { type Ward, WARD_HIT_FLASH } from '../../../game/missions/raids.ts';
import type { Traveller } from '../../../game/missions/travellers.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { halo, ripple } from '../../../view/brush.ts';
import type { MissionLook } from '../../../view/missions/look.ts';
import { drawRoute, exhaust } from '../../../view/missions/signs.ts';
import { drawHealth } from '../../../view/missions/wards.ts';
import { dashes, drawOne, figure, type Look, posts } from '../../../view/places/look.ts';
import type { Stage } from '../../../view/stage.ts';
import { type Convoy, FREIGHTER, isEscorted } from './rules.ts';

export { sprites } from './art.ts';

const FREIGHTER_LOOK: Look<Traveller & Ward> = {
  color: GOAL_COLOR,
  overhang: FREIGHTER.escort,
  draw(stage, at, freighter) {
    const { world: layer, forces, time } = stage.frame;
    const isMoving = isEscorted(freighter);
    dashes(stage, layer, at, FREIGHTER.escort, 0.02 * time, isMoving ? 0.22 : 0.7);
    halo(stage, at, 2.6 * at.size, 0.2);
    if (isMoving) forces.add(at.x, at.y, 2 * at.size).outward(500);
    for (let side = -19.5; side <= 19.5; side += 19.5)
      exhaust(stage, at, freighter.angle, 78, side, isMoving ? 95 : 20);
    figure(stage, 'freighter', at)
      .turned(freighter.angle)
      .flash((0.25 * freighter.hitTimer) / WARD_HIT_FLASH);
    drawHealth(stage, at, freighter);
  },
};

const DOCK: Look<Point> = {
  color: GOAL_COLOR,
  radius: 120,
  overhang: 60,
  draw(stage, at) {
    ripple(stage, at, at.size, 0.7);
    posts(stage, 'post', at, 4, TAU / 8);
    figure(stage, 'pad', at, 1.15).tint(0xffffff, 0.8);
  },
};

/** The freighter, its route to its dock, and the range within which the ship must keep. */
function drawConvoy(stage: Stage, { freighter }: Convoy): void {
  drawRoute(stage, freighter);
  drawOne(stage, freighter.route.at(-1)!, DOCK);
  drawOne(stage, freighter, FREIGHTER_LOOK);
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
