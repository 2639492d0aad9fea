// What the rocks of each biome are made of.

import type { BiomeId } from '../../../content/index.ts';
import { clamp, smoothstepRange } from '../../../engine/index.ts';
import type { Pen } from '../kit/cell.ts';
import { css, WHITE } from '../kit/color.ts';
import { paintRadial } from '../kit/glow.ts';
import { polar } from '../kit/shape.ts';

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
  /** Paints on top of it, in world units. */
  adorn?(pen: Pen, random: () => number): void;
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
    speck.red = (9 + 8 * speck.up + 84 * speck.sun) * tone + 22 * speck.rim + 4 * vein;
    speck.green = (11 + 9 * speck.up + 90 * speck.sun) * tone + 122 * speck.rim + 34 * vein;
    speck.blue = (20 + 13 * speck.up + 98 * speck.sun) * tone + 128 * speck.rim + 40 * vein;
  },
};

const basalt: Surface = {
  sharpness: 0.65,
  hasCraters: false,
  roughen(speck) {
    speck.level +=
      speck.crag * 0.35 +
      speck.grain * 0.75 +
      speck.band * 3 -
      5 * smoothstepRange(6, 0, speck.crack);
  },
  color(speck) {
    const open =
      clamp(0.42 + 0.55 * speck.patch + 0.6 * speck.band, 0, 1) *
      smoothstepRange(2, 26, speck.level);
    const lava = open * smoothstepRange(0.6 + 2.4 * open, 0, speck.crack);
    const spill = open * open * smoothstepRange(11, 0, speck.crack) ** 2;
    const lit = (10 + 9 * speck.up + 66 * speck.sun) * (1 + 0.07 * speck.grain);
    speck.red = lit * 1.1 + 170 * speck.rim + 120 * spill + 300 * lava;
    speck.green = lit * 0.9 + 74 * speck.rim + 34 * spill + 190 * lava * lava;
    speck.blue = lit * 0.9 + 24 * speck.rim + 70 * lava ** 4;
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
  smoothstepRange(0, 0.2, speck.patch + 0.13 * speck.grain - 0.012 * speck.crag);
const CAP_COLORS = [0x6ff2e4, 0xe8a0ff];

function growColony(pen: Pen, random: () => number, color: number): void {
  const centre = polar(22 + 44 * random(), 360 * random());
  paintRadial(pen, centre, 22, [
    [0, color, 0.28],
    [1, color, 0],
  ]);
  for (let i = 0; i < 6; i++) {
    const size = 6.4 - 0.8 * i;
    const { x, y } = polar(i === 0 ? 0 : 9 + 8 * random(), 137 * i);
    const cap = { x: centre.x + x, y: centre.y + y };
    pen.fillStyle = css(0x02100c, 0.7);
    pen.beginPath();
    pen.arc(cap.x + 0.9, cap.y + 0.9, size + 0.5, 0, 2 * Math.PI);
    pen.fill();
    paintRadial(pen, cap, size, [
      [0, WHITE, 0.9],
      [0.35, color, 1],
      [0.75, color, 0.4],
      [1, color, 0.9],
    ]);
  }
}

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
    const lit = (20 + 12 * speck.up + 108 * speck.sun) * (1 + 0.08 * speck.grain);
    // Its sky is as green as its moss, so a pale edge sets it off.
    speck.rim += 0.55 * smoothstepRange(12, 0, speck.level);
    const root = smoothstepRange(1.5, 0.3, speck.crack) * (1 - moss);
    speck.red = lit * (0.86 - moss * (0.46 - 0.12 * speck.band) - 0.4 * root) + 110 * speck.rim;
    speck.green = lit * (0.8 + 0.36 * moss + 0.5 * root) + 150 * speck.rim;
    speck.blue = lit * (0.95 - moss * (0.1 + 0.2 * speck.band) - 0.3 * root) + 96 * speck.rim;
  },
  adorn(pen, random) {
    for (let i = 0; i < 4; i++) growColony(pen, random, CAP_COLORS[i % CAP_COLORS.length]!);
  },
};

/** The surface of each biome's rocks. */
export const SURFACES: Record<BiomeId, Surface> = {
  drift: stone,
  cinder: basalt,
  rime: ice,
  bloom: overgrown,
};
