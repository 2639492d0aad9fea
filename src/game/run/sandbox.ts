import { game, Modifiers, ship, world } from '../../engine/index.ts';
import { BIOME_SOURCE } from '../ship/buffs.ts';
import { liftBiomeRule } from '../ship/own-rules.ts';
import { arrivals, voyage } from '../state.ts';
import { emptyChunks, streamChunks } from '../world/chunks.ts';

/** Makes a new sector bare ground, for a scene or a trial: rocks, and no mission, site or spawn. */
export function quietSector(): void {
  game.spawnProfile = 'none';
  game.mission = game.sideQuest = null;
  voyage().missionTimer =
    arrivals().cometTimer =
    arrivals().starTimer =
    arrivals().beltTimer =
      Infinity;
  Modifiers.removeBySource(ship.eid, BIOME_SOURCE);
  Modifiers.recalc(ship);
  liftBiomeRule();
  world.levelRadius = 0;
  emptyChunks();
  world.chunks.clear();
  streamChunks();
}
