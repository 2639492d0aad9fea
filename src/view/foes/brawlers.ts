// The looks of the enemies that come to the ship.

import { easeOutCubic, TAU } from '../../engine/core/math/index.ts';
import { ENEMIES } from '../../game/content/enemies.ts';
import { courseOf, halo, light, lightning, rays, shed, tail, toss } from '../brush.ts';
import { shock } from '../effects/blast.ts';
import { body, death, type FoeLook, forward } from './look.ts';

/** It scuttles, and pops in the plainest way: it dies by the thousand. */
export const mite: FoeLook = { effects: {} };

/** It draws back, then ploughs a furrow through the dust. Its wreck flies on. */
export const lancer: FoeLook = {
  draw(stage, at, enemy) {
    if (enemy.action === 'strike') {
      tail(stage, at, courseOf(at), 170, 2 * at.size).tint(at.color, 0.9);
      shed(stage, 'spark', at, 700).speed(90);
      stage.frame.forces.add(at.x, at.y, 48).outward(2600).push(at.vx, at.vy);
    }
    const coil = enemy.action === 'windUp' ? 0.25 * Math.max(0, 1 - enemy.actionTimer) : 0;
    body(stage, at, enemy).stretched(1 - coil, 1 + coil);
    if (coil > 0) light(stage, 'flare', forward(at, enemy, 1.2), 240 * coil).tint(at.color, 1.5);
  },
  effects: {
    enemyMove: {
      emit: (stage, cue) =>
        toss(stage, 'spark', cue, 200, 4)
          .speed(420)
          .aim(courseOf(cue) + Math.PI, 0.9),
    },
    enemyDeath: death({
      emit: (stage, cue) => toss(stage, 'shard', cue, 70, 4).speed(420).aim(courseOf(cue), 0.6),
      draw: (stage, cue, t) =>
        stage.frame.world
          .glow(cue.x, cue.y, cue.size * (3 + 4 * t))
          .stretched(1, 0.12)
          .turned(courseOf(cue))
          .tint(cue.color, 3 * (1 - t) ** 2),
    }),
  },
};

/** It throbs with its young, and splits into six lobes. */
export const brood: FoeLook = {
  draw: (stage, at, enemy) =>
    body(
      stage,
      at,
      enemy,
      1 + 0.05 * Math.sin(stage.frame.time * (enemy.hp < enemy.hpMax / 2 ? 9 : 3) + at.seed * TAU),
    ),
  effects: {
    enemyMove: {
      emit: (stage, cue) => toss(stage, 'ooze', cue, 300, 6).color(ENEMIES.mite.color).speed(520),
    },
    enemyDeath: death({
      draw(stage, cue, t) {
        const reach = cue.size * (0.6 + 1.8 * easeOutCubic(t));
        for (let i = 0; i < 6; i++)
          stage.frame.world
            .ring(
              cue.x + Math.cos((TAU * i) / 6) * reach,
              cue.y + Math.sin((TAU * i) / 6) * reach,
              cue.size * 0.45,
              3,
              0.6,
              8,
            )
            .turned((TAU * i) / 6 + 2 * t)
            .tint(cue.color, 1.6 * (1 - t));
      },
    }),
  },
};

/** It trails sparks like a lit fuse, swells white, and goes off as a star. */
export const fuse: FoeLook = {
  draw(stage, at, enemy) {
    const swell = enemy.action === 'windUp' ? Math.max(0, 1 - enemy.actionTimer) : 0;
    if (swell > 0) halo(stage, at, at.size * (3 + 2 * swell), swell);
    body(stage, at, enemy, 1 + 0.9 * swell * swell).tint(0xffffff, 1 + swell);
    shed(stage, 'spark', forward(at, enemy, -1.3), 130)
      .speed(90)
      .life(0.3);
    light(stage, 'flare', at, 24)
      .turned(stage.frame.time * 11)
      .tint(at.color, 1.4);
  },
  effects: {
    enemyMove: {
      emit: (stage, cue) => toss(stage, 'infall', cue, 300, 6).scatter(110).life(0.6).speed(-130),
    },
    strike: {
      emit: (stage, cue) => toss(stage, 'spark', cue, 900, 10).speed(4.5 * cue.size),
      life: 0.45,
      blast: { reach: 1.1, flash: 0.7, force: 2600, ragged: 0.4, ring: 1 },
      draw: (stage, cue, t) =>
        rays(stage, cue, 8, cue.size * (0.7 + 0.7 * t), 14, 1.6 * (1 - t) ** 2),
    },
    enemyDeath: death({ emit: (stage, cue) => toss(stage, 'crackle', cue, 160, 5) }),
  },
};

