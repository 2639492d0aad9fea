import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { isExposed } from '../../../game/bosses/guard.ts';
import { findEnemy } from '../../../game/horde/index.ts';
import { emitAt, emitBehind, halo, light, line, noise, type Spot } from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import { bossDeath, drawCore, drawRage, openness } from '../../../view/foes/boss.ts';
import { body, type FoeLook, forward, part } from '../../../view/foes/look.ts';
import { field } from '../../../view/places/look.ts';
import { THIGHS } from './art.ts';
import { type Matriarch, matriarch } from './rules.ts';

export { sprites } from './art.ts';

/** Half the length of a shin and of a wing, and one unit of her art, in radii. */
const HALF = { shin: 34 / matriarch.radius, wing: 60 / matriarch.radius };
const ART_UNIT = 2 / matriarch.radius;

/** Six shins walk in two tripods, and splay when her guard is down. */
function drawShins(easel: Easel, at: Spot, boss: Readonly<Matriarch>): void {
  THIGHS.forEach(([, knee], leg) => {
    for (let side = -1; side <= 1; side += 2) {
      const stride = side * Math.sin(easel.frame.time * (5 + 2 * boss.phase) + Math.PI * leg);
      const angle = 0.45 + 0.9 * leg + 0.35 * stride * (1 - openness(boss));
      const along = knee!.x * ART_UNIT + Math.cos(angle) * HALF.shin;
      const across = knee!.y * ART_UNIT + Math.sin(angle) * HALF.shin;
      part(easel, 'matriarchShin', at, boss, along, side * across, side * angle).stretched(1, side);
    }
  });
}

/** Each phase unfolds another pair of wings. */
function drawWings(easel: Easel, at: Spot, boss: Readonly<Matriarch>): void {
  for (let i = 0; i < 2 * boss.phase; i++) {
    const side = i % 2 === 0 ? 1 : -1;
    const angle = (i < 2 ? 2.35 : 1.7) + 0.13 * Math.sin(easel.frame.time * 13 + (i >> 1));
    const reach = 1.3 * HALF.wing + 0.2;
    part(
      easel,
      'matriarchWing',
      at,
      boss,
      Math.cos(angle) * reach,
      side * Math.sin(angle) * reach,
      side * angle,
      1.3,
    )
      .stretched(1, side)
      .cover(0.6);
  }
}

/** She crawls and heaves in a web that her eggs feed, drips as she goes, and her shells leave pools of acid. */
export const look: FoeLook<Matriarch> = {
  drawField(easel, boss) {
    const x = easel.drawnX(boss.prevX, boss.x);
    const y = easel.drawnY(boss.prevY, boss.y);
    for (const eid of boss.own.eggs) {
      const egg = findEnemy(eid);
      if (!egg) continue;
      const dx = easel.x(egg.x) - x;
      const dy = easel.y(egg.y) - y;
      line(easel, x, y, dx, dy, 5).tint(matriarch.color, 0.35);
      for (let i = 0; i < 4; i++) {
        const share = 1 - ((0.5 * easel.frame.time + i / 4) % 1);
        easel.frame.world.glow(x + dx * share, y + dy * share, 15).tint(matriarch.color, 1.2);
      }
    }
  },
  draw(easel, at, enemy) {
    const { time, forces } = easel.frame;
    const heave = Math.sin(time * (enemy.action === 'advance' ? 3 : 9));
    drawRage(easel, at, enemy);
    if (!isExposed(enemy)) field(easel, 'mesh', at, 1.9 * at.size, 0.5).turned(0.1 * time);
    drawShins(easel, at, enemy);
    body(easel, at, enemy).stretched(1 - 0.02 * heave, 1 + 0.03 * heave);
    drawWings(easel, at, enemy);
    drawCore(easel, at, enemy);
    forces
      .add(at.x, at.y, 2.2 * at.size)
      .hollow(0.5)
      .outward(500 + 700 * heave)
      .ragged(0.8, at.seed);
    halo(easel, forward(at, enemy, -0.65), at.size * 0.9, 0.16 + 0.12 * heave);
    emitBehind(easel, 'ooze', at, 160)
      .speed(140)
      .scatter(0.5 * at.size);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) =>
        emitAt(easel, 'ooze', cue, 600, 14)
          .speed(1300)
          .scatter(1.2 * cue.size),
    },
    strike: {
      emit: (easel, cue) => emitAt(easel, 'ooze', cue, 8 * cue.size, 8).speed(5.5 * cue.size),
      life: 0.85,
      isLow: true,
      blast: { reach: 1.1, flash: 0, force: 1800, ragged: 1, ring: 0.7 },
      draw(easel, cue, t) {
        light(easel, 'cinder', cue, cue.size * (1.4 + easeOutCubic(t)))
          .turned(cue.seed * TAU)
          .tint(0x60ff60, 1 - t);
        for (let i = 0; i < 6; i++) {
          const x = cue.x + (noise(cue.seed, i) - 0.5) * 1.3 * cue.size;
          const y = cue.y + (noise(cue.seed, i + 6) - 0.5) * 1.3 * cue.size;
          easel.frame.world
            .ring(x, y, 3 + 13 * ((2 * t + i / 6) % 1), 2, 1, 6)
            .tint(cue.color, 1 - t);
        }
      },
    },
    bossDeath: bossDeath('matriarch', (easel, cue) =>
      emitAt(easel, 'ooze', cue, 7000, 40).speed(2400).life(1.4),
    ),
  },
};
