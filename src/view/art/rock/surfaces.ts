// What the rocks of each biome are made of.

import type { BiomeId } from '../../../game/content/biomes.ts';
import type { Pen } from '../kit/cell.ts';
import { css, WHITE } from '../kit/color.ts';
import { paintRadial } from '../kit/glow.ts';
import { saturate, smoothstep } from '../kit/ramp.ts';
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
  roughen(s) {
    const broken = 0.1 + 0.8 * saturate(0.3 + s.patch + smoothstep(60, 0, s.level));
    s.level += s.crag * broken + s.grain * 0.6 + s.band * 5;
  },
  color(s) {
    const tone = 1 + 0.009 * s.crag + 0.04 * s.grain + 0.12 * s.band;
    const vein = saturate(1 - Math.abs(s.band) * 28) * saturate(s.patch * 2 - 0.3);
    s.red = (9 + 8 * s.up + 84 * s.sun) * tone + 22 * s.rim + 4 * vein;
    s.green = (11 + 9 * s.up + 90 * s.sun) * tone + 122 * s.rim + 34 * vein;
    s.blue = (20 + 13 * s.up + 98 * s.sun) * tone + 128 * s.rim + 40 * vein;
  },
};

const basalt: Surface = {
  sharpness: 0.65,
  hasCraters: false,
  roughen(s) {
    s.level += s.crag * 0.35 + s.grain * 0.75 + s.band * 3 - 5 * smoothstep(6, 0, s.crack);
  },
  color(s) {
    const open = saturate(0.42 + 0.55 * s.patch + 0.6 * s.band) * smoothstep(2, 26, s.level);
    const lava = open * smoothstep(0.6 + 2.4 * open, 0, s.crack);
    const spill = open * open * smoothstep(11, 0, s.crack) ** 2;
    const lit = (10 + 9 * s.up + 66 * s.sun) * (1 + 0.07 * s.grain);
    s.red = lit * 1.1 + 170 * s.rim + 120 * spill + 300 * lava;
    s.green = lit * 0.9 + 74 * s.rim + 34 * spill + 190 * lava * lava;
    s.blue = lit * 0.9 + 24 * s.rim + 70 * lava ** 4;
  },
};

const frostOn = (s: Speck): number => smoothstep(0.25, 0.8, s.patch + 0.12 * s.grain);

const ice: Surface = {
  sharpness: 0.85,
  hasCraters: false,
  roughen(s) {
    s.level +=
      s.crag * (0.25 + 0.5 * smoothstep(70, 0, s.level)) + s.grain * (0.05 + 0.4 * frostOn(s));
  },
  color(s) {
    const frost = frostOn(s);
    // Light that has gone in on the sunny side comes out, blue, on the other.
    const within = (1 - s.sun) * (0.1 + smoothstep(90, 0, s.level)) * (1 + 0.4 * s.band);
    const flaw = smoothstep(1.3, 0, s.crack) * saturate(0.55 - s.band);
    const white =
      s.sun * s.sun * (70 + 50 * frost) +
      9 * frost +
      60 * smoothstep(0.86, 1, s.sun) +
      46 * flaw +
      60 * smoothstep(7, 0, s.level);
    s.red = 8 + 24 * s.sun + 2 * within + 60 * s.rim + 0.9 * white;
    s.green = 16 + 60 * s.sun + 30 * within + 130 * s.rim + 0.9 * white;
    s.blue = 36 + 84 * s.sun + 62 * within + 150 * s.rim + 0.8 * white;
  },
};

const mossOn = (s: Speck): number => smoothstep(0, 0.2, s.patch + 0.13 * s.grain - 0.012 * s.crag);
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
  roughen(s) {
    const moss = mossOn(s);
    s.level += s.crag * (0.6 - 0.4 * moss) + s.grain * (0.45 + 0.9 * moss) + s.band * 4 + 3 * moss;
  },
  color(s) {
    const moss = mossOn(s);
    const lit = (20 + 12 * s.up + 108 * s.sun) * (1 + 0.08 * s.grain);
    // Its sky is as green as its moss, so a pale edge sets it off.
    s.rim += 0.55 * smoothstep(12, 0, s.level);
    const root = smoothstep(1.5, 0.3, s.crack) * (1 - moss);
    s.red = lit * (0.86 - moss * (0.46 - 0.12 * s.band) - 0.4 * root) + 110 * s.rim;
    s.green = lit * (0.8 + 0.36 * moss + 0.5 * root) + 150 * s.rim;
    s.blue = lit * (0.95 - moss * (0.1 + 0.2 * s.band) - 0.3 * root) + 96 * s.rim;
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
