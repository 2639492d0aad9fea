import { magnitude } from '../../../engine/index.ts';
import { stateOf } from '../../../game/missions/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import type { Traveller } from '../../../game/missions/travellers.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { emitBehind } from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import type { MissionLook } from '../../../view/missions/look.ts';
import { drawRoute, exhaust, sights } from '../../../view/missions/signs.ts';
import { drawOne, field, figure, type Look, meter, shade } from '../../../view/places/look.ts';
import { type Chase, chase, COURIER } from './rules.ts';

export { sprites } from './art.ts';

const COURIER_LOOK: Look<Traveller> = {
  color: GOAL_COLOR,
  radius: COURIER.radius,
  overhang: 260,
  draw(easel, at, { angle }) {
    const sprint = stateOf(chase)?.sprintTimer ?? 0;
    const speed = magnitude(at.vx, at.vy);
    shade(easel, at, 3 * at.size);
    easel.frame.forces.add(at.x, at.y, 2 * at.size).outward(5 * speed);
    for (let side = -20; side <= 20; side += 40)
      exhaust(easel, at, angle, 34, side, 30 + 0.3 * speed);
    figure(easel, 'courier', at).turned(angle);
    if (sprint === 0) return sights(easel, at, at.size + 18);
    field(easel, 'dome', at, at.size + 14, 1.2);
    meter(easel, at, at.size + 16, sprint / COURIER.sprintSeconds, 3);
    emitBehind(easel, 'spark', at, 400).scatter(at.size).speed(60);
  },
};

/** The courier and the way that it will go. While it cannot be caught, it is in a bubble. */
function drawChase(easel: Easel, { courier }: Chase): void {
  drawRoute(easel, courier);
  drawOne(easel, courier, COURIER_LOOK);
}

export const look: MissionLook<Chase> = {
  draw: drawChase,
  marker: () => 'courier',
};

export const icon: Drawing = {
  body: 'M44 4l-7 21-5-9-9-5z',
  line: 'M22 26l-4 16-4-8-8-4z',
  faint: 'M27 21l1-1M10 20l7-7M28 38l7-7',
};
