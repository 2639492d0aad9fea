import { magnitude, smoothstepRange } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { emitAt, halo, light, ripple, solid } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** A star that boils inside the ring of its reach. It dims as it passes beneath the ship. */
export const look: WeaponLook = {
  isLow: true,
  fly(easel, at) {
    const { frame, pose, dt } = easel;
    const clear =
      0.4 + 0.6 * smoothstepRange(20, 0.8 * at.size, magnitude(at.x - pose.x, at.y - pose.y));
    at.color = 0xff8a20;
    halo(easel, at, 1.4 * at.size, 0.25);
    ripple(easel, at, at.size, 0.45, 0.15);
    light(easel, 'sun', at, 1.45 * at.size)
      .turned(-0.3 * frame.time)
      .tint(0xff6018, 0.3 * clear);
    solid(easel, 'sun', at, 1.1 * at.size)
      .turned(0.5 * frame.time)
      .tint(0xffffff, 0.95 * clear);
    emitAt(easel, 'fire', at, 1800 * dt)
      .scatter(0.6 * at.size)
      .speed(1.5 * at.size)
      .drift(at.vx, at.vy)
      .life(0.7);
    frame.forces
      .add(at.x, at.y, 1.4 * at.size)
      .hollow(0.5)
      .outward(900)
      .swirl(500);
  },
};

export const icon: Drawing = {
  hub: circle(24, 24, 11),
  line: 'M24 9c3-2-2-4 1-7',
  faint: 'M30 9.5l1-3',
  spin: 8,
};
