import { beforeEach, expect, it } from 'vitest';
import { Entity } from '../../../src/engine/index.ts';

beforeEach(() => Entity.clear());

it('numbers objects from 1, and stamps them', () => {
  const rock = {};
  expect([Entity.create('ship', {}), Entity.create('rock', rock)]).toEqual([1, 2]);
  expect(rock).toEqual({ eid: 2, _entityType: 'rock' });
  expect(Entity.get(2)).toBe(rock);
  expect([Entity.has(2), Entity.count]).toEqual([true, 2]);
});

it('forgets a removed id, however often it is removed, and never gives it out again', () => {
  const id = Entity.create('rock', {});
  Entity.remove(id);
  Entity.remove(id);
  expect([Entity.get(id), Entity.has(id), Entity.count]).toEqual([null, false, 0]);
  expect(Entity.create('rock', {})).toBe(id + 1);
});
