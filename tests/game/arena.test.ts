import { describe, expect, it } from 'vitest';
import { ENEMIES, SECTORS } from '../../src/content/index.ts';
import { ECONOMY } from '../../src/engine/core/config/index.ts';
import { along } from '../../src/engine/core/math/index.ts';
import { dist, game, sendCommand, ship, world } from '../../src/engine/index.ts';
import { Physics } from '../../src/engine/physics/index.ts';
import { activeBoss } from '../../src/game/bosses/fight.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { damageShip } from '../../src/game/combat/harm-ship.ts';
import { ANSWER_REVIVE } from '../../src/game/combat/ship-death.ts';
import { ARENA_CROWD } from '../../src/game/director/index.ts';
import { spawnEnemy } from '../../src/game/horde/roster.ts';
import { currentGoal, currentObjective } from '../../src/game/run/orders.ts';
import { arrivals, voyage } from '../../src/game/state.ts';
import { buoy, hit, moveTo, play, steer, step, sturdy, until } from './harness.ts';
import { beginArena, sealArena, wearDown } from './voyage.ts';

const MINI_BOSS = SECTORS.findIndex(({ kind }) => kind === 'miniBoss') + 1;
const LAST = SECTORS.length;

/** Seals an arena round a boss that never attacks, and waits for the wave to pass. */
function beginSealed() {
  const arena = beginArena(MINI_BOSS);
  sealArena().actionTimer = Infinity;
  until(() => !arena.wave);
  game.spawnProfile = 'none';
  return arena;
}

describe('an arena', () => {
  it('lets in only a few, however long overtime has run', () => {
    beginSealed();
    Object.assign(game, { spawnProfile: 'boss', overtime: 900 });
    Object.assign(voyage(), { missionTimer: 0, sectorTime: 1120 });
    ship.hp = ship.hpMax = ship._base.hpMax = 1e9;
    play(2);
    expect(world.enemies.length).toBeLessThan(ARENA_CROWD / 2);
    play(38);
    expect(world.enemies.length).toBeGreaterThan(ARENA_CROWD / 2);
    expect(game.peakEnemies).toBeLessThanOrEqual(ARENA_CROWD + 1);
  });

  it('makes the last boss’s blows harder than the first’s, and no other enemy’s', () => {
    const [first, last] = [MINI_BOSS, LAST].map((sector) => {
      beginArena(sector);
      const [boss, mite] = [game.activeBossId, 'mite'].map((source) => {
        const before = game.damageTaken;
        ship.invulnerable = false;
        damageShip(1, ship, source);
        return game.damageTaken - before;
      });
      return boss! / mite!;
    });
    expect(last).toBeGreaterThan(1.25 * first!);
  });

  it('seals only once it has woken and the ship is at its heart', () => {
    const arena = beginArena(MINI_BOSS);
    expect(currentGoal()).toMatchObject({ x: arena.x, y: arena.y });
    moveTo(arena);
    play(0.2);
    expect([game.sealedArena, currentObjective()!.order]).toEqual([
      false,
      expect.stringMatching(/wakes/),
    ]);
    moveTo(along(arena, 0, arena.radius / 2));
    arena.wakeTimer = 0.1;
    play(0.2);
    expect([game.sealedArena, activeBoss()]).toEqual([false, undefined]);
    const boss = sealArena();
    expect([game.sealedArena, boss.kind]).toEqual([true, 'prism']);
    expect(dist(boss, ship)).toBeGreaterThan(2 * boss.radius);
    expect(dist(currentGoal()!, arena)).toBeLessThan(arena.radius);
    wearDown(boss);
    expect(currentGoal()).toMatchObject({ x: boss.x, y: boss.y, task: 'attack' });
  });

  it('wipes out the enemies inside as it seals, and those outside when the boss falls', () => {
    const arena = beginArena(MINI_BOSS);
    moveTo(arena);
    step();
    const outside = buoy(arena.x, arena.y + arena.radius + 100);
    buoy(arena.x, arena.y - arena.radius + 100);
    const boss = sealArena();
    game.spawnProfile = 'none';
    boss.actionTimer = Infinity;
    until(() => !arena.wave);
    expect(new Set(world.enemies)).toEqual(new Set([boss, outside]));
    wearDown(boss);
    hit(boss, 1e9);
    step();
    game.spawnProfile = 'none';
    until(() => !arena.wave);
    expect(world.enemies).toEqual([]);
  });

  it.each([500, 3000, 15_000])('keeps in a ship that flies at its wall at %i u/s', (speed) => {
    const arena = beginSealed();
    for (let bearing = 0; bearing < 6.3; bearing += 0.37) {
      moveTo(along(arena, bearing, arena.radius - 60));
      for (let i = 0; i < 15; i++) {
        ship.vx = Math.cos(bearing + 0.4) * speed;
        ship.vy = Math.sin(bearing + 0.4) * speed;
        step();
        expect(dist(ship, arena)).toBeLessThan(arena.radius);
      }
    }
  });

  it.each([500, 50_000])('keeps enemies thrown at %i u/s on their own side', (speed) => {
    const arena = beginSealed();
    const inside = buoy(arena.x + arena.radius - 40, arena.y);
    const outside = buoy(arena.x - arena.radius - 40, arena.y);
    play(0.5, () => {
      inside.vx = outside.vx = speed;
      expect(dist(inside, arena)).toBeLessThan(arena.radius);
      expect(dist(outside, arena)).toBeGreaterThan(arena.radius);
    });
  });

  it('lets no enemy jump, shoot or be shoved through its wall', () => {
    const arena = beginSealed();
    const at = (bearing: number, beyond: number) => along(arena, bearing, arena.radius + beyond);
    moveTo(at(0, -250));
    const outside = idsOf(ENEMIES).map((kind, i) => {
      const { x, y } = at(0.06 * (i - 6), 60);
      return Object.assign(sturdy(kind, x, y), { actionTimer: 0.1 });
    });
    play(6);
    expect(outside.filter((enemy) => dist(enemy, arena) < arena.radius)).toEqual([]);
    expect(game.lastHurtBy).not.toBeOneOf(idsOf(ENEMIES));

    const inside = (['wraith', 'mite', 'mite', 'mite'] as const).map((kind, i) =>
      sturdy(kind, ship.x + 30 * i, ship.y),
    );
    steer(1, 0);
    play(6, () => {
      for (const enemy of inside) expect(dist(enemy, arena)).toBeLessThan(arena.radius);
    });
  });

  it('lets reinforcements in at the wall, and holds back the visitors', () => {
    const arena = beginSealed();
    game.spawnProfile = 'boss';
    world.trickleTimer = -5;
    arrivals().cometTimer = 0.1;
    play(0.2);
    expect(world.enemies.length).toBeGreaterThan(5);
    for (const enemy of world.enemies) expect(dist(enemy, arena)).toBeLessThan(arena.radius);
    expect(world.comets).toEqual([]);
  });
});

