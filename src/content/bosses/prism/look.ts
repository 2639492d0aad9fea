import { type Point, TAU } from '../../../engine/index.ts';
import { isExposed } from '../../../game/bosses/guard.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import {
  courseOf,
  emitAlong,
  emitAt,
  light,
  line,
  partDust,
  type Spot,
} from '../../../view/brush.ts';
import { hueColor } from '../../../view/color.ts';
import type { Easel } from '../../../view/easel.ts';
import { bossDeath, drawCore, drawRage, openness } from '../../../view/foes/boss.ts';
import { body, type FoeLook } from '../../../view/foes/look.ts';
import { beckon } from '../../../view/missions/signs.ts';
import { drawOne, figure, type Look, satellite, shade } from '../../../view/places/look.ts';
import { MIRROR, type Prism } from './rules.ts';

export { sprites } from './art.ts';

const MIRROR_LOOK: Look<Point> = {
  color: GOAL_COLOR,
  radius: MIRROR.radius,
  overhang: 70,
  draw(easel, at) {
    shade(easel, at, 2.4 * at.size);
    beckon(easel, at);
    figure(easel, 'prismMirror', at).turned(0.5 * easel.frame.time);
  },
};

/** A cage of shards, with one more ring for each phase. They swing out like shutters when its guard falls. */
function drawCage(easel: Easel, at: Spot, boss: Readonly<Prism>): void {
  const open = openness(boss);
  for (let ring = 0; ring <= boss.phase; ring++) {
    const count = 8 + 2 * ring;
    const spin = (ring % 2 === 0 ? -0.6 : 0.45) * easel.frame.time;
    for (let i = 0; i < count; i++) {
      const bearing = spin + (TAU * i) / count;
      satellite(easel, 'prismShard', at, at.size * (1.45 + 0.26 * ring + 0.7 * open), bearing)
        .turned(bearing + (TAU / 4) * (1 - open))
        .tint(0xffffff, 1.2 - 0.6 * open);
    }
  }
}

/** It turns in a cage of its own splinters, and its beams come apart into a spectrum. */
export const look: FoeLook<Prism> = {
  drawField(easel, boss) {
    if (!isExposed(boss)) drawOne(easel, boss.own.mirror, MIRROR_LOOK);
  },
  draw(easel, at, enemy) {
    const { time, forces } = easel.frame;
    const spin = time * 0.45;
    const charge = enemy.action === 'windUp' ? Math.max(0, 1 - enemy.actionTimer) : 0;
    drawRage(easel, at, enemy);
    light(easel, 'prism', at, at.size * 3.2)
      .turned(-spin)
      .tint(hueColor(time * 0.12), 0.25);
    drawCage(easel, at, enemy);
    body(easel, at, enemy).turned(spin);
    for (let i = 0; i < 6; i++) {
      const angle = spin + (TAU * i) / 6;
      const tip = {
        x: at.x + Math.cos(angle) * 1.2 * at.size,
        y: at.y + Math.sin(angle) * 1.2 * at.size,
      };
      light(easel, 'flare', tip, 44 + 70 * charge).tint(hueColor(i / 6 + time * 0.2), 1.6);
      forces.add(tip.x, tip.y, at.size * 0.8).push(1200 * Math.cos(angle), 1200 * Math.sin(angle));
    }
    drawCore(easel, at, enemy);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) =>
        emitAt(easel, 'infall', cue, 1400, 14)
          .scatter(4 * cue.size)
          .speed(-300)
          .life(0.8),
    },
    strike: {
      emit: (easel, cue) =>
        emitAlong(easel, 'shard', cue, 260).color(hueColor(cue.seed)).speed(70).scatter(cue.size),
      life: 0.55,
      isGlaring: true,
      draw(easel, cue, t) {
        const course = courseOf(cue);
        line(easel, cue.x, cue.y, cue.vx, cue.vy, 2.2 * cue.size * (1 - t) ** 2 + 2).tint(
          cue.color,
          1.5 * (1 - t) * cue.glare,
        );
        for (let i = 0; i < 4; i++) {
          const aside = (i - 1.5) * cue.size * (0.3 + 0.4 * t);
          line(
            easel,
            cue.x - Math.sin(course) * aside,
            cue.y + Math.cos(course) * aside,
            cue.vx,
            cue.vy,
            7,
          ).tint(hueColor(0.15 + 0.2 * i), 0.7 * (1 - t));
        }
        partDust(easel, cue, 110, 1300 * (1 - t));
      },
    },
    bossDeath: bossDeath('prism', (easel, cue) => {
      for (let i = 0; i < 6; i++)
        emitAt(easel, 'shard', cue, 500, 8)
          .color(hueColor(i / 6))
          .speed(900)
          .life(1.3)
          .aim((TAU * i) / 6, 0.6);
    }),
  },
};
