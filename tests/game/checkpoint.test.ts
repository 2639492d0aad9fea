import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import {
  ARSENAL,
  ARTIFACTS,
  ENEMIES,
  HULLS,
  MODES,
  PRIZES,
  SECTORS,
  STAT_CARDS,
  SUPPLIES,
} from '../../src/content/index.ts';
import { RARITIES, SLOT_MAX } from '../../src/engine/core/config/index.ts';
import type { Carry, RunDef } from '../../src/engine/core/state/index.ts';
import {
  game,
  hashState,
  Modifiers,
  sendCommand,
  setInputSource,
  ship,
  world,
} from '../../src/engine/index.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { MAX_COPIES } from '../../src/game/cards/odds.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { promote, spawnEnemy } from '../../src/game/horde/roster.ts';
import { RUN_DEF } from '../../src/game/run-def.ts';
import { PICK_MISSION } from '../../src/game/run/sector.ts';
import { grantBuff } from '../../src/game/ship/buffs.ts';
import { loadout } from '../../src/game/state.ts';
import { maxLevelOf } from '../../src/game/weapons/rack.ts';
import { FakeDisplay, SEEDED } from '../engine/support.ts';
import { calm, hit, hurt, launch, play, runAt, slay, step, take, toughen } from './harness.ts';
import { finishSector, jump, pickAll } from './voyage.ts';

const stored = (runDef: RunDef): RunDef => v.parse(RUN_DEF, JSON.parse(JSON.stringify(runDef)));

/** The hashes of a second of the autopilot's play. */
function flyOn(): string[] {
  setInputSource(AUTOPILOT);
  const hashes = [0, 1].map(() => (play(0.5), hashState()));
  pickAll();
  setInputSource(null);
  return hashes;
}

const CARD_STATS = Object.values(STAT_CARDS).flatMap(({ changes }) =>
  changes.map(({ stat }) => stat),
);

describe('a checkpoint', () => {
  it.each<RunDef>([
    { seed: 'one', hull: 'halo', mode: 'hard' },
    { seed: 'two', hull: undefined },
  ])('continues through JSON to the hashes of the unbroken run: $seed', (runDef) => {
    launch(runDef);
    for (const id of ['refit', 'prospector']) take('prize', id);
    flyOn();
    const sectors = SECTORS.slice(1).map(() => {
      finishSector();
      jump();
      return { checkpoint: stored(game.runDef), hashes: flyOn() };
    });
    for (const { checkpoint, hashes } of sectors.toReversed()) {
      const untouched = structuredClone(checkpoint);
      launch(checkpoint);
      expect(flyOn()).toEqual(hashes);
      expect(checkpoint).toEqual(untouched);
    }
  });

  it('holds the greatest build there is, and gives the ship the same stats again', () => {
    launch({ seed: 'test' }, { biome: 'drift' });
    for (const [id, { trade }] of Object.entries(STAT_CARDS))
      for (let i = 0; i < (trade ? 1 : MAX_COPIES); i++) take('stat', id, 'legendary');
    for (const id of idsOf(ARTIFACTS)) take('artifact', id);
    for (const id of idsOf(SUPPLIES)) take('supply', id);
    for (const id of idsOf(PRIZES)) {
      take('prize', id);
      pickAll();
    }
    hit(promote(spawnEnemy('mite', 900, 0), 'swift'), 1e9);
    hurt(1);
    step();
    pickAll();
    for (const { id, remaining } of Modifiers.dump())
      if (remaining < Infinity) Modifiers.remove(id);
    finishSector();
    const build = () => ({
      stats: CARD_STATS.map((stat) => ship[stat]),
      bonuses: [ship.currencyBonus, ship.objectiveSpeed],
      weapons: ship.weapons.map(({ id, level }) => [id, level]),
      artifacts: loadout().artifacts.map(({ id }) => id),
      totals: [game.eliteKills, game.damageTaken, game.lastHurtBy, game.rerolls],
    });
    const before = build();
    jump();
    launch(stored(game.runDef), { biome: 'drift' });
    expect(build()).toEqual({ ...before, stats: expect.any(Array) });
    for (const [i, value] of build().stats.entries())
      expect(value).toBeGreaterThanOrEqual(before.stats[i]! - 1e-9);
  });

  it('keeps an artifact’s cooldown running, and its count', () => {
    const isSavedByLastLight = () => {
      Object.assign(ship, { shield: 0, hp: ship.hpMax / 4 });
      hurt(1);
      return ship.exclusiveState === 'starpower';
    };
    launch({ seed: 'test' });
    for (const id of ['lastLight', 'powderKeg']) take('artifact', id);
    finishSector();
    expect(isSavedByLastLight()).toBe(true);
    const actedAt = game.time;
    slay(5);
    const before = structuredClone(loadout().artifacts);
    jump();
    launch(stored(game.runDef));
    sendCommand(PICK_MISSION, 0);
    calm();
    // A third was picked on the way out.
    expect(loadout().artifacts.slice(0, 2)).toEqual(before);
    expect(loadout().artifacts[1]!.count).toBeGreaterThan(0);
    play(5);
    expect(isSavedByLastLight()).toBe(false);
    toughen();
    play(actedAt + ARTIFACTS.lastLight.cooldown! + 0.1 - game.time, pickAll);
    expect(isSavedByLastLight()).toBe(true);
  });

  it('leaves behind the biome’s handling and any buff', () => {
    launch({ seed: 'test' }, { biome: 'rime' });
    grantBuff('Test', { stat: 'damageMult', mode: 'percent', value: 1 }, 60);
    finishSector();
    jump();
    expect(game.runDef.carry!.modifiers).toEqual([]);
  });
});

