import { expect, it } from 'vitest';
import { ARTIFACTS } from '../../src/game/content/artifacts.ts';
import { BIOMES } from '../../src/game/content/biomes.ts';
import { FOES } from '../../src/game/content/bosses.ts';
import { STAT_CARDS } from '../../src/game/content/cards.ts';
import { ARSENAL } from '../../src/game/content/fusions.ts';
import { PRIZES } from '../../src/game/content/prizes.ts';
import { SITES } from '../../src/game/content/sites.ts';
import { SUPPLIES } from '../../src/game/content/supplies.ts';
import { rowOf } from '../../src/game/content/table.ts';
import { MISSIONS } from '../../src/game/missions/index.ts';
import { WEAPON_BEHAVIOURS } from '../../src/game/weapons/behaviours/index.ts';

it('no two things that a run can find or banish share an id', () => {
  const tables = [FOES, ARSENAL, STAT_CARDS, ARTIFACTS, SUPPLIES, PRIZES, MISSIONS, BIOMES, SITES];
  const ids = tables.flatMap((table) => Object.keys(table));
  expect(ids.filter((id, i) => ids.indexOf(id) < i)).toEqual([]);
});

it('there is a behaviour for each weapon and fusion, and for nothing else', () => {
  expect(Object.keys(WEAPON_BEHAVIOURS).toSorted()).toEqual(Object.keys(ARSENAL).toSorted());
});

it('an id that a table lacks is refused, with the ids that it has', () => {
  expect(() => rowOf({ one: 1, two: 2 }, 'three')).toThrow('No "three" among: one, two');
});
