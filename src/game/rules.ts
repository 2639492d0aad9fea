import { CFG } from '../engine/core/config/index.ts';
import { PoolManager } from '../engine/core/pool-manager.ts';
import { Sig } from '../engine/core/signals.ts';
import { game, type RunDef, ship, world } from '../engine/core/state/index.ts';
import { Physics } from '../engine/physics/index.ts';
import type { Rules } from '../engine/run/rules.ts';
import { endBossFight } from './bosses/fight.ts';
import { ALLOWANCE, BANISH, banish, PICK_CARD, pickCard, REROLL, reroll } from './cards/choice.ts';
import { ANSWER_REVIVE, answerRevive } from './combat/ship-death.ts';
import { FIRST_HULL, HULLS } from './content/hulls.ts';
import { rowOf } from './content/table.ts';
import { startDirector } from './director/index.ts';
import { dropArtifactIfDue } from './loot/boxes.ts';
import { dropEliteLoot, PICKUP_POOL } from './loot/pickups.ts';
import { dropXpOfKill } from './loot/xp.ts';
import { extendStreak } from './progress/streaks.ts';
import { step } from './step.ts';
import { grantWeapon } from './weapons/rack.ts';
import { streamTerrain } from './world/terrain.ts';

/** Seconds before the first event ring. */
const FIRST_EVENT = 12;

const COMMANDS = new Map<string, (value: number) => void>([
  [PICK_CARD, pickCard],
  [REROLL, reroll],
  [BANISH, banish],
  [ANSWER_REVIVE, (value) => answerRevive(value === 1)],
]);

function fitHull(id: string): void {
  const hull = rowOf(HULLS, id);
  Object.assign(ship, hull.stats);
  ship.hullId = id;
  ship.hullPolygon = hull.polygon;
  ship.angle = ship.prevAngle = ship.fixedAngle ?? ship.angle;
  ship.hp = ship.hpMax;
  ship.shield = ship.shieldMax;
  ship.deathDefiance = 1;
  ship.spawnIntroTimer = CFG.spawnIntro;
  grantWeapon(hull.weapon);
}

function subscribe(): void {
  Sig.on('enemy_killed', dropXpOfKill);
  Sig.on('enemy_killed', extendStreak);
  Sig.on('enemy_killed', dropArtifactIfDue);
  Sig.on('elite_killed', dropEliteLoot);
  Sig.on('boss_killed', endBossFight);
}

/** Starwake, for `setRules`. A run cannot start before `await initPhysics()`. */
export const STARWAKE = {
  start(runDef: RunDef) {
    fitHull(runDef.hull ?? FIRST_HULL);
    Object.assign(game, ALLOWANCE);
    PoolManager.init(PICKUP_POOL);
    Physics.open(ship);
    streamTerrain();
    startDirector();
    world.eventTimer = FIRST_EVENT;
    subscribe();
  },
  step,
  command: ({ name, value }) => COMMANDS.get(name)?.(value),
} satisfies Rules;
