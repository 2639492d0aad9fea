import { beforeEach, expect, it } from 'vitest';
import {
  game,
  Juice,
  JUICE_TABLE,
  type JuiceEvent,
  Particles,
  ship,
  world,
} from '../../../src/engine/index.ts';
import { soundQueue } from '../../../src/engine/vfx/sounds.ts';
import { drained, startRun } from '../support.ts';

const EVENTS_BY_COUNT: Record<number, JuiceEvent[]> = {
  0: [
    'player_shot',
    'kill',
    'enemy_kill_tiny',
    'enemy_kill',
    'player_hit',
    'player_hull_hit',
    'shield_hit',
    'levelup',
    'comet_catch',
  ],
  2: ['object_hit'],
  3: ['enemy_kill_large'],
  4: ['ram_hit_light'],
  5: ['boss_hit'],
  6: ['crate_break'],
  8: ['detected', 'ram_hit_medium'],
  10: ['elite_kill', 'aoe_pulse'],
  12: ['event_done', 'object_destroyed'],
  14: ['crate_break_big'],
  15: ['invuln', 'chase_catch'],
  16: ['ram_hit_heavy'],
  20: [
    'shield_break',
    'shield_broken',
    'warp_collect',
    'beacon_done',
    'solar_flare',
    'extraction_done',
  ],
  25: ['revive'],
  28: ['player_death'],
  30: ['boss_kill'],
};

const COUNTS = Object.entries(EVENTS_BY_COUNT).flatMap(([count, events]) =>
  events.map((event) => [event, Number(count)] as const),
);

beforeEach(() => {
  startRun();
});

it('has these events and no others', () => {
  expect(Object.keys(JUICE_TABLE).sort()).toEqual(COUNTS.map(([event]) => event).sort());
});

it.each(COUNTS)('marks %s with its sting and %i pale blue sparks at the ship', (event, count) => {
  ship.x = 12;
  ship.y = -34;
  Juice.fire(event);
  const burst = { x: 12, y: -34, count, color: 0xc8dcff, life: 1, speed: 60 };
  expect(drained(world.particles)).toEqual(count > 0 ? [burst] : []);
  expect(drained(soundQueue)).toEqual([{ event }]);
});

it.each(['nonsense', 'toString', '__proto__'])('does nothing for the unknown name %s', (name) => {
  Juice.fire(name as JuiceEvent);
  expect([world.particles.length, soundQueue.length]).toEqual([0, 0]);
});

it("never touches time or the run's generator", () => {
  const before = structuredClone(game);
  for (const [event] of COUNTS) Juice.fire(event);
  expect(game).toEqual(before);
});

it('drops and counts what nobody reads', () => {
  for (let i = 0; i < 1000; i++) Juice.fire('boss_kill');
  for (const queue of [world.particles, soundQueue])
    expect([queue.length, queue.dropped]).toEqual([256, 744]);
});

it('leaves a burst of another style or place to Particles', () => {
  const style = { color: 0xff0000, life: 2, speed: 5 };
  Particles.burst({ x: 1, y: 2 }, 3, style);
  expect(drained(world.particles)).toEqual([{ x: 1, y: 2, count: 3, ...style }]);
});
