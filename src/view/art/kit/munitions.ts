import type { Pen } from './cell.ts';
import { mix, WHITE } from './color.ts';
import { paintStrip } from './glow.ts';
import { ARMOUR, type Material } from './materials.ts';
import { polar, trace, turn } from './shape.ts';

export const EDGE: Material = { ...ARMOUR, bevel: 1.4, camber: 0.2 };

export const ARC_BLUE = 0x6aa8ff;

/** A forked, jagged line between two radii, whose bearing drifts by `curl` degrees on the way. */
export function paintLightning(
  pen: Pen,
  random: () => number,
  bearing: number,
  [from, to]: readonly [number, number],
  curl: number,
): void {
  const steps = Math.round((to - from) / 3.2);
  const bolt = Array.from({ length: steps + 1 }, (_, step) => {
    const radius = from + ((to - from) * step) / steps;
    const jag = ((step % 2 === 0 ? 130 : -130) * random()) / radius;
    return polar(radius, bearing + (curl * step) / steps + jag);
  });
  const fork = bolt
    .slice(steps >> 1, -1)
    .map((point, step) => turn([point], step * (260 / to))[0]!);
  paintStrip(pen, trace([fork], 'open'), 0.5, ARC_BLUE);
  paintStrip(pen, trace([bolt], 'open'), 1.1, mix(ARC_BLUE, WHITE, 0.35));
}

export const HOT = 0xffb347;
