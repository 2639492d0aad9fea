import { clamp, smoothstepRange } from '../../../engine/core/math/index.ts';
import type { Cell } from '../kit/cell.ts';
import { flicker, paintField, type Palette } from '../kit/field.ts';

const FIRE: Palette = [0xd8500a, 0xff8a1a, 0xffc846, 0xfff6d8];

/** A ragged tongue of fire, 48 units long with its head at +x, for additive use. */
export function paintFlame(cell: Cell): ImageData {
  return paintField(cell, 24, FIRE, (x, y) => {
    const tail = smoothstepRange(0.8, -0.8, x);
    const across = y + 0.16 * tail * flicker(x * 0.5, y * 0.6 + 0.7);
    const body = 1 - Math.hypot((x - 0.45) / (x > 0.45 ? 0.5 : 1.45), across / 0.5);
    return (
      body * 1.35 +
      (0.12 + 0.6 * tail) * flicker(x * 0.3, across * 1.5) * smoothstepRange(-0.25, 0.15, body)
    );
  });
}

/** A patch of burning embers, 56 units across, for additive use. */
export function paintCinder(cell: Cell): ImageData {
  return paintField(cell, 28, [0xf06808, 0xff9414, 0xffc440, 0xfff0c0], (x, y, radius) => {
    const lick = flicker(x * 0.55 + 1, y * 0.55);
    const tongues = flicker((x / radius) * 0.7 + 0.1 * lick, (y / radius) * 0.7 + radius * 0.25);
    const patch = smoothstepRange(0.95, 0.25, radius - 0.3 * tongues * radius);
    const veins = clamp(1 - Math.abs(flicker(x * 0.8, y * 0.8 + 0.4)) * 2, 0, 1);
    return patch * (0.42 + 0.14 * lick + 0.46 * veins * veins);
  });
}

/** A green-gold fire spirit with two eyes and a curling tail, 26 units long, for additive use. */
export function paintWisp(cell: Cell): ImageData {
  return paintField(cell, 13, [0x1cb84e, 0x7cf03c, 0xe6f25a, 0xfffbd8], (x, y) => {
    const tail = smoothstepRange(0.4, -0.9, x);
    const across = y - 0.2 * tail * Math.sin(x * 7);
    const head = smoothstepRange(0.58, 0.1, Math.hypot(x - 0.4, y));
    const trail =
      smoothstepRange(0.44 - 0.36 * tail, 0, Math.abs(across)) *
      smoothstepRange(0.5, 0.1, x) *
      (0.85 - 0.4 * tail);
    const arms =
      smoothstepRange(0.13, 0, Math.abs(Math.abs(across) - 0.5 + 0.9 * (x + 0.15) ** 2)) *
      smoothstepRange(-0.55, 0.2, x) *
      smoothstepRange(0.55, 0.2, x);
    const eye = smoothstepRange(0.06, 0.12, Math.hypot((x - 0.52) * 0.75, Math.abs(y) - 0.15));
    return (1.15 * head + trail * (1 - head) + 0.5 * arms) * (0.15 + 0.85 * eye);
  });
}
