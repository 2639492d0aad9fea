import { ship, smoothstepRange } from '../../../engine/index.ts';
import { heatShare } from '../../../game/ship/readings.ts';
import { ahead, SIDES } from '../../../game/weapons/aim.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { paintField } from '../../../view/art/kit/field.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAlong, light } from '../../../view/brush.ts';
import { mixColor } from '../../../view/color.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import { beside, onShip, spanAlong, spanLine } from '../../../view/weapons/spans.ts';
import { wingBearing, wingSpan } from './rules.ts';

/** The feathers in a wing. */
const FEATHERS = 8;

/** Wings of glowing vanes, dull orange when cold, that spread and whiten with heat. */
export const look: WeaponLook = {
  fly(easel, at, wings) {
    const heat = heatShare();
    const span = wingSpan(wings) * Math.min(1, 4 * wings.age);
    const gain = ship.stalled ? 0.25 : 0.95 + 0.35 * heat;
    const tint = mixColor(0xffe0b0, 0xffffff, heat);
    const astern = easel.pose.heading + Math.PI;
    onShip(easel, at);
    for (const side of SIDES) {
      const bearing = wingBearing(side) - ahead() + easel.pose.heading;
      for (let i = 1; i <= FEATHERS; i++) {
        const share = i / FEATHERS;
        const length = (40 + 0.2 * span) * (1.15 - 0.5 * share);
        const lie = astern - side * (0.1 + 0.7 * share + 0.05 * Math.sin(7 * wings.age - i));
        const root = beside(at, bearing, 16 + share * (span - 24));
        light(easel, 'radiatorVane', beside(root, lie, 0.4 * length), length)
          .turned(lie)
          .tint(tint, gain);
      }
      spanLine(easel, spanAlong(at, bearing, span), 6).tint(at.color, gain);
      emitAlong(easel, 'fire', at, (250 + 900 * heat) * easel.dt)
        .speed(25)
        .life(0.45);
    }
  },
};

export const icon: Drawing = {
  hub: 'M24 8l4 14-4 14-4-14z',
  line: 'M19 17L3 22M29 17l16 5M16 19v17M10 21l-1 13M4 23l-1 8M32 19v17M38 21l1 13M44 23l1 8',
};

export const sprites = {
  /** A ribbed blade, hottest at its root. */
  radiatorVane: sprite(52, 20, (cell) =>
    paintField(cell, 25, [0xd85808, 0xff9820, 0xffe8b0], (x, y) => {
      const width = 0.27 * smoothstepRange(-1.05, -0.6, x) * smoothstepRange(1.1, -0.3, x);
      return (
        smoothstepRange(width, 0.6 * width - 0.01, Math.abs(y)) *
        (0.6 - 0.3 * x + 0.14 * Math.sin(26 * x - 30 * Math.abs(y)))
      );
    }),
  ),
};
