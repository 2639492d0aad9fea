import { easeOutCubic, TAU } from '../../engine/index.ts';
import { courseOf, halo, light, lightning, noise, rays, ripple, strew, toss } from '../brush.ts';
import type { Stage } from '../stage.ts';
import { burst, drawFireball, shock } from './blast.ts';
import type { Cue, Recipe, Recipes } from './recipe.ts';

/** The small explosions that tear a boss apart after the first. */
const AFTERSHOCKS = 9;
/** The shafts of light that cross it. */
const SHAFTS = 6;

/** A fan of sparks along the effect's velocity. */
function spray(count: number, arc: number): Recipe {
  return {
    emit: (stage, cue) =>
      toss(stage, 'spark', cue, count, 2).speed(330).life(0.3).aim(courseOf(cue), arc),
  };
}

/** A boss's end, as `t` runs from 0 to 1: shafts of light, two fronts, and a chain of small blasts. */
function drawBossDeath(stage: Stage, cue: Cue, t: number): void {
  const { x, y, size, seed } = cue;
  const spread = easeOutCubic(t);
  for (let i = 0; i < SHAFTS; i++)
    halo(stage, cue, size * (2 + 7 * spread) * (0.5 + noise(seed, -i)), 1.1 * (1 - t) ** 2)
      .stretched(1, 0.02 + 0.03 * noise(seed, i))
      .turned((Math.PI * (i + noise(seed, i + SHAFTS))) / SHAFTS + 0.2 * t);
  rays(stage, cue, 26, size * (1.5 + 8 * spread), 9 * (1 - t), 1.4 * (1 - t) ** 2);
  ripple(stage, cue, size * 9 * spread, 1.2 * (1 - t) ** 2, 0.12)
    .stretched(1, 0.3)
    .turned(seed - 0.5);
  for (let i = 0; i < AFTERSHOCKS; i++) {
    const own = 3.5 * t - (2.4 * i) / AFTERSHOCKS;
    if (own < 0 || own >= 1) continue;
    cue.seed = noise(seed, i);
    cue.x = x + Math.cos(TAU * cue.seed) * size * (0.5 + 0.16 * i);
    cue.y = y + Math.sin(TAU * cue.seed) * size * (0.5 + 0.16 * i);
    drawFireball(stage, cue, size * 0.55, own);
    toss(stage, 'spark', cue, 2600 * (1 - own) * stage.dt);
  }
}

/** What every boss's death has in common. */
export const BOSS_DEATH = {
  emit(stage, cue): void {
    burst(stage, cue, 3200, 7 * cue.size);
    shock(stage, cue, 5 * cue.size);
    toss(stage, 'shard', cue, 700, 20).speed(700).life(1.4).scatter(cue.size);
  },
  life: 1.7,
  blast: { reach: 7, flash: 1.8, force: 3200, ragged: 0.8, ring: 0.8 },
  draw: drawBossDeath,
} satisfies Recipe;

