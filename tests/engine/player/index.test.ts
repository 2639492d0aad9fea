import { beforeEach, describe, expect, it } from 'vitest';
import {
  applyExclusiveState,
  AXIS_MAX,
  CFG,
  type InputState,
  makeInput,
  makeShip,
  SIM_DT,
} from '../../../src/engine/index.ts';
import { repair, takeHit } from '../../../src/engine/player/health.ts';
import { updateShip } from '../../../src/engine/player/index.ts';
import { soundQueue } from '../../../src/engine/vfx/sounds.ts';
import { drained } from '../support.ts';

const RIGHT = { moveX: AXIS_MAX };
const BOOST = { ...RIGHT, boost: true };

let ship = makeShip();

const speed = () => Math.hypot(ship.vx, ship.vy);

function fly(seconds: number, input: Partial<InputState> = {}): void {
  for (let i = Math.round(seconds / SIM_DT); i > 0; i--)
    updateShip(ship, { ...makeInput(), ...input }, SIM_DT);
}

function stall(): void {
  ship.heat = CFG.heat.max - 0.01;
  fly(SIM_DT, BOOST);
}

beforeEach(() => {
  ship = makeShip();
  soundQueue.clear();
});

describe('flight', () => {
  it('answers the stick within two steps', () => {
    fly(2 * SIM_DT, RIGHT);
    expect(ship.vx).toBeGreaterThan(0);
  });

  it('turns no faster than its turn speed', () => {
    fly(SIM_DT, { moveY: AXIS_MAX });
    expect(Math.abs(ship.angle - ship.prevAngle)).toBeCloseTo(ship.turnSpeed * SIM_DT);
  });

  it.each([
    [1, 0],
    [-1, 0],
    [0, 1],
    [-1, -1],
  ])('settles at top speed along (%i, %i)', (x, y) => {
    fly(3, { moveX: x * AXIS_MAX, moveY: y * AXIS_MAX });
    expect(ship.vx).toBeCloseTo((ship.maxSpeed * x) / Math.hypot(x, y), 1);
    expect(ship.vy).toBeCloseTo((ship.maxSpeed * y) / Math.hypot(x, y), 1);
  });

  it('flies at half speed on half a stick', () => {
    fly(3, { moveX: AXIS_MAX / 2 });
    expect(speed()).toBeCloseTo(ship.maxSpeed / 2, 1);
  });

  it('coasts a little, then stops dead', () => {
    fly(2, RIGHT);
    fly(0.2);
    expect(speed()).toBeGreaterThan(ship.maxSpeed / 2);
    fly(2);
    expect(speed()).toBe(0);
  });

  it('stands still, and can fly again, when its top speed is taken to zero', () => {
    fly(1, RIGHT);
    ship.maxSpeed = 0;
    fly(3, RIGHT);
    expect(speed()).toBeCloseTo(0);
    ship.maxSpeed = 100;
    fly(3, RIGHT);
    expect(speed()).toBeCloseTo(100);
  });
});

describe('handling', () => {
  const LEFT = { moveX: -AXIS_MAX };
  const DOWN = { moveY: AXIS_MAX };

  it('bleeds its share of speed in turning right round', () => {
    const speedAfterTurn = (movementBleed: number) => {
      ship = { ...makeShip(), movementBleed, angle: 0, vx: 200, turnSpeed: Infinity };
      Object.assign(ship, { thrust: 0, grip: 0 });
      fly(SIM_DT, LEFT);
      return speed();
    };
    expect(speedAfterTurn(0.4) / speedAfterTurn(0)).toBeCloseTo(0.6);
  });

  it('drifts less with more grip', () => {
    const driftWith = (grip: number) => {
      ship = { ...makeShip(), grip };
      fly(2, RIGHT);
      fly(0.5, DOWN);
      return ship.vx;
    };
    expect(driftWith(8)).toBeLessThan(driftWith(2) / 4);
  });

  it('turns at once, with all its speed and no drift, under super-handling', () => {
    fly(3, RIGHT);
    ship.superHandling = 1;
    fly(SIM_DT, DOWN);
    expect(ship.angle).toBeCloseTo(Math.PI / 2);
    expect([ship.vx, ship.vy]).toEqual([expect.closeTo(0), expect.closeTo(ship.maxSpeed)]);
  });

  it('flies any way without turning, at a fixed angle', () => {
    ship.angle = ship.fixedAngle = 1;
    fly(3, LEFT);
    expect([ship.angle, ship.vx]).toEqual([1, expect.closeTo(-ship.maxSpeed)]);
  });

  it('is slowed, and cannot cool, until an electric hit wears off', () => {
    Object.assign(ship, { electricHitTimer: 3, heat: 50 });
    fly(2.9, RIGHT);
    expect([speed(), ship.heat]).toEqual([
      expect.closeTo(CFG.flight.shockedPower * ship.maxSpeed),
      50,
    ]);
    fly(3, RIGHT);
    expect([speed(), ship.heat]).toEqual([expect.closeTo(ship.maxSpeed), 0]);
  });
});

describe('feel', () => {
  it('squashes and shakes at a sudden stop, and then settles', () => {
    fly(3, RIGHT);
    expect(ship.stopShake).toBe(0);
    ship.vx = ship.vy = 0;
    fly(3 * SIM_DT);
    expect(ship.stopShake).toBeGreaterThan(0.5);
    expect(ship.stopSpring).toBeGreaterThan(0.05);
    fly(2);
    expect([ship.stopShake, ship.stopSpring]).toEqual([0, expect.closeTo(0, 4)]);
  });

  it('trembles only as a stall nears', () => {
    fly(1.5, BOOST);
    expect(ship.heatShake).toBe(0);
    fly(1.7, BOOST);
    expect(ship.heatShake).toBeGreaterThan(0.9);
  });

  it('lets its arrival and the glow of a volley fade', () => {
    Object.assign(ship, { spawnIntroTimer: 0.5, weaponFireGlowTimer: 0.1 });
    fly(0.2);
    expect([ship.spawnIntroTimer, ship.weaponFireGlowTimer]).toEqual([expect.closeTo(0.3), 0]);
  });
});

