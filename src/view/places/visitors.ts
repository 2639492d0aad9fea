import type { Mover } from '../../engine/index.ts';
import { GOLDEN_STAR } from '../../game/sites/shooting-star.ts';
import { COMET } from '../../game/sites/visitors.ts';
import { ROCKS } from '../art/rock/index.ts';
import { courseOf, emitBehind, halo, light, solid, type Spot, tail } from '../brush.ts';
import { hueColor } from '../color.ts';
import type { Easel } from '../easel.ts';
import { figure, type Look, satellite } from './look.ts';

const TAIL = 360;
const RIBBONS = 5;

/** A bow wave, and a plume that widens and fades behind. */
function drawPlume(easel: Easel, at: Spot): void {
  const { world, forces } = easel.frame;
  const course = courseOf(at);
  for (let i = 1; i <= 3; i++)
    satellite(easel, 'stream', at, -0.22 * TAIL * i, course, 1 + 0.3 * i)
      .stretched(3, 1)
      .cover(0)
      .tint(at.color, 0.55 / i);
  halo(easel, at, 3.2 * at.size, 0.55);
  world
    .ring(at.x, at.y, at.size, 2, 0.5, 0.3 * at.size)
    .turned(course)
    .tint(at.color, 1.1);
  forces
    .add(at.x, at.y, 2.6 * at.size)
    .outward(800)
    .push(2 * at.vx, 2 * at.vy);
  emitBehind(easel, 'ion', at, 2600)
    .scatter(0.6 * at.size)
    .speed(45)
    .life(1.3);
}

/** A lump of ice with two tails. */
export const COMET_LOOK: Look<Mover> = {
  color: COMET.color,
  radius: COMET.radius,
  overhang: TAIL,
  draw(easel, at) {
    const { time } = easel.frame;
    drawPlume(easel, at);
    tail(easel, at, courseOf(at), TAIL, 1.2 * at.size).tint(at.color, 0.6);
    tail(easel, at, courseOf(at) + 0.16, 0.8 * TAIL, 0.6 * at.size).tint(0x8090ff, 0.5);
    solid(easel, ROCKS.rime[0]!, at, 1.45 * at.size)
      .turned(2 * time)
      .tint(0xffffff, 1.3);
    light(easel, 'flare', at, 3.4 * at.size)
      .turned(0.5 * time)
      .tint(at.color, 0.9);
  },
};

/** A golden star with a rainbow for a tail. */
export const SHOOTING_STAR: Look<Mover> = {
  color: GOLDEN_STAR.color,
  radius: GOLDEN_STAR.radius,
  overhang: TAIL,
  draw(easel, at) {
    const { time } = easel.frame;
    drawPlume(easel, at);
    for (let i = 0; i < RIBBONS; i++) {
      const fan = 0.07 * (i - (RIBBONS - 1) / 2) + 0.015 * Math.sin(5 * time + i);
      tail(easel, at, courseOf(at) + fan, TAIL, 24).tint(hueColor(0.1 + 0.16 * i), 0.55);
    }
    emitBehind(easel, 'glitter', at, 420).scatter(at.size);
    light(easel, 'flare', at, 5 * at.size)
      .turned(-0.6 * time)
      .tint(at.color, 0.8);
    figure(easel, 'star', at, 1.1)
      .turned(2.2 * time)
      .tint(0xffffff, 1.05);
  },
};
