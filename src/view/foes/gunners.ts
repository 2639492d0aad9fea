// The looks of the enemies that keep their distance.

import { easeOutCubic, TAU } from '../../engine/core/math/index.ts';
import { SPIT } from '../../game/enemies/behaviours/gunners.ts';
import { THREAT_COLOR } from '../../game/threats/shots.ts';
import {
  courseOf,
  halo,
  light,
  line,
  noise,
  partDust,
  rays,
  ripple,
  shed,
  strew,
  toss,
} from '../brush.ts';
import { burst, shock } from '../effects/blast.ts';
import { body, death, type FoeLook, forward } from './look.ts';

/** Its shot swells in its mouth. It bursts like a bladder. */
export const spitter: FoeLook = {
  draw(stage, at, enemy) {
    const readiness = enemy.action === 'windUp' ? 1 - enemy.actionTimer / SPIT.windUp : 0;
    body(stage, at, enemy).stretched(1 - 0.1 * readiness, 1 + 0.18 * readiness);
    if (readiness === 0) return;
    forward(at, enemy, 1.35);
    stage.frame.threats.shot(at.x, at.y, 1 + 6 * readiness).tint(THREAT_COLOR);
  },
  effects: {
    enemyMove: {
      emit: (stage, cue) =>
        toss(stage, 'ooze', cue, 70, 3).speed(480).life(0.5).aim(courseOf(cue), 0.7),
    },
    enemyDeath: death({
      emit: (stage, cue) => toss(stage, 'ooze', cue, 260, 6).speed(380),
      draw: (stage, cue, t) =>
        ripple(stage, cue, cue.size * (1 + 1.6 * easeOutCubic(t)), 1.3 * (1 - t) ** 2, 0.9),
    }),
  },
};

/** Its barrel glows as it loads, and blows a smoke ring. Its magazine cooks off when it dies. */
export const lobber: FoeLook = {
  draw(stage, at, enemy) {
    const loaded = Math.max(0, 1 - enemy.actionTimer);
    body(stage, at, enemy);
    halo(stage, forward(at, enemy, 0.25), at.size, 1.4 * loaded);
  },
  effects: {
    enemyMove: {
      emit: (stage, cue) =>
        toss(stage, 'fire', cue, 200, 3)
          .speed(260)
          .aim(-TAU / 4, 0.6),
      life: 0.7,
      draw(stage, cue, t) {
        cue.y -= 60 * easeOutCubic(t);
        ripple(stage, cue, cue.size * (0.6 + t), 1 - t, 0.5).stretched(1, 0.5);
      },
    },
    strike: {
      emit(stage, cue) {
        burst(stage, cue, 5 * cue.size, cue.size);
        toss(stage, 'shard', cue, 90, 5)
          .speed(330)
          .aim(-TAU / 4, 1.8);
      },
      life: 0.55,
      blast: { reach: 1.1, flash: 0.75, force: 2400, ragged: 0.8, ring: 0.9 },
    },
    enemyDeath: death({
      draw(stage, cue, t) {
        for (let i = 0; i < 4; i++) {
          const x = cue.x + (noise(cue.seed, i) - 0.5) * 9 * cue.size * t;
          const y = cue.y - (2 + 2 * noise(cue.seed, -i)) * cue.size * 3 * t * (1 - t);
          light(stage, 'flare', { x, y }, 44).tint(cue.color, 2 * (1 - t));
        }
      },
    }),
  },
};

/** A glint gathers at its muzzle; its shot is a hairline. It snaps in a cross of light. */
export const needle: FoeLook = {
  draw(stage, at, enemy) {
    body(stage, at, enemy);
    if (enemy.action !== 'windUp') return;
    const readiness = Math.max(0.1, 1 - enemy.actionTimer);
    light(stage, 'flare', forward(at, enemy, 2), 80 * readiness)
      .turned(2 * readiness)
      .tint(at.color, 1.6);
  },
  effects: {
    enemyMove: {
      life: 0.6,
      draw: (stage, cue, t) => ripple(stage, cue, cue.size * (4 - 3 * t), t, 0),
    },
    strike: {
      emit: (stage, cue) => strew(stage, 'crackle', cue, 900).speed(900).aim(courseOf(cue), 0.1),
      life: 0.35,
      draw(stage, cue, t) {
        line(stage, cue.x, cue.y, cue.vx, cue.vy, 3 + 1.6 * cue.size * (1 - t) ** 2).tint(
          cue.color,
          1.8 * (1 - t),
        );
        partDust(stage, cue, 80, 1300 * (1 - t));
      },
    },
    enemyDeath: death({
      emit(stage, cue) {
        for (let i = 0; i < 4; i++)
          toss(stage, 'crackle', cue, 40, 1)
            .speed(700)
            .aim((TAU * i) / 4, 0.08);
      },
      draw: (stage, cue, t) =>
        light(stage, 'flare', cue, cue.size * (7 + 5 * t)).tint(cue.color, 1.6 * (1 - t) ** 2),
    }),
  },
};

/** It turns slowly, and sends out a ring of crosses. It collapses inward when it dies. */
export const mender: FoeLook = {
  draw: (stage, at, enemy) => body(stage, at, enemy).turned(stage.frame.time * 1.2 + at.seed * TAU),
  effects: {
    enemyMove: {
      emit: (stage, cue) => toss(stage, 'ion', cue, 500).scatter(cue.size).drift(0, -70),
      life: 0.8,
      isLow: true,
      draw(stage, cue, t) {
        const reach = cue.size * easeOutCubic(t);
        ripple(stage, cue, reach, 0.6 * (1 - t));
        for (let i = 0; i < 8; i++) {
          const x = cue.x + Math.cos((TAU * i) / 8) * reach * 0.8;
          const y = cue.y + Math.sin((TAU * i) / 8) * reach * 0.8;
          light(stage, 'badgeRegenerating', { x, y }, 18).tint(cue.color, 1 - t);
        }
      },
    },
    enemyDeath: death({
      emit: (stage, cue) => toss(stage, 'infall', cue, 300, 5).scatter(5 * cue.size),
      draw: (stage, cue, t) =>
        ripple(stage, cue, 4 * cue.size * (1 - easeOutCubic(t)), 1.4 * (1 - t)),
    }),
  },
};

/** It crawls on a trail of chaff, and breaks up along its length. */
export const sower: FoeLook = {
  draw(stage, at, enemy) {
    const sway = 0.12 * Math.sin(stage.frame.time * 6 + at.seed * TAU);
    body(stage, at, enemy).turned(Math.atan2(enemy.faceY, enemy.faceX) + sway);
    shed(stage, 'ember', forward(at, enemy, -1.4), 500)
      .speed(14)
      .scatter(6);
  },
  effects: {
    enemyMove: {
      emit: (stage, cue) =>
        toss(stage, 'shard', cue, 24, 2)
          .speed(170)
          .life(0.4)
          .aim(courseOf(cue) + Math.PI, 1),
    },
    enemyDeath: death({
      emit: (stage, cue) => shock(stage, cue, 3 * cue.size, 5),
      draw(stage, cue, t) {
        const { x, y } = cue;
        const course = courseOf(cue);
        for (let i = -1; i <= 1; i++) {
          cue.x = x + Math.cos(course) * i * cue.size * (1 + 2 * t);
          cue.y = y + Math.sin(course) * i * cue.size * (1 + 2 * t);
          rays(stage, cue, 5, cue.size * (0.8 + 1.5 * t), 6, 1.6 * (1 - t));
        }
      },
    }),
  },
};
