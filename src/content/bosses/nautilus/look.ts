import { easeOutCubic, type Point, TAU } from '../../../engine/index.ts';
import { isExposed } from '../../../game/bosses/guard.ts';
import { courseOf, emitAt, halo, noise, ripple, type Spot } from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import { bossDeath, drawRage, openness } from '../../../view/foes/boss.ts';
import { body, type FoeLook, part } from '../../../view/foes/look.ts';
import { drawLap } from '../../../view/missions/signs.ts';
import { drawOne, emit, field, type Look } from '../../../view/places/look.ts';
import { BANK, type Nautilus, nautilus } from './rules.ts';

export { sprites } from './art.ts';

const JOINTS = 8;

const BANK_LOOK: Look<Point> = {
  color: nautilus.color,
  radius: BANK.radius,
  overhang: 80,
  draw(easel, at) {
    halo(easel, at, 1.5 * at.size, 0.14);
    emit(easel, 'glint', at, 260).scatter(at.size).speed(20);
    drawLap(easel, at, at.size + 15);
  },
};

/** Tentacles of many joints, which grow in number with each phase, and lash as it winds up. */
function drawTentacles(easel: Easel, at: Spot, boss: Readonly<Nautilus>): void {
  const count = 5 + 2 * boss.phase;
  const sway = boss.action === 'advance' ? 0.2 : 0.34;
  for (let arm = 0; arm < count; arm++) {
    const fan = arm / (count - 1) - 0.5;
    let along = 0.86;
    let across = 0.12 + 0.44 * fan;
    let angle = fan * (1.3 + 0.3 * boss.phase + openness(boss));
    for (let joint = 0; joint < JOINTS; joint++) {
      const scale = 1.4 - 0.12 * joint;
      angle += sway * Math.sin(3.2 * easel.frame.time - 0.8 * joint + 1.9 * arm);
      part(easel, 'nautilusJoint', at, boss, along, across, angle, scale);
      along += 0.22 * scale * Math.cos(angle);
      across += 0.22 * scale * Math.sin(angle);
    }
  }
}

function drawBubble(easel: Easel, at: Spot, whole: number): void {
  const { world, time } = easel.frame;
  const radius = at.size * (1.55 + 0.03 * Math.sin(2.4 * time));
  field(easel, 'dome', at, radius, 0.55 * whole).turned(0.15 * time);
  ripple(easel, at, radius, 1.2 * whole, 0.2);
  world
    .ring(at.x, at.y, 0.86 * radius, 5, 0.12)
    .turned(-2.2)
    .tint(0xffffff, 0.7 * whole);
}

/** It hangs in a bubble, with its tentacles adrift, and its blasts come up as boils. */
export const look: FoeLook<Nautilus> = {
  drawField(easel, boss) {
    if (!isExposed(boss)) drawOne(easel, boss.own.bank, BANK_LOOK);
  },
  draw(easel, at, enemy) {
    drawRage(easel, at, enemy);
    drawTentacles(easel, at, enemy);
    body(easel, at, enemy, 1 + 0.015 * Math.sin(2.4 * easel.frame.time)).tint(0xffffff, 1);
    drawBubble(easel, at, 1 - openness(enemy));
    easel.frame.forces
      .add(at.x, at.y, 1.9 * at.size)
      .hollow(0.6)
      .outward(600);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) => emitAt(easel, 'ion', cue, 700, 12).speed(620).aim(courseOf(cue), 0.9),
    },
    strike: {
      emit: (easel, cue) =>
        emitAt(easel, 'ion', cue, 2 * cue.size, 4)
          .scatter(0.7 * cue.size)
          .speed(2 * cue.size),
      life: 0.55,
      isLow: true,
      draw(easel, cue, t) {
        ripple(easel, cue, cue.size * (0.5 + 0.5 * easeOutCubic(t)), 1.3 * (1 - t), 0.5);
        for (let i = 0; i < 5; i++) {
          const bearing = TAU * (cue.seed + i / 5);
          const out = cue.size * (0.2 + 0.6 * t);
          easel.frame.world
            .ring(
              cue.x + Math.cos(bearing) * out,
              cue.y + Math.sin(bearing) * out,
              5 + 14 * t * noise(cue.seed, i),
              2,
              1,
              5,
            )
            .tint(0xffffff, 1 - t);
        }
      },
    },
    bossDeath: bossDeath('nautilus', (easel, cue) => {
      for (let i = 0; i < 12; i++)
        emitAt(easel, 'ion', cue, 500, 4)
          .speed(400 + 90 * i)
          .life(1.4)
          .aim(0.62 * i, 0.3);
    }),
  },
};
