import { easeOutCubic, TAU } from '../../engine/index.ts';
import {
  courseOf,
  emitAlong,
  emitAt,
  halo,
  light,
  lightning,
  noise,
  rays,
  ripple,
} from '../brush.ts';
import type { Easel } from '../easel.ts';
import { ARMOUR_RECIPES } from '../foes/armour.ts';
import { burst, drawFireball, perish, shock } from './blast.ts';
import { EXPLOSION, RADIUS } from './data/blasts.ts';
import { PRIZE_SIZE } from './data/hits.ts';
import type { EffectName } from './plays.ts';
import type { Cue, Recipe, Recipes } from './recipe.ts';

/** The small explosions that tear a boss apart after the first. */
const AFTERSHOCKS = 9;
/** The shafts of light that cross it. */
const SHAFTS = 6;

type Emit = NonNullable<Recipe['emit']>;

/** Plays an effect as it is, turned along the cue's velocity. */
function aimed(name: EffectName): Emit {
  return (easel, cue) => easel.plays.fire(name, cue, 1, 1, courseOf(cue));
}

/** Plays an effect that was made for one size at the cue's. */
function sized(name: EffectName, size: number): Emit {
  return (easel, cue) => easel.plays.fire(name, cue, cue.size / size, cue.size / size);
}

/** A boss's end, as `t` runs from 0 to 1: shafts of light, two fronts, and a chain of small blasts. */
function drawBossDeath(easel: Easel, cue: Cue, t: number): void {
  const { x, y, size, seed } = cue;
  const spread = easeOutCubic(t);
  for (let i = 0; i < SHAFTS; i++)
    halo(easel, cue, size * (2 + 7 * spread) * (0.5 + noise(seed, -i)), 1.1 * (1 - t) ** 2)
      .stretched(1, 0.02 + 0.03 * noise(seed, i))
      .turned((Math.PI * (i + noise(seed, i + SHAFTS))) / SHAFTS + 0.2 * t);
  rays(easel, cue, 26, size * (1.5 + 8 * spread), 9 * (1 - t), 1.4 * (1 - t) ** 2);
  ripple(easel, cue, size * 9 * spread, 1.2 * (1 - t) ** 2, 0.12)
    .stretched(1, 0.3)
    .turned(seed - 0.5);
  for (let i = 0; i < AFTERSHOCKS; i++) {
    const own = 3.5 * t - (2.4 * i) / AFTERSHOCKS;
    if (own < 0 || own >= 1) continue;
    cue.seed = noise(seed, i);
    cue.x = x + Math.cos(TAU * cue.seed) * size * (0.5 + 0.16 * i);
    cue.y = y + Math.sin(TAU * cue.seed) * size * (0.5 + 0.16 * i);
    drawFireball(easel, cue, size * 0.55, own);
    emitAt(easel, 'spark', cue, 2600 * (1 - own) * easel.dt);
  }
}

/** What every boss's death has in common. */
export const BOSS_DEATH = {
  emit: sized('bossDeath', RADIUS.boss),
  life: 1.7,
  blast: { reach: 7, flash: 1.8, force: 3200, ragged: 0.8, ring: 0.8 },
  draw: drawBossDeath,
} satisfies Recipe;

