import { Sig } from '../engine/core/signals.ts';
import { type RunDef, ship } from '../engine/core/state/index.ts';
import { Physics } from '../engine/physics/index.ts';
import type { Rules } from '../engine/run/rules.ts';
import { STAT_CARDS } from './content/cards.ts';
import { FIRST_HULL, HULLS } from './content/hulls.ts';
import { rowOf } from './content/table.ts';
import { PICK_CARD, pickCard } from './progress/level-up.ts';
import { dropXpOfKill } from './progress/xp.ts';
import { step } from './step.ts';
import { grantWeapon } from './weapons/firing.ts';
import { streamTerrain } from './world/terrain.ts';

function fitHull(id: string): void {
  const hull = rowOf(HULLS, id);
  Object.assign(ship, hull.stats);
  ship.hullId = id;
  ship.hullPolygon = hull.polygon;
  ship.hp = ship.hpMax;
  ship.shield = ship.shieldMax;
  for (const { stat } of Object.values(STAT_CARDS)) ship._base[stat] = ship[stat];
  grantWeapon(hull.weapon);
}

/** Starwake, for `setRules`. A run cannot start before `await initPhysics()`. */
export const STARWAKE = {
  start(runDef: RunDef) {
    fitHull(runDef.hull ?? FIRST_HULL);
    Physics.open(ship);
    streamTerrain();
    Sig.on('enemy_killed', dropXpOfKill);
  },
  step,
  command({ name, value }) {
    if (name === PICK_CARD) pickCard(value);
  },
} satisfies Rules;
