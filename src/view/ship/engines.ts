import { mat3, vec2 } from 'wgpu-matrix';
import { HULLS } from '../../content/index.ts';
import { approach, CFG, ship } from '../../engine/index.ts';
import { mixColor } from '../color.ts';
import type { Easel } from '../easel.ts';
import { shownHull } from './shown-hull.ts';

const COOL_FLAME = 0x3fb4ff;
const HOT_FLAME = 0xff8a30;
/** A hull without nozzles fires from whichever part of its rim is astern. */
const RIM_THRUSTERS = [
  { x: -26, y: 0 },
  { x: -20, y: -17 },
  { x: -20, y: 17 },
];

const hullToView = mat3.create();
const point = vec2.create();
const flame = { x: 0, y: 0 };

/** The flames and their exhaust. They lengthen with boost, and turn from blue to orange with heat. */
export class Engines {
  /** 1 at full throttle, and more under boost. */
  #burn = 0;

  draw(easel: Easel): void {
    const { frame, plays, pose, dt } = easel;
    const burn = (this.#burn = approach(
      this.#burn,
      pose.throttle * (ship.boosting ? 2.1 : 1),
      9 * dt,
    ));
    const color = mixColor(COOL_FLAME, HOT_FLAME, (ship.heat / CFG.heat.max) ** 2);
    const noseX = Math.cos(pose.heading);
    const noseY = Math.sin(pose.heading);
    mat3.translation(vec2.set(pose.x, pose.y, point), hullToView);
    mat3.rotate(hullToView, pose.heading, hullToView);
    const { nozzles } = HULLS[shownHull()];
    const thrusters = nozzles.length > 0 ? nozzles : RIM_THRUSTERS;

    for (let i = 0; i < thrusters.length; i++) {
      const nozzle = thrusters[i]!;
      vec2.transformMat3(vec2.set(nozzle.x, nozzle.y, point), hullToView, point);
      const x = (flame.x = point[0]!);
      const y = (flame.y = point[1]!);
      const length = (14 + 36 * burn) * (1 + 0.1 * Math.sin(frame.time * 53 + nozzle.y));
      const back = length / 2 - 7;
      frame.world
        .bolt(x - noseX * back, y - noseY * back, length, 12 + 3 * burn)
        .facing(noseX, noseY)
        .tint(color, 1 + 0.5 * burn);
      const exhaust = plays.stream('exhaust', i, flame, pose.heading);
      exhaust.amount *= burn;
      exhaust.color = color;
    }
    if (ship.stalled) plays.stream('stall', 0, pose, 0).color = HOT_FLAME;
  }
}
