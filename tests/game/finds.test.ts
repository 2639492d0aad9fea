import { expect, it } from 'vitest';
import { game, ship } from '../../src/engine/index.ts';
import { damageShip } from '../../src/game/combat/harm-ship.ts';
import { begin, dummy, play, step } from './harness.ts';
import { beginArena, sealArena } from './voyage.ts';

it('an enemy is met when it comes near or hurts the ship, without being killed', () => {
  begin();
  dummy(200, 0, 'aegis');
  dummy(1200, 0, 'sower');
  const sniper = dummy(0, 1200, 'needle');
  play(1);
  expect(['aegis', 'sower', 'needle'].filter((id) => game.found.has(id))).toEqual(['aegis']);
  Object.assign(ship, { invulnerable: false, shield: 0, deathDefiance: 0 });
  damageShip(1e6, sniper, 'needle');
  step();
  expect([game.phase, game.found.has('needle')]).toEqual(['dead', true]);
});

it('a boss is met when its arena seals', () => {
  beginArena(3);
  step();
  expect(game.found).not.toContain('prism');
  sealArena();
  expect(game.found).toContain('prism');
});
