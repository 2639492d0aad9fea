import { angle, dist, game, ship } from '../engine/index.ts';
import type { TwistDef } from '../game/catalog/twist.ts';
import { aheadOfShip } from '../game/enemies/kit.ts';
import { enemyById } from '../game/horde/index.ts';
import { threaten } from '../game/threats/forecasts.ts';
import { fireShot } from '../game/threats/shots.ts';

/** Each rung above the first multiplies the score by this. */
const SCORE = 1.1;

/** A parting shot comes only from far enough away to be dodged. */
const PARTING_SHOT = { nearest: 220, speed: 250 };
const SHELL = { radius: 100, seconds: 1.3 };

const TABLE = {
  openSpace: { name: 'Open Space', description: 'Standard, as it comes.' },
  quickened: {
    name: 'Quickened',
    description: 'Enemies fly 15% faster.',
    terms: { speed: 1.15, score: SCORE },
  },
  veterans: {
    name: 'Veterans',
    description: 'Every elite has two affixes.',
    terms: { affixes: 2, score: SCORE },
  },
  hardened: {
    name: 'Hardened',
    description: 'Enemies have 25% more health, and hit 25% harder.',
    terms: { health: 1.25, harm: 1.25, score: SCORE },
  },
  partingShots: {
    name: 'Parting Shots',
    description: 'An enemy that dies at a distance fires back, as often as every second.',
    terms: { score: SCORE },
    on: 'enemy_killed',
    when: ({ uid1 }) => dist(enemyById(uid1)!, ship) >= PARTING_SHOT.nearest,
    cooldown: 1,
    act({ uid1 }) {
      const enemy = enemyById(uid1)!;
      fireShot(enemy, angle(enemy, ship), PARTING_SHOT.speed);
    },
  },
  wornShield: {
    name: 'Worn Shield',
    description: 'The shield waits 50% longer to come back.',
    terms: { score: SCORE },
    hull: { shieldRegenDelay: 1.5 },
  },
  twinBosses: {
    name: 'Twin Bosses',
    description: 'Bosses come in pairs.',
    terms: { bosses: 2, score: SCORE },
  },
  longGuns: {
    name: 'Long Guns',
    description: 'Every 6 s, a shell falls where you are heading.',
    terms: { score: SCORE },
    on: 'step',
    when: () => !game.sealedArena && game.spawnProfile !== 'none',
    cooldown: 6,
    act: () =>
      threaten('lobber', { ...aheadOfShip(SHELL.seconds), radius: SHELL.radius }, SHELL.seconds),
  },
  noHarbour: {
    name: 'No Harbour',
    description: 'The hull is not mended between sectors.',
    terms: { mending: 0, score: SCORE },
  },
  oneLife: {
    name: 'One Life',
    description: 'There is no revive.',
    terms: { revives: 0, score: SCORE },
  },
} satisfies Record<string, TwistDef>;

/** The id of a rung. */
export type RungId = keyof typeof TABLE;

/** The ladder of Standard, from the bottom. A rung has its own rule, and those of all below it. */
export const RUNGS: Record<RungId, TwistDef> = TABLE;
