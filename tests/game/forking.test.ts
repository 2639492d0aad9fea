import * as v from 'valibot';
import { beforeEach, expect, it } from 'vitest';
import { FORKS } from '../../src/content/index.ts';
import { game, ship } from '../../src/engine/index.ts';
import { RUN_DEF } from '../../src/game/run-def.ts';
import { packCarry } from '../../src/game/run/carry.ts';
import { awaitsFork, chooseFork, fuse } from '../../src/game/weapons/rack.ts';
import { fireOnce } from './armoury.ts';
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