describe('the hull', () => {
  it('mends up to its maximum, but not from nothing', () => {
    Object.assign(ship, { hp: 50, hpRegen: 2 });
    fly(1);
    expect(ship.hp).toBeCloseTo(52);
    repair(ship, 999);
    expect(ship.hp).toBe(ship.hpMax);
    ship.hp = 0;
    fly(1);
    expect(ship.hp).toBe(0);
  });
});

describe('heat', () => {
  it('stalls a ship that something else has heated to the limit', () => {
    ship.heat = CFG.heat.max;
    fly(SIM_DT);
    expect(ship.stalled).toBe(true);
  });

  it('builds while boosting, and drains afterwards', () => {
    fly(2, BOOST);
    expect(ship.heat).toBeCloseTo(2 * ship.heatRate);
    fly(1, RIGHT);
    expect(ship.heat).toBeCloseTo(2 * ship.heatRate - ship.coolRate);
  });

  it('makes a boost faster as it builds, up to a heavy ram', () => {
    fly(1, BOOST);
    const cool = speed();
    fly(2.2, BOOST);
    expect(speed()).toBeGreaterThan(cool);
    expect(speed()).toBeGreaterThan(ship.maxSpeed * ship.ramThresholds[2]);
  });

  it('stalls the ship at its limit, and breaks the shield once', () => {
    stall();
    fly(0.2, BOOST);
    expect(ship).toMatchObject({ stalled: true, boosting: false, throttle: 0, shield: 0 });
    expect(drained(soundQueue)).toEqual([{ event: 'shield_broken' }]);
  });

  it('leaves a stalled ship spinning without thrust until it is cold', () => {
    stall();
    fly(1.5, BOOST);
    expect([ship.stalled, speed()]).toEqual([true, 0]);
    expect(ship.angle).not.toBe(ship.prevAngle);
    fly(0.2);
    expect(ship).toMatchObject({ stalled: false, heat: 0 });
  });
});

describe('the shield', () => {
  it('takes a hit first, and remembers where it came from', () => {
    expect(takeHit(ship, 10, 2)).toBe('shielded');
    expect(ship).toMatchObject({ shield: ship.shieldMax - 10, hp: ship.hpMax, hitAngle: 2 });
  });

  it('keeps the whole of the hit that breaks it from the hull, but not the next', () => {
    expect(takeHit(ship, 999, 0)).toBe('shieldBroken');
    expect([ship.shield, ship.hp]).toEqual([0, ship.hpMax]);
    fly(1);
    expect(takeHit(ship, 999, 0)).toBe('hull');
    expect(ship.hp).toBe(0);
  });

  it('ripples for each hit, from its side, until that fades', () => {
    takeHit(ship, 1, 1);
    fly(CFG.hitGrace + 0.05);
    takeHit(ship, 1, 2);
    expect(ship.shieldHits.map(({ angle }) => angle)).toEqual([1, 2]);
    fly(CFG.shieldFlare - 0.1);
    expect(ship.shieldHits.map(({ angle }) => angle)).toEqual([2]);
  });

  it('fizzles, shows its wait, and flares as it comes back', () => {
    takeHit(ship, 999, 0);
    expect(ship.shieldBrokenTimer).toBe(CFG.shieldFlare);
    fly(ship.shieldRegenDelay / 2);
    expect(ship).toMatchObject({
      shieldBrokenTimer: 0,
      shieldFillTimer: 0,
      shieldRegenProgress: expect.closeTo(0.5),
    });
    fly(ship.shieldRegenDelay / 2 + 0.1);
    expect([ship.shieldRegenProgress, ship.shieldFillTimer > 0]).toEqual([1, true]);
  });

  it('gives a moment of grace after a hit', () => {
    takeHit(ship, 1, 0);
    fly(CFG.hitGrace - 0.05);
    expect(takeHit(ship, 1, 0)).toBe('ignored');
    fly(0.1);
    expect(takeHit(ship, 1, 0)).toBe('shielded');
  });

  it('recovers after four quiet seconds, counted from the latest hit', () => {
    takeHit(ship, 999, 0);
    fly(3);
    takeHit(ship, 1, 0);
    fly(3.9);
    expect(ship.shield).toBe(0);
    fly(0.1 + ship.shieldFillTime / 2);
    expect(ship.shield / ship.shieldMax).toBeCloseTo(0.5, 1);
    fly(ship.shieldFillTime);
    expect(ship.shield).toBe(ship.shieldMax);
  });
});

describe('Star Power', () => {
  it('raises top speed by a fifth', () => {
    applyExclusiveState(ship, 'starpower', 15);
    fly(3, RIGHT);
    expect(speed()).toBeCloseTo(1.2 * ship.maxSpeed, 1);
  });

  it('ends a stall, and allows boost without heat', () => {
    stall();
    applyExclusiveState(ship, 'starpower', 15);
    fly(10, BOOST);
    expect(ship).toMatchObject({ heat: 0, stalled: false, boosting: true });
  });

  it('makes the ship invulnerable for just as long as it lasts', () => {
    applyExclusiveState(ship, 'starpower', 2);
    fly(1.9);
    expect(takeHit(ship, 1, 0)).toBe('ignored');
    fly(0.2);
    expect(takeHit(ship, 1, 0)).toBe('shielded');
  });
});
