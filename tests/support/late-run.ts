// The fullest states that a run's screens and HUD can be in, staged in a page that is open `byHand`.

import type { Page } from 'playwright';
import { ARTIFACTS, STAT_CARDS, WEAPONS } from '../../src/content/index.ts';
import { SIGILS } from '../../src/content/sites/sigil/rules.ts';
import { type Carry, makeTracking, type MissionOffer } from '../../src/engine/core/state/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { showFrame } from './frames.ts';

/** As long as a seed can be, in wide letters, and markup if it were taken for that. */
export const AWKWARD_SEED = '<img src=x>'.padEnd(64, 'W');

const SECTOR_SECONDS = 180;
const weapons = idsOf(WEAPONS).slice(0, 4);
const SOURCES = [...weapons, 'ram', 'purge', 'disco', 'pylons', 'junk', 'jellyfish', 'bomb'];

function fullCarry(sector: number): Carry {
  const seconds = (sector - 1) * SECTOR_SECONDS;
  const history = Array.from({ length: seconds / 10 }, (_, i) => ({
    time: i * 10,
    sector: 1 + Math.floor((i * 10) / SECTOR_SECONDS),
    level: 1 + Math.floor(i ** 0.9),
    kills: 8 * i * i,
    enemies: Math.round(((i % 18) + 2) * i * 2),
    hull: 1 - ((i * 7) % 23) / 40,
  }));
  return {
    sector,
    steps: seconds * 60,
    level: 48,
    // Far short of a level, so that no cards interrupt.
    xp: -1e6,
    hull: 0.25,
    revives: 1,
    weapons: weapons.map((id) => ({ id, level: 4, fork: WEAPONS[id].forks[0].id })),
    modifiers: [{ source: 'quickHands', stat: 'objectiveSpeed', mode: 'percent', value: 0.4 }],
    artifacts: idsOf(ARTIFACTS),
    picks: idsOf(STAT_CARDS)
      .slice(0, 6)
      .map((id) => ({ type: 'stat', id, rarity: 'epic' })),
    rerolls: 12,
    banishes: 10,
    banished: [],
    bonuses: { xp: 1.3, salvage: 1.65 },
    salvage: 2480,
    score: 188_888_888,
    found: [],
    totals: {
      ...makeTracking(),
      kills: 148_888,
      eliteKills: 120,
      missionsWon: 3,
      peakEnemies: 2800,
      rams: 12_345,
      bestStreak: 28_000,
      damageTaken: 1234,
      damageDealt: Object.fromEntries(SOURCES.map((id, i) => [id, 888_800 * 0.7 ** i])),
      history,
    },
  };
}

/** Starts a sector with every slot full and every artifact, and with these missions on offer. */
export async function enterLateSector(
  page: Page,
  sector: number,
  offers: MissionOffer[] = [],
): Promise<void> {
  const runDef = { seed: AWKWARD_SEED, mode: 'standard', carry: fullCarry(sector) };
  await page.evaluate(
    ([def, missions]) => {
      const { engine } = window.starwake;
      engine.startNewGame(def);
      window.starwake.state.voyage().missionOffers = missions;
    },
    [runDef, offers] as const,
  );
  await showFrame(page);
}

/** Turns on everything that comes and goes in the HUD. */
export async function crowdHud(page: Page): Promise<void> {
  const buffs = [
    ...Object.values(SIGILS).map(({ name }) => name),
    'Super Handling',
    'Blood Rush',
    'Loaded Dice',
  ];
  await page.evaluate((labels) => {
    const { game, ship, world, applyExclusiveState } = window.starwake.engine;
    applyExclusiveState(ship, 'starpower', 2.9);
    game.activeModifiers = labels.map((label) => ({ label, timer: 45, duration: 60 }));
    game.killStreak = 12_345;
    game.killStreakTimer = 2;
    world.warnings = ['wave', 'elite', 'boss'].map((kind, bearing) => ({
      kind,
      bearing,
      timer: 9,
    }));
  }, buffs);
  await showFrame(page);
}

/** Takes the ship into a boss sector's arena, which seals. */
export async function meetBoss(page: Page): Promise<void> {
  await page.evaluate(() => {
    const { game, ship } = window.starwake.engine;
    const arena = game.bossArena!;
    arena.wakeTimer = 0;
    ship.x = ship.prevX = arena.x;
    ship.y = ship.prevY = arena.y;
  });
  await showFrame(page);
}
