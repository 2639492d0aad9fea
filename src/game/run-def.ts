import * as v from 'valibot';
import {
  ARSENAL,
  ARTIFACTS,
  FIRST_HULL,
  FORKS,
  FUSIONS,
  HARMS,
  HULLS,
  MISSIONS,
  MODES,
  MUTATORS,
  PRIZES,
  RUNGS,
  SECTORS,
  STAT_CARDS,
  SUPPLIES,
  WEAPONS,
} from '../content/index.ts';
import {
  type CardOffer,
  makeShip,
  modifiedValue,
  type OfferSource,
  RARITIES,
  type RunDef,
  type ShipStat,
} from '../engine/index.ts';
import { idsOf, rowOf } from './catalog/table.ts';
import { FORK_LEVEL } from './catalog/weapon.ts';
import { BOUNTY_PAY } from './run/bounties.ts';
import { maxLevelOf } from './weapons/rack.ts';

/** The most characters in a seed. */
export const MAX_SEED_LENGTH = 64;

/** Far past anything that play reaches, and far short of where arithmetic fails. */
const LIMIT = {
  number: 1e15,
  level: 1000,
  change: 1000,
  factor: 1000,
  seconds: 1e6,
  list: 10_000,
  modifiers: 2000,
  text: 64,
};

const CARD_TABLES: Record<CardOffer['type'], object> = {
  stat: STAT_CARDS,
  weapon: WEAPONS,
  fork: FORKS,
  fusion: FUSIONS,
  artifact: ARTIFACTS,
  supply: SUPPLIES,
  prize: PRIZES,
};

/** Prizes, supplies and artifacts raise these without end, and no amount of them can break a rule. */
const OPEN_STATS: ShipStat[] = ['hpMax', 'damageMult', 'currencyBonus', 'objectiveSpeed'];
/** Every stat that any release has changed for good. Old checkpoints name them, so never remove one. */
const STATS: ShipStat[] = [
  ...OPEN_STATS,
  'fireRateMult',
  'areaMult',
  'maxSpeed',
  'coolRate',
  'meleeMult',
  'shieldMax',
  'magnetRange',
  'luck',
  'lifeSteal',
  'xpGainMult',
  'hpRegen',
  'critChance',
  'shieldRegenDelay',
  'heatRate',
  'turnSpeed',
  'boostCost',
  'ramChain',
  'wakeSeconds',
  'loopPower',
  'loopReach',
  'loopVent',
];

/** Whether the rules can compute with the ship's stats. What the cards are worth today plays no part. */
function hasSoundStats({ hull = FIRST_HULL, carry }: RunDef): boolean {
  const base = { ...makeShip(), ...rowOf(HULLS, hull).stats };
  const changes = carry?.modifiers.map((change) => ({ ...change, stacks: 1 })) ?? [];
  const valueOf = (stat: ShipStat): number => modifiedValue(stat, base[stat], changes);
  const isInRange = (stat: ShipStat): boolean =>
    OPEN_STATS.includes(stat)
      ? valueOf(stat) >= 0
      : Math.abs(valueOf(stat)) <= LIMIT.factor * Math.max(1, base[stat]);
  return valueOf('hpMax') >= 1 && STATS.every(isInRange);
}

/** A ship with no hull is waiting for its revive, and one that has left a sector has another to go to. */
function canGoOn({ carry }: RunDef): boolean {
  if (!carry) return true;
  const isAlive = carry.hull > 0 || (carry.midway !== undefined && carry.revives > 0);
  return isAlive && !(carry.midway?.hasLeft && carry.sector === SECTORS.length);
}

const areDistinct = (ids: string[]): boolean => new Set(ids).size === ids.length;

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(between(min, max), v.integer());
const listOf = <Item>(item: v.GenericSchema<Item>, most = LIMIT.list): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(most));

const amount = between(0, LIMIT.number);
const count = whole(0, LIMIT.number);
const name = v.pipe(v.string(), v.maxLength(LIMIT.text));

const WEAPON = v.pipe(
  v.object({
    id: v.picklist(idsOf(ARSENAL)),
    level: whole(1, LIMIT.level),
    fork: v.optional(v.picklist(idsOf(FORKS))),
  }),
  v.check(
    ({ id, level, fork }) => !fork || (FORKS[fork].weapon === id && level >= FORK_LEVEL),
    'A weapon has a fork that it cannot have',
  ),
  v.transform((weapon) => ({ ...weapon, level: Math.min(weapon.level, maxLevelOf(weapon.id)) })),
);

