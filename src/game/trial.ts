// Measures weapons on equal terms, for balancing.

import type { EnemyId } from '../content/index.ts';
import {
  along,
  angle,
  cos,
  dist,
  game,
  grantInvulnerability,
  lerp,
  placeAt,
  type Point,
  seededRandom,
  setInputSource,
  setRules,
  setSteering,
  ship,
  SIM_DT,
  sin,
  startNewGame,
  takeStep,
  TAU,
  world,
} from '../engine/index.ts';
import { catalog } from './catalog/index.ts';
import { spawnEnemy } from './horde/index.ts';
import { STARWAKE } from './rules.ts';
import { quietSector } from './run/sandbox.ts';
import { emptyChunks } from './world/chunks.ts';

const SECONDS = 20;
const SEED = 'trial';

/** How many of each kind are kept alive. A new kind need not join: the crowd is a yardstick. */
const CROWD = {
  mite: 56,
  lancer: 4,
  spitter: 4,
  brood: 4,
  fuse: 2,
  aegis: 3,
  lobber: 2,
  leech: 1,
  mender: 1,
  needle: 1,
  sower: 1,
  wraith: 1,
} satisfies Partial<Record<EnemyId, number>>;
/** The factor on their health, and how far from the ship they arrive. One left `behind` arrives anew. */
const ARRIVAL = { health: 8, nearest: 300, furthest: 550, behind: 600 };
/** Seconds for one loop of the ship's figure of eight. */
const LOOP_SECONDS = 6;
/** The ship boosts now and then, since some weapons live on speed or heat. */
const BOOST = { every: 4, seconds: 1.2 };
/** A run at the boss aims this far beside its centre, and turns back once this far past it. */
const PASS = { beside: 105, beyond: 260 };

/** Flies an unkillable ship with one weapon, in empty space. `pilot` returns each step's heading. */
function measure(id: string, level: number, prepare: () => void, pilot: () => number): number {
  const rules = setRules(STARWAKE);
  const source = setInputSource({
    sample(input) {
      const heading = pilot();
      setSteering(input, cos(heading), sin(heading));
      input.boost = game.time % BOOST.every > BOOST.every - BOOST.seconds;
    },
  });
  try {
    startNewGame({ seed: SEED, hull: 'kestrel' });
    quietSector();
    const weapon = catalog.forks[id]?.weapon ?? id;
    ship.weapons = [{ id: weapon, level, cooldown: 0, ...(weapon !== id && { fork: id }) }];
    ship.xpGainMult = ship.loopPower = 0;
    grantInvulnerability(ship, Infinity);
    while (game.time < SECONDS - SIM_DT / 2) {
      emptyChunks();
      prepare();
      takeStep();
    }
    return (game.damageDealt[weapon] ?? 0) / SECONDS;
  } finally {
    setRules(rules);
    setInputSource(source);
  }
}

/**
 * The health a second, overkill left out, that a weapon, fork or fusion takes from a mixed crowd which is
 * refilled as it falls, where `crowdSeed` says. It replaces the run in progress, and needs `await initPhysics()`.
 */
export function weaponTrial(id: string, level: number, crowdSeed = SEED): number {
  const rng = seededRandom(crowdSeed);
  const quotas = Object.entries(CROWD);
  const arrival = (): Point =>
    along(ship, rng() * TAU, lerp(ARRIVAL.nearest, ARRIVAL.furthest, rng()));
  const refill = (): void => {
    for (const enemy of world.enemies) {
      if (dist(ship, enemy) < ARRIVAL.behind) continue;
      const { x, y } = arrival();
      placeAt(enemy, x, y);
    }
    game.worldKnobs.health = ARRIVAL.health;
    for (const [kind, quota] of quotas) {
      while ((world.typeCounts[kind] ?? 0) < quota) {
        const { x, y } = arrival();
        spawnEnemy(kind, x, y);
      }
    }
  };
  const figureOfEight = (): number => {
    const loops = game.time / LOOP_SECONDS;
    return TAU * loops * (Math.floor(loops) % 2 === 0 ? 1 : -1);
  };
  return measure(id, level, refill, figureOfEight);
}

/** As `weaponTrial`, but against a lone boss that cannot die, which the ship strafes again and again. */
export function bossTrial(id: string, level: number): number {
  const callBoss = (): void => {
    const boss = world.enemies[0] ?? spawnEnemy('prism', 400, 0);
    boss.hp = boss.hpMax;
  };
  let heading = 0;
  const strafe = (): number => {
    const boss = world.enemies[0]!;
    const bearing = angle(ship, boss);
    if (dist(ship, boss) > PASS.beyond)
      heading = angle(ship, along(boss, bearing + TAU / 4, PASS.beside));
    return heading;
  };
  return measure(id, level, callBoss, strafe);
}
