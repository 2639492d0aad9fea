import { OBSTACLE } from './layout.ts';
import { StyledList } from './record-list.ts';

/** Half the thickness of a segment. Its ends reach as far, which seals the corners of a chain. */
const HAIR = 0.25;

/**
 * What particles with a `collision` run into, for one picture. Positions are relative to the camera.
 * A particle that is found inside one is put out on its nearest side.
 */
export class ObstacleList extends StyledList {
  circle(x: number, y: number, radius: number): void {
    this.open().pair(OBSTACLE.centre, x, y).put(OBSTACLE.radius, radius);
  }

  /** A box about its middle, turned by radians clockwise. */
  box(x: number, y: number, width: number, height: number, angle = 0): void {
    this.open()
      .pair(OBSTACLE.centre, x, y)
      .pair(OBSTACLE.extent, Math.max(HAIR, width / 2), Math.max(HAIR, height / 2))
      .pair(OBSTACLE.facing, Math.cos(angle), Math.sin(angle));
  }

  /** A line that is solid from both sides. */
  segment(x0: number, y0: number, x1: number, y1: number): void {
    const length = Math.hypot(x1 - x0, y1 - y0) + 2 * HAIR;
    this.box((x0 + x1) / 2, (y0 + y1) / 2, length, 0, Math.atan2(y1 - y0, x1 - x0));
  }
}