describe('the mini-boss', () => {
  it('takes the wall with it, leaves an artifact, opens the portal, and does not come back', () => {
    const arena = beginArena(MINI_BOSS);
    moveTo(arena);
    step();
    const colliders = Physics.size;
    const boss = sealArena();
    expect(Physics.size).toBeGreaterThan(colliders);
    wearDown(boss);
    hit(boss, 1e9);
    play(0.5);
    expect([game.sealedArena, Physics.size, activeBoss()]).toEqual([false, colliders, undefined]);
    expect([world.artifactBoxes.length, game.portal?.charge]).toEqual([1, 0]);
  });

  it('can take the ship with it', () => {
    beginArena(MINI_BOSS);
    const boss = sealArena();
    wearDown(boss);
    hit(boss, 1e9);
    ship.hp = 0;
    step();
    expect(game.phase).toBe('revive');
    sendCommand(ANSWER_REVIVE, 0);
    expect([game.phase, game.bossKills]).toEqual(['dead', 1]);
  });
});

describe('the last boss', () => {
  function slayBoss(): void {
    beginArena(LAST);
    game.sideQuest = null;
    world.destructibles = [];
    const boss = sealArena();
    wearDown(boss);
    hit(boss, 1e9);
  }

  it('wins the run once its wave has passed, with its gems banked and no card in the way', () => {
    slayBoss();
    game.xp = 1000;
    expect(until(() => game.phase !== 'playing')).toBeGreaterThan(1);
    expect([game.phase, game.portal]).toEqual(['won', null]);
    expect(voyage().salvage).toBe(ECONOMY.win + ECONOMY.bossGems * ECONOMY.gem);
  });

  it('loses to a ship that dies in the same step, or is struck after it', () => {
    slayBoss();
    ship.hp = ship.deathDefiance = 0;
    step();
    until(() => {
      spawnEnemy('mite', ship.x, ship.y);
      ship.shield = 0;
      return game.phase !== 'playing';
    });
    expect(game.phase).toBe('won');
  });
});
