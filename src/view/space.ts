import { TAU, mulberry32 } from '../engine/core/math/index.ts';
import { dustLightShare } from './particle-kinds.ts';
import type { Stage } from './stage.ts';

const PALETTE = {
  space: 0x03040b,
  nebulaA: 0x0a2c46,
  nebulaB: 0x2a1046,
  dustA: 0x1fb8e0,
  dustB: 0x9a4dff,
  planet: 0x3a4a80,
};

/** Stars and planets repeat over tiles of these sizes, each wider and taller than any view. */
const STAR_TILE = 2000;
const PLANET = { tile: 3200, depth: 0.035, x: 560, y: 20, radius: 330, tilt: -0.38 };
const STAR_COLORS = [0xffffff, 0xa9c8ff, 0xc9b8ff, 0xffe2bd];

const scatter = mulberry32(7);
const STARS = Array.from({ length: 1100 }, () => ({
  x: scatter() * STAR_TILE,
  y: scatter() * STAR_TILE,
  /** The share of the camera's movement by which it shifts. */
  depth: 0.01 + 0.16 * scatter() ** 3,
  magnitude: scatter() ** 5,
  color: STAR_COLORS[Math.floor(scatter() * STAR_COLORS.length)]!,
  phase: scatter() * TAU,
}));

/** The copy of a repeating coordinate that is nearest to the middle of the view. */
function nearest(coordinate: number, tile: number): number {
  return coordinate - tile * Math.round(coordinate / tile);
}

function drawStars(stage: Stage): void {
  const { stars, camera, time } = stage.frame;
  for (const star of STARS) {
    const x = nearest(star.x - camera.x * star.depth, STAR_TILE);
    const y = nearest(star.y - camera.y * star.depth, STAR_TILE);
    if (!stage.sees(x, y, 20)) continue;
    const twinkle = 0.85 + 0.15 * Math.sin(time * 1.3 + star.phase);
    stars
      .glow(x, y, 2.6 + 2.6 * star.magnitude)
      .tint(star.color, (0.5 + 1.3 * star.magnitude) * twinkle);
    if (star.magnitude > 0.85)
      stars
        .image(stage.sprites.flare, x, y, 0.5 * twinkle)
        .tint(star.color, 0.55)
        .cover(0);
  }
}

function drawPlanet(stage: Stage): void {
  const { planets, camera } = stage.frame;
  const x = nearest(PLANET.x - camera.x * PLANET.depth, PLANET.tile);
  const y = nearest(PLANET.y - camera.y * PLANET.depth, PLANET.tile);
  if (!stage.sees(x, y, PLANET.radius)) return;
  planets.glow(x, y, PLANET.radius).stretched(1, 0.6).turned(PLANET.tilt).tint(PALETTE.planet);
}

/** The backdrop's haze makes up for the light that a small budget's motes lack. */
function fillWithDust({ frame }: Stage, count: number): void {
  const { motes, backdrop } = frame;
  motes.kind = 'dust';
  motes.count = count;
  motes.colorA = PALETTE.dustA;
  motes.colorB = PALETTE.dustB;
  backdrop.haze = 0.03 + 0.36 * (1 - dustLightShare(count));
}

/** The nebula, the stars, the planet, and the stardust. */
export function drawSpace(stage: Stage): void {
  const { backdrop } = stage.frame;
  backdrop.space = PALETTE.space;
  backdrop.nebulaA = PALETTE.nebulaA;
  backdrop.nebulaB = PALETTE.nebulaB;
  backdrop.vignette = 0.45;
  fillWithDust(stage, stage.budget.motes);
  drawStars(stage);
  drawPlanet(stage);
}
