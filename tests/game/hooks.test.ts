// What the catalog lets content do, tried with rows of the test's own.

import { expect, it, onTestFinished } from 'vitest';
import { ARTIFACTS, ENEMIES, FOES, STAT_CARDS } from '../../src/content/index.ts';
import { type Enemy, loadState, saveState, world } from '../../src/engine/index.ts';
import type { EnemyDef, Owning } from '../../src/game/catalog/enemy.ts';
import { catalog, type Content, install } from '../../src/game/catalog/index.ts';
import { tableOf } from '../../src/game/catalog/table.ts';
import { spawnEnemy } from '../../src/game/horde/index.ts';
import { volleyOf } from '../../src/game/weapons/firing.ts';
import { begin, dummy, hit, lost, play, take } from './harness.ts';

function beginWith(changes: Partial<Content>): void {
  const before = { ...catalog };
  onTestFinished(() => install(before));
  install({ ...before, ...changes });
  begin();
}

it('an artifact changes hits, once it is held', () => {
  const changeHit = (
    blow: { source: string; damage: number; knockBack: number },
    { kind }: Enemy,
  ) => (kind === 'brood' ? { ...blow, damage: 3 * blow.damage } : blow);
  beginWith({ artifacts: { ...ARTIFACTS, giantKiller: { ...ARTIFACTS.wedge, changeHit } } });
  const [mite, brood] = [dummy(300, 0), dummy(-300, 0, 'brood')];
  hit(brood, 10);
  take('artifact', 'giantKiller');
  for (const enemy of [mite, brood]) hit(enemy, 10);
  expect([lost(mite), lost(brood)]).toEqual([10, 40]);
});

it('a card changes volleys, once it is taken', () => {
  beginWith({
    statCards: {
      twin: {
        ...STAT_CARDS.archive,
        changeVolley: (volley) => ({ ...volley, count: volley.count + 1 }),
      },
    },
  });
  expect(volleyOf('pulse', 1).count).toBe(1);
  take('stat', 'twin');
  expect(volleyOf('pulse', 1).count).toBe(2);
});

it('each enemy has the state that its kind makes for it, which a snapshot keeps', () => {
  const counter: EnemyDef<Owning<{ steps: number }>> = {
    ...ENEMIES.mite,
    makeOwn: () => ({ steps: 0 }),
    think: ({ own }) => void (own.steps += 1),
  };
  beginWith({ foes: { ...FOES, counter } });
  spawnEnemy('counter', 500, 0);
  play(0.5);
  spawnEnemy('counter', -500, 0);
  loadState(structuredClone(saveState()));
  play(0.5);
  expect(world.enemies.slice(0, 2).map(({ own }) => own)).toEqual([{ steps: 60 }, { steps: 30 }]);
});

it('a table follows its things’ order, and then their ids', () => {
  expect(Object.keys(tableOf({ z: {}, b: { order: 2 }, a: {}, c: { order: 1 } }))).toEqual([
    'c',
    'b',
    'a',
    'z',
  ]);
});
