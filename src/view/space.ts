import type { PlanetId } from '../content/index.ts';
import { game, world } from '../engine/index.ts';
import { drawDarkness } from './sky/darkness.ts';
import { PLANETS } from './sky/planets.ts';
import { drawStars, nearest } from './sky/stars.ts';
import type { Stage } from './stage.ts';

/** A planet repeats over `tile`, shifts by `depth` of the camera's travel, and turns in `day` seconds. */
const PLANET = { tile: 2800, depth: 0.03, day: 900 };
/** Past this darkness a planet is left out: it would show only as a patch in the beam. */
const NIGHT = 0.85;

function drawPlanet({ frame, warp, arrival }: Stage): void {
  const { look, place } = PLANETS[(world.planetId || 'ringed') as PlanetId];
  const { planets, camera, view, time } = frame;
  const { tile, depth, day } = PLANET;
  const shiftX = nearest((arrival.x - camera.x + warp.alongX * warp.remaining) * depth, tile);
  const shiftY = nearest((arrival.y - camera.y + warp.alongY * warp.remaining) * depth, tile);
  const x = (place.x * view.width) / 2;
  const y = (place.y * view.height) / 2;
  planets.add(x + shiftX, y + shiftY, place.radius, look, time / day);
}

/** The biome's nebula, stars, planet and stardust, and any darkness over them. */
export function drawSpace(stage: Stage): void {
  const { backdrop } = stage.frame;
  if (stage.isFresh) Object.assign(backdrop, stage.biome.nebula);
  backdrop.vignette = 0.45;
  stage.dust.draw(stage);
  drawStars(stage, stage.biome.stars);
  if (game.vision.darkness < NIGHT) drawPlanet(stage);
  drawDarkness(stage);
}
