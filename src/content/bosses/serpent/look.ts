import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { isExposed } from '../../../game/bosses/guard.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { courseOf, emitAt, emitBehind, halo, light, makeSpot, rays } from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import { bossDeath, openness } from '../../../view/foes/boss.ts';
import { body, BODY_LIGHT, type FoeLook, forward, pair } from '../../../view/foes/look.ts';
import { figure } from '../../../view/places/look.ts';
import { BODY } from './body.ts';
import { isSoft, type Serpent, serpent } from './rules.ts';

export { sprites } from './art.ts';

const spot = makeSpot();

function drawCoil(easel: Easel, boss: Readonly<Serpent>, place: number): void {
  const { forces, time } = easel.frame;
  const coil = boss.own.coils[place]!;
  const before = boss.own.coils[place - 1] ?? boss;
  const course = Math.atan2(before.y - coil.y, before.x - coil.x);
  const scale = coil.radius / BODY.radius[0];
  easel.locate(coil, spot);
  if (!easel.sees(spot.x, spot.y, 3 * coil.radius)) return;
  if (place % 4 === 0) forces.add(spot.x, spot.y, 110).outward(500).push(coil.vx, coil.vy);
  if (!isExposed(boss) && isSoft(boss, place)) {
    spot.color = GOAL_COLOR;
    halo(easel, spot, 2.2 * coil.radius, 0.55 + 0.2 * Math.sin(5 * time - place));
    figure(easel, 'serpentSoftCoil', spot, scale).turned(course);
    return;
  }
  // A pulse runs down it before each attack. Slack, it is dim and does no harm.
  const pulse = boss.action === 'windUp' ? Math.max(0, Math.sin(9 * time - 0.6 * place)) : 0;
  const slack = openness(boss);
  figure(easel, 'serpentCoil', spot, 1)
    .stretched(Math.max(0.8, scale), scale * (1 + 0.12 * pulse))
    .turned(course + 0.5 * slack * Math.sin(2.3 * place))
    .tint(0xffffff, BODY_LIGHT.gain * (1 + 0.5 * pulse) * (1 - 0.6 * slack))
    .cover(1 - 0.4 * slack);
}

/** Its coils plough the dust, its hood spreads wider with each phase, and what it sheds bursts into spines. */
export const look: FoeLook<Serpent> = {
  drawField(easel, boss) {
    for (let place = boss.own.coils.length - 1; place >= 0; place--) drawCoil(easel, boss, place);
  },
  draw(easel, at, enemy) {
    const flare = (enemy.action === 'windUp' ? 0.3 : 0) + 0.05 * Math.sin(6 * easel.frame.time);
    emitBehind(easel, 'ember', at, 200 + 300 * enemy.phase).scatter(at.size);
    for (let i = enemy.phase; i >= 0; i--)
      pair(
        easel,
        'serpentFrill',
        at,
        enemy,
        -0.55 - 0.25 * i,
        0.7 + 0.25 * i + flare,
        2.2 - flare,
        0.8 + 0.35 * i,
      );
    body(easel, at, enemy);
    halo(easel, forward(at, enemy, 1), at.size, enemy.action === 'windUp' ? 0.9 : 0.15);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) =>
        emitAt(easel, 'crackle', cue, 400, 8).speed(900).aim(courseOf(cue), 0.5),
    },
    strike: {
      emit: (easel, cue) => emitAt(easel, 'shard', cue, 2 * cue.size, 5).speed(3.5 * cue.size),
      life: 0.45,
      draw(easel, cue, t) {
        rays(easel, cue, 9, cue.size * (0.6 + 0.8 * easeOutCubic(t)), 9, 1.4 * (1 - t));
        light(easel, 'serpentCoil', cue, cue.size * (0.7 + 0.6 * t))
          .turned(TAU * cue.seed + t)
          .tint(serpent.color, 1 - t);
      },
    },
    bossDeath: bossDeath('serpent', (easel, cue) =>
      emitAt(easel, 'shard', cue, 4000, 40)
        .scatter(5 * cue.size)
        .speed(700)
        .life(1.4),
    ),
  },
};
