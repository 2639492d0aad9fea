// The drawn dust, which is read from the rules' field.

import { game, world } from '../../engine/index.ts';
import { currentAt } from '../../game/dust/current.ts';
import {
  burntIn,
  DUST_CELL,
  dustIn,
  dustIndex,
  dustVersion,
  filamentHeight,
} from '../../game/dust/field.ts';
import { createDustField, type DustField, type DustSample } from '../../gpu/index.ts';
import type { Easel } from '../easel.ts';
import { dustLightShare } from '../particle-kinds.ts';

/** The glow of thick dust, and what it gains where a small budget's motes lack light. */
const HAZE = { least: 0.2, gain: 0.26 };
/** Drawn dust drifts along its filaments at about this speed, so that it streams past rocks in still space too. */
const DRIFT = 22;
/** The slope of the filaments' height at which it has half that speed, for each unit. */
const HALF_SLOPE = 0.0004;
/** A current may change by itself, so it is read again after this many seconds. */
const STALE = 0.5;

/** The title has no sector, and so has rivers of its own. */
function sampleTitle(x: number, y: number, dust: DustSample): void {
  dust.grain = (y + 0.3 * x) / 210 + 1.1 * Math.sin(x / 370) + 0.7 * Math.sin((x - y) / 530);
  dust.density = Math.max(0.04, 1.3 * Math.cos(dust.grain) - 0.2);
}

function sampleSector(x: number, y: number, dust: DustSample): void {
  const current = currentAt(x, y);
  dust.density = dustIn(dustIndex(x), dustIndex(y));
  dust.burnt = burntIn(dustIndex(x), dustIndex(y));
  dust.grain = filamentHeight(x, y);
  const alongX = filamentHeight(x, y + 1) - dust.grain;
  const alongY = dust.grain - filamentHeight(x + 1, y);
  const drift = DRIFT / (Math.sqrt(alongX * alongX + alongY * alongY) + HALF_SLOPE);
  dust.currentX = current.x + alongX * drift;
  dust.currentY = current.y + alongY * drift;
}

/** Lays the frame's motes and haze out as the rules have the dust, cell for cell. */
export class Dust {
  readonly field: DustField = createDustField((x, y, dust) => {
    const { origin } = this.field;
    (this.hasSector ? sampleSector : sampleTitle)(x - origin.x, y - origin.y, dust);
  }, DUST_CELL);
  #version = 0;
  #refreshedAt = 0.5;

  /** Whether the rules have any dust. The title has none. */
  get hasSector(): boolean {
    return game.phase !== 'menu' && world.biomeId !== '';
  }

  draw(easel: Easel): void {
    const { frame, biome, budget, isFresh } = easel;
    const { motes, backdrop, camera } = frame;
    motes.kind = 'dust';
    motes.count = budget.motes;
    motes.colorA = biome.dustA;
    motes.colorB = biome.dustB;
    frame.dustPattern = biome.pattern;
    backdrop.haze = HAZE.least + HAZE.gain * (1 - dustLightShare(budget.motes));
    if (isFresh) {
      this.field.origin.x = camera.x + easel.x(0);
      this.field.origin.y = camera.y + easel.y(0);
    }
    const isStale = this.#version !== dustVersion() || frame.time - this.#refreshedAt > STALE;
    if (!isFresh && !isStale) return;
    this.field.refresh();
    this.#refreshedAt = frame.time;
    this.#version = dustVersion();
  }
}
