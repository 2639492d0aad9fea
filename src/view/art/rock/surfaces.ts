// What the rocks of each biome are made of. None has a lamp or a glow, which are the marks of an enemy.

import type { BiomeId } from '../../../content/index.ts';
import { clamp, smoothstepRange } from '../../../engine/index.ts';

/** One pixel of a rock: the noise there, and once it has been lit, the light. */
export class Speck {
  /** Pixels above the rock's outline. */
  level = NaN;
  /** The height of its chips, its fine grain, two broad bands about zero, and the pixels to a crack. */
  crag = NaN;
  grain = NaN;
  band = NaN;
  patch = NaN;
  crack = NaN;
  /** Each 0..1: how far it faces the viewer, the sun's light, and the light from behind. */
  up = NaN;
  sun = NaN;
  rim = NaN;
  /** Its colour, which the surface sets. */
  red = NaN;
  green = NaN;
  blue = NaN;
}

/** The stuff of a rock. */
export interface Surface {
  /** Its share of `SPRITE_TARGETS.rock`: more for a biome whose rocks are larger. */
  sharpness: number;
  hasCraters: boolean;
  /** Adds its texture to a speck's level. */
  roughen(speck: Speck): void;
  color(speck: Speck): void;
}

const stone: Surface = {
  sharpness: 0.8,
  hasCraters: true,
  roughen(speck) {
    const broken = 0.1 + 0.8 * clamp(0.3 + speck.patch + smoothstepRange(60, 0, speck.level), 0, 1);
    speck.level += speck.crag * broken + speck.grain * 0.6 + speck.band * 5;
  },
  color(speck) {
    const tone = 1 + 0.009 * speck.crag + 0.04 * speck.grain + 0.12 * speck.band;
    const vein = clamp(1 - Math.abs(speck.band) * 28, 0, 1) * clamp(speck.patch * 2 - 0.3, 0, 1);
    speck.red = (18 + 14 * speck.up + 112 * speck.sun) * tone + 40 * speck.rim + 4 * vein;
    speck.green = (20 + 15 * speck.up + 116 * speck.sun) * tone + 92 * speck.rim + 34 * vein;
    speck.blue = (29 + 18 * speck.up + 120 * speck.sun) * tone + 104 * speck.rim + 40 * vein;
  },
};

/** The height of one of its layers, in pixels. */
const TERRACE = 17;

/** Pale, matt and layered, with nothing alight: in this biome, whatever glows orange is hostile. */
const tuff: Surface = {
  sharpness: 0.65,
  hasCraters: false,
  roughen(speck) {
    const height = speck.level + 9 * speck.band + 0.25 * speck.crag;
    const step = height / TERRACE - Math.floor(height / TERRACE);
    const ledge = TERRACE * (smoothstepRange(0.55, 1, step) - step);
    speck.level +=
      (9 * speck.band + 0.8 * ledge) * smoothstepRange(4, 24, speck.level) +
      0.25 * speck.crag +
      0.4 * speck.grain;
  },
  color(speck) {
    const rust = 0.5 + 0.5 * Math.sin(speck.level * 0.21 + 2 * speck.patch);
    const lit = (32 + 26 * speck.up + 140 * speck.sun) * (1 + 0.05 * speck.grain);
    speck.red = lit * (1 - 0.04 * rust) + 70 * speck.rim;
    speck.green = lit * (0.94 - 0.13 * rust) + 52 * speck.rim;
    speck.blue = lit * (0.92 - 0.2 * rust) + 6 + 44 * speck.rim;
  },
};

const frostOn = (speck: Speck): number =>
  smoothstepRange(0.25, 0.8, speck.patch + 0.12 * speck.grain);

const ice: Surface = {
  sharpness: 0.85,
  hasCraters: false,
  roughen(speck) {
    speck.level +=
      speck.crag * (0.25 + 0.5 * smoothstepRange(70, 0, speck.level)) +
      speck.grain * (0.05 + 0.4 * frostOn(speck));
  },
  color(speck) {
    const frost = frostOn(speck);
    // Light that has gone in on the sunny side comes out, blue, on the other.
    const within =
      (1 - speck.sun) * (0.1 + smoothstepRange(90, 0, speck.level)) * (1 + 0.4 * speck.band);
    const flaw = smoothstepRange(1.3, 0, speck.crack) * clamp(0.55 - speck.band, 0, 1);
    const white =
      speck.sun * speck.sun * (70 + 50 * frost) +
      9 * frost +
      60 * smoothstepRange(0.86, 1, speck.sun) +
      46 * flaw +
      60 * smoothstepRange(7, 0, speck.level);
    speck.red = 8 + 24 * speck.sun + 2 * within + 60 * speck.rim + 0.9 * white;
    speck.green = 16 + 60 * speck.sun + 30 * within + 130 * speck.rim + 0.9 * white;
    speck.blue = 36 + 84 * speck.sun + 62 * within + 150 * speck.rim + 0.8 * white;
  },
};

const mossOn = (speck: Speck): number =>
  smoothstepRange(0.25, 0.45, speck.patch + 0.13 * speck.grain - 0.012 * speck.crag);

/** Chalk, with moss too dull and too sparse to hide a mite or to pass for the green dust. */
const overgrown: Surface = {
  sharpness: 0.7,
  hasCraters: true,
  roughen(speck) {
    const moss = mossOn(speck);
    speck.level +=
      speck.crag * (0.6 - 0.4 * moss) +
      speck.grain * (0.45 + 0.9 * moss) +
      speck.band * 4 +
      3 * moss;
  },
  color(speck) {
    const moss = mossOn(speck);
    const lit = (30 + 24 * speck.up + 138 * speck.sun) * (1 + 0.08 * speck.grain);
    const root = smoothstepRange(1.5, 0.3, speck.crack) * (1 - moss);
    speck.red = lit * (0.96 - 0.42 * moss - 0.4 * root) + 110 * speck.rim;
    speck.green = lit * (0.9 - 0.24 * moss - 0.3 * root) + 116 * speck.rim;
    speck.blue = lit * (0.86 - 0.36 * moss - 0.4 * root) + 96 * speck.rim;
  },
};

/** The surface of each biome's rocks. */
export const SURFACES: Record<BiomeId, Surface> = {
  drift: stone,
  cinder: tuff,
  rime: ice,
  bloom: overgrown,
};
