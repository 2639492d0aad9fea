import { describe, expect, it } from 'vitest';
import { HULLS, PRIZES } from '../../src/content/index.ts';
import {
  along,
  angle,
  dist,
  game,
  hashState,
  loadState,
  saveState,
  ship,
  world,
} from '../../src/engine/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { ramStrength } from '../../src/game/combat/contact.ts';
import { frontRadius, liveWaves, outlineRadius } from '../../src/game/combat/waves.ts';
import { dustAt, dustIn, dustVersion } from '../../src/game/dust/field.ts';
import { burnPath, measureLoop } from '../../src/game/dust/loop.ts';
import { circlePath } from '../../src/game/dust/outline.ts';
import { spawnEnemy } from '../../src/game/horde/index.ts';
import { packCarry } from '../../src/game/run/carry.ts';
import { fireShot } from '../../src/game/threats/shots.ts';
import { lap, lineUp, loopRound, RADIUS, richest } from './circling.ts';
import {
  begin,
  buoy,
  dummy,
  effects,
  hit,
  launch,
  listen,
  lost,
  moveTo,
  play,
  steer,
  step,
  toughen,
  until,
  xpEarned,
} from './harness.ts';

const sumOf = (signals: { num1: number }[]) => signals.reduce((sum, { num1 }) => sum + num1, 0);

describe('the dust', () => {
  const sample = () => Array.from({ length: 1e4 }, (_, i) => dustIn(3 * (i % 100), (i / 100) | 0));

  it('is thick in about a quarter of space, and lies as the seed says', () => {
    begin();
    const cells = sample();
    const thick = cells.filter((dust) => dust > 0.5).length / cells.length;
    expect(thick).toBeGreaterThan(0.18);
    expect(thick).toBeLessThan(0.33);
    begin();
    expect(sample()).toEqual(cells);
    begin('kestrel', 'other');
    expect(sample()).not.toEqual(cells);
  });

  it('burns inside a loop and nowhere else, and grows back in 30 s', () => {
    begin();
    world.biomeId = 'drift';
    const bank = richest();
    const outside = circlePath(bank, 2 * RADIUS);
    const read = () => [dustAt(bank.x, bank.y), outside.map(({ x, y }) => dustAt(x, y))];
    const before = read();
    const version = dustVersion();
    loopRound(bank);
    steer(0, 0);
    play(1);
    expect(dustVersion()).not.toBe(version);
    expect(read()).toEqual([expect.closeTo(0, 1), before[1]]);
    play(26);
    expect(read()).not.toEqual(before);
    play(4);
    expect(read()).toEqual(before);
  });
});

describe('a loop', () => {
  it.each(idsOf(HULLS))('is closed by %s with eight-direction keys', (hull) => {
    begin(hull);
    loopRound(richest());
    expect(game.loops).toBe(1);
    expect(effects('loop')).toHaveLength(1);
  });

  it('fizzles round thin dust, and is not closed on a wake that has faded', () => {
    begin();
    const fizzles = listen('loop_fizzled');
    loopRound(richest(-1, 1.4 * RADIUS));
    expect([game.loops, fizzles.length]).toEqual([0, 1]);
    ship.wakeSeconds = 2;
    loopRound(richest());
    expect([game.loops, fizzles.length]).toEqual([0, 1]);
  });

  it('vents 4 heat for each dust, and counts in totals that cross sectors', () => {
    begin();
    const loops = listen('loop');
    const bank = richest();
    ship.coolRate = 0;
    ship.heat = 95;
    for (const x of [-30, 30]) buoy(bank.x + x, bank.y).hp = 1;
    loopRound(bank);
    expect(ship.heat).toBeCloseTo(95 - 4 * sumOf(loops));
    until(() => liveWaves().length === 0);
    launch({ seed: 'test', carry: packCarry() });
    expect(game).toMatchObject({ loops: 1, bestLoop: 2, damageDealt: { loop: 2 } });
  });

  it('pays less for circling in one place, or for spinning, than for moving on', () => {
    const burnt = (fly: () => void): number => {
      begin();
      // The biome whose dust comes back soonest.
      world.biomeId = 'bloom';
      const loops = listen('loop');
      lineUp(richest());
      while (game.time < 30) fly();
      return sumOf(loops);
    };
    const dustAhead = (heading: number): number => {
      const { x, y } = along(ship, heading, 380);
      return measureLoop(circlePath({ x: x + 60, y: y + RADIUS }, RADIUS)).dust;
    };
    const movingOn = burnt(() => {
      lap(4.4);
      const [best] = [0, 1, 2, 3, 4, 5].toSorted((a, b) => dustAhead(b) - dustAhead(a));
      steer(Math.cos(best!), Math.sin(best!));
      play(1.5);
    });
    expect(burnt(() => lap())).toBeLessThan(0.7 * movingOn);
    expect(burnt(() => lap(1))).toBeLessThan(0.3 * movingOn);
  });
});