const PICK = v.pipe(
  v.object({ type: v.picklist(idsOf(CARD_TABLES)), id: name, rarity: v.picklist(RARITIES) }),
  v.check(({ type, id }) => Object.hasOwn(CARD_TABLES[type], id), 'There is no such card'),
);

const MODIFIER = v.object({
  source: name,
  stat: v.picklist(STATS),
  mode: v.picklist(['flat', 'percent']),
  value: between(-LIMIT.change, LIMIT.change),
});

const TOTALS = v.object({
  kills: count,
  eliteKills: count,
  bossKills: count,
  missionsWon: count,
  rams: count,
  loops: v.optional(count, 0),
  bestLoop: v.optional(count, 0),
  bestStreak: count,
  peakEnemies: count,
  damageDealt: v.record(name, amount),
  damageTaken: amount,
  lastHurtBy: v.picklist(['', ...idsOf(HARMS)]),
  history: listOf(
    v.object({
      time: amount,
      sector: count,
      level: count,
      kills: count,
      enemies: count,
      hull: amount,
    }),
  ),
});

const MIDWAY = v.object({
  sectorTime: between(0, LIMIT.seconds),
  overtime: between(0, LIMIT.seconds),
  timer: v.nullable(amount),
  mission: v.nullable(
    v.object({
      type: v.picklist(idsOf(MISSIONS)),
      reward: v.picklist(idsOf(PRIZES)),
      status: v.picklist(['active', 'won', 'failed']),
    }),
  ),
  questShare: between(0, 1),
  isBossDead: v.boolean(),
  hordeRound: v.optional(count),
  bounties: v.optional(v.object({ won: whole(0, BOUNTY_PAY.length), isMissed: v.boolean() })),
  hasLeft: v.boolean(),
  owedOffers: listOf<OfferSource>(
    v.picklist(['level', 'weaponBox', 'artifactBox', 'goldenStar', 'sectorEnd']),
  ),
  owedPrize: v.nullable(v.picklist(idsOf(PRIZES))),
  nextStar: v.nullable(between(-LIMIT.number, LIMIT.number)),
  spent: listOf(v.object({ chunk: name, slots: listOf(whole(-1, LIMIT.list)) })),
});

const CARRY = v.object({
  sector: whole(1, SECTORS.length),
  steps: count,
  level: whole(1, LIMIT.level),
  // A level's cost grows exponentially, and Horde has no last level.
  xp: between(0, Number.MAX_VALUE),
  freeLevels: v.optional(whole(0, LIMIT.level)),
  hull: between(0, 1),
  revives: count,
  weapons: v.pipe(
    listOf(WEAPON),
    v.check((weapons) => areDistinct(weapons.map(({ id }) => id)), 'A weapon is held twice'),
  ),
  modifiers: listOf(MODIFIER, LIMIT.modifiers),
  artifacts: v.pipe(
    listOf<string>(v.picklist(idsOf(ARTIFACTS))),
    v.check(areDistinct, 'An artifact is held twice'),
  ),
  artifactClocks: v.optional(
    v.record(name, v.object({ count, actedAt: between(-LIMIT.number, LIMIT.number) })),
  ),
  artifactProgress: v.optional(between(0, 1)),
  killsPerMinute: v.optional(amount),
  picks: listOf(PICK),
  rerolls: count,
  banishes: count,
  banished: listOf(name),
  bonuses: v.object({ xp: amount, salvage: amount }),
  salvage: amount,
  found: listOf(name),
  totals: TOTALS,
  score: v.optional(count),
  gauges: v.optional(v.record(name, amount)),
  midway: v.optional(MIDWAY),
});

/** A run definition from outside the program, as in a checkpoint or a capture. What passes can start. */
export const RUN_DEF: v.GenericSchema<unknown, RunDef> = v.config(
  v.pipe(
    v.object({
      seed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)),
      hull: v.optional(v.picklist(idsOf(HULLS))),
      mode: v.optional(v.picklist(idsOf(MODES))),
      rung: v.optional(whole(1, idsOf(RUNGS).length)),
      mutators: v.optional(
        v.pipe(
          listOf<string>(v.picklist(idsOf(MUTATORS))),
          v.check(areDistinct, 'A mutator is named twice'),
        ),
      ),
      unlocked: v.optional(listOf(name)),
      carry: v.optional(CARRY),
    }),
    v.check((runDef) => hasSoundStats(runDef), 'A stat of the ship is out of range'),
    v.check((runDef) => canGoOn(runDef), 'The run is over'),
  ),
  { abortEarly: true },
);
