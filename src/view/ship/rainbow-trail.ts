import { ship } from '../../engine/core/state/index.ts';
import { hasExclusiveState } from '../../engine/player/states.ts';
import { hueColor } from '../color.ts';
import type { Stage } from '../stage.ts';

/** Particles a second on the high tier, and the least share of that which any tier gets. */
const RATE = 16_000;
const LEAST_SHARE = 0.07;
/** Turns of the colour wheel a second. */
const HUE_RATE = 0.9;
/** A frame's stretch of trail is cut into pieces no longer than this in time, each of one hue. */
const PIECE_SECONDS = 1 / 90;
/** How far behind the hull's centre the ribbon starts, and its half-width. */
const STERN = 20;
const HALF_WIDTH = 9;

/** Star Power's ribbon of sparks, laid between the places at which the ship was really drawn. */
export class RainbowTrail {
  #lastX = 0;
  #lastY = 0;

  draw(stage: Stage): void {
    const { frame, pose, dt } = stage;
    const x = pose.x - Math.cos(pose.angle) * STERN;
    const y = pose.y - Math.sin(pose.angle) * STERN;
    const backX = this.#lastX - stage.shiftX - x;
    const backY = this.#lastY - stage.shiftY - y;
    this.#lastX = x;
    this.#lastY = y;
    if (dt === 0 || !hasExclusiveState(ship, 'starpower')) return;

    const pieces = Math.ceil(dt / PIECE_SECONDS);
    const count = (RATE * Math.max(LEAST_SHARE, stage.richness) * dt) / pieces;
    for (let i = 0; i < pieces; i++) {
      const share = i / pieces;
      frame
        .burst('trail', x + backX * share, y + backY * share, count + Math.random())
        .color(hueColor((frame.time - dt * share) * HUE_RATE))
        .scatter(HALF_WIDTH)
        .trail(backX / pieces, backY / pieces, dt / pieces);
    }
  }
}
