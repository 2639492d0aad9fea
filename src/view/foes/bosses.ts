// The looks of the bosses.

import { easeOutCubic, TAU } from '../../engine/core/math/index.ts';
import type { Enemy } from '../../engine/core/state/index.ts';
import { currentAttack } from '../../game/bosses/behaviour.ts';
import type { BossId } from '../../game/content/bosses.ts';
import {
  courseOf,
  halo,
  light,
  lightning,
  line,
  noise,
  partDust,
  rays,
  ripple,
  shed,
  solid,
  type Spot,
  strew,
  tail,
  toss,
} from '../brush.ts';
import { hueColor } from '../color.ts';
import { shock } from '../effects/blast.ts';
import type { Recipe } from '../effects/recipe.ts';
import { BOSS_DEATH } from '../effects/recipes.ts';
import type { Stage } from '../stage.ts';
import { body, type FoeLook, forward } from './look.ts';

/** How far out the undertow's rings start. */
const UNDERTOW_REACH = 620;

/** Each phase adds a broken ring round a boss, and brightens it; a wind-up brightens it more. */
function drawRage(stage: Stage, at: Spot, { phase, action }: Readonly<Enemy>): void {
  const { world, time } = stage.frame;
  halo(stage, at, at.size * 2.4, 0.2 * phase + (action === 'windUp' ? 0.3 : 0));
  for (let ring = 1; ring <= phase; ring++)
    for (let i = 0; i < 3; i++)
      world
        .ring(at.x, at.y, at.size * (1.3 + 0.16 * ring), 3, 0.2)
        .turned((ring % 2 === 0 ? -time : time) + (TAU * i) / 3)
        .tint(at.color, 0.9);
  shed(stage, 'ember', at, 500 + 1400 * phase).scatter(at.size);
}

/** The beating heart of a boss, and the cracks that spread from it with each phase. */
function drawCore(stage: Stage, at: Spot, { phase }: Readonly<Enemy>): void {
  const beat = 0.5 + 0.5 * Math.sin(stage.frame.time * (3 + 2 * phase));
  halo(stage, at, at.size * 0.5, 0.6 + 0.7 * beat);
  if (phase > 0)
    light(stage, 'arcNode', at, at.size * (0.7 + 0.5 * phase))
      .turned(phase)
      .tint(at.color, 0.8 + 0.4 * beat);
}

/** A boss's death, with its own particles, and its ghost swelling out of the blast. */
function bossDeath(id: BossId, emit: NonNullable<Recipe['emit']>): Recipe {
  return {
    ...BOSS_DEATH,
    emit(stage, cue) {
      BOSS_DEATH.emit(stage, cue);
      emit(stage, cue);
    },
    draw(stage, cue, t) {
      light(stage, id, cue, cue.size * (2.5 + 2 * easeOutCubic(t)))
        .turned(cue.seed * TAU)
        .tint(0xffffff, (1 - t) ** 3);
      BOSS_DEATH.draw(stage, cue, t);
    },
  };
}

/** She crawls and heaves, drips as she goes, and her shells leave pools of acid. */
export const matriarch: FoeLook = {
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
    halo(stage, forward(at, enemy, -0.65), at.size * 0.9, 0.35 + 0.2 * heave);
    shed(stage, 'ooze', at, 160)
      .speed(140)
      .scatter(0.5 * at.size);
  },
  effects: {
    enemyMove: {
      emit: (stage, cue) =>
        toss(stage, 'ooze', cue, 1200, 14)
          .speed(1300)
          .scatter(0.6 * cue.size),
    },
    strike: {
      emit: (stage, cue) => toss(stage, 'ooze', cue, 8 * cue.size, 8).speed(5.5 * cue.size),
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
      toss(stage, 'ooze', cue, 7000, 40).speed(2400).life(1.4),
    ),
  },
};

/** Four engines roar as it winds up, its saws throw sparks, and it splits the ground. */
export const juggernaut: FoeLook = {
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
        34,
      ).tint(at.color, 1.3);
      shed(stage, 'fire', nozzle, 700 * burn)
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
      shed(stage, 'spark', saw, 200 * burn)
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
        toss(stage, 'fire', cue, 2400, 12)
          .speed(700)
          .scatter(0.6 * cue.size)
          .aim(courseOf(cue) + Math.PI, 1.6),
    },
    strike: {
      emit(stage, cue) {
        shock(stage, cue, cue.size);
        toss(stage, 'shard', cue, 500, 14).scatter(cue.size).speed(160);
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
      toss(stage, 'fire', cue, 9000, 40).speed(800).life(1.2),
    ),
  },
};

