import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { emitAt, emitBehind, halo, light, noise } from '../../../view/brush.ts';
import { bossDeath, drawCore, drawRage } from '../../../view/foes/boss.ts';
import { body, type FoeLook, forward } from '../../../view/foes/look.ts';

export { sprites } from './art.ts';

/** She crawls and heaves, drips as she goes, and her shells leave pools of acid. */
export const look: FoeLook = {
  draw(stage, at, enemy) {
    const { time, forces } = stage.frame;
    const heave = Math.sin(time * (enemy.action === 'advance' ? 3 : 9));
    drawRage(stage, at, enemy);
    body(stage, at, enemy)
      .turned(Math.atan2(enemy.faceY, enemy.faceX) + 0.05 * Math.sin(time * 2.1))
      .stretched(1 - 0.025 * heave, 1 + 0.05 * heave);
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
