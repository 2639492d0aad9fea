// Things that blow up. Each is made for one size, and a play scales it.

import {
  debris,
  effect,
  FIRE,
  flames,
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
/** The speed at which the arena's wave throws what it kills. */
export const GALE = 520;

export const BLASTS = {
  explosion: effect(
    'explosion',
    smoke(18, 0.85 * EXPLOSION.reach, 1.8),
    debris(12, EXPLOSION.reach, 6.5),
    flames(FIRE, 9, 0.7 * EXPLOSION.reach, 0.8),
    ...sparks(FIRE, EXPLOSION.sparks, EXPLOSION.reach),
  ),
  sparks: effect('sparks', ...sparks(ICE, EXPLOSION.sparks, EXPLOSION.reach)),
  shockWave: effect('shock wave', front(ICE, SHOCK.reach, SHOCK.density)),
  enemyDeath: effect(
    'enemy death',
    smoke(7, 54, 1.3),
    debris(7, 76, 6.5),
    flames(VENOM, 4, 46, 0.55),
    ...sparks(VENOM, 140, 94),
  ),
  /** What the arena's wave kills is blown along +x. */
  swept: effect(
    'swept',
    lights('spark', VENOM, { ...volley(24, RADIUS.enemy), speed: GALE, direction: [-10, 10] }),
    lights('ember', VENOM, { ...volley(140, RADIUS.enemy), speed: GALE / 2, direction: [-26, 26] }),
  ),
  bossPhase: effect(
    'boss phase',
    debris(22, 260, 8),
    front(VIOLET, 4.5 * RADIUS.boss),
    lights('shard', VIOLET, { ...volley(400, RADIUS.boss), speed: 520, outward: true }),
  ),
  bossDeath: effect(
    'boss death',
    smoke(40, 300, 3.8),
    { ...debris(56, 380, 15), life: [1.6, 3] },
    flames(FIRE, 16, 240, 1.6),
    ...sparks(FIRE, 3200, 7 * RADIUS.boss),
    front(FIRE, 5 * RADIUS.boss),
    lights('shard', FIRE, { ...volley(700, RADIUS.boss), speed: 700, life: 1.4, outward: true }),
  ),
  shipDeath: effect(
    'ship death',
    smoke(30, 200, 3.4),
    { ...debris(36, 220, 9), life: [1.6, 3] },
    flames(FIRE, 12, 160, 1.4),
    ...sparks(FIRE, 6000, 375),
  ),
  firework: effect(
    'firework',
    front(GOLD, 170, 34),
    lights('shard', GOLD, { ...volley(900), speed: 340, life: 1.5 }),
    lights('ember', GOLD, { ...volley(3000), speed: 260, life: 1.5 }),
  ),
};
