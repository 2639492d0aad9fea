import { magnitude, SPRITE_TARGETS } from '../../../engine/index.ts';
import { SIDES } from '../../../game/weapons/aim.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { arc, around } from '../../../view/art/kit/figures.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { polar } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAlong, light, line } from '../../../view/brush.ts';
import { mixColor } from '../../../view/color.ts';
import { presence, type WeaponLook } from '../../../view/weapons/look.ts';
import { spanToShip } from '../../../view/weapons/spans.ts';

/** Two strands that twist round each other, and pull straight and white as the leash stretches. */
export const look: WeaponLook = {
  fly(easel, at, wire) {
    const { time } = easel.frame;
    const length = magnitude(spanToShip(easel, at).vx, at.vy) || 1;
    const taut = Math.min(1, length / wire.area);
    const color = mixColor(0x1850ff, 0x60c0ff, taut * taut);
    const steps = Math.ceil(length / 18);
    for (const side of SIDES) {
      let { x, y } = at;
      for (let i = 1; i <= steps; i++) {
        const share = i / steps;
        const aside =
          (side * (20 - 14 * taut) * Math.sin(Math.PI * share) * Math.sin(0.7 * i + 16 * time)) /
          length;
        const dx = at.x + at.vx * share - at.vy * aside - x;
        const dy = at.y + at.vy * share + at.vx * aside - y;
        line(easel, x, y, dx, dy, 7).tint(color, presence(wire, 0.1));
        x += dx;
        y += dy;
      }
    }
    emitAlong(easel, 'crackle', at, 260 * taut * easel.dt).speed(120);
    light(easel, 'leashCollar', at, 56)
      .turned(4 * time)
      .tint(0xffffff, 1.1);
  },
};

export const icon: Drawing = {
  body: 'M4 44l3-12 9 9z',
  line: `${circle(37, 11, 7)}M12 36c10 0 1-10 10-10s1-10 10-10`,
  faint: 'M12 36c0-10 10-1 10-10s10-1 10-10',
};

export const sprites = {
  /** A ring of three hooks. */
  leashCollar: sprite(
    44,
    44,
    (cell) => neon(cell, 0x70b4ff, 1.3, around(3, [polar(9, 10), ...arc(16, 0, 90)])),
    SPRITE_TARGETS.soft,
  ),
};
