import { beforeEach, expect, it } from 'vitest';
import {
  applyExclusiveState,
  hasExclusiveState,
  makeShip,
  tickPlayerStates,
} from '../../../src/engine/index.ts';

let ship = makeShip();
const slot = () => [ship.exclusiveState, ship.exclusiveStateTimer, ship._exclusiveStateMaxTimer];

beforeEach(() => {
  ship = makeShip();
  applyExclusiveState(ship, 'starpower', 15);
});

it('fills the slot, with its peak at the full time, and touches nothing else', () => {
  expect(hasExclusiveState(ship, 'starpower')).toBe(true);
  expect(ship).toEqual({
    ...makeShip(),
    exclusiveState: 'starpower',
    exclusiveStateTimer: 15,
    _exclusiveStateMaxTimer: 15,
  });
});

it('adds a second grant to the time left, and raises the peak only when that is passed', () => {
  tickPlayerStates(ship, 10);
  applyExclusiveState(ship, 'starpower', 4);
  expect(slot()).toEqual(['starpower', 9, 15]);
  applyExclusiveState(ship, 'starpower', 60);
  expect(slot()).toEqual(['starpower', 69, 69]);
});

it('replaces a different state outright', () => {
  Reflect.set(ship, 'exclusiveState', 'cloaked');
  expect(hasExclusiveState(ship, 'starpower')).toBe(false);
  applyExclusiveState(ship, 'starpower', 2);
  expect(slot()).toEqual(['starpower', 2, 2]);
});

it('empties the slot in the tick in which time runs out', () => {
  tickPlayerStates(ship, 99);
  expect(slot()).toEqual([null, 0, 0]);
  expect(hasExclusiveState(ship, 'starpower')).toBe(false);
});

it('does not count a state that has no time', () => {
  ship.exclusiveStateTimer = 0;
  expect(hasExclusiveState(ship, 'starpower')).toBe(false);
});
