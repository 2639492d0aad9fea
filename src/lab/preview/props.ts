// What each prop does to a frame: as calls for the preview, and as the same calls in source for the snippet.

import { rgbOf } from '../../gpu/effects/values.ts';
import type { Fire, Frame, Lights } from '../../gpu/index.ts';
import type { Prop } from '../work/scene.ts';

export const WALL_THICKNESS = 10;
const PULL = -1500;
const SWIRL = 1200;
const LIGHT_GAIN = 2;

export const radiusOf = ({ dx, dy }: Prop): number => Math.max(4, Math.round(Math.hypot(dx, dy)));
export const angleOf = ({ dx, dy }: Prop): number => Number(Math.atan2(dy, dx).toFixed(3));
/** The colour of a fire or a light. */
export const colorOf = ({ color = '#ffffff' }: Prop): string => color;

/** Adds a prop to the next picture. A current adds nothing there, as it is a setting of the fluid. */
export function addProp(
  { forces, obstacles }: Frame,
  prop: Prop,
  features?: { fire: Fire; lights: Lights },
): void {
  const { kind, x, y } = prop;
  const radius = radiusOf(prop);
  if (kind === 'attractor') forces.add(x, y, radius).outward(PULL);
  else if (kind === 'vortex') forces.add(x, y, radius).outward(PULL).swirl(SWIRL);
  else if (kind === 'ball') obstacles.circle(x, y, radius);
  else if (kind === 'wall') obstacles.box(x, y, 2 * radius, WALL_THICKNESS, angleOf(prop));
  else if (kind === 'fire') features?.fire.ball(x, y, radius).tint(rgbOf(colorOf(prop)));
  else if (kind === 'light')
    features?.lights.add(x, y, radius).tint(rgbOf(colorOf(prop)), LIGHT_GAIN);
}

export function sourceOfProp(prop: Prop): string | false {
  const { kind, x, y } = prop;
  const radius = radiusOf(prop);
  const disc = `${x}, ${y}, ${radius}`;
  const color = `0x${colorOf(prop).slice(1)}`;
  const attractor = `stage.frame.forces.add(${disc}).outward(${PULL})`;
  return {
    attractor,
    vortex: `${attractor}.swirl(${SWIRL})`,
    ball: `stage.frame.obstacles.circle(${disc})`,
    wall: `stage.frame.obstacles.box(${x}, ${y}, ${2 * radius}, ${WALL_THICKNESS}, ${angleOf(prop)})`,
    current: false as const,
    fire: `fire.ball(${disc}).tint(${color})`,
    light: `lights.add(${disc}).tint(${color}, ${LIGHT_GAIN})`,
  }[kind];
}
