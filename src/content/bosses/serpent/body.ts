// The serpent's body, which follows the very path of its head.

import {
  along,
  angle,
  dist,
  type Enemy,
  lerp,
  makeMover,
  type Mover,
  type Point,
  SIM_DT,
} from '../../../engine/index.ts';

/** How many coils there are, the distance between two, and the radius of the first and the last. */
export const BODY = { coils: 20, spacing: 50, radius: [36, 17] } as const;

/** One piece of the body. */
export interface Coil extends Mover {
  radius: number;
}

/** The coils from the neck, and the path that they are on: evenly spaced points, the newest first. */
export interface Body {
  coils: Coil[];
  path: Point[];
}

/** Starts the body heaped under the head, from where it pays out. */
function heap({ coils, path }: Body, { x, y }: Point): void {
  for (let i = 0; i <= BODY.coils; i++) path.push({ x, y });
  for (let i = 0; i < BODY.coils; i++)
    coils.push({
      ...makeMover(x, y),
      radius: lerp(...BODY.radius, (i * i) / (BODY.coils * BODY.coils)),
    });
}

/** Draws the body after the head for a step. */
export function slither(body: Body, head: Enemy): void {
  const { coils, path } = body;
  if (path.length === 0) heap(body, head);
  while (dist(path[0]!, head) >= BODY.spacing) {
    path.unshift(along(path[0]!, angle(path[0]!, head), BODY.spacing));
    path.pop();
  }
  const share = dist(path[0]!, head) / BODY.spacing;
  for (let i = 0; i < coils.length; i++) {
    const coil = coils[i]!;
    coil.prevX = coil.x;
    coil.prevY = coil.y;
    coil.x = lerp(path[i + 1]!.x, path[i]!.x, share);
    coil.y = lerp(path[i + 1]!.y, path[i]!.y, share);
    coil.vx = (coil.x - coil.prevX) / SIM_DT;
    coil.vy = (coil.y - coil.prevY) / SIM_DT;
  }
}
