import { describe, expect, it, vi } from 'vitest';
import type { Enemy } from '../../src/engine/core/state/index.ts';
import {
  enemyGrid,
  Entity,
  game,
  Modifiers,
  setInputSource,
  ship,
  Sig,
  world,
} from '../../src/engine/index.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { startBossFight } from '../../src/game/bosses/fight.ts';
import { AFFIXES } from '../../src/game/content/affixes.ts';
import { ARTIFACTS } from '../../src/game/content/artifacts.ts';
import { BOSSES, type BossId } from '../../src/game/content/bosses.ts';
import { ENEMIES } from '../../src/game/content/enemies.ts';
import { type ArmId, ARSENAL, FUSIONS } from '../../src/game/content/fusions.ts';
import { idsOf } from '../../src/game/content/table.ts';
import { promote, spawnEnemy } from '../../src/game/enemies/roster.ts';
import { arm, begin, beginRun, bullets, play, step, sturdy, take, toughen } from './harness.ts';

type Game = [typeof import('./harness.ts'), typeof import('../../src/engine/index.ts')];

/** Starts a run that has every artifact, and a share of every weapon, enemy and affix. */
function beginMelee(weapons: ArmId[], boss: BossId): void {
  beginRun('anvil', boss);
  toughen();
  for (const id of idsOf(ARTIFACTS)) take('artifact', id);
  for (const id of weapons) arm(id);
  for (const [i, kind] of idsOf(ENEMIES).entries()) {
    for (let j = 0; j < 12; j++) spawnEnemy(kind, 60 * i - 350, 150 + 30 * j);
    promote(world.enemies.at(-1)!, idsOf(AFFIXES)[i % 6]!);
  }
  startBossFight(boss, { x: 0, y: -700 });
  game.spawnProfile = 'open';
  setInputSource(AUTOPILOT);
}

const MELEES = idsOf(BOSSES).map((boss, i) => ({
  boss,
  weapons: idsOf(ARSENAL).filter((_, j) => j % 4 === i),
}));

describe.each(MELEES)('a melee with $boss', ({ boss, weapons }) => {
  it('fires no signal while a query of the grid is being read', () => {
    beginMelee(weapons, boss);
    let signals = 0;
    let staleReads = 0;
    const [fire, query] = [Sig.fire.bind(Sig), enemyGrid.query.bind(enemyGrid)];
    const spies = [
      vi.spyOn(Sig, 'fire').mockImplementation((...args) => {
        signals++;
        fire(...args);
      }),
      vi.spyOn(enemyGrid, 'query').mockImplementation((...args) => {
        const signalsThen = signals;
        return new Proxy(query(...args), {
          get(found, key) {
            if (signals !== signalsThen) staleReads++;
            return Reflect.get(found, key) as unknown;
          },
        });
      }),
    ];
    try {
      play(6);
    } finally {
      for (const spy of spies) spy.mockRestore();
    }
    expect([game.kills > 20, staleReads]).toEqual([true, 0]);
  });

  it('keeps its books: every id, count and hit set has one live owner', () => {
    beginMelee(weapons, boss);
    play(15, () => {
      const counted = Object.values(world.typeCounts).reduce((sum, count) => sum + count);
      expect([Entity.count - 1, counted]).toEqual([world.enemies.length, world.enemies.length]);
      const isSound = (enemy: Enemy) =>
        Entity.get(enemy.eid) === enemy && Number.isFinite(enemy.x + enemy.y + enemy.hp);
      expect(world.enemies.every(isSound)).toBe(true);
      expect(new Set(bullets().map(({ hits }) => hits)).size).toBe(bullets().length);
    });
  });
});

it('leaves no id, modifier, forecast or order of an enemy behind it', () => {
  begin();
  const boss = sturdy('maelstrom', 400, 0);
  const gunner = sturdy('needle', -400, 0);
  step();
  const slow = { stat: 'thrust', mode: 'percent', value: -0.5 } as const;
  Modifiers.add({ ...slow, target: gunner.eid });
  Modifiers.add({ ...slow, target: ship.eid, creator: boss.eid });
  expect([world.forecasts.length > 0, world.deferred.length > 0]).toEqual([true, true]);
  boss.hp = gunner.hp = 0;
  step();
  expect([Entity.count, Modifiers.dump(), world.forecasts, world.deferred]).toEqual([
    1,
    [],
    [],
    [],
  ]);
});

it('gives a pooled enemy nothing of its last life', () => {
  begin();
  const first = { ...spawnEnemy('mite', 300, 0), eid: 0, actionTimer: 0 };
  const used = promote(spawnEnemy('aegis', 100, 100), 'warded');
  for (const [key, value] of Object.entries(used))
    if (typeof value === 'number' && key !== 'eid') Reflect.set(used, key, 1);
  Object.assign(used, { hp: 0, action: 'strike', burnSource: 'torch', lastHitBy: 'ram' });
  step();
  expect(spawnEnemy('mite', 300, 0)).toBe(used);
  expect({ ...used, eid: 0, actionTimer: 0 }).toEqual(first);
});

it('gives one seed one hash, in fresh modules and after other runs', async () => {
  const hashOf = ([harness, engine]: Game, seed: string) => {
    harness.beginRun('harrier', seed);
    harness.toughen();
    for (const id of ['wildfire', 'blades', 'meteor'] as const) harness.arm(id);
    engine.game.xp = -1e6;
    harness.play(25, () =>
      harness.steer(1, engine.game.time % 4 < 2 ? 1 : -1, engine.ship.heat < 50),
    );
    expect(engine.game.kills).toBeGreaterThan(10);
    return engine.hashState();
  };
  const load = async (): Promise<Game> => [
    await import('./harness.ts'),
    await import('../../src/engine/index.ts'),
  ];

  const used = await load();
  beginMelee(idsOf(FUSIONS), 'prism');
  play(3);
  const other = hashOf(used, 'other');
  const afterOthers = hashOf(used, 'same');
  vi.resetModules();
  const fresh = await load();
  expect(fresh[1].Sig).not.toBe(Sig);
  expect(hashOf(fresh, 'same')).toBe(afterOthers);
  expect(other).not.toBe(afterOthers);
});
