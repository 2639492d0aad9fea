import type { Point } from '../../engine/index.ts';
import { biomeDust } from './field.ts';

const flow: Point = { x: 0, y: 0 };

/** The biome's ambient current at a point, in units a second. The next call overwrites the result. */
export function currentAt(x: number, y: number): Readonly<Point> {
  flow.x = flow.y = 0;
  biomeDust().current?.(x, y, flow);
  return flow;
}
