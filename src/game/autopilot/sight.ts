import { camera, type Point } from '../../engine/index.ts';

/** Half of what a 16:9 screen shows, in world units. */
const VIEW = { x: 720, y: 405 };

/** Whether a player could see a circle. */
export function isOnScreen({ x, y }: Point, radius: number): boolean {
  return Math.abs(x - camera.x) < VIEW.x + radius && Math.abs(y - camera.y) < VIEW.y + radius;
}
