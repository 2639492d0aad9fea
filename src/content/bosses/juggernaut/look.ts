import { TAU } from '../../../engine/index.ts';
import { currentAttack } from '../../../game/bosses/behaviour.ts';
import { courseOf, emitAt, emitBehind, lightning, type Spot, tail } from '../../../view/brush.ts';
import { shock } from '../../../view/effects/blast.ts';
import { bossDeath, drawCore, drawRage } from '../../../view/foes/boss.ts';
import { body, type FoeLook } from '../../../view/foes/look.ts';

export { sprites } from './art.ts';

/** Four engines roar as it winds up, its saws throw sparks, and it splits the ground. */
export const look: FoeLook = {
  draw(stage, at, enemy) {
    const { time, forces, world } = stage.frame;
    const { faceX, faceY } = enemy;
    const facing = Math.atan2(faceY, faceX);
    const isCharging = enemy.action === 'strike' && currentAttack(enemy) === 'stampede';
    const burn = isCharging ? 3.2 : enemy.action === 'windUp' ? 1.7 : 0.9;
    const part = (along: number, across: number): Spot => ({
      ...at,
      x: at.x + (faceX * along - faceY * across) * at.size,
      y: at.y + (faceY * along + faceX * across) * at.size,
    });
    drawRage(stage, at, enemy);
    for (const across of [-0.44, -0.15, 0.15, 0.44]) {
      const nozzle = part(-1.15, across);
      tail(
        stage,
        nozzle,
        facing,
        80 * burn * (1 + 0.1 * Math.sin(time * 40 + across * 9)),
        30,
      ).tint(at.color, 1);
      emitBehind(stage, 'fire', nozzle, 700 * burn)
        .speed(300)
        .aim(facing + Math.PI, 0.5);
    }
    body(stage, at, enemy);
    for (const side of [-1, 1]) {
      const saw = part(0, 0.8 * side);
      world
        .ring(saw.x, saw.y, 0.31 * at.size, 3, 0.4, 12)
        .turned(time * 19 * side)
        .tint(0xffe0b0, 1.1);
      emitBehind(stage, 'spark', saw, 200 * burn)
        .speed(420)
        .scatter(20)
        .aim(facing + 2.4 * side, 0.6);
    }
    if (isCharging)
      world
        .ring(at.x, at.y, 1.4 * at.size, 6, 0.4, 40)
        .turned(facing)
        .tint(at.color, 1.3);
    drawCore(stage, at, enemy);
    forces
      .add(at.x, at.y, 2 * at.size)
      .outward(isCharging ? 4200 : 900)
      .push(at.vx, at.vy);
  },
  effects: {
    enemyMove: {
      emit: (stage, cue) =>
        emitAt(stage, 'fire', cue, 1000, 12)
          .speed(700)
          .scatter(0.6 * cue.size)
          .aim(courseOf(cue) + Math.PI, 1.6),
    },
    strike: {
      emit(stage, cue) {
        shock(stage, cue, cue.size);
        emitAt(stage, 'shard', cue, 500, 14).scatter(cue.size).speed(160);
      },
      life: 0.9,
      isLow: true,
      blast: { reach: 1.1, flash: 0, force: 3800, ragged: 0.7, ring: 1.3 },
      draw(stage, cue, t) {
        const reach = cue.size * Math.min(1, 0.4 + 5 * t);
        for (let i = 0; i < 11; i++) {
          cue.vx = Math.cos(TAU * (cue.seed + i / 11)) * reach;
          cue.vy = Math.sin(TAU * (cue.seed + i / 11)) * reach;
          lightning(stage, cue, cue.seed + i, 11 * (1 - t) + 2, 0xff7018, 1.2 * (1 - t));
        }
      },
    },
    bossDeath: bossDeath('juggernaut', (stage, cue) =>
      emitAt(stage, 'fire', cue, 9000, 40).speed(800).life(1.2),
    ),
  },
};
