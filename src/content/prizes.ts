import { CFG, game, Juice, repair, ship } from '../engine/index.ts';
import type { PrizeDef } from '../game/catalog/rows.ts';
import { blastWave } from '../game/combat/powers.ts';
import { earnSalvage, salvageWorth } from '../game/loot/salvage.ts';
import { grantBuff, grantStarPower, modifyShip } from '../game/ship/buffs.ts';
import { levelCost } from '../game/ship/levels.ts';
import { choices } from '../game/state.ts';

const JACKPOT = 60;

const gainLevels = (count: number): void => {
  for (let i = 0; i < count; i++) game.xp += levelCost(i);
};

const TABLE = {
  level: { name: 'Level', description: 'A whole level’s XP.', give: () => gainLevels(1) },
  weaponBox: {
    name: 'Weapon Box',
    description: 'A pick of three weapon cards.',
    give: () => void choices().owedOffers.push('weaponBox'),
  },
  artifactBox: {
    name: 'Artifact',
    description: 'A pick of three artifacts.',
    give: () => void choices().owedOffers.push('artifactBox'),
  },
  purge: {
    name: 'Purge',
    description: 'A pulse that clears the sky round the ship.',
    give() {
      blastWave('purge', ship, 800, 120);
      Juice.fire('aoe_pulse');
    },
  },
  starPower: {
    name: 'Star Power',
    description: `${CFG.starPower.eventSeconds} s of Star Power.`,
    give: () => grantStarPower(CFG.starPower.eventSeconds),
  },
  supernova: {
    name: 'Supernova',
    description: `${CFG.starPower.starSeconds} s of Star Power.`,
    give: () => grantStarPower(CFG.starPower.starSeconds),
  },
  epiphany: { name: 'Epiphany', description: 'Two levels at once.', give: () => gainLevels(2) },
  refit: {
    name: 'Refit',
    description: 'Adds 25 to the hull, and mends it all.',
    give() {
      modifyShip('refit', { stat: 'hpMax', mode: 'flat', value: 25 });
      repair(ship, ship.hpMax);
    },
  },
  secondChances: {
    name: 'Second Chances',
    description: 'Three rerolls and a banish.',
    give() {
      game.rerolls += 3;
      game.banishes += 1;
    },
  },
  handling: {
    name: 'Super Handling',
    description: 'For 60 s the ship turns at once and does not drift.',
    give: () => grantBuff('Super Handling', { stat: 'superHandling', mode: 'set', value: 1 }, 60),
  },
  prospector: {
    name: 'Prospector',
    description: 'A quarter more salvage for the rest of the run.',
    give: () => modifyShip('prospector', { stat: 'currencyBonus', mode: 'flat', value: 0.25 }),
  },
  quickHands: {
    name: 'Quick Hands',
    description: 'Rings charge 40% faster for the rest of the run.',
    give: () => modifyShip('quickHands', { stat: 'objectiveSpeed', mode: 'percent', value: 0.4 }),
  },
  jackpot: {
    name: 'Jackpot',
    get description(): string {
      return `${Math.floor(salvageWorth(JACKPOT))} salvage.`;
    },
    give: () => earnSalvage(JACKPOT),
  },
} satisfies Record<string, PrizeDef>;

/** The id of a prize. */
export type PrizeId = keyof typeof TABLE;

/** Every prize. */
export const PRIZES: Record<PrizeId, PrizeDef> = TABLE;

/** The wheel of fortune's slots, clockwise. Each is as likely as the next. */
export const WHEEL_SLOTS: readonly PrizeId[] = [
  'jackpot',
  'handling',
  'refit',
  'quickHands',
  'artifactBox',
  'prospector',
  'secondChances',
  'starPower',
];

/** A shooting star offers the first of these, and one other. */
export const STAR_PRIZES: readonly PrizeId[] = ['supernova', 'epiphany', 'refit', 'artifactBox'];

/** A mission pays one of these, beside its salvage. */
export const MISSION_REWARDS: readonly PrizeId[] = [
  'epiphany',
  'refit',
  'artifactBox',
  'secondChances',
];
