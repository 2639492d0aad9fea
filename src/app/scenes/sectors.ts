import { type BiomeId, BIOMES, BOSSES, BOUNTIES, MISSIONS, SECTORS } from '../../content/index.ts';
import { along, angle, type Point } from '../../engine/core/math/index.ts';
import { camera, game, placeAt, ship } from '../../engine/core/state/index.ts';
import type { Rules } from '../../engine/run/rules.ts';
import { idsOf } from '../../game/catalog/table.ts';
import { MAX_WEAPON_LEVEL } from '../../game/catalog/weapon.ts';
import { startRun, STARWAKE } from '../../game/rules.ts';
import { bounties, bountyGoal, postBounty } from '../../game/run/bounties.ts';
import type { Itinerary } from '../../game/run/itinerary.ts';
import { currentGoal } from '../../game/run/orders.ts';
import { currentSector, wantedCrowd } from '../../game/sector/pressure.ts';
import { voyage } from '../../game/state.ts';
import { streamChunks } from '../../game/world/chunks.ts';
import { CHUNK_SIZE, hubAt } from '../../game/world/layout.ts';
import { clearOfRocks } from '../../game/world/obstacles.ts';
import { exhibitSites } from './exhibits.ts';
import { MAX_ENEMIES, type Scene } from './scene.ts';
import { armShip, autopilotUntilTouched, FULL_RACK, stepUnharmed, surround } from './staging.ts';

/** The ship is put this far outside its goal. */
const RUN_UP = 220;
/** The seconds for which the arena's scene shows it asleep. */
const ARENA_NAP = 3;

interface Script {
  sector?: number;
  /** What to use in place of the seed's plan. */
  changes?: Partial<Itinerary>;
  start: () => void;
}

/** A real sector, with no briefing, no level-ups and no death. Its mission is the beacons unless changed. */
export function sectorRules({ sector = 1, changes, start }: Script): Rules {
  return {
    start(runDef) {
      if (runDef.carry) return STARWAKE.start(runDef);
      voyage().sector = sector;
      startRun(runDef, { missions: [{ type: 'beacons', reward: 'refit' }], ...changes });
      ship.xpGainMult = 0;
      armShip(['pulse', 'seeker'], 2);
      start();
    },
    step: stepUnharmed,
    command: STARWAKE.command,
  };
}

/** Puts the ship and the camera at a point, or as near to it as the rocks allow. */
export function moveShipTo(at: Point): void {
  placeAt(ship, at.x, at.y);
  streamChunks();
  const { x, y } = clearOfRocks(ship, 3 * ship.radius);
  placeAt(ship, x, y);
  placeAt(camera, x, y);
}

/** From the west, where a wide view has the most room. */
function approachGoal(): void {
  const goal = bountyGoal() ?? currentGoal()!;
  moveShipTo(along(goal, Math.PI, goal.radius + RUN_UP));
  ship.angle = ship.prevAngle = ship.fixedAngle ?? angle(ship, goal);
}

/** A scene of a real sector that the autopilot flies. Its count is of the enemies there at first. */
function sectorScene<Id extends string>(
  subjects: readonly Id[],
  scriptFor: (subject: Id | undefined) => Script,
): Scene {
  return {
    maxCount: MAX_ENEMIES,
    subjects,
    open({ count = 0, show, controls }) {
      const script = scriptFor(subjects.find((id) => id === show));
      const start = (): void => {
        script.start();
        surround(count, 900);
      };
      return { source: autopilotUntilTouched(controls), rules: sectorRules({ ...script, start }) };
    },
  };
}

/** The changes to a sector's plan that put it in a biome. */
export const inBiome = (biome: BiomeId | undefined): Partial<Itinerary> =>
  biome ? { biome, planet: BIOMES[biome].planets[0]! } : {};

/** A biome, from out among its rocks. */
export const BIOME = sectorScene(idsOf(BIOMES), (biome) => ({
  changes: inBiome(biome),
  start: () => moveShipTo(along(hubAt(0, 0), Math.PI / 5, 0.4 * CHUNK_SIZE)),
}));

/** A mission, from beside its first goal. */
export const MISSION = sectorScene(idsOf(MISSIONS), (type) => ({
  changes: type && { missions: [{ type, reward: 'refit' }] },
  start: approachGoal,
}));

/** A sector's second bounty, from beside its first goal. */
export const BOUNTY = sectorScene(idsOf(BOUNTIES), (type = 'outlaw') => ({
  start() {
    game.mission!.status = 'won';
    game.portal = { x: 0, y: 0, charge: 0 };
    bounties().won = 1;
    postBounty(type);
    approachGoal();
  },
}));

/** A boss's arena, from its edge, just before it wakes. */
export const ARENA = sectorScene(idsOf(BOSSES), (boss) => ({
  sector: SECTORS.findIndex((sector) => sector.boss) + 1,
  changes: boss && { boss },
  start() {
    armShip(FULL_RACK, 4);
    game.bossArena!.wakeTimer = ARENA_NAP;
    approachGoal();
  },
}));

/** The hard sector at its most crowded, against a late build. */
export const LATE = sectorScene(idsOf(BIOMES), (biome) => ({
  sector: SECTORS.findIndex(({ kind }) => kind === 'hard') + 1,
  changes: inBiome(biome),
  start() {
    armShip(FULL_RACK, MAX_WEAPON_LEVEL);
    voyage().sectorTime = currentSector().crowd.seconds;
    surround(wantedCrowd(), 1400);
  },
}));

/** One of every site, and an open portal, with no enemies and no autopilot. */
export const SITES: Scene = {
  maxCount: 0,
  subjects: idsOf(BIOMES),
  open: ({ show, controls }) => ({
    source: controls,
    rules: sectorRules({
      changes: inBiome(idsOf(BIOMES).find((id) => id === show)),
      start() {
        game.spawnProfile = 'none';
        game.mission = null;
        game.portal = { x: 400, y: 0, charge: 0 };
        exhibitSites();
      },
    }),
  }),
};
