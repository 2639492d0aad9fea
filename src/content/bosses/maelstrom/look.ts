import { TAU } from '../../../engine/index.ts';
import { currentAttack } from '../../../game/bosses/behaviour.ts';
import { isExposed } from '../../../game/bosses/guard.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import {
  emitAt,
  light,
  makeSpot,
  noise,
  rays,
  ripple,
  solid,
  type Spot,
} from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import { bossDeath, drawRage, openness } from '../../../view/foes/boss.ts';
import { body, type FoeLook } from '../../../view/foes/look.ts';
import { drawLap } from '../../../view/missions/signs.ts';
import { satellite } from '../../../view/places/look.ts';
import { LAP, type Maelstrom } from './rules.ts';

export { sprites } from './art.ts';

/** How far out the undertow's rings start. */
const UNDERTOW_REACH = 620;

const middle = makeSpot();

/** Sickles whirl round it, more in each phase. They drift outward as it is unwound. */
function drawFangs(easel: Easel, at: Spot, boss: Readonly<Maelstrom>): void {
  const count = 5 * (1 + boss.phase);
  const slack = isExposed(boss)
    ? Math.max(openness(boss), Math.sign(boss.own.reelTimer))
    : boss.own.lap;
  for (let i = 0; i < count; i++) {
    const tier = Math.floor(i / 5);
    const bearing = (TAU * i) / 5 - (2.2 - 0.5 * tier) * easel.frame.time;
    satellite(easel, 'maelstromFang', at, at.size * (1.25 + 0.27 * tier + 0.6 * slack), bearing)
      .turned(bearing + TAU / 4 - slack)
      .tint(0xffffff, 1.3 - 0.6 * slack);
  }
}

/** It winds the whole sky round itself, and in its undertow drags it down in rings. */
export const look: FoeLook<Maelstrom> = {
  drawField(easel, boss) {
    if (isExposed(boss)) return;
    const { lap, bearing } = boss.own;
    easel.locate(boss, middle);
    drawLap(easel, middle, LAP.radius);
    if (lap > 0)
      easel.frame.world
        .ring(middle.x, middle.y, LAP.radius, 4, lap)
        .turned(bearing - Math.PI * lap)
        .tint(GOAL_COLOR, 0.9);
  },
  draw(easel, at, enemy) {
    const { time, forces, world } = easel.frame;
    const isPulling = enemy.action === 'strike' && currentAttack(enemy) === 'undertow';
    const spin = -1.1 * time;
    light(easel, 'storm', at, at.size * 4.6)
      .turned(0.6 * spin)
      .tint(0xd070ff, 0.2);
    drawRage(easel, at, enemy);
    for (let i = 0; isPulling && i < 36; i++) {
      const fall = (time * 0.9 + noise(i)) % 1;
      const reach = at.size + UNDERTOW_REACH * (1 - fall * fall);
      const angle = (TAU * i) / 36 - 0.7 * fall;
      world
        .bolt(at.x + Math.cos(angle) * reach, at.y + Math.sin(angle) * reach, 40 + 110 * fall, 9)
        .turned(angle + Math.PI + 0.25)
        .tint(at.color, 1.3 * Math.sin(Math.PI * fall));
    }
    drawFangs(easel, at, enemy);
    body(easel, at, enemy).turned(spin).tint(0xffffff, 1.2);
    forces
      .add(at.x, at.y, 2.1 * at.size)
      .hollow(0.4)
      .outward(isPulling ? 1900 : 900)
      .ragged(1, at.seed);
    solid(easel, 'singularity', at, at.size * (1.15 + 0.15 * enemy.phase))
      .turned(3 * spin)
      .tint(0xffffff, 1.2);
    forces
      .add(at.x, at.y, isPulling ? UNDERTOW_REACH + 200 : 4.6 * at.size)
      .hollow(0.3)
      .swirl(-700)
      .outward(isPulling ? -950 : -320)
      .ragged(0.6, 1 - at.seed);
    emitAt(easel, 'infall', at, (isPulling ? 3600 : 500) * easel.dt)
      .scatter(isPulling ? UNDERTOW_REACH : 3 * at.size)
      .speed(isPulling ? -420 : -140)
      .life(0.6);
  },
  effects: {
    enemyMove: {
      life: 0.6,
      draw: (easel, cue, t) => ripple(easel, cue, cue.size * (4 - 3 * t * t), 0.9 * t, 0.15),
    },
    strike: {
      emit: (easel, cue) =>
        emitAt(easel, 'infall', cue, 7 * cue.size, 6)
          .scatter(1.3 * cue.size)
          .speed(-2 * cue.size),
      life: 0.5,
      isLow: true,
      draw(easel, cue, t) {
        const radius = cue.size * (1 - 0.9 * t * t);
        ripple(easel, cue, radius, 1.3 * (1 - t * t), 0.4);
        solid(easel, 'singularity', cue, 1.3 * Math.min(radius, 120)).turned(-8 * t);
        rays(easel, cue, 7, radius * 1.3, 6, 1 - t);
        easel.frame.forces.add(cue.x, cue.y, 1.6 * cue.size).outward(-3000 * (1 - t));
      },
    },
    bossDeath: bossDeath('maelstrom', (easel, cue) =>
      emitAt(easel, 'infall', cue, 9000, 40)
        .scatter(8 * cue.size)
        .speed(-520)
        .life(1.2),
    ),
  },
};