describe('its fire', () => {
  function light() {
    begin();
    const bank = richest();
    moveTo(along(bank, 0, 900));
    burnPath(circlePath(bank, RADIUS));
    return liveWaves()[0]!;
  }

  it('strikes each enemy once as the front reaches it, as far as 180 times the root of the dust', () => {
    const wave = light();
    const reach = Math.min(650, 180 * Math.sqrt(wave.dust));
    const [inside, near, far, beyond] = [40, RADIUS + 100, reach - 5, reach + 20].map(
      (distance) => {
        const { x, y } = along(wave, 2, distance);
        return dummy(x, y);
      },
    );
    step();
    expect([lost(inside!) > 0, lost(near!)]).toEqual([true, 0]);
    until(() => lost(near!) > 0);
    const edge = frontRadius(wave, outlineRadius(wave, angle(wave, near!)));
    expect(Math.abs(edge - dist(wave, near!))).toBeLessThan(16);
    until(() => liveWaves().length === 0);
    expect([lost(near!), lost(far!), lost(beyond!)]).toEqual([lost(inside!), lost(inside!), 0]);
  });

  it('clears shots and pulls in XP', () => {
    const wave = light();
    const gunner = buoy(wave.x, wave.y + 250, 'spitter');
    gunner.hp = 1;
    fireShot(gunner, 0, 1);
    until(() => liveWaves().length === 0);
    expect(world.enemyBullets).toEqual([]);
    until(() => xpEarned() > 0);
  });

  it('goes on from a snapshot exactly as it would have, with a victim in the air', () => {
    const wave = light();
    for (let i = 0; i < 20; i++) buoy(wave.x + 20 * i, wave.y + 9 * i);
    buoy(ship.x + 40, ship.y);
    ship.vx = 500;
    play(0.1);
    const snapshot = structuredClone(saveState());
    const ending = () => (play(1), hashState());
    const expected = ending();
    loadState(snapshot);
    expect(ending()).toBe(expected);
  });
});

it('a Purge among 2,000 kills them all, but never more than a few hundred in a step', () => {
  begin();
  toughen();
  for (let i = 0; i < 2000; i++) {
    const { x, y } = along(ship, 2.4 * i, 100 + 12 * Math.sqrt(i));
    spawnEnemy('mite', x, y);
  }
  PRIZES.purge.give();
  let kills = 0;
  play(1.6, () => {
    expect(game.kills - kills).toBeLessThan(300);
    kills = game.kills;
  });
  expect(kills).toBe(2000);
});

describe('a ram', () => {
  function ramAt(speed: number, damageMult = 1): number {
    begin();
    const victim = buoy(35, 0);
    Object.assign(ship, { vx: speed, drag: 0, damageMult });
    step();
    return lost(victim);
  }

  it('grows with the square of speed, and with damage bonuses', () => {
    expect(ramAt(800) / ramAt(400)).toBeCloseTo(4, 1);
    expect(ramAt(400, 1.5) / ramAt(400)).toBeCloseTo(1.5);
  });

  it.each([1, 1e6])('throws a victim with %i health through five others, and no more', (hp) => {
    begin();
    buoy(35, 0).hp = hp;
    const others = Array.from({ length: 8 }, (_, i) => dummy(110 + 24 * i, hp > 1 ? 17 : 0));
    ship.vx = 600;
    step();
    moveTo({ x: 0, y: 0 });
    play(0.6);
    expect(others.map((other) => lost(other) > 0).join()).toBe(
      'true,true,true,true,true,false,false,false',
    );
    expect([game.rams, Object.keys(game.damageDealt)]).toEqual([1, ['ram']]);
  });

  it.each([
    ['kestrel', 0.6],
    ['anvil', 0.5],
  ] as const)('is kept up longer by long boosts than by tapping, in %s', (hull, duty) => {
    const shareAtRamSpeed = (period: number, boostCost?: number): number => {
      begin(hull);
      ship.boostCost = boostCost ?? ship.boostCost;
      let steps = 0;
      play(15, () => {
        steer(1, 0, game._simFrame % period < duty * period);
        steps += Number(ramStrength(ship) > 0 && game.time > 5);
      });
      return steps / 600;
    };
    expect(shareAtRamSpeed(12, 0), 'were it free').toBeGreaterThan(0.8);
    expect(shareAtRamSpeed(12)).toBeLessThan(Math.min(0.5, shareAtRamSpeed(200)));
  });
});

describe('armour', () => {
  const armoured = (x: number, y: number) => Object.assign(buoy(x, y), { armour: 0.9 });

  it('turns most of a shot until a ram cracks it', () => {
    begin();
    const cracks = listen('armour_cracked');
    const enemy = armoured(40, 0);
    hit(enemy, 100);
    expect(lost(enemy)).toBeCloseTo(10);
    ship.vx = 500;
    step();
    expect([effects('glance').length, effects('crack').length, sumOf(cracks)]).toEqual([1, 1, 1]);
    enemy.hp = enemy.hpMax;
    hit(enemy, 100);
    expect(lost(enemy)).toBeCloseTo(100);
  });

  it('cracks in a loop’s fire, and turns none of it', () => {
    begin();
    const bank = richest();
    const [plated, bare] = [armoured(bank.x - 30, bank.y), buoy(bank.x + 30, bank.y)];
    loopRound(bank);
    expect([plated.armour, lost(plated)]).toEqual([0, lost(bare)]);
  });

  it('is on none of the first swarm, and on a share of a later one', () => {
    const shareAt = (level: number): number => {
      begin();
      game.enemyDifficultyLevel = level;
      const swarm = Array.from({ length: 300 }, (_, i) => spawnEnemy('mite', 900, i));
      return swarm.filter(({ armour }) => armour > 0).length / swarm.length;
    };
    expect(shareAt(1)).toBe(0);
    expect(shareAt(20)).toBeGreaterThan(0.15);
    expect(shareAt(20)).toBeLessThan(0.65);
  });
});
