import {
  type Carry,
  Clock,
  game,
  makeTracking,
  type RunTracking,
  ship,
  type ShipStat,
  world,
} from '../../engine/index.ts';
import { idsOf } from '../catalog/table.ts';
import { grantArtifact } from '../progress/artifacts.ts';
import { tally } from '../progress/tally.ts';
import { lastingModifiers, modifyShip } from '../ship/buffs.ts';
import { freeLevelsOf } from '../ship/levels.ts';
import { loadout, terms, voyage } from '../state.ts';

/** The share of the hull that is mended between sectors, except on Hard. */
const MENDED = 0.35;

const TOTALS = idsOf(makeTracking());

/** What the ship takes into the next sector. */
export function packCarry(): Carry {
  const { level, xp, rerolls, banishes, bonuses } = game;
  const { salvage } = voyage();
  const { picks } = loadout();
  return structuredClone({
    sector: voyage().sector + 1,
    steps: game._simFrame,
    level,
    xp,
    freeLevels: loadout().freeLevels,
    hull: Math.min(1, ship.hp / ship.hpMax + (game.hardMode ? 0 : MENDED * terms().mending)),
    revives: ship.deathDefiance,
    weapons: ship.weapons.map(({ id, level, fork }) => ({ id, level, ...(fork && { fork }) })),
    modifiers: lastingModifiers().map(({ source, stat, mode, value }) => ({
      source,
      stat: stat as ShipStat,
      mode,
      value,
    })),
    artifacts: loadout().artifacts.map(({ id }) => id),
    artifactClocks: Object.fromEntries(loadout().artifacts.map(({ id, ...clock }) => [id, clock])),
    artifactProgress: Math.min(1, world.artifactProgress),
    killsPerMinute: voyage().killsPerMinute,
    picks,
    rerolls,
    banishes,
    banished: [...game.banished],
    bonuses,
    salvage,
    score: voyage().score,
    gauges: tally().best,
    found: [...game.found],
    totals: Object.fromEntries(TOTALS.map((key) => [key, game[key]])) as unknown as RunTracking,
  });
}

/** Gives a fresh ship and run all that was carried. The carry itself is left as it is. */
export function unpackCarry(carried: Carry): void {
  const carry = structuredClone(carried);
  const { sector, level, xp, rerolls, banishes, salvage, picks, bonuses } = carry;
  Object.assign(game, carry.totals, { level, xp, rerolls, banishes, bonuses });
  voyage().sector = sector;
  voyage().salvage = salvage;
  voyage().score = carry.score ?? 0;
  tally().best = carry.gauges ?? {};
  loadout().picks = picks;
  loadout().cards = [...new Set(picks.filter(({ type }) => type === 'stat').map(({ id }) => id))];
  loadout().freeLevels = carry.freeLevels ?? freeLevelsOf(level);
  Clock.reset(carry.steps);
  world.artifactProgress = carry.artifactProgress ?? 0;
  voyage().killsPerMinute = carry.killsPerMinute ?? 0;
  game.banished = new Set(carry.banished);
  game.found = new Set(carry.found);
  ship.weapons = carry.weapons.map((weapon) => ({ ...weapon, cooldown: 0 }));
  ship.deathDefiance = carry.revives;
  for (const { source, ...change } of carry.modifiers) modifyShip(source, change);
  carry.artifacts.forEach(grantArtifact);
  for (const held of loadout().artifacts) Object.assign(held, carry.artifactClocks?.[held.id]);
  ship.hp = ship.hpMax * carry.hull;
  ship.shield = ship.shieldMax;
}