/** It turns among splinters of itself, and its beams come apart into a spectrum. */
export const prism: FoeLook = {
  draw(stage, at, enemy) {
    const { time, forces } = stage.frame;
    const spin = time * 0.45;
    const charge = enemy.action === 'windUp' ? Math.max(0, 1 - enemy.actionTimer) : 0;
    drawRage(stage, at, enemy);
    light(stage, 'prism', at, at.size * 3.2)
      .turned(-spin)
      .tint(hueColor(time * 0.12), 0.5);
    body(stage, at, enemy).turned(spin);
    for (let i = 0; i < 6; i++) {
      const angle = spin + (TAU * i) / 6;
      const tip = {
        x: at.x + Math.cos(angle) * 1.2 * at.size,
        y: at.y + Math.sin(angle) * 1.2 * at.size,
      };
      light(stage, 'flare', tip, 44 + 70 * charge).tint(hueColor(i / 6 + time * 0.2), 1.6);
      forces.add(tip.x, tip.y, at.size * 0.8).push(1200 * Math.cos(angle), 1200 * Math.sin(angle));
    }
    drawCore(stage, at, enemy);
  },
  effects: {
    enemyMove: {
      emit: (stage, cue) =>
        toss(stage, 'infall', cue, 1400, 14)
          .scatter(4 * cue.size)
          .speed(-300)
          .life(0.8),
    },
    strike: {
      emit: (stage, cue) =>
        strew(stage, 'shard', cue, 260).color(hueColor(cue.seed)).speed(70).scatter(cue.size),
      life: 0.55,
      isGlaring: true,
      draw(stage, cue, t) {
        const course = courseOf(cue);
        line(stage, cue.x, cue.y, cue.vx, cue.vy, 2.2 * cue.size * (1 - t) ** 2 + 2).tint(
          cue.color,
          1.5 * (1 - t) * cue.glare,
        );
        for (let i = 0; i < 4; i++) {
          const aside = (i - 1.5) * cue.size * (0.3 + 0.4 * t);
          line(
            stage,
            cue.x - Math.sin(course) * aside,
            cue.y + Math.cos(course) * aside,
            cue.vx,
            cue.vy,
            7,
          ).tint(hueColor(0.15 + 0.2 * i), 0.7 * (1 - t));
        }
        partDust(stage, cue, 80, 1700 * (1 - t));
      },
    },
    bossDeath: bossDeath('prism', (stage, cue) => {
      for (let i = 0; i < 6; i++)
        toss(stage, 'shard', cue, 500, 8)
          .color(hueColor(i / 6))
          .speed(900)
          .life(1.3)
          .aim((TAU * i) / 6, 0.6);
    }),
  },
};

/** It winds the whole sky round itself, and in its undertow drags it down in rings. */
export const maelstrom: FoeLook = {
  draw(stage, at, enemy) {
    const { time, forces, world } = stage.frame;
    const isPulling = enemy.action === 'strike' && currentAttack(enemy) === 'undertow';
    const spin = -1.1 * time;
    light(stage, 'storm', at, at.size * 4.6)
      .turned(0.6 * spin)
      .tint(0xd070ff, 0.3);
    drawRage(stage, at, enemy);
    for (let i = 0; isPulling && i < 36; i++) {
      const fall = (time * 0.9 + noise(i)) % 1;
      const reach = at.size + UNDERTOW_REACH * (1 - fall * fall);
      const angle = (TAU * i) / 36 - 0.7 * fall;
      world
        .bolt(at.x + Math.cos(angle) * reach, at.y + Math.sin(angle) * reach, 40 + 110 * fall, 9)
        .turned(angle + Math.PI + 0.25)
        .tint(at.color, 1.3 * Math.sin(Math.PI * fall));
    }
    body(stage, at, enemy).turned(spin);
    solid(stage, 'singularity', at, at.size * (1.15 + 0.15 * enemy.phase))
      .turned(3 * spin)
      .tint(0xffffff, 1.2);
    forces
      .add(at.x, at.y, isPulling ? UNDERTOW_REACH + 200 : 4.6 * at.size)
      .hollow(0.3)
      .swirl(-700)
      .outward(isPulling ? -1900 : -420);
    toss(stage, 'infall', at, (isPulling ? 7000 : 900) * stage.dt)
      .scatter(isPulling ? UNDERTOW_REACH : 3 * at.size)
      .speed(isPulling ? -420 : -140)
      .life(0.6);
  },
  effects: {
    enemyMove: {
      life: 0.6,
      draw: (stage, cue, t) => ripple(stage, cue, cue.size * (4 - 3 * t * t), 0.9 * t, 0.15),
    },
    strike: {
      emit: (stage, cue) =>
        toss(stage, 'infall', cue, 7 * cue.size, 6)
          .scatter(1.3 * cue.size)
          .speed(-2 * cue.size),
      life: 0.5,
      isLow: true,
      draw(stage, cue, t) {
        const radius = cue.size * (1 - 0.9 * t * t);
        ripple(stage, cue, radius, 1.3 * (1 - t * t), 0.4);
        solid(stage, 'singularity', cue, 1.3 * Math.min(radius, 120)).turned(-8 * t);
        rays(stage, cue, 7, radius * 1.3, 6, 1 - t);
        stage.frame.forces.add(cue.x, cue.y, 1.6 * cue.size).outward(-3000 * (1 - t));
      },
    },
    bossDeath: bossDeath('maelstrom', (stage, cue) =>
      toss(stage, 'infall', cue, 9000, 40)
        .scatter(8 * cue.size)
        .speed(-520)
        .life(1.2),
    ),
  },
};
