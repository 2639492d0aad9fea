// What each prop does to a frame: as calls for the preview, and as the same calls in source for the snippet.

import type { Frame } from '../../gpu/index.ts';
import type { Prop } from '../work/scene.ts';

export const WALL_THICKNESS = 10;
const PULL = -1500;
const SWIRL = 1200;

export const radiusOf = ({ dx, dy }: Prop): number => Math.max(4, Math.round(Math.hypot(dx, dy)));
export const angleOf = ({ dx, dy }: Prop): number => Number(Math.atan2(dy, dx).toFixed(3));

export function addProp({ forces, obstacles }: Frame, prop: Prop): void {
  const { kind, x, y } = prop;
  const radius = radiusOf(prop);
  if (kind === 'attractor') forces.add(x, y, radius).outward(PULL);
  else if (kind === 'vortex') forces.add(x, y, radius).outward(PULL).swirl(SWIRL);
  else if (kind === 'ball') obstacles.circle(x, y, radius);
  else obstacles.box(x, y, 2 * radius, WALL_THICKNESS, angleOf(prop));
}

export function sourceOfProp(prop: Prop): string {
  const { kind, x, y } = prop;
  const radius = radiusOf(prop);
  const attractor = `forces.add(${x}, ${y}, ${radius}).outward(${PULL})`;
  return {
    attractor,
    vortex: `${attractor}.swirl(${SWIRL})`,
    ball: `obstacles.circle(${x}, ${y}, ${radius})`,
    wall: `obstacles.box(${x}, ${y}, ${2 * radius}, ${WALL_THICKNESS}, ${angleOf(prop)})`,
  }[kind];
}
