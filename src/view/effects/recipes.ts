import type { EffectEvent, Effects } from '../../engine/vfx/effects.ts';
import type { Stage } from '../stage.ts';
import type { BlastStyle } from './blasts.ts';

/** How one effect is shown. */
interface Recipe {
  /** Throws its particles from a point relative to the camera. */
  emit(stage: Stage, event: EffectEvent, x: number, y: number): void;
  blast?: BlastStyle;
}

/** Sparks that streak out to about `reach`, and the embers that they leave. */
function burst(
  stage: Stage,
  color: number,
  x: number,
  y: number,
  sparks: number,
  reach: number,
): void {
  stage.frame
    .burst('spark', x, y, stage.particles(sparks) + 4)
    .color(color)
    .speed(reach * 3)
    .scatter(reach * 0.08);
  stage.frame
    .burst('ember', x, y, stage.particles(sparks * 2.4))
    .color(color)
    .speed(reach * 1.2)
    .scatter(reach * 0.15);
}

/** A ring of sparks that comes to rest at about the effect's size. */
function shock(stage: Stage, { color, size }: EffectEvent, x: number, y: number): void {
  stage.frame
    .burst('shock', x, y, stage.particles(size * 26))
    .color(color)
    .speed(size * 5.8);
}

/** A fan of sparks along the effect's velocity. */
function spray(
  stage: Stage,
  { color, vx, vy }: EffectEvent,
  x: number,
  y: number,
  count: number,
  arc: number,
): void {
  stage.frame
    .burst('spark', x, y, stage.particles(count) + 2)
    .color(color)
    .speed(330)
    .life(0.3)
    .aim(Math.atan2(vy, vx), arc);
}

/** The look of each of the game's effects. */
export const RECIPES: Partial<Record<keyof Effects, Recipe>> = {
  impact: { emit: (stage, event, x, y) => spray(stage, event, x, y, 22, 1.7) },
  ram: { emit: (stage, event, x, y) => spray(stage, event, x, y, 70, 3.4) },
  scrape: { emit: (stage, event, x, y) => spray(stage, event, x, y, 120, 4) },
  xpCollected: {
    emit(stage, { color }, x, y) {
      stage.frame.burst('spark', x, y, stage.particles(8)).color(color).speed(110).life(0.3);
    },
  },
  enemyDeath: {
    emit: (stage, { color, size }, x, y) =>
      burst(stage, color, x, y, 0.35 * size * size, 30 + 3.2 * size),
    blast: { life: 0.42, reach: 3.6, flash: 1.6, force: 1100, ragged: 1, ring: 0 },
  },
  explosion: {
    emit: (stage, { color, size }, x, y) => burst(stage, color, x, y, 8 * size, 1.5 * size),
    blast: { life: 0.6, reach: 1.45, flash: 0.8, force: 2000, ragged: 0.9, ring: 0.35 },
  },
  shockWave: {
    emit: shock,
    blast: { life: 0.5, reach: 1, flash: 0, force: 1900, ragged: 0.45, ring: 1.3 },
  },
  shieldBreak: {
    emit(stage, event, x, y) {
      stage.frame
        .burst('spark', x, y, stage.particles(500) + 12)
        .color(event.color)
        .speed(240)
        .scatter(event.size);
    },
    blast: { life: 0.4, reach: 2.2, flash: 0, force: 1800, ragged: 0.8, ring: 1.6 },
  },
  starPower: {
    emit(stage, event, x, y) {
      shock(stage, event, x, y);
      burst(stage, event.color, x, y, 2200, 2.4 * event.size);
    },
    blast: { life: 0.9, reach: 3.4, flash: 0.7, force: 2200, ragged: 0.5, ring: 1.2 },
  },
  shipDeath: {
    emit(stage, event, x, y) {
      burst(stage, event.color, x, y, 6000, 1.7 * event.size);
      burst(stage, 0x6fd0ff, x, y, 2000, event.size);
    },
    blast: { life: 1.3, reach: 2.2, flash: 0.65, force: 2600, ragged: 1, ring: 0.8 },
  },
};
