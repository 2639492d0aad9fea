import { game, world } from '../../engine/core/state/index.ts';
import type { Stage } from '../stage.ts';
import { ARENA } from './arena.ts';
import { COIL, CRATE, DISCO_BALL, drawLinks } from './devices.ts';
import { ASTEROID, FLOATER, ROCK, SCRAP, STRUCTURE } from './ground.ts';
import { drawLanes, HUB } from './lanes.ts';
import { drawAll, drawOne } from './look.ts';
import { drawNearby } from './nearby.ts';
import { PORTAL_LOOK } from './portal.ts';
import { COMET_LOOK, SHOOTING_STAR } from './visitors.ts';
import { BLOSSOM, JELLY } from './wildlife.ts';
import { EVENT, PUDDLE, REPAIR_STATION, SIGIL } from './zones.ts';

/** What the ship flies over: scenery, lanes, zones, the arena and the portal. */
export function drawFloor(stage: Stage): void {
  drawNearby(stage, world.floaters, FLOATER);
  drawNearby(stage, world.hubs, HUB);
  drawLanes(stage);
  drawNearby(stage, world.warpPuddles, PUDDLE);
  drawNearby(stage, world.regenStations, REPAIR_STATION);
  drawNearby(stage, world.events, EVENT);
  drawNearby(stage, world.sigils, SIGIL);
  if (game.bossArena) drawOne(stage, game.bossArena, ARENA);
  if (game.portal) drawOne(stage, game.portal, PORTAL_LOOK);
}

/** What the ship can strike. */
export function drawSolids(stage: Stage): void {
  drawNearby(stage, world.terrain, ROCK);
  drawNearby(stage, world.structures, STRUCTURE);
  drawAll(stage, world.junk, SCRAP);
  drawAll(stage, world.belt, ASTEROID);
}

/** The sites' machines and creatures, and what crosses the sky. */
export function drawSites(stage: Stage): void {
  drawNearby(stage, world.destructibles, CRATE);
  drawNearby(stage, world.blossoms, BLOSSOM);
  drawLinks(stage);
  drawNearby(stage, world.connNodes, COIL);
  drawNearby(stage, world.discoBalls, DISCO_BALL);
  drawNearby(stage, world.jellyfish, JELLY);
  drawAll(stage, world.comets, COMET_LOOK);
  drawAll(stage, world.goldenStars, SHOOTING_STAR);
}
