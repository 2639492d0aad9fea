import * as v from 'valibot';
import { beforeEach, expect, it } from 'vitest';
import { type ForkId, FORKS, WEAPONS } from '../../src/content/index.ts';
import { game, hashState, loadState, saveState, ship, takeStep } from '../../src/engine/index.ts';
import { RUN_DEF } from '../../src/game/run-def.ts';
import { packCarry } from '../../src/game/run/carry.ts';
import { awaitsFork, chooseFork, fuse } from '../../src/game/weapons/rack.ts';
import { clump, fireOnce, flyStraight } from './armoury.ts';
import { arm, begin, bullets, launch, pin, play, sturdy } from './harness.ts';

const storedWith = (weapons: object[]) =>
  v.safeParse(RUN_DEF, { seed: 'test', carry: { ...packCarry(), xp: 0, weapons } });

beforeEach(() => begin());

it('a weapon awaits its fork from level 3, and chooses once', () => {
  arm('blades', 2);
  const slot = ship.weapons[0]!;
  expect(awaitsFork(slot)).toBe(false);
  play(0.2);
  arm('blades');
  expect(awaitsFork(slot)).toBe(true);
  chooseFork('plough');
  chooseFork('centrifuge');
  play(0.2);
  expect([slot.fork, awaitsFork(slot)]).toEqual(['plough', false]);
  expect(bullets().map(({ weapon }) => weapon)).toEqual(['plough']);
});

it('a fork’s damage is its weapon’s, with the fork’s own factor against bosses', () => {
  pin(sturdy('matriarch', 150, 0));
  const { damage } = fireOnce('livewire');
  expect(game.damageDealt).toEqual({ arc: FORKS.livewire.againstBosses! * damage });
});

it('fusing takes a fork’s projectiles away with it', () => {
  arm('plough', 5);
  arm('accretion', 5);
  play(0.5);
  fuse('ricochet');
  expect([ship.weapons.map(({ id }) => id), bullets()]).toEqual([['ricochet'], []]);
});

it('forks and fusion levels go through a checkpoint', () => {
  arm('lash', 4);
  arm('sun', 2);
  const stored = JSON.parse(JSON.stringify({ seed: 'test', carry: { ...packCarry(), xp: 0 } }));
  launch(v.parse(RUN_DEF, stored));
  expect(ship.weapons).toMatchObject([
    { id: 'flail', level: 4, fork: 'lash' },
    { id: 'sun', level: 2 },
  ]);
});

it.each([
  { id: 'pulse', level: 3, fork: 'lash' },
  { id: 'pulse', level: 2, fork: 'gatling' },
  { id: 'sun', level: 3, fork: 'gatling' },
])('a checkpoint with %j is refused', (weapon) => {
  expect(storedWith([weapon]).issues?.[0].message).toBe('A weapon has a fork that it cannot have');
});

it('a snapshot holds all that the forks have in flight', () => {
  for (const side of [0, 1]) {
    begin();
    for (const { forks } of Object.values(WEAPONS)) arm(forks[side]!.id as ForkId, 5);
    clump(300, 100);
    flyStraight(1);
    const snapshot = structuredClone(saveState());
    const playOn = () => {
      for (let i = 0; i < 60; i++) takeStep();
      return hashState();
    };
    const hash = playOn();
    loadState(snapshot);
    expect(playOn()).toBe(hash);
  }
});
