// The rules' wake, on which a loop closes. The ribbons drift off it, so it has a line of its own.

import { clamp, game, magnitude, ship } from '../../engine/index.ts';
import { CLOSING_REACH, wakePoints } from '../../game/dust/wake.ts';
import { mixColor } from '../color.ts';
import type { Easel } from '../easel.ts';

const LINE = { color: 0x60c0ff, width: 4, gain: 0.26 };
/** As it is when a loop is about to close on it. */
const PRIMED = { color: 0xffc070, width: 5.5, gain: 0.85 };
const HALO = { color: 0xff9020, radius: 15, gain: 0.75 };
/** It starts to brighten when the ship is this far from closing. */
const WARNING = 150;
/** The seconds over which its oldest end fades. */
const FADING = 0.8;
/** Round ends overlap by this share of the width, which makes an even line. */
const OVERLAP = 0.62;

/** Draws the wake, brightest from the point where the ship is about to close it. */
export function drawWakeLine(easel: Easel): void {
  const points = wakePoints();
  const layer = easel.frame.world;
  let nearness = 0;
  for (let i = 0; i < points.length - 1; i++) {
    const from = points[i]!;
    const to = points[i + 1]!;
    const x = easel.x((from.x + to.x) / 2);
    const y = easel.y((from.y + to.y) / 2);
    if (from.canClose && (from.x - ship.x) * ship.vx + (from.y - ship.y) * ship.vy > 0) {
      const gap = magnitude(from.x - ship.x, from.y - ship.y) - CLOSING_REACH;
      nearness = Math.max(nearness, clamp(1 - gap / WARNING, 0, 1));
    }
    const length = magnitude(to.x - from.x, to.y - from.y);
    if (!easel.sees(x, y, length)) continue;
    const left = clamp((from.time + ship.wakeSeconds - game.time) / FADING, 0, 1);
    const width = LINE.width + (PRIMED.width - LINE.width) * nearness;
    const alongX = (to.x - from.x) / length;
    const alongY = (to.y - from.y) / length;
    if (nearness > 0)
      layer
        .glow(x, y, HALO.radius)
        .stretched((2 * length) / HALO.radius, 1)
        .facing(alongX, alongY)
        .tint(HALO.color, HALO.gain * nearness * left);
    layer
      .beam(x, y, length + OVERLAP * width, width)
      .facing(alongX, alongY)
      .tint(
        mixColor(LINE.color, PRIMED.color, nearness),
        (LINE.gain + (PRIMED.gain - LINE.gain) * nearness) * left,
      );
  }
}