describe('RUN_DEF', () => {
  const plain = runAt(2);
  const changed = (changes: Partial<Carry>) => ({
    ...plain,
    carry: { ...plain.carry!, ...changes },
  });
  const change = (stat: string, mode: string, value: number) =>
    ({ modifiers: [{ source: 'test', stat, mode, value }] }) as Partial<Carry>;
  const pulse = { id: 'pulse', level: 1 };

  it.each<[string, Partial<Carry>]>([
    ['a sector past the last', { sector: SECTORS.length + 1 }],
    ['a ship that is dead', { hull: 0 }],
    ['a number that JSON has lost', { xp: NaN }],
    ['a weapon that there is not', { weapons: [{ id: 'constructor', level: 1 }] }],
    ['a weapon twice', { weapons: [pulse, pulse] }],
    ['an artifact twice', { artifacts: ['heatSink', 'heatSink'] }],
    ['an artifact’s count below zero', { artifactClocks: { heatSink: { count: -1, actedAt: 0 } } }],
    ['a killer that there is not', { totals: { ...plain.carry!.totals, lastHurtBy: 'nobody' } }],
    ['a stat that nothing changes for good', change('radius', 'flat', 1)],
    ['a hull of no health', change('hpMax', 'percent', -1)],
    ['a top speed of nothing', change('maxSpeed', 'set', 0)],
    ['a blast a thousand times as wide', change('areaMult', 'percent', 1000)],
  ])('refuses %s', (_, changes) => {
    expect(v.is(RUN_DEF, changed({}))).toBe(true);
    expect(v.is(RUN_DEF, changed(changes))).toBe(false);
  });

  it('takes a weapon with more levels than there are today at its last', () => {
    const { carry } = v.parse(RUN_DEF, changed({ weapons: [{ id: 'pulse', level: 9 }] }));
    expect(carry!.weapons).toEqual([{ id: 'pulse', level: maxLevelOf('pulse') }]);
  });

  const oneOf = <Id extends string>(table: Record<Id, unknown>) => fc.constantFrom(...idsOf(table));
  const upTo = (max: number) =>
    fc.oneof(fc.constantFrom(0, max), fc.double({ min: 0, max, noNaN: true }));
  const whole = (max: number) => upTo(max).map(Math.floor);
  const MOST = 1e15;

  const modifier = fc.oneof(
    fc.record({
      source: fc.string(),
      stat: fc.constantFrom(...CARD_STATS),
      mode: fc.constantFrom('flat', 'percent'),
      value: fc.oneof(
        upTo(900),
        upTo(900).map((value) => -value),
      ),
    }),
    fc.record({
      source: fc.string(),
      stat: fc.constantFrom('hpMax', 'damageMult', 'currencyBonus', 'objectiveSpeed'),
      mode: fc.constantFrom('flat', 'percent'),
      value: upTo(1000),
    }),
  );
  const carry = fc.record({
    sector: fc.integer({ min: 2, max: SECTORS.length }),
    steps: whole(MOST),
    level: whole(999).map((level) => level + 1),
    xp: upTo(MOST),
    hull: upTo(1),
    revives: whole(MOST),
    weapons: fc.uniqueArray(
      oneOf(ARSENAL).map((id) => ({ id, level: maxLevelOf(id) })),
      { maxLength: SLOT_MAX.weapons, selector: ({ id }) => id },
    ),
    modifiers: fc.array(modifier, { maxLength: 12 }),
    artifacts: fc.subarray(idsOf(ARTIFACTS)),
    picks: fc.array(
      fc.record({
        type: fc.constant('stat'),
        id: oneOf(STAT_CARDS),
        rarity: fc.constantFrom(...RARITIES),
      }),
    ),
    banished: fc.subarray([
      ...idsOf(ARSENAL),
      ...idsOf(STAT_CARDS),
      ...idsOf(ARTIFACTS),
      '__proto__',
    ]),
    bonuses: fc.record({ xp: upTo(MOST), salvage: upTo(MOST) }),
  });
  const passing = fc
    .record({ seed: fc.string({ unit: 'binary' }), hull: oneOf(HULLS), mode: oneOf(MODES), carry })
    .map((runDef): unknown => ({ ...runDef, carry: { ...plain.carry, ...runDef.carry } }))
    .filter((runDef) => v.is(RUN_DEF, runDef));

  it('passes only what starts and steps with every number sound', () => {
    const isSound = (runDef: unknown) => {
      launch(v.parse(RUN_DEF, runDef));
      game.spawnProfile = 'none';
      for (const kind of idsOf(ENEMIES)) spawnEnemy(kind, 100, 0);
      setInputSource(AUTOPILOT);
      const display = new FakeDisplay();
      display.play(0.6);
      const numbers = [game, ship, ...world.enemies, ...world.playerBullets].flatMap(Object.values);
      expect(numbers.filter((value) => Number.isNaN(value))).toEqual([]);
      expect(game._simFrame).toBeGreaterThan(game.runDef.carry!.steps);
    };
    fc.assert(fc.property(passing, isSound), { ...SEEDED, numRuns: 40 });
  });
});
