import { TAU } from '../../../engine/index.ts';
import { isExposed } from '../../../game/bosses/guard.ts';
import type { Boss } from '../../../game/catalog/enemy.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import {
  courseOf,
  emitAt,
  emitBehind,
  lightning,
  makeSpot,
  type Spot,
  tail,
} from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import { shock } from '../../../view/effects/blast.ts';
import { bossDeath, drawCore, drawRage } from '../../../view/foes/boss.ts';
import { body, type FoeLook, pair } from '../../../view/foes/look.ts';
import { satellite } from '../../../view/places/look.ts';
import { STERN } from './rules.ts';

export { sprites } from './art.ts';

const CHARGING_SPEED = 600;

const mount = makeSpot();

/** A spot on its body, in radii along and across its facing. The next call overwrites it. */
function mountAt(at: Spot, { faceX, faceY }: Readonly<Boss>, along: number, across: number): Spot {
  Object.assign(mount, at);
  mount.x += (faceX * along - faceY * across) * at.size;
  mount.y += (faceY * along + faceX * across) * at.size;
  return mount;
}

/** The mouth of its stern, lit, with chevrons that run into it. */
function drawStern(easel: Easel, at: Spot, boss: Readonly<Boss>): void {
  const { world, time } = easel.frame;
  const astern = Math.atan2(-boss.faceY, -boss.faceX);
  world
    .ring(at.x, at.y, 1.42 * at.size, 5, STERN / Math.PI, 26)
    .turned(astern)
    .tint(GOAL_COLOR, 1.1);
  for (let i = 0; i < 4; i++) {
    const inward = (time * 0.9 + i / 4) % 1;
    satellite(easel, 'bracket', at, at.size * (3.4 - 1.8 * inward), astern, 2.4)
      .turned(astern + Math.PI)
      .cover(0)
      .tint(GOAL_COLOR, 1.2 * Math.sin(Math.PI * inward));
  }
}

/** Its saws swing further out with each phase, and the last adds two more. They run down while it reels. */
function drawSaws(easel: Easel, at: Spot, boss: Readonly<Boss>): void {
  const { time } = easel.frame;
  const spin = time * (boss.own.reelTimer > 0 ? 2 : 14);
  pair(easel, 'juggernautSaw', at, boss, 0.05, 0.8, spin, 1 + 0.22 * boss.phase);
  if (boss.phase === 2)
    pair(easel, 'juggernautSaw', at, boss, 0.86 + 0.08 * Math.sin(5 * time), 0.52, -spin, 0.85);
}

/** Four engines roar as it winds up and gutter when it is winded, its saws throw sparks, and it splits the ground. */
export const look: FoeLook<Boss> = {
  draw(easel, at, enemy) {
    const { time, forces, world } = easel.frame;
    const { faceX, faceY } = enemy;
    const facing = Math.atan2(faceY, faceX);
    const isCharging = enemy.action === 'strike' && Math.hypot(at.vx, at.vy) > CHARGING_SPEED;
    const idle = enemy.own.reelTimer > 0 ? 0.25 : 0.9;
    const burn = isCharging ? 3.2 : enemy.action === 'windUp' ? 1.7 : idle;
    drawRage(easel, at, enemy);
    for (const across of [-0.44, -0.15, 0.15, 0.44]) {
      const nozzle = mountAt(at, enemy, -1.15, across);
      tail(
        easel,
        nozzle,
        facing,
        80 * burn * (1 + 0.1 * Math.sin(time * 40 + across * 9)),
        30,
      ).tint(at.color, 1);
      emitBehind(easel, 'fire', nozzle, 700 * burn)
        .speed(300)
        .aim(facing + Math.PI, 0.5);
    }
    body(easel, at, enemy);
    drawSaws(easel, at, enemy);
    if (!isExposed(enemy)) drawStern(easel, at, enemy);
    for (const side of [-1, 1]) {
      const saw = mountAt(at, enemy, 0, 0.8 * side);
      emitBehind(easel, 'spark', saw, 200 * burn)
        .speed(420)
        .scatter(20)
        .aim(facing + 2.4 * side, 0.6);
    }
    if (isCharging)
      world
        .ring(at.x, at.y, 1.4 * at.size, 6, 0.4, 40)
        .turned(facing)
        .tint(at.color, 1.3);
    drawCore(easel, at, enemy);
    forces
      .add(at.x, at.y, 2 * at.size)
      .outward(isCharging ? 4200 : 900)
      .push(at.vx, at.vy);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) =>
        emitAt(easel, 'fire', cue, 1000, 12)
          .speed(700)
          .scatter(0.6 * cue.size)
          .aim(courseOf(cue) + Math.PI, 1.6),
    },
    strike: {
      emit(easel, cue) {
        shock(easel, cue, cue.size);
        emitAt(easel, 'shard', cue, 500, 14).scatter(cue.size).speed(160);
      },
      life: 0.9,
      isLow: true,
      blast: { reach: 1.1, flash: 0, force: 3800, ragged: 0.7, ring: 1.3 },
      draw(easel, cue, t) {
        const reach = cue.size * Math.min(1, 0.4 + 5 * t);
        for (let i = 0; i < 11; i++) {
          cue.vx = Math.cos(TAU * (cue.seed + i / 11)) * reach;
          cue.vy = Math.sin(TAU * (cue.seed + i / 11)) * reach;
          lightning(easel, cue, cue.seed + i, 11 * (1 - t) + 2, 0xff7018, 1.2 * (1 - t));
        }
      },
    },
    bossDeath: bossDeath('juggernaut', (easel, cue) =>
      emitAt(easel, 'fire', cue, 9000, 40).speed(800).life(1.2),
    ),
  },
};
