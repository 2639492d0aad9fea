import type { PlanetId } from '../content/index.ts';
import { game, magnitude, world } from '../engine/index.ts';
import type { Easel } from './easel.ts';
import { drawDarkness } from './sky/darkness.ts';
import { PLANETS } from './sky/planets.ts';
import { drawStars } from './sky/stars.ts';

/** A planet shifts by `depth` of the camera's travel, but never further than `sway`. It turns in `day` seconds. */
const PLANET = { depth: 0.02, sway: 90, day: 1800 };
/** Past this darkness a planet is left out: it would show only as a patch in the beam. */
const NIGHT = 0.85;

function parallax(travel: number): number {
  return PLANET.sway * Math.tanh((travel * PLANET.depth) / PLANET.sway);
}

function drawPlanet({ frame, warp, arrival }: Easel): void {
  const { look, place } = PLANETS[(world.planetId || 'ringed') as PlanetId];
  const { planets, camera, view, time } = frame;
  const limbX = (place.x * view.width) / 2;
  const limbY = (place.y * view.height) / 2;
  const toMiddle = 1 + place.radius / magnitude(limbX, limbY);
  planets.add(
    limbX * toMiddle + parallax(arrival.x - camera.x + warp.alongX * warp.remaining),
    limbY * toMiddle + parallax(arrival.y - camera.y + warp.alongY * warp.remaining),
    place.radius,
    look,
    time / PLANET.day,
  );
}

/** The biome's nebula, stars, planet and stardust, and any darkness over them. */
export function drawSpace(easel: Easel): void {
  const { backdrop } = easel.frame;
  if (easel.isFresh) Object.assign(backdrop, easel.biome.nebula);
  backdrop.vignette = 0.45;
  easel.dust.draw(easel);
  drawStars(easel, easel.biome.stars);
  if (game.vision.darkness < NIGHT && !easel.isStruggling) drawPlanet(easel);
  drawDarkness(easel);
}