/** The look of each effect whose source has none of its own. */
export const RECIPES: Required<Recipes> = {
  // The hull itself glows as it fires.
  muzzle: {},
  impact: spray(22, 1.7),
  ram: spray(70, 3.4),
  scrape: spray(120, 4),
  xpCollected: { emit: (stage, cue) => toss(stage, 'spark', cue, 8).speed(110).life(0.3) },
  explosion: {
    emit: (stage, cue) => burst(stage, cue, 8 * cue.size, 1.5 * cue.size),
    life: 0.6,
    blast: { reach: 1.45, flash: 0.8, force: 2000, ragged: 0.9, ring: 0.35 },
  },
  shockWave: {
    emit: (stage, cue) => shock(stage, cue, cue.size),
    life: 0.5,
    blast: { reach: 1, flash: 0, force: 1900, ragged: 0.45, ring: 1.3 },
  },
  trace: {
    emit: (stage, cue) => strew(stage, 'crackle', cue, 60).speed(120),
    life: 0.25,
    draw: (stage, cue, t) => lightning(stage, cue, cue.seed, 8, cue.color, 1.4 * (1 - t)),
  },
  lightning: { emit: (stage, cue) => toss(stage, 'crackle', cue, 300, 6) },

  enemyMove: { life: 0.3, draw: (stage, cue, t) => ripple(stage, cue, cue.size * (1 + t), 1 - t) },
  strike: {
    emit: (stage, cue) => burst(stage, cue, 7 * cue.size, 1.2 * cue.size),
    life: 0.5,
    blast: { reach: 1.1, flash: 0.75, force: 2200, ragged: 0.7, ring: 0.8 },
  },
  deflect: {
    emit: (stage, cue) =>
      toss(stage, 'crackle', cue, 40, 2)
        .scatter(cue.size * 1.4)
        .speed(260),
  },
  enemyShieldBreak: {
    emit: (stage, cue) => toss(stage, 'shard', cue, 120, 8).scatter(cue.size * 1.5),
    life: 0.4,
    draw(stage, cue, t) {
      for (let i = 0; i < 5; i++)
        stage.frame.world
          .ring(cue.x, cue.y, cue.size * (1.5 + 2 * easeOutCubic(t)), 4, 0.13)
          .turned(TAU * (cue.seed + i / 5))
          .tint(cue.color, 2 * (1 - t));
    },
  },
  enemyDeath: {
    emit: (stage, cue) => burst(stage, cue, 0.35 * cue.size ** 2, 30 + 3.2 * cue.size),
    life: 0.42,
    blast: { reach: 3.6, flash: 1.6, force: 1100, ragged: 1, ring: 0 },
  },
  bossPhase: {
    emit(stage, cue) {
      shock(stage, cue, 4.5 * cue.size);
      toss(stage, 'shard', cue, 400, 16).speed(520).scatter(cue.size);
    },
    life: 1,
    blast: { reach: 5, flash: 1.3, force: 2800, ragged: 0.4, ring: 1.5 },
    draw: (stage, cue, t) => rays(stage, cue, 12, cue.size * (2 + 3 * t), 14, 1.3 * (1 - t) ** 2),
  },
  bossDeath: BOSS_DEATH,

  shieldBreak: {
    emit: (stage, cue) => toss(stage, 'spark', cue, 500, 12).speed(240).scatter(cue.size),
    life: 0.4,
    blast: { reach: 2.2, flash: 0, force: 1800, ragged: 0.8, ring: 1.6 },
  },
  shipDeath: {
    emit(stage, cue) {
      burst(stage, cue, 6000, 1.7 * cue.size);
      cue.color = 0x6fd0ff;
      burst(stage, cue, 2000, cue.size);
    },
    life: 1.3,
    blast: { reach: 2.2, flash: 0.65, force: 2600, ragged: 1, ring: 0.8 },
  },
  revive: {
    emit: (stage, cue) => shock(stage, cue, cue.size),
    life: 1,
    blast: { reach: 1, flash: 0, force: 2600, ragged: 0.2, ring: 1.4 },
    draw: (stage, cue, t) => rays(stage, cue, 20, cue.size * easeOutCubic(t), 10, 1.3 * (1 - t)),
  },
  prize: {
    emit: (stage, cue) => toss(stage, 'shard', cue, 3 * cue.size, 8).speed(3.5 * cue.size),
    life: 0.5,
    draw(stage, cue, t) {
      halo(stage, cue, 1.4 * cue.size, 0.8 * (1 - t));
      ripple(stage, cue, cue.size * (0.5 + easeOutCubic(t)), 1.5 * (1 - t));
      light(stage, 'flare', cue, 2.4 * cue.size)
        .turned(t)
        .tint(cue.color, 1.4 * (1 - t));
    },
  },
  starPower: {
    emit(stage, cue) {
      shock(stage, cue, cue.size);
      burst(stage, cue, 2200, 2.4 * cue.size);
    },
    life: 0.9,
    blast: { reach: 3.4, flash: 0.7, force: 2200, ragged: 0.5, ring: 1.2 },
  },
};
