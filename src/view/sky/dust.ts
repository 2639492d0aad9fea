// The drawn dust, which is read from the rules' field.

import { game, world } from '../../engine/index.ts';
import { currentAt } from '../../game/dust/current.ts';
import { burntIn, DUST_CELL, dustIndex, dustOver, dustVersion } from '../../game/dust/field.ts';
import { createDustField, type DustField, type DustSample } from '../../gpu/index.ts';
import type { Easel } from '../easel.ts';
import { dustLightShare } from '../particle-kinds.ts';
import { DustBed } from './dust-bed.ts';

/** The glow of thick dust, and what it gains where a small budget's motes lack light. */
const HAZE = { least: 0.2, gain: 0.26 };
/** A current may change by itself, so it is read again after this many seconds. */
const STALE = 0.5;

/** The title has no sector, and so has rivers of its own. */
function sampleTitle(x: number, y: number, dust: DustSample): void {
  dust.grain = (y + 0.3 * x) / 210 + 1.1 * Math.sin(x / 370) + 0.7 * Math.sin((x - y) / 530);
  dust.density = Math.max(0.04, 1.3 * Math.cos(dust.grain) - 0.2);
}

/** Lays the frame's motes and haze out as the rules have the dust, cell for cell. */
export class Dust {
  readonly field: DustField = createDustField((frameX, frameY, dust) => {
    const x = frameX - this.field.origin.x;
    const y = frameY - this.field.origin.y;
    if (!this.hasSector) return sampleTitle(x, y, dust);
    const column = dustIndex(x);
    const row = dustIndex(y);
    const bed = this.#bed.at(column, row);
    const current = currentAt(x, y);
    dust.density = dustOver(bed.seeded, column, row);
    dust.burnt = burntIn(column, row);
    dust.grain = bed.grain;
    dust.currentX = current.x + bed.driftX;
    dust.currentY = current.y + bed.driftY;
  }, DUST_CELL);
  readonly #bed = new DustBed();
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
    this.#bed.followSector();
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
