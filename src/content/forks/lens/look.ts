import { ship, smoothstepRange, SPRITE_TARGETS } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { paintField } from '../../../view/art/kit/field.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, light, line } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import { FOCUS, type Focus } from './rules.ts';

/** A cone of sunlight from a glass beside the ship, and a caustic that tightens as it melts its mark. */
export const look: WeaponLook = {
  fly(easel, at, { area, own }) {
    const { pose, frame } = easel;
    const melt = Math.min(1, (own as Focus).held / FOCUS.melt);
    const gain = ship.stalled ? 0.2 : 1;
    const bearing = Math.atan2(at.y - pose.y, at.x - pose.x);
    const glassX = pose.x + 46 * Math.cos(bearing);
    const glassY = pose.y + 46 * Math.sin(bearing);
    for (let i = -2; i <= 2; i++) {
      const x = glassX - 11 * i * Math.sin(bearing);
      const y = glassY + 11 * i * Math.cos(bearing);
      line(easel, x, y, at.x - x, at.y - y, 14).tint(0xffa828, 0.22 * gain);
    }
    frame.world
      .ring(glassX, glassY, 26, 4, 1, 20)
      .stretched(0.3, 1)
      .turned(bearing)
      .tint(at.color, 1.1 * gain);
    light(easel, 'caustic', at, 2.3 * area)
      .turned(0.8 * frame.time)
      .tint(0xffffff, 0.6 * gain);
    light(easel, 'caustic', at, (1.6 - 0.8 * melt) * area)
      .turned(-1.5 * frame.time)
      .tint(0xffffff, 0.6 * gain);
    light(easel, 'flare', at, 50 + 50 * melt).tint(at.color, 1.2 * gain);
    emitAt(easel, 'fire', at, 900 * gain * easel.dt)
      .scatter(0.6 * area)
      .drift(0, -90);
  },
};

export const icon: Drawing = {
  body: 'M7 13c10-7 24-7 34 0-10 7-24 7-34 0z' + circle(24, 40, 3),
  line: 'M11 19l10 17M37 19L27 36M15 42h-4M33 42h4',
  faint: 'M13 2v3M24 1v3M35 2v3M24 22v11',
};

export const sprites = {
  /** The web of bright folds at a lens's focus. */
  caustic: sprite(
    64,
    64,
    (cell) =>
      paintField(cell, 31, [0xe07810, 0xffc040, 0xfff4c8], (x, y, radius) => {
        const cusp = 0.62 + 0.3 * Math.abs(Math.cos(2.5 * Math.atan2(y, x))) ** 3;
        return (
          0.9 * smoothstepRange(0.09, 0, Math.abs(radius - cusp)) +
          0.25 * smoothstepRange(cusp, 0, radius)
        );
      }),
    SPRITE_TARGETS.soft,
  ),
};
