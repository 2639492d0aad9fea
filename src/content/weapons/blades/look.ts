import { ship } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitAt, emitBehind, ripple, solid } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** Saws on a track of light, which wind the dust round the ship. In a stall they hang dark. */
export const look: WeaponLook = {
  fly(easel, at, { area, angle }) {
    const { frame, pose } = easel;
    if (ship.stalled)
      return void solid(easel, 'blade', at, 2.2 * at.size)
        .turned(angle)
        .tint(0xffffff, 0.4);
    const bearing = Math.atan2(at.y - pose.y, at.x - pose.x);
    frame.world
      .ring(pose.x, pose.y, area, 7, 0.13)
      .turned(bearing - 0.36)
      .tint(0x58b8ff, 0.5);
    ripple(easel, at, at.size * 1.05, 0.6, 0.6);
    solid(easel, 'blade', at, 2.3 * at.size)
      .turned(frame.time * 17)
      .tint(0xffffff, 1.2);
    frame.forces.add(at.x, at.y, 46).push(-1500 * Math.sin(bearing), 1500 * Math.cos(bearing));
    emitBehind(easel, 'ion', at, 500)
      .scatter(at.size * 0.6)
      .life(0.35);
  },
  effects: {
    impact: {
      emit: (easel, cue) =>
        emitAt(easel, 'spark', cue, 60, 3)
          .color(0xffd890)
          .speed(520)
          .life(0.3)
          .aim(courseOf(cue), 0.45),
    },
  },
};

export const icon: Drawing = {
  hub: circle(24, 24, 4),
  body: 'M24 2l2.5 4.5 5-1L29 10l3 4.5-5.5-.5L24 18l-2.5-4.5-5 1L19 10l-3-4.5 5.5.5z',
  faint: 'M35 13a16 16 0 0 1 5 10',
  spin: 3,
};
