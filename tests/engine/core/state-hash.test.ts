import { beforeEach, expect, it } from 'vitest';
import {
  camera,
  game,
  hashState,
  Juice,
  Modifiers,
  rand,
  requestHitFreeze,
  setDimensions,
  setPaused,
  ship,
  world,
} from '../../../src/engine/index.ts';
import { makeEnemy, startRun } from '../support.ts';

let before = '';

beforeEach(() => {
  startRun();
  before = hashState();
});

it('is eight hex digits, the same for one seed and different for another', () => {
  expect(before).toMatch(/^[0-9a-f]{8}$/);
  startRun();
  expect(hashState()).toBe(before);
  startRun({}, 'another');
  expect(hashState()).not.toBe(before);
});

it.each<[string, () => unknown]>([
  ['the last bit of a number', () => (ship.hp *= 1 + Number.EPSILON)],
  ['a flag', () => (ship.stalled = true)],
  ['a draw from the generator', rand],
  ['an enemy', () => world.enemies.push(makeEnemy())],
  ['a loaded chunk', () => world.chunks.set('0,0', { column: 0, row: 0 })],
  ['a modifier', () => Modifiers.add({ target: 1, stat: 'thrust', mode: 'flat', value: 1 })],
])('notices %s', (_, change) => {
  change();
  expect(hashState()).not.toBe(before);
});

it('notices a boss’s phase', () => {
  const boss = makeEnemy();
  world.enemies.push(boss);
  const inFirstPhase = hashState();
  boss.phase++;
  expect(hashState()).not.toBe(inFirstPhase);
});

it.each<[string, () => unknown]>([
  ['wall time', () => (game.wallTime = game.uiTime = 9)],
  ['the rate', () => (game.timeDilation = 2)],
  ['a pause', () => setPaused(true)],
  ['a hit-freeze', () => requestHitFreeze(0.1)],
  ['the camera', () => (camera.x = 50)],
  ['the size of the view', () => setDimensions(360, 640)],
  ['queued particles and sounds', () => Juice.fire('boss_kill')],
  ['the sign of zero', () => (ship.vx = -0)],
])('ignores %s', (_, change) => {
  change();
  expect(hashState()).toBe(before);
});

it('takes a field that is undefined for one that is absent, as JSON does', () => {
  game.runDef = { hull: undefined, ...game.runDef };
  expect(hashState()).toBe(before);
});

it('reads no more of a crowd than it is told to, but always notices its size', () => {
  let reads = 0;
  const watch = () => Object.defineProperty(makeEnemy(), 'hp', { get: () => (reads++, 1) });
  world.enemies = Array.from({ length: 20_000 }, watch);
  const sampled = hashState(100);
  expect(reads).toBe(100);
  world.enemies.pop();
  expect(hashState(100)).not.toBe(sampled);
});