/** It holds a shield before it, which dims as it is battered. Its plates drift apart when it dies. */
export const aegis: FoeLook = {
  draw(stage, at, enemy) {
    body(stage, at, enemy);
    if (enemy.shield <= 0 || enemy.affix === 'warded') return;
    const strength = Math.min(1, enemy.shield / (ENEMIES.aegis.frontShield ?? 1));
    const scale = at.size / ENEMIES.aegis.radius;
    stage.frame.world
      .image(stage.sprites.aegisShield, at.x, at.y, scale)
      .facing(enemy.faceX, enemy.faceY)
      .tint(0xffffff, 0.8 + 0.5 * strength);
    stage.frame.world
      .ring(at.x, at.y, 39 * scale, 2, 0.4, 12)
      .facing(enemy.faceX, enemy.faceY)
      .tint(at.color, 0.3 + 0.8 * strength);
  },
  effects: {
    enemyDeath: death({
      emit: (stage, cue) => toss(stage, 'shard', cue, 50, 4).speed(150),
      draw(stage, cue, t) {
        for (let i = 0; i < 3; i++)
          light(stage, 'aegisShield', cue, cue.size * (2 + 3 * easeOutCubic(t)))
            .turned(TAU * (cue.seed + i / 3) + t)
            .tint(0xffffff, 1.5 * (1 - t));
      },
    }),
  },
};

/** It whirls, fades as it is about to jump, and leaves its own ghost behind. */
export const wraith: FoeLook = {
  draw(stage, at, enemy) {
    const presence = enemy.action === 'windUp' ? Math.min(1, 0.2 + enemy.actionTimer) : 1;
    const spin = stage.frame.time * 5 + at.seed * TAU;
    light(stage, 'wraith', at, at.size * (5.4 - 2 * presence))
      .turned(spin - 0.6)
      .tint(at.color, 0.35);
    body(stage, at, enemy).turned(spin).tint(0xffffff, presence).cover(presence);
    shed(stage, 'ion', at, 160).scatter(at.size);
  },
  effects: {
    enemyMove: {
      emit: (stage, cue) => toss(stage, 'ion', cue, 260, 4).speed(70).scatter(cue.size),
      life: 0.4,
      draw: (stage, cue, t) =>
        light(stage, 'flare', cue, 6 * cue.size)
          .stretched(1 - t, 1 + t)
          .tint(cue.color, 1.5 * (1 - t)),
    },
    strike: {
      emit: (stage, cue) => shock(stage, cue, cue.size, 10),
      life: 0.4,
      draw(stage, cue, t) {
        light(stage, 'wraith', cue, cue.size * (1.4 + t))
          .turned(9 * t)
          .tint(0xffffff, 1.3 * (1 - t));
        stage.frame.forces.add(cue.x, cue.y, 1.6 * cue.size).swirl(3000 * (1 - t));
      },
    },
    enemyDeath: {
      emit: (stage, cue) => toss(stage, 'ion', cue, 420, 6).speed(90).drift(0, -50),
      life: 0.7,
      draw: (stage, cue, t) =>
        light(stage, 'wraith', cue, cue.size * (3 + 5 * t))
          .turned(4 * t)
          .tint(0xffffff, 1.4 * (1 - t) ** 2),
    },
  },
};

/** It swims, reaches for the ship, and then drinks through a writhing tether. */
export const leech: FoeLook = {
  draw(stage, at, enemy) {
    const { frame, pose } = stage;
    const stroke = 0.14 * Math.sin(frame.time * 9 + at.seed * TAU);
    if (enemy.action !== 'advance') {
      const isLatched = enemy.action === 'strike';
      const reach = isLatched ? 1 : Math.max(0.1, 1 - 2 * enemy.actionTimer);
      at.vx = (pose.x - at.x) * reach;
      at.vy = (pose.y - at.y) * reach;
      lightning(
        stage,
        at,
        at.seed + Math.floor(frame.time * 12),
        isLatched ? 9 : 5,
        at.color,
        isLatched ? 1.2 : 0.6,
      );
      for (let i = 0; isLatched && i < 3; i++) {
        const share = 1 - ((frame.time * 1.6 + i / 3) % 1);
        frame.world.glow(at.x + at.vx * share, at.y + at.vy * share, 16).tint(at.color, 1.8);
      }
    }
    body(stage, at, enemy).stretched(1 + stroke, 1 - stroke);
  },
  effects: {
    enemyMove: {
      emit: (stage, cue) =>
        toss(stage, 'crackle', cue, 140, 4)
          .speed(7 * cue.size)
          .aim(courseOf(cue), 0.3),
    },
    enemyDeath: death({
      emit: (stage, cue) => toss(stage, 'ooze', cue, 120, 3).speed(260),
      draw: (stage, cue, t) =>
        light(stage, 'arcNode', cue, cue.size * (4 + 2 * t))
          .turned(Math.floor(t * 4))
          .tint(cue.color, 1.8 * (1 - t)),
    }),
  },
};
