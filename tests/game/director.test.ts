import { beforeEach, describe, expect, it } from 'vitest';
import { VIEW_RADIUS } from '../../src/engine/core/config/index.ts';
import { type Enemy, placeAt } from '../../src/engine/core/state/index.ts';
import { angle, angleDiff, dist, game, ship, world } from '../../src/engine/index.ts';
import { startBossFight } from '../../src/game/bosses/fight.ts';
import { tide } from '../../src/game/director/index.ts';
import { launchPatrol, PATROL_SIGHT } from '../../src/game/director/patrols.ts';
import { expend, spawnEnemy } from '../../src/game/horde/roster.ts';
import { begin, hit, play, step, toughen, until } from './harness.ts';

beforeEach(() => begin());

/** Lets the director run, killing what it sends. Calls `arrive` for each enemy as it appears. */
function watchSpawns(seconds: number, arrive: (enemy: Enemy) => void): void {
  game.spawnProfile = 'open';
  play(seconds, () => {
    world.artifactProgress = 0;
    for (const enemy of world.enemies) {
      arrive(enemy);
      expend(enemy);
    }
  });
}

describe('the director', () => {
  it('sends nothing under the profile "none"', () => {
    play(45);
    expect([game.peakEnemies, world.warnings]).toEqual([0, []]);
  });

  it('spawns out of sight, in swells and lulls that grow', () => {
    const arrivals: { time: number; tide: number }[] = [];
    watchSpawns(150, (enemy) => {
      expect(dist(enemy, ship)).toBeGreaterThan(VIEW_RADIUS);
      arrivals.push({ time: game.time, tide: tide() });
    });
    const count = (isIn: (arrival: (typeof arrivals)[0]) => boolean) =>
      arrivals.filter(isIn).length;
    expect(count((each) => each.tide > 1)).toBeGreaterThan(1.15 * count((each) => each.tide < 1));
    expect(count(({ time }) => time > 100)).toBeGreaterThan(count(({ time }) => time < 50));
  });

  it('warns of a wave from the side that it then comes from', () => {
    game.spawnProfile = 'open';
    toughen();
    until(() => world.warnings.some(({ kind }) => kind === 'wave'), 60);
    const { bearing } = world.warnings.find(({ kind }) => kind === 'wave')!;
    game.spawnProfile = 'none';
    const before = world.enemies.length;
    expect(until(() => world.enemies.length > before)).toBeGreaterThan(1);
    for (const enemy of world.enemies.slice(before))
      expect(Math.abs(angleDiff(bearing, angle(ship, enemy)))).toBeLessThan(0.4);
    until(() => world.warnings.length === 0, 3);
  });

  it('warns of a boss', () => {
    const boss = startBossFight('prism', { x: -300, y: 500 });
    expect(world.warnings).toMatchObject([{ kind: 'boss' }]);
    expect(angleDiff(world.warnings[0]!.bearing, angle(ship, boss))).toBeCloseTo(0);
  });

  it('brings an enemy that is left far behind back to just out of sight', () => {
    const straggler = spawnEnemy('mite', -5000, 0);
    step();
    expect(dist(straggler, ship)).toBeGreaterThan(VIEW_RADIUS);
    expect(dist(straggler, ship)).toBeLessThan(1.2 * VIEW_RADIUS);
  });
});

describe('a patrol', () => {
  const onRoute = () => world.enemies.filter(({ patrol }) => patrol !== 0).length;

  beforeEach(() => {
    toughen();
    launchPatrol();
  });

  it('keeps to its route while the ship is unseen', () => {
    const [leader] = world.enemies;
    const goal = world.patrols[0]!;
    const before = dist(leader!, goal);
    placeAt(ship, 2 * leader!.x, 2 * leader!.y);
    play(3);
    expect(dist(leader!, goal)).toBeLessThan(before - 150);
    expect(onRoute()).toBe(world.enemies.length);
  });

  it('hunts as one when any of it sees the ship', () => {
    placeAt(ship, world.enemies[0]!.x, world.enemies[0]!.y + PATROL_SIGHT - 20);
    play(0.1);
    expect([onRoute(), world.patrols]).toEqual([0, []]);
  });

  it('loses a member that is hit', () => {
    hit(world.enemies[0]!, 1);
    step();
    expect(onRoute()).toBe(world.enemies.length - 1);
  });
});
