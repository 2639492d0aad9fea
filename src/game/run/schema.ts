import * as v from 'valibot';
import { RARITIES, SLOT_MAX } from '../../engine/core/config/index.ts';
import type { CardOffer, Carry, RunDef, ShipStat } from '../../engine/core/state/index.ts';
import { ARTIFACTS } from '../content/artifacts.ts';
import { MAX_COPIES, RARITY_ODDS, STAT_CARDS } from '../content/cards.ts';
import { ARSENAL, FUSIONS } from '../content/fusions.ts';
import { HARMS } from '../content/hazards.ts';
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
const LIMIT = { number: 1e15, level: 1000, change: 1000, list: 10_000, modifiers: 2000, text: 64 };

const CARD_TABLES: Record<CardOffer['type'], object> = {
  stat: STAT_CARDS,
  weapon: WEAPONS,
  fusion: FUSIONS,
  artifact: ARTIFACTS,
  supply: SUPPLIES,
  prize: PRIZES,
};

/** Prizes, supplies and artifacts raise these without end, and no amount of them can break a rule. */
const OPEN_STATS: ShipStat[] = ['hpMax', 'damageMult', 'currencyBonus', 'objectiveSpeed'];
const CARDS = Object.values(STAT_CARDS);
const STATS = [...OPEN_STATS, ...CARDS.map(({ stat }) => stat)];

/** Whether play could have made these changes: any other stat moves only as far as its cards take it. */
function areEarnable(modifiers: Carry['modifiers']): boolean {
  const copies = new Map<ShipStat, number>();
  return modifiers.every(({ stat, mode, value }) => {
    if (OPEN_STATS.includes(stat)) return value >= 0;
    const card = CARDS.find((each) => each.stat === stat)!;
    const worth = value / card.value;
    copies.set(stat, (copies.get(stat) ?? 0) + worth / RARITY_ODDS.legendary.power);
    return mode === card.mode && worth >= 0 && copies.get(stat)! <= MAX_COPIES;
  });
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
  v.object({ id: v.picklist(idsOf(ARSENAL)), level: whole(1, LIMIT.level) }),
  v.check(({ id, level }) => level <= maxLevelOf(id), 'No weapon has so many levels'),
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

const CARRY = v.object({
  sector: whole(2, SECTORS.length),
  steps: count,
  level: whole(1, LIMIT.level),
  xp: amount,
  hull: v.pipe(between(0, 1), v.gtValue(0)),
  revives: count,
  weapons: v.pipe(
    listOf(WEAPON, SLOT_MAX.weapons),
    v.check((weapons) => areDistinct(weapons.map(({ id }) => id)), 'A weapon is held twice'),
  ),
  modifiers: v.pipe(
    listOf<Carry['modifiers'][number]>(MODIFIER, LIMIT.modifiers),
    v.check(areEarnable, 'No run changes a ship so much'),
  ),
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
});

/** A run definition from outside the program, as in a checkpoint or a capture. What passes can start. */
export const RUN_DEF: v.GenericSchema<unknown, RunDef> = v.object({
  seed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)),
  hull: v.optional(v.picklist(idsOf(HULLS))),
  mode: v.optional(v.picklist(idsOf(MODES))),
  carry: v.optional(CARRY),
});
