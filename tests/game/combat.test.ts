import { beforeEach, describe, expect, it } from 'vitest';
import { ENEMIES } from '../../src/content/index.ts';
import { CFG, game, sendCommand, ship, world, xpForLevel } from '../../src/engine/index.ts';
import { DAMAGE_NUMBER } from '../../src/game/combat/damage-numbers.ts';
import { ignite } from '../../src/game/combat/harm-enemy.ts';
import { ANSWER_REVIVE } from '../../src/game/combat/ship-death.ts';
import { spawnEnemy } from '../../src/game/horde/roster.ts';
import { grantStarPower } from '../../src/game/ship/buffs.ts';
import { fireShot } from '../../src/game/threats/shots.ts';
import {
  begin,
  dummy,
  hit,
  hurt,
  listen,
  lost,
  placeRock,
  play,
  speedOf,
  steer,
  step,
  sturdy,
  until,
} from './harness.ts';

beforeEach(() => begin());

describe('Star Power', () => {
  beforeEach(() => grantStarPower(10));

  it('doubles hits and burns', () => {
    const [struck, burnt] = [dummy(300, 0), dummy(-300, 0)];
    hit(struck, 10);
    ignite(burnt, 10, 'torch');
    play(1);
    expect([lost(struck), lost(burnt)]).toEqual([20, expect.closeTo(20)]);
  });

  it('keeps off bites, shots, blasts and leeches, for just as long as it lasts', () => {
    for (const kind of ['mite', 'spitter', 'needle', 'leech'] as const) sturdy(kind, 200, 0);
    play(9.9, () => expect(game.damageTaken + ship.heat + ship.electricHitTimer).toBe(0));
    until(() => game.damageTaken, 2);
  });

  it('boosts without heat, faster than a cold boost', () => {
    steer(1, 0, true);
    play(8);
    expect([ship.heat, ship.boosting]).toEqual([0, true]);
    expect(speedOf(ship)).toBeCloseTo(CFG.starPower.speed * ship.boostMult * ship.maxSpeed, 0);
  });
});

describe('life steal', () => {
  beforeEach(() => {
    Object.assign(ship, { lifeSteal: 0.01, hp: 10 });
    play(2);
  });

  it('mends a share of the health really taken', () => {
    hit(Object.assign(dummy(300, 0), { hp: 50 }), 1e9);
    expect(ship.hp).toBeCloseTo(10.5);
  });

  it('mends only so much a second, however much is dealt', () => {
    const target = dummy(300, 0);
    play(3, () => hit(target, 1000));
    expect(ship.hp).toBeGreaterThan(14);
    expect(ship.hp).toBeLessThan(18);
  });

  it('does not raise the dead', () => {
    ship.hp = 0;
    hit(dummy(300, 0), 100);
    expect(ship.hp).toBe(0);
  });
});

describe('damage numbers', () => {
  const values = () => world.damageNumbers.map(({ value }) => value);

  it('merge hits that are close in place and time, and then fade', () => {
    const [first, beside, apart] = [dummy(300, 0), dummy(330, 0), dummy(-300, 0)];
    hit(first, 5);
    play(0.1);
    hit(beside, 7);
    hit(apart, 3);
    play(DAMAGE_NUMBER.gather);
    hit(first, 1);
    expect(values()).toEqual([12, 3, 1]);
    play(DAMAGE_NUMBER.life + 0.1);
    expect(values()).toEqual([]);
  });

  it('are few, however many are hit, and the hits still land', () => {
    const crowd = Array.from({ length: 60 }, (_, i) => dummy(200 * i, 300));
    for (const enemy of crowd) hit(enemy, 5);
    expect([values().length, crowd.filter(lost).length]).toEqual([DAMAGE_NUMBER.limit, 60]);
  });
});

describe('a hit on the ship', () => {
  it('goes to the shield, then breaks it, and only then reaches the hull', () => {
    const [breaks, wounds] = [listen('shield_broken'), listen('hull_hit')];
    sturdy('brood', 0, 80);
    until(() => game.damageTaken);
    expect(ship.hitAngle).toBeCloseTo(Math.PI / 2, 0);
    until(() => breaks.length);
    expect([ship.hp, wounds.length]).toEqual([ship.hpMax, 0]);
    until(() => wounds.length);
    expect([ship.hp, breaks.length]).toEqual([ship.hpMax - ENEMIES.brood.damage, 1]);
  });

  it('is kept off by a rock', () => {
    placeRock(200, 0, 60);
    fireShot(dummy(400, 0, 'spitter'), Math.PI, 250);
    play(3);
    expect([game.damageTaken, world.enemyBullets]).toEqual([0, []]);
  });
});

describe('death defiance', () => {
  function fall(): void {
    ship.shield = 0;
    hurt(1e9);
    step();
  }

  it('brings the ship back once, safe, in a blast that clears enemies and shots', () => {
    fireShot(spawnEnemy('mite', 200, 0), 0, 10);
    fall();
    expect(game.phase).toBe('revive');
    const { hullShare } = game.revivePrompt!;
    sendCommand(ANSWER_REVIVE, 1);
    play(1);
    expect(ship).toMatchObject({
      hp: hullShare * ship.hpMax,
      shield: ship.shieldMax,
      invulnerable: true,
    });
    expect([world.enemies, world.enemyBullets]).toEqual([[], []]);
    fall();
    expect(game.phase).toBe('dead');
  });

  it('can be declined', () => {
    fall();
    sendCommand(ANSWER_REVIVE, 0);
    expect([game.phase, game.revivePrompt]).toEqual(['dead', null]);
  });

  it('comes before a level earned in the same step, which is not lost', () => {
    game.xp = xpForLevel(1);
    fall();
    expect([game.phase, game.level]).toEqual(['revive', 1]);
    sendCommand(ANSWER_REVIVE, 1);
    step();
    expect([game.phase, game.level]).toEqual(['levelup', 2]);
  });
});
