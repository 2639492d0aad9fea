import * as v from 'valibot';
import { RARITIES, SLOT_MAX } from '../../engine/core/config/index.ts';
import {
  type CardOffer,
  makeShip,
  type RunDef,
  type ShipStat,
} from '../../engine/core/state/index.ts';
import { ARTIFACTS } from '../content/artifacts.ts';
import { STAT_CARDS } from '../content/cards.ts';
import { ARSENAL, FUSIONS } from '../content/fusions.ts';
import { HULLS } from '../content/hulls.ts';
import { MODES } from '../content/modes.ts';
import { PRIZES } from '../content/prizes.ts';
import { SECTORS } from '../content/sectors.ts';
import { SUPPLIES } from '../content/supplies.ts';
import { idsOf } from '../content/table.ts';
import { WEAPONS } from '../content/weapons.ts';
import { maxLevelOf } from '../weapons/rack.ts';

/** The most characters in a seed. */
export const MAX_SEED_LENGTH = 64;

/** Far past anything that play reaches, and far short of where arithmetic fails. */
const LIMIT = { number: 1e15, level: 1000, list: 10_000, text: 64 };

const DECKS: Record<CardOffer['type'], object> = {
  stat: STAT_CARDS,
  weapon: WEAPONS,
  fusion: FUSIONS,
  artifact: ARTIFACTS,
  supply: SUPPLIES,
  prize: PRIZES,
};

const STATS = Object.entries(makeShip())
  .filter(([name, value]) => typeof value === 'number' && name !== 'eid')
  .map(([name]) => name as ShipStat);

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
  v.object({ id: v.picklist(idsOf(ARSENAL)), level: whole(1, LIMIT.level) }),
  v.check(({ id, level }) => level <= maxLevelOf(id), 'No weapon has so many levels'),
);

const PICK = v.pipe(
  v.object({ type: v.picklist(idsOf(DECKS)), id: name, rarity: v.picklist(RARITIES) }),
  v.check(({ type, id }) => Object.hasOwn(DECKS[type], id), 'There is no such card'),
);

const TOTALS = v.object({
  kills: count,
  eliteKills: count,
  bossKills: count,
  missionsWon: count,
  rams: count,
  bestStreak: count,
  peakEnemies: count,
  damageDealt: v.record(name, amount),
  damageTaken: amount,
  lastHurtBy: name,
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

const CARRY = v.object({
  sector: whole(2, SECTORS.length),
  steps: count,
  level: whole(1, LIMIT.level),
  xp: amount,
  hull: v.pipe(between(0, 1), v.gtValue(0)),
  revives: count,
  weapons: listOf(WEAPON, SLOT_MAX.weapons),
  modifiers: listOf(
    v.object({
      source: name,
      stat: v.picklist(STATS),
      mode: v.picklist(['flat', 'percent', 'set']),
      value: between(-LIMIT.level, LIMIT.level),
    }),
  ),
  artifacts: listOf(v.picklist(idsOf(ARTIFACTS)), idsOf(ARTIFACTS).length),
  picks: listOf(PICK),
  rerolls: count,
  banishes: count,
  banished: listOf(name),
  bonuses: v.object({ xp: amount, salvage: amount }),
  salvage: amount,
  found: listOf(name),
  totals: TOTALS,
});

/** A run definition from outside the program, as in a checkpoint or a capture. What passes can start. */
export const RUN_DEF: v.GenericSchema<unknown, RunDef> = v.object({
  seed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)),
  hull: v.optional(v.picklist(idsOf(HULLS))),
  mode: v.optional(v.picklist(idsOf(MODES))),
  carry: v.optional(CARRY),
});
