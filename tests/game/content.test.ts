import { expect, it } from 'vitest';
import {
  ARSENAL,
  ARTIFACTS,
  BIOMES,
  BOUNTIES,
  FOES,
  FORKS,
  MISSIONS,
  PRIZES,
  SITES,
  STAT_CARDS,
  SUPPLIES,
} from '../../src/content/index.ts';
import { rowOf } from '../../src/game/catalog/table.ts';

it('no two things that a run can find or banish share an id', () => {
  const tables = [
    BOUNTIES,
    FOES,
    ARSENAL,
    FORKS,
    STAT_CARDS,
    ARTIFACTS,
    SUPPLIES,
    PRIZES,
    MISSIONS,
    BIOMES,
    SITES,
  ];
  const ids = tables.flatMap((table) => Object.keys(table));
  expect(ids.filter((id, i) => ids.indexOf(id) < i)).toEqual([]);
});

it('an id that a table lacks is refused, with the ids that it has', () => {
  expect(() => rowOf({ one: 1, two: 2 }, 'three')).toThrow('No "three" among: one, two');
});
