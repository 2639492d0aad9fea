import { expect, it } from 'vitest';
import {
  camera,
  game,
  makeCamera,
  makeGameState,
  makeInput,
  makeShip,
  makeWorld,
  playerInput,
  resetState,
  ship,
  world,
} from '../../../../src/engine/index.ts';
import { makeEnemy } from '../../support.ts';

it('rebinds the singletons to fresh values on a reset', () => {
  const old = ship;
  game.kills = ship.hp = camera.x = 3;
  world.enemies.push(makeEnemy());
  resetState();
  expect([game, ship, world]).toEqual([makeGameState(), makeShip(), makeWorld()]);
  expect(camera.x).toBe(makeCamera().x);
  expect(ship).not.toBe(old);
});

it('keeps the controls through a reset', () => {
  expect(playerInput).toEqual(makeInput());
  playerInput.boost = true;
  resetState();
  expect(playerInput.boost).toBe(true);
});

it('shares nothing between two states from one factory', () => {
  makeShip().weapons.push({ id: 'gun', level: 1, cooldown: 0 });
  makeWorld().enemies.push(makeEnemy());
  expect([makeShip().weapons, makeWorld().enemies]).toEqual([[], []]);
});
