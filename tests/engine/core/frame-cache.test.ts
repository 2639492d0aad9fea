import { beforeEach, expect, it } from 'vitest';
import {
  camera,
  clearFrameCache,
  endGame,
  getAliveEnemies,
  getAliveEnemyCount,
  getVisibleEnemies,
  getVisibleEnemyCount,
  rebuildFrameCache,
  setDimensions,
  world,
} from '../../../src/engine/index.ts';
import { makeEnemy } from '../support.ts';

beforeEach(endGame);

it('lists the living, and those of them that the camera sees', () => {
  setDimensions(1440, 810);
  camera.x = 5000;
  const seen = makeEnemy({ x: 5100 });
  const behind = makeEnemy({ x: 0 });
  world.enemies.push(makeEnemy({ x: 5000, hp: 0 }), seen, behind);
  rebuildFrameCache();
  expect(getAliveEnemies()).toEqual([seen, behind]);
  expect(getVisibleEnemies()).toEqual([seen]);
  expect([getAliveEnemyCount(), getVisibleEnemyCount()]).toEqual([2, 1]);
});

it("pads every edge of the caller's view by 60 units and the enemy's radius", () => {
  const ring = (reach: number) =>
    [{ x: -reach }, { y: -reach }, { x: 100 + reach }, { y: 50 + reach }].map(makeEnemy);
  const justIn = ring(70);
  world.enemies.push(...ring(71), ...justIn);
  rebuildFrameCache(200, 100, 2, (x, y) => ({ x: 2 * x, y: 2 * y }));
  expect(getVisibleEnemies()).toEqual(justIn);
});

it('keeps no enemy from an earlier frame', () => {
  world.enemies.push(makeEnemy(), makeEnemy());
  rebuildFrameCache();
  world.enemies.pop();
  rebuildFrameCache();
  expect([getAliveEnemies().length, getVisibleEnemies().length]).toEqual([1, 1]);
  clearFrameCache();
  expect([getAliveEnemies(), getVisibleEnemies()]).toEqual([[], []]);
});