/** The look of each effect whose source has none of its own. */
export const RECIPES: Required<Recipes> = {
  // The hull itself glows as it fires.
  muzzle: {},
  impact: { emit: aimed('impact') },
  ram: { emit: aimed('ram') },
  loop: {},
  fizzle: {
    life: 0.5,
    draw: (easel, cue, t) => ripple(easel, cue, cue.size * (1 - t / 3), 0.4 * (1 - t)),
  },
  hullRule: {
    life: 0.4,
    draw: (easel, cue, t) => ripple(easel, cue, cue.size * (0.6 + easeOutCubic(t)), 1.3 * (1 - t)),
  },
  scrape: { emit: aimed('scrape') },
  xpCollected: { emit: aimed('xpCollected') },
  explosion: {
    emit: (easel, cue) => burst(easel, cue, 8 * cue.size, 1.5 * cue.size),
    life: 0.6,
    blast: { reach: 1.45, flash: 0.8, force: 2000, ragged: 0.9, ring: 0.35 },
  },
  shockWave: {
    emit: (easel, cue) => shock(easel, cue, cue.size),
    life: 0.5,
    blast: { reach: 1, flash: 0, force: 1900, ragged: 0.45, ring: 1.3 },
  },
  trace: {
    emit: (easel, cue) => emitAlong(easel, 'crackle', cue, 60).speed(120),
    life: 0.25,
    draw: (easel, cue, t) => lightning(easel, cue, cue.seed, 8, cue.color, 1.4 * (1 - t)),
  },
  lightning: { emit: aimed('lightning') },

  enemyMove: { life: 0.3, draw: (easel, cue, t) => ripple(easel, cue, cue.size * (1 + t), 1 - t) },
  strike: {
    emit: (easel, cue) => burst(easel, cue, 7 * cue.size, 1.2 * cue.size),
    life: 0.5,
    blast: { reach: 1.1, flash: 0.75, force: 2200, ragged: 0.7, ring: 0.8 },
  },
  deflect: { emit: aimed('deflect') },
  ...ARMOUR_RECIPES,
  enemyShieldBreak: {
    emit: aimed('enemyShieldBreak'),
    life: 0.4,
    draw(easel, cue, t) {
      for (let i = 0; i < 5; i++)
        easel.frame.world
          .ring(cue.x, cue.y, cue.size * (1.5 + 2 * easeOutCubic(t)), 4, 0.13)
          .turned(TAU * (cue.seed + i / 5))
          .tint(cue.color, 2 * (1 - t));
    },
  },
  enemyDeath: {
    emit: perish,
    life: 0.42,
    blast: { reach: 3.6, flash: 1.6, force: 1100, ragged: 1, ring: 0 },
  },
  bossPhase: {
    emit: sized('bossPhase', RADIUS.boss),
    life: 1,
    blast: { reach: 5, flash: 1.3, force: 2800, ragged: 0.4, ring: 1.5 },
    draw: (easel, cue, t) => rays(easel, cue, 12, cue.size * (2 + 3 * t), 14, 1.3 * (1 - t) ** 2),
  },
  guardBreak: {
    emit: (easel, cue) =>
      emitAt(easel, 'shard', cue, 900, 24)
        .scatter(1.3 * cue.size)
        .speed(620),
    life: 0.7,
    blast: { reach: 3.4, flash: 0.9, force: 2400, ragged: 0.8, ring: 1.2 },
    draw(easel, cue, t) {
      for (let i = 0; i < 7; i++)
        easel.frame.world
          .ring(cue.x, cue.y, cue.size * (1.4 + (1 + (i % 3)) * t), 7, 0.08)
          .turned(0.9 * i + t)
          .tint(cue.color, 1.6 * (1 - t));
    },
  },
  bossDeath: BOSS_DEATH,

  shieldBreak: {
    emit: aimed('shieldBreak'),
    life: 0.4,
    blast: { reach: 2.2, flash: 0, force: 1800, ragged: 0.8, ring: 1.6 },
  },
  shipDeath: {
    emit(easel, cue) {
      easel.plays.fire('shipDeath', cue);
      cue.color = 0x6fd0ff;
      easel.plays.fire('sparks', cue, cue.size / EXPLOSION.reach, 3);
    },
    life: 1.3,
    blast: { reach: 2.2, flash: 0.65, force: 2600, ragged: 1, ring: 0.8 },
  },
  revive: {
    emit: (easel, cue) => shock(easel, cue, cue.size),
    life: 1,
    blast: { reach: 1, flash: 0, force: 2600, ragged: 0.2, ring: 1.4 },
    draw: (easel, cue, t) => rays(easel, cue, 20, cue.size * easeOutCubic(t), 10, 1.3 * (1 - t)),
  },
  prize: {
    emit: sized('prize', PRIZE_SIZE),
    life: 0.5,
    draw(easel, cue, t) {
      halo(easel, cue, 1.4 * cue.size, 0.8 * (1 - t));
      ripple(easel, cue, cue.size * (0.5 + easeOutCubic(t)), 1.5 * (1 - t));
      light(easel, 'flare', cue, 2.4 * cue.size)
        .turned(t)
        .tint(cue.color, 1.4 * (1 - t));
    },
  },
  starPower: {
    emit: (easel, cue) => easel.plays.fire('starPower', cue, cue.size / PRIZE_SIZE),
    life: 0.9,
    blast: { reach: 3.4, flash: 0.7, force: 2200, ragged: 0.5, ring: 1.2 },
  },
};
