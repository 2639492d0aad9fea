import { SITE_LOOKS } from '../../content/looks.ts';
import { game, world } from '../../engine/index.ts';
import type { Stage } from '../stage.ts';
import { ARENA } from './arena.ts';
import { ASTEROID, FLOATER, ROCK } from './ground.ts';
import { drawLanes, HUB } from './lanes.ts';
import { drawAll, drawOne, type SiteLook } from './look.ts';
import { drawNearby } from './nearby.ts';
import { PORTAL_LOOK } from './portal.ts';
import { COMET_LOOK, SHOOTING_STAR } from './visitors.ts';

const SITES = Object.values(SITE_LOOKS);

function drawLayer(stage: Stage, layer: SiteLook['layer']): void {
  for (const look of SITES) if (look.layer === layer) look.draw(stage);
}

/** What the ship flies over: scenery, lanes, zones, the arena and the portal. */
export function drawFloor(stage: Stage): void {
  drawNearby(stage, world.floaters, FLOATER);
  drawNearby(stage, world.hubs, HUB);
  drawLanes(stage);
  drawLayer(stage, 'floor');
  if (game.bossArena) drawOne(stage, game.bossArena, ARENA);
  if (game.portal) drawOne(stage, game.portal, PORTAL_LOOK);
}

/** What the ship can strike. */
export function drawSolids(stage: Stage): void {
  drawNearby(stage, world.terrain, ROCK);
  drawLayer(stage, 'solids');
  drawAll(stage, world.belt, ASTEROID);
}

/** The sites' machines and creatures, and what crosses the sky. */
export function drawSites(stage: Stage): void {
  drawLayer(stage, 'above');
  drawAll(stage, world.comets, COMET_LOOK);
  drawAll(stage, world.goldenStars, SHOOTING_STAR);
}
