import { expect, it, vi } from 'vitest';
import {
  Clock,
  endGame,
  enemyGrid,
  Entity,
  game,
  gameLoopTick,
  getAliveEnemyCount,
  getSmoothedFps,
  hashState,
  Juice,
  Modifiers,
  rebuildFrameCache,
  setPaused,
  setRules,
  ship,
  ShipRecoil,
  Sig,
  type SignalName,
  startNewGame,
  tickFps,
  world,
} from '../../../src/engine/index.ts';
import { effectQueue } from '../../../src/engine/vfx/effects.ts';
import { soundQueue } from '../../../src/engine/vfx/sounds.ts';
import { makeEnemy, startRun } from '../support.ts';

const SIGNAL = 'anything' as SignalName;

it('leaves nothing of one run in the next', () => {
  const display = startRun();
  const fresh = hashState();
  const enemy = makeEnemy();
  Entity.create('enemy', enemy);
  world.enemies.push(enemy);
  enemyGrid.insertPoint(enemy, 0, 0);
  rebuildFrameCache();
  Modifiers.add({ target: ship.eid, stat: 'thrust', mode: 'flat', value: 1 });
  Sig.on(SIGNAL, () => {});
  Juice.fire('boss_kill');
  effectQueue.claim();
  ShipRecoil.fire('area', 'nova', 0, 1);
  tickFps(1);
  display.frame();

  startNewGame({ seed: 'test' });
  gameLoopTick(100);
  expect(hashState()).toBe(fresh);
  expect([Entity.count, Entity.get(1)]).toEqual([1, ship]);
  expect([Clock.now(), enemyGrid.countNear(0, 0, 9), getAliveEnemyCount()]).toEqual([0, 0, 0]);
  expect([world.particles.length, soundQueue.length, effectQueue.length]).toEqual([0, 0, 0]);
  expect([Sig.has(SIGNAL), ShipRecoil.sx, getSmoothedFps()]).toEqual([false, 1, 60]);
});

it('starts the rules after the resets, so that their subscriptions last', () => {
  const start = vi.fn(() => Sig.on(SIGNAL, () => {}));
  startRun({ start }, 'comet');
  expect(start).toHaveBeenCalledExactlyOnceWith({ seed: 'comet' });
  expect([Sig.has(SIGNAL), game.phase]).toEqual([true, 'playing']);
});

it('stays at the menu if the rules refuse to start', () => {
  expect(() =>
    startRun({
      start() {
        throw new Error('not ready');
      },
    }),
  ).toThrow('not ready');
  expect(game.phase).toBe('menu');
});

it('needs neither rules nor a run definition, and ends at the menu', () => {
  setRules(null);
  startNewGame();
  expect(game.phase).toBe('playing');
  endGame();
  expect([game.phase, Entity.count]).toEqual(['menu', 0]);
});

it.each([
  ['playing', true, 'paused'],
  ['paused', false, 'playing'],
  ['levelup', true, 'levelup'],
  ['dead', false, 'dead'],
] as const)('in the phase %s, setPaused(%s) leads to %s', (from, paused, to) => {
  game.phase = from;
  setPaused(paused);
  expect(game.phase).toBe(to);
});
