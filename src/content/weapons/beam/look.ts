import { circle, type Drawing } from '../../../view/art/drawing.ts';
import {
  emitAlong,
  emitAt,
  light,
  line,
  partDust,
  rays,
  ripple,
  solid,
} from '../../../view/brush.ts';
import { mixColor } from '../../../view/color.ts';
import { slide, spanBeam } from '../../../view/weapons/beams.ts';
import { progressOf, type WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** A golden lance from a lens, which swells and whitens as it burns. */
export const look: WeaponLook = {
  warm: (easel, at, readiness) => ripple(easel, at, 70 - 36 * readiness, 0.9 * readiness),
  fly(easel, at, bullet) {
    const { time } = easel.frame;
    const heat = progressOf(bullet);
    const open = Math.min(1, 0.2 + 9 * bullet.age, 0.2 + 7 * bullet.life);
    const width = at.size * (1.5 + 1.3 * heat) * open;
    spanBeam(easel, at, bullet, 50);
    line(easel, at.x, at.y, at.vx, at.vy, 2.4 * width).tint(0xff8a10, 0.14);
    line(easel, at.x, at.y, at.vx, at.vy, width).tint(
      mixColor(0xffb020, at.color, heat),
      0.85 + 0.35 * heat,
    );
    for (let i = 0; i < 4; i++) {
      const share = (time * 1.8 + i / 4) % 1;
      easel.frame.world
        .glow(at.x + at.vx * share, at.y + at.vy * share, width * 1.1)
        .stretched(2, 1)
        .turned(bullet.angle)
        .tint(at.color, 0.7);
    }
    emitAlong(easel, 'fire', at, (700 + 1500 * heat) * easel.dt)
      .speed(90)
      .drift(at.vx * 0.3, at.vy * 0.3);
    partDust(easel, at, 70, 900);
    solid(easel, 'lens', at, 40).turned(bullet.angle).tint(0xffffff, 1.2);
    slide(at, 1).seed = Math.floor(time * 14);
    light(easel, 'flare', at, 3.4 * width)
      .turned(time * 3)
      .tint(at.color, 1.3);
    rays(easel, at, 6, 2 * width, 5, 1.2);
    emitAt(easel, 'spark', at, 700 * easel.dt).speed(220);
  },
};

export const icon: Drawing = {
  body: circle(13, 35, 6) + 'M17 28L42 3l3 3-25 25z',
  line: 'M13 25v-4M23 35h4M13 45v1M3 35H2M6 28l-2-2M20 42l2 2M6 42l-2 2',
  faint: 'M23 14l9-9M34 25l9-9',
};
