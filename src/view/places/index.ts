import { SITE_LOOKS } from '../../content/looks.ts';
import { game, world } from '../../engine/index.ts';
import type { Easel } from '../easel.ts';
import { ARENA } from './arena.ts';
import { ASTEROID, FLOATER, ROCK } from './ground.ts';
import { drawLanes, HUB } from './lanes.ts';
import { drawAll, drawOne, type SiteLook } from './look.ts';
import { drawNearby } from './nearby.ts';
import { PORTAL_LOOK } from './portal.ts';
import { COMET_LOOK, SHOOTING_STAR } from './visitors.ts';

const SITES = Object.values(SITE_LOOKS);

function drawLayer(easel: Easel, layer: SiteLook['layer']): void {
  for (const look of SITES) if (look.layer === layer) look.draw(easel);
}

/** What the ship flies over: scenery, lanes, zones, the arena and the portal. */
export function drawFloor(easel: Easel): void {
  drawNearby(easel, world.floaters, FLOATER);
  drawNearby(easel, world.hubs, HUB);
  drawLanes(easel);
  drawLayer(easel, 'floor');
  if (game.bossArena) drawOne(easel, game.bossArena, ARENA);
  if (game.portal) drawOne(easel, game.portal, PORTAL_LOOK);
}

/** What the ship can strike. */
export function drawSolids(easel: Easel): void {
  drawNearby(easel, world.terrain, ROCK);
  drawLayer(easel, 'solids');
  drawAll(easel, world.belt, ASTEROID);
}

/** The sites' machines and creatures, and what crosses the sky. */
export function drawSites(easel: Easel): void {
  drawLayer(easel, 'above');
  drawAll(easel, world.comets, COMET_LOOK);
  drawAll(easel, world.goldenStars, SHOOTING_STAR);
}
