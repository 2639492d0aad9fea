// What feats can ask for.

import { game, hasExclusiveState, ship, SIM_DT } from '../engine/index.ts';
import type { GaugeDef, MeasureDef } from '../game/catalog/feat.ts';
import { catalog } from '../game/catalog/index.ts';
import { hordeRounds } from '../game/run/horde-rounds.ts';
import { shipSpeed } from '../game/ship/readings.ts';
import { loadout, terms, voyage } from '../game/state.ts';

const HOT = 75;
/** World units to the kilometre. */
const KILOMETRE = 1000;

const one = (): number => 1;
const isWon = (): boolean => game.phase === 'won';
const countFusion = (count: number, { id }: { id: string }): number =>
  count + Number(id in catalog.fusions);

/** The percentage of a won run's damage that one source dealt. */
function shareOfWin(source: string): number {
  if (!isWon()) return 0;
  const all = Object.values(game.damageDealt).reduce((sum, damage) => sum + damage, 0);
  return (100 * (game.damageDealt[source] ?? 0)) / (all || 1);
}

/** What each run measures. Profiles and checkpoints name them by id. */
export const GAUGES = {
  kills: { task: (n) => `Destroy ${n} enemies`, reads: () => game.kills },
  elites: { task: (n) => `Destroy ${n} elites`, reads: () => game.eliteKills },
  bosses: { task: (n) => `Destroy ${n} bosses`, reads: () => game.bossKills },
  missions: { task: (n) => `Win ${n} missions`, reads: () => game.missionsWon },
  streak: { task: (n) => `Make a streak of ${n} kills`, reads: () => game.bestStreak },
  score: { task: (n) => `Score ${n}`, reads: () => voyage().score },
  artifacts: { task: (n) => `Hold ${n} artifacts`, reads: () => loadout().artifacts.length },
  fusions: { task: (n) => `Hold ${n} fusions`, reads: () => ship.weapons.reduce(countFusion, 0) },

  rams: { task: (n) => `Ram ${n} enemies`, reads: () => game.rams },
  boostRams: {
    task: (n) => `Ram ${n} enemies in one boost`,
    on: 'ram',
    adds: ({ num2: victims }) => (ship.boosting ? victims : 0),
    restarts: () => !ship.boosting,
  },
  bowled: {
    task: (n) => `Strike ${n} enemies with others that you rammed`,
    on: 'flung_landed',
    adds: ({ uid2: struck }) => struck,
  },
  cracked: {
    task: (n) => `Crack the armour of ${n} enemies`,
    on: 'armour_cracked',
    adds: ({ num1: count }) => count,
  },
  rammedBosses: {
    task: () => 'Finish a boss with a ram',
    on: 'boss_killed',
    adds: ({ str1: source }) => Number(source === 'ram'),
  },

  loops: { task: (n) => `Ignite ${n} loops`, reads: () => game.loops },
  dust: { task: (n) => `Burn ${n} dust`, on: 'loop', adds: ({ num1: dust }) => dust },
  loopDust: { task: (n) => `Burn ${n} dust in one loop`, on: 'loop', reads: ({ num1 }) => num1 },
  loopKills: {
    task: (n) => `Destroy ${n} enemies with one loop`,
    reads: () => game.bestLoop,
  },
  burntBosses: {
    task: () => 'Finish a boss with a loop',
    on: 'boss_killed',
    adds: ({ str1: source }) => Number(source === 'loop'),
  },

  distance: { task: (n) => `Fly ${n} km`, adds: () => (shipSpeed() * SIM_DT) / KILOMETRE },
  topSpeed: { task: (n) => `Reach ${n} m/s`, reads: shipSpeed },
  hotSeconds: {
    task: (n) => `Boost for ${n} s above ${HOT} heat`,
    adds: () => (ship.boosting && ship.heat > HOT ? SIM_DT : 0),
  },
  stalls: { task: (n) => `Stall ${n} times`, on: 'ship_stalled', adds: one },
  unhurt: {
    task: (n) => `Fly ${n} s without a hit or a stall, not counting Star Power`,
    adds: () => (hasExclusiveState(ship, 'starpower') ? 0 : SIM_DT),
    restarts: () => ship.shieldRegenTimer > 0,
  },
  comets: { task: (n) => `Catch ${n} comets`, on: 'comet_caught', adds: one },
  rings: { task: (n) => `Charge ${n} star rings`, on: 'event_charged', adds: one },
  gems: { task: (n) => `Collect ${n} gems`, on: 'gem_collected', adds: one },
  narrowKills: {
    task: () => 'Destroy a boss with under half of your hull left',
    on: 'boss_killed',
    adds: () => Number(ship.hp < ship.hpMax / 2),
  },
  hordeRounds: { task: () => 'Beat the finale of Horde', reads: () => hordeRounds().beaten },

  ramWin: {
    task: (n) => `Win with ${n}% of your damage from rams`,
    reads: () => shareOfWin('ram'),
  },
  loopWin: {
    task: (n) => `Win with ${n}% of your damage from loops`,
    reads: () => shareOfWin('loop'),
  },
  cleanWin: {
    task: () => 'Win without a revive',
    reads: () => Number(isWon() && ship.deathDefiance >= terms().revives),
  },
  mutatedWin: {
    task: (n) => `Win with ${n} mutators`,
    reads: () => (isWon() ? (game.runDef.mutators?.length ?? 0) : 0),
  },
} satisfies Record<string, GaugeDef>;

/** What a career's records say of it. `game/career/feats.ts` works them out. */
export const STANDINGS = {
  sector: { task: (n) => `Reach sector ${n}` },
  dailySector: { task: (n) => `Reach sector ${n} of a Daily` },
  hordeMinutes: { task: (n) => `Last ${n} minutes in Horde` },
  wins: { task: () => 'Win a run' },
  hardWins: { task: () => 'Win on Hard' },
  hulls: { task: (n) => `Own ${n} hulls` },
  found: { task: (n) => `Fill in ${n} pages of the codex` },
  topRung: { task: (n) => `Win on rung ${n}` },
  hullsWon: { task: (n) => `Win the first rung in ${n} hulls` },
  rungsWon: { task: (n) => `Win ${n} rungs, among all your hulls` },
} satisfies Record<string, MeasureDef>;

/** The id of anything that a feat can ask for. */
export type MeasureId = keyof typeof GAUGES | keyof typeof STANDINGS;
