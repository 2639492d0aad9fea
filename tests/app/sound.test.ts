import { beforeEach, expect, it, vi } from 'vitest';
import { playSound } from '../../src/app/frame/sound.ts';
import { MicroSfx } from '../../src/engine/audio/micro-sfx.ts';
import { game, resetState, ship, world } from '../../src/engine/core/state/index.ts';

const flush = vi.spyOn(MicroSfx, 'flush');

function heard() {
  playSound();
  return { ...flush.mock.lastCall![0]! };
}

beforeEach(() => {
  resetState();
  game.phase = 'playing';
});

it.each([
  ['menu', 'title'],
  ['dead', 'death'],
] as const)('plays the phase %s its own music, in the open and with no engine', (phase, mood) => {
  game.phase = phase;
  game.bossRoom = { boss: 1 };
  expect(heard()).toMatchObject({ mood, isMuffled: false, isFlying: false });
});

it('puts Star Power before a boss, and a boss before the biome', () => {
  world.biomeId = 'rime';
  expect(heard()).toMatchObject({ mood: 'flight', biome: 2 });
  game.bossRoom = { boss: 1 };
  expect(heard().mood).toBe('boss');
  ship.exclusiveState = 'starpower';
  expect(heard().mood).toBe('starPower');
});

it.each(['paused', 'levelup', 'revive'] as const)('muffles the run under %s', (phase) => {
  game.phase = phase;
  expect(heard()).toMatchObject({ mood: 'flight', isMuffled: true, isFlying: false });
});

it('raises the pressure with the crowd and with wounds, from 0 to 1', () => {
  const under = (enemies: number, health = 1) => {
    world.enemies.length = enemies;
    ship.hp = health * ship.hpMax;
    return heard().pressure;
  };
  expect(under(0)).toBe(0);
  expect(under(100)).toBeGreaterThan(under(20) + 0.2);
  expect(under(20, 0.1)).toBeGreaterThan(under(20) + 0.2);
  expect(under(20_000, 0.1)).toBe(1);
});

it('tells the engine how the ship is flown', () => {
  Object.assign(ship, { throttle: 0.25, heat: 50, boosting: true });
  expect(heard()).toMatchObject({
    isFlying: true,
    throttle: 0.25,
    heat: 0.5,
    isBoosting: true,
    isStalled: false,
  });
});
