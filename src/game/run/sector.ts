import {
  countDown,
  game,
  hashText,
  OVERTIME,
  Physics,
  ship,
  SIM_DT,
  world,
} from '../../engine/index.ts';
import { placeArena } from '../bosses/arena.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { startDirector } from '../director/index.ts';
import { beginMission } from '../missions/index.ts';
import { beginSideQuest } from '../missions/side-quest.ts';
import { recordHistory } from '../sector/history.ts';
import { currentSector } from '../sector/pressure.ts';
import { BIOME_SOURCE, modifyShip } from '../ship/buffs.ts';
import { expectVisitors } from '../sites/visitors.ts';
import { terms, voyage } from '../state.ts';
import { streamChunks } from '../world/chunks.ts';
import { bossesOf, type Itinerary } from './itinerary.ts';

/** The command that picks a mission. Its value is a place in `voyage().missionOffers`. */
export const PICK_MISSION = 'mission';

/** The steps between two points on the chart of the run. */
const SAMPLE_STEPS = 600;

function setKnobs(): void {
  const mode = rowOf(catalog.modes, game.runDef.mode ?? catalog.firstMode);
  const { knobs } = currentSector();
  game.levelSpeedMult = mode.pace * terms().pace;
  game.worldKnobs = {
    health: knobs.health * mode.knobs.health * terms().health,
    speed: knobs.speed * mode.knobs.speed * terms().speed,
    spawnRate: knobs.spawnRate * mode.knobs.spawnRate * terms().spawnRate,
  };
}

function setUpWorld({ biome, planet }: Itinerary): void {
  game.rngState = world.seed = hashText(`${game.runDef.seed}/${voyage().sector}`);
  world.biomeId = biome;
  world.planetId = planet;
  world.levelRadius = currentSector().levelRadius;
  game.found.add(biome);
  for (const change of rowOf(catalog.biomes, biome).handling) modifyShip(BIOME_SOURCE, change);
}

/** Lays out the sector that `voyage().sector` names, round a ship that is ready. */
export function beginSector(plan: Itinerary): void {
  const { kind, boss } = currentSector();
  game._levelKind = kind;
  setKnobs();
  setUpWorld(plan);
  if (boss) placeArena(plan.boss, ...bossesOf(voyage().sector + 1, terms().bosses - 1));
  Physics.open(ship);
  streamChunks();
  startDirector();
  expectVisitors();
  beginSideQuest(plan.sideQuest);
  if (boss || game.isHorde) return;
  if (plan.missions.length === 1) return beginMission(plan.missions[0]!);
  voyage().missionOffers = plan.missions;
  game.phase = 'briefing';
}

/** Takes one of the missions on offer and flies. With no such mission it does nothing. */
export function pickMission(index: number): void {
  const offer = voyage().missionOffers[index];
  if (!offer) return;
  voyage().missionOffers = [];
  beginMission(offer);
  game.phase = 'playing';
}

/** Runs the sector's timer down, and then its overtime up. */
export function ageSector(): void {
  if (game._simFrame % SAMPLE_STEPS === 0) recordHistory();
  voyage().sectorTime += SIM_DT;
  voyage().missionTimer = countDown(voyage().missionTimer, SIM_DT);
  if (voyage().missionTimer > 0) return;
  game.overtime += SIM_DT;
  game.worldKnobs.speed += (OVERTIME.speed * SIM_DT) / 60;
}
