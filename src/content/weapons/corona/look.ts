import { magnitude, ship } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { emitAlong, light, line, solid } from '../../../view/brush.ts';
import { spanBeam } from '../../../view/weapons/beams.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** Crystals whose thin white rays sweep fans of afterglow. In a stall the rays go out. */
export const look: WeaponLook = {
  fly(easel, at, bullet) {
    const { frame, pose } = easel;
    const { angle } = bullet;
    spanBeam(easel, at, bullet, 58);
    if (!ship.stalled) {
      const length = magnitude(at.vx, at.vy);
      for (let i = 1; i <= 4; i++) {
        const behind = angle - 0.035 * i;
        const middle = 58 + length / 2;
        frame.world
          .glow(
            pose.x + Math.cos(behind) * middle,
            pose.y + Math.sin(behind) * middle,
            0.7 * length,
          )
          .stretched(1, 0.1)
          .turned(behind)
          .tint(0xffb050, 0.5 - 0.09 * i);
      }
      line(easel, at.x, at.y, at.vx, at.vy, at.size * 1.1).tint(at.color, 1.3);
      emitAlong(easel, 'ion', at, 2200 * easel.dt)
        .life(0.45)
        .speed(8);
      frame.forces
        .add(at.x + 0.65 * at.vx, at.y + 0.65 * at.vy, 110)
        .push(-900 * Math.sin(angle), 900 * Math.cos(angle));
      light(easel, 'flare', { x: at.x + at.vx, y: at.y + at.vy }, 70)
        .turned(angle)
        .tint(at.color, 1.3);
    }
    solid(easel, 'corona', at, 44)
      .turned(angle)
      .tint(0xffffff, ship.stalled ? 0.4 : 1.2);
  },
};

export const icon: Drawing = {
  hub: circle(24, 24, 6),
  body: 'M22.5 14L21 2h6l-1.5 12z',
  faint: 'M32 6a20 20 0 0 1 12 17M31 14a12 12 0 0 1 5 9',
  spin: 3,
};
