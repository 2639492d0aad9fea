import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { isExposed } from '../../../game/bosses/guard.ts';
import { findEnemy } from '../../../game/horde/index.ts';
import { emitAt, emitBehind, halo, light, line, noise, type Spot } from '../../../view/brush.ts';
import { bossDeath, drawCore, drawRage, openness } from '../../../view/foes/boss.ts';
import { body, type FoeLook, forward, part } from '../../../view/foes/look.ts';
import { field } from '../../../view/places/look.ts';
import type { Stage } from '../../../view/stage.ts';
import { THIGHS } from './art.ts';
import { type Matriarch, matriarch } from './rules.ts';

export { sprites } from './art.ts';

/** Half the length of a shin and of a wing, and one unit of her art, in radii. */
const HALF = { shin: 34 / matriarch.radius, wing: 60 / matriarch.radius };
const ART_UNIT = 2 / matriarch.radius;

/** Six shins walk in two tripods, and splay when her guard is down. */
function drawShins(stage: Stage, at: Spot, boss: Readonly<Matriarch>): void {
  THIGHS.forEach(([, knee], leg) => {
    for (let side = -1; side <= 1; side += 2) {
      const stride = side * Math.sin(stage.frame.time * (5 + 2 * boss.phase) + Math.PI * leg);
      const angle = 0.45 + 0.9 * leg + 0.35 * stride * (1 - openness(boss));
      const along = knee!.x * ART_UNIT + Math.cos(angle) * HALF.shin;
      const across = knee!.y * ART_UNIT + Math.sin(angle) * HALF.shin;
      part(stage, 'matriarchShin', at, boss, along, side * across, side * angle).stretched(1, side);
    }
  });
}

/** Each phase unfolds another pair of wings. */
function drawWings(stage: Stage, at: Spot, boss: Readonly<Matriarch>): void {
  for (let i = 0; i < 2 * boss.phase; i++) {
    const side = i % 2 === 0 ? 1 : -1;
    const angle = (i < 2 ? 2.35 : 1.7) + 0.13 * Math.sin(stage.frame.time * 13 + (i >> 1));
    const reach = 1.3 * HALF.wing + 0.2;
    part(
      stage,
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
  drawField(stage, boss) {
    const x = stage.drawnX(boss.prevX, boss.x);
    const y = stage.drawnY(boss.prevY, boss.y);
    for (const eid of boss.own.eggs) {
      const egg = findEnemy(eid);
      if (!egg) continue;
      const dx = stage.x(egg.x) - x;
      const dy = stage.y(egg.y) - y;
      line(stage, x, y, dx, dy, 5).tint(matriarch.color, 0.35);
      for (let i = 0; i < 4; i++) {
        const share = 1 - ((0.5 * stage.frame.time + i / 4) % 1);
        stage.frame.world.glow(x + dx * share, y + dy * share, 15).tint(matriarch.color, 1.2);
      }
    }
  },
  draw(stage, at, enemy) {
    const { time, forces } = stage.frame;
    const heave = Math.sin(time * (enemy.action === 'advance' ? 3 : 9));
    drawRage(stage, at, enemy);
    if (!isExposed(enemy)) field(stage, 'mesh', at, 1.9 * at.size, 0.5).turned(0.1 * time);
    drawShins(stage, at, enemy);
    body(stage, at, enemy).stretched(1 - 0.02 * heave, 1 + 0.03 * heave);
    drawWings(stage, at, enemy);
    drawCore(stage, at, enemy);
    forces
      .add(at.x, at.y, 2.2 * at.size)
      .hollow(0.5)
      .outward(500 + 700 * heave)
      .ragged(0.8, at.seed);
    halo(stage, forward(at, enemy, -0.65), at.size * 0.9, 0.16 + 0.12 * heave);
    emitBehind(stage, 'ooze', at, 160)
      .speed(140)
      .scatter(0.5 * at.size);
  },
  effects: {
    enemyMove: {
      emit: (stage, cue) =>
        emitAt(stage, 'ooze', cue, 600, 14)
          .speed(1300)
          .scatter(1.2 * cue.size),
    },
    strike: {
      emit: (stage, cue) => emitAt(stage, 'ooze', cue, 8 * cue.size, 8).speed(5.5 * cue.size),
      life: 0.85,
      isLow: true,
      blast: { reach: 1.1, flash: 0, force: 1800, ragged: 1, ring: 0.7 },
      draw(stage, cue, t) {
        light(stage, 'cinder', cue, cue.size * (1.4 + easeOutCubic(t)))
          .turned(cue.seed * TAU)
          .tint(0x60ff60, 1 - t);
        for (let i = 0; i < 6; i++) {
          const x = cue.x + (noise(cue.seed, i) - 0.5) * 1.3 * cue.size;
          const y = cue.y + (noise(cue.seed, i + 6) - 0.5) * 1.3 * cue.size;
          stage.frame.world
            .ring(x, y, 3 + 13 * ((2 * t + i / 6) % 1), 2, 1, 6)
            .tint(cue.color, 1 - t);
        }
      },
    },
    bossDeath: bossDeath('matriarch', (stage, cue) =>
      emitAt(stage, 'ooze', cue, 7000, 40).speed(2400).life(1.4),
    ),
  },
};
