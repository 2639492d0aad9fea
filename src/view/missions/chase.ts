import { magnitude } from '../../engine/core/math/index.ts';
import { game, type MissionDetails, type Traveller } from '../../engine/core/state/index.ts';
import { COURIER } from '../../game/missions/chase.ts';
import { GOAL_COLOR } from '../../game/missions/kit.ts';
import { shed } from '../brush.ts';
import { drawOne, field, figure, type Look, meter, shade } from '../places/look.ts';
import type { Stage } from '../stage.ts';
import { drawRoute, exhaust, sights } from './signs.ts';

const COURIER_LOOK: Look<Traveller> = {
  color: GOAL_COLOR,
  radius: COURIER.radius,
  overhang: 260,
  draw(stage, at, { angle }) {
    const sprint = game.mission?.type === 'chase' ? game.mission.sprintTimer : 0;
    const speed = magnitude(at.vx, at.vy);
    shade(stage, at, 3 * at.size);
    stage.frame.forces.add(at.x, at.y, 2 * at.size).outward(5 * speed);
    for (let side = -20; side <= 20; side += 40)
      exhaust(stage, at, angle, 34, side, 30 + 0.3 * speed);
    figure(stage, 'courier', at).turned(angle);
    if (sprint === 0) return sights(stage, at, at.size + 18);
    field(stage, 'dome', at, at.size + 14, 1.2);
    meter(stage, at, at.size + 16, sprint / COURIER.sprintSeconds, 3);
    shed(stage, 'spark', at, 400).scatter(at.size).speed(60);
  },
};

/** The courier and the way that it will go. While it cannot be caught, it is in a bubble. */
export function drawChase(stage: Stage, { courier }: MissionDetails['chase']): void {
  drawRoute(stage, courier);
  drawOne(stage, courier, COURIER_LOOK);
}
