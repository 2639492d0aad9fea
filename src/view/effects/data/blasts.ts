// Things that blow up. Each is made for one size, and a play scales it.

import {
  debris,
  effect,
  FIRE,
  front,
  GOLD,
  ICE,
  lights,
  smoke,
  sparks,
  VENOM,
  VIOLET,
  volley,
} from './parts.ts';

/** The reach of `explosion`, and the sparks that it throws. */
export const EXPLOSION = { reach: 120, sparks: 640 };
/** The reach of `shockWave`, and its sparks for each unit of that. */
export const SHOCK = { reach: 160, density: 26 };
/** The radii of the enemy and the boss that the deaths are made for. */
export const RADIUS = { enemy: 20, boss: 90 };

export const BLASTS = {
  explosion: effect(
    'explosion',
    smoke(FIRE, 12, 0.7 * EXPLOSION.reach, 1.6),
    debris(FIRE, 9, EXPLOSION.reach, 5),
    ...sparks(FIRE, EXPLOSION.sparks, EXPLOSION.reach),
  ),
  shockWave: effect('shock wave', front(ICE, SHOCK.reach, SHOCK.density)),
  enemyDeath: effect(
    'enemy death',
    smoke(VENOM, 5, 48, 1.2),
    debris(VENOM, 7, 80, 5.5),
    ...sparks(VENOM, 140, 94),
  ),
  /** What the arena's wave kills is blown along +x. */
  swept: effect(
    'swept',
    lights('spark', VENOM, { ...volley(24, RADIUS.enemy), speed: 520, direction: [-10, 10] }),
    lights('ember', VENOM, { ...volley(140, RADIUS.enemy), speed: 260, direction: [-26, 26] }),
  ),
  bossPhase: effect(
    'boss phase',
    debris(VIOLET, 22, 260, 8),
    front(VIOLET, 4.5 * RADIUS.boss),
    lights('shard', VIOLET, { ...volley(400, RADIUS.boss), speed: 520, outward: true }),
  ),
  bossDeath: effect(
    'boss death',
    smoke(FIRE, 26, 230, 3.2),
    { ...debris(FIRE, 44, 400, 12), life: [1.4, 2.6] },
    ...sparks(FIRE, 3200, 7 * RADIUS.boss),
    front(FIRE, 5 * RADIUS.boss),
    lights('shard', FIRE, { ...volley(700, RADIUS.boss), speed: 700, life: 1.4, outward: true }),
  ),
  shipDeath: effect(
    'ship death',
    smoke(FIRE, 22, 150, 3),
    { ...debris(FIRE, 30, 240, 8), life: [1.4, 2.6] },
    ...sparks(FIRE, 6000, 375),
  ),
  firework: effect(
    'firework',
    front(GOLD, 170, 34),
    lights('shard', GOLD, { ...volley(900), speed: 340, life: 1.5 }),
    lights('ember', GOLD, { ...volley(3000), speed: 260, life: 1.5 }),
  ),
};
