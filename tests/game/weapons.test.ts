import { beforeEach, describe, expect, it } from 'vitest';
import { WEAPONS } from '../../src/content/index.ts';
import { placeAt } from '../../src/engine/core/state/index.ts';
import { CFG, dist, game, ship } from '../../src/engine/index.ts';
import { describeCard } from '../../src/game/cards/describe.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { ignite } from '../../src/game/combat/harm-enemy.ts';
import { addDust, takeDust } from '../../src/game/dust/banks.ts';
import { volleyOf } from '../../src/game/weapons/firing.ts';
import { clump, fireOnce, flyStraight, hurtCount, plated, row } from './armoury.ts';
import {
  arm,
  begin,
  bullets,
  buoy,
  describeEach,
  dummy,
  effects,
  listen,
  lost,
  pin,
  placeRock,
  play,
  steer,
  step,
  sturdy,
  until,
} from './harness.ts';

describeEach('each weapon', idsOf(WEAPONS), {
  pulse: [
    'shoots the nearest enemy, even astern',
    () => {
      const [near, far] = [dummy(-200, 0), dummy(300, 0)];
      const { damage } = fireOnce('pulse');
      play(1);
      expect([lost(near), lost(far)]).toEqual([damage, 0]);
    },
  ],
  scatter: [
    'fans out off the bow, wherever the enemy is',
    () => {
      const bow = [dummy(150, -65), dummy(150, 65)];
      const astern = dummy(-80, 0);
      fireOnce('scatter');
      play(1);
      expect([hurtCount(bow), lost(astern)]).toEqual([2, 0]);
    },
  ],
  rail: [
    'hits everything in line in the step that it fires',
    () => {
      const line = row(12, 100, 60);
      const { damage } = fireOnce('rail');
      expect(line.map(lost)).toEqual(line.map(() => damage));
      expect(bullets()).toEqual([]);
    },
  ],
  seeker: [
    'bends after a target that has moved, and bursts on it',
    () => {
      const target = buoy(450, 0);
      fireOnce('seeker');
      placeAt(target, 300, 350);
      const bystander = dummy(300, 385);
      play(2);
      expect(hurtCount([target, bystander])).toBe(2);
    },
  ],
  arc: [
    'leaps from enemy to enemy, a set number of times',
    () => {
      const line = row(12, 200, 110);
      const { pierce, damage } = fireOnce('arc');
      expect(line.map(lost)).toEqual(line.map((_, i) => (i <= pierce ? damage : 0)));
    },
  ],
  beam: [
    'holds on the toughest enemy, and grows hotter',
    () => {
      const weak = Object.assign(dummy(0, 100), { hp: 50, hpMax: 50 });
      const tough = dummy(300, 0);
      fireOnce('beam');
      play(0.55);
      const early = lost(tough);
      play(0.6);
      expect(lost(tough) - early).toBeGreaterThan(1.25 * early);
      expect([early > 0, lost(weak)]).toEqual([true, 0]);
    },
  ],
  nova: [
    'hurls back all that is near, on every side',
    () => {
      const near = [buoy(90, 0), buoy(-90, 0), buoy(0, 90)];
      const far = buoy(0, -400);
      fireOnce('nova');
      play(0.5);
      for (const enemy of near) expect(dist(enemy, ship)).toBeGreaterThan(200);
      expect([hurtCount(near), lost(far)]).toEqual([3, 0]);
    },
  ],
  flak: [
    'lobs over a rock onto a distant crowd',
    () => {
      placeRock(250, 0, 100);
      const crowd = clump(550, 0);
      fireOnce('flak');
      play(0.5);
      expect(hurtCount(crowd)).toBe(0);
      play(0.5);
      expect(hurtCount(crowd)).toBeGreaterThan(5);
    },
  ],
  torch: [
    'leaves its victim burning for a while',
    () => {
      const target = dummy(120, 0);
      fireOnce('torch');
      until(() => bullets().length === 0);
      const licked = lost(target);
      until(() => target.burnTimer === 0);
      const burnt = lost(target);
      expect(burnt).toBeGreaterThan(2 * licked);
      play(1);
      expect(lost(target)).toBe(burnt);
    },
  ],
  mines: [
    'waits astern, and creeps to meet what comes near',
    () => {
      const { damage } = fireOnce('mines');
      play(5);
      const { x, y } = bullets()[0]!;
      expect(x).toBeLessThan(0);
      const pursuer = dummy(x - 110, y);
      play(1);
      expect([lost(pursuer), bullets().length]).toEqual([damage, 0]);
    },
  ],
  blades: [
    'cuts what is on its orbit, and nothing inside or outside it',
    () => {
      const { area, count } = volleyOf('blades', 1);
      const [inside, on, outside] = [dummy(45, 0), dummy(0, area), dummy(-area - 60, 0)];
      arm('blades');
      play(7, () => expect(bullets().length).toBeLessThanOrEqual(count));
      expect([lost(inside), lost(on) > 0, lost(outside)]).toEqual([0, true, 0]);
    },
  ],
  wake: [
    'burns the ground behind the ship, more fiercely at speed',
    () => {
      arm('wake');
      steer(1, 0);
      play(1);
      const cruising = bullets().at(-1)!.damage;
      const [behind, aside] = [dummy(ship.x - 100, 0), dummy(ship.x - 100, 120)];
      steer(1, 0, true);
      play(1.5);
      expect([lost(behind) > 0, lost(aside)]).toEqual([true, 0]);
      expect(bullets().at(-1)!.damage).toBeGreaterThan(1.5 * cruising);
    },
  ],
  torpedo: [
    'goes further and hits harder when it is thrown faster',
    () => {
      const thrown = (boost: boolean) => {
        flyStraight(1.2, boost);
        fireOnce('torpedo');
        const { x, damage } = bullets()[0]!;
        until(() => bullets().length === 0);
        return { damage, reach: effects('explosion')[0]!.x - x };
      };
      const [slow, fast] = [false, true].map(
        (boost) => (begin(), dummy(boost ? 500 : 300, 450), thrown(boost)),
      );
      expect(fast!.damage).toBeGreaterThan(1.5 * slow!.damage);
      expect(fast!.reach).toBeGreaterThan(1.5 * slow!.reach);
    },
  ],
  sifter: [
    'makes three times the motes in thick dust',
    () => {
      const motes = (change: typeof addDust) => {
        begin();
        change(ship, 200);
        const target = dummy(400, 0);
        fireOnce('sifter');
        const made = bullets().length;
        until(() => lost(target) > 0, 1);
        return made;
      };
      expect(motes(addDust)).toBe(3 * motes(takeDust));
    },
  ],
  radiator: [
    'sears abeam and not ahead, and further out when hot',
    () => {
      const [near, far, bow] = [dummy(-25, 85), dummy(-60, -200), dummy(85, 0)];
      arm('radiator');
      play(0.5);
      expect([lost(near) > 0, lost(far), lost(bow)]).toEqual([true, 0, 0]);
      play(0.3, () => (ship.heat = 90));
      expect(lost(far)).toBeGreaterThan(0);
    },
  ],
  flail: [
    'trails on its chain, and cracks armour only when it is swung fast',
    () => {
      const swung = (speed: number) => {
        begin();
        arm('flail');
        flyStraight(1);
        const ball = bullets()[0]!;
        expect(dist(ball, ship)).toBeCloseTo(ball.area, 0);
        const target = plated(ball.x, ball.y + 50);
        ball.vy = speed;
        until(() => lost(target) > 0, 0.5);
        return target.armour;
      };
      expect([swung(300) > 0, swung(900)]).toEqual([true, 0]);
    },
  ],
});

describe('firing', () => {
  beforeEach(() => begin());

  it('waits cold without a target, and warms up when one comes', () => {
    const fired = listen('weapon_fired');
    arm('rail');
    play(3);
    dummy(300, 0);
    expect(until(() => fired.length > 0)).toBeCloseTo(WEAPONS.rail.warmUp, 1);
  });

  it('spends no volley on an enemy that another weapon has just killed', () => {
    const fired = listen('weapon_fired');
    dummy(100, 0).hp = 1;
    ship.weapons = ['arc', 'rail'].map((id) => ({ id, level: 1, cooldown: 0 }));
    step();
    expect(fired.map(({ str1 }) => str1)).toEqual(['arc']);
  });

  it('stops while the ship is stalled', () => {
    const target = dummy(100, 0);
    arm('arc');
    ship.heat = CFG.heat.max;
    until(() => ship.stalled);
    until(() => !ship.stalled);
    expect(lost(target)).toBe(0);
    until(() => lost(target) > 0, 1);
  });

  it.each(['blades', 'corona', 'sun'] as const)('makes %s bite faster with fire rate', (id) => {
    const dealtAt = (fireRateMult: number) => {
      begin();
      ship.fireRateMult = fireRateMult;
      const target = dummy(volleyOf('blades', 1).area, 0, 'brood');
      arm(id);
      play(9);
      return lost(target);
    };
    expect(dealtAt(2)).toBeGreaterThan(1.6 * dealtAt(1));
  });

  it('gives a boss the factor that the weapon’s card shows', () => {
    const face = describeCard({ type: 'weapon', id: 'nova', rarity: 'common' });
    const boss = pin(sturdy('prism', 180, 0));
    const { damage } = fireOnce('nova');
    expect(face.changes).toContainEqual({
      label: 'Against bosses',
      after: `×${lost(boss) / damage}`,
    });
    expect(lost(boss)).toBeGreaterThan(damage);
  });
});

describe('a fast bullet', () => {
  beforeEach(() => begin());

  /** A bolt that crosses its whole range in a step or two. */
  function fireFastBolt(pierce: number) {
    const { damage } = fireOnce('pulse');
    Object.assign(bullets()[0]!, { vx: 30_000, vy: 0, pierce });
    play(0.5);
    return damage;
  }

  it.each(['mite', 'prism'] as const)('never passes through a %s', (kind) => {
    const [first, behind] = [pin(sturdy(kind, 200, 0)), dummy(400, 0)];
    const damage = fireFastBolt(0);
    expect([lost(first), lost(behind)]).toEqual([damage, 0]);
  });

  it('never passes through a rock', () => {
    placeRock(200, 0, 42);
    const [before, behind] = [dummy(100, 0), dummy(300, 0)];
    const damage = fireFastBolt(9);
    expect([lost(before), lost(behind)]).toEqual([damage, 0]);
  });

  it('spends its pierce on the nearest enemies', () => {
    const line = row(5, 100, 50);
    const damage = fireFastBolt(2);
    expect(line.map(lost)).toEqual([damage, damage, damage, 0, 0]);
  });
});

it('lets a piercing bullet hit each enemy once, however long it is inside', () => {
  begin();
  const line = [pin(sturdy('prism', 200, 0)), dummy(350, 0, 'brood')];
  const { damage } = fireOnce('pulse');
  play(1);
  expect(line.map(lost)).toEqual([damage, damage]);
});

it('has no cap that eats a shot', () => {
  begin();
  const target = dummy(200, 0);
  const { damage } = volleyOf('pulse', 1);
  ship.weapons = Array.from({ length: 1500 }, () => ({ id: 'pulse', level: 1, cooldown: 0 }));
  step();
  ship.weapons = [];
  play(0.5);
  expect(lost(target)).toBe(1500 * damage);
});

describe('fire', () => {
  beforeEach(() => begin());

  it('kills in the name of what lit it, once', () => {
    const killed = listen('enemy_killed');
    ignite(Object.assign(dummy(300, 0), { hp: 10 }), 20, 'torch');
    play(2);
    expect(killed.map(({ str1 }) => str1)).toEqual(['torch']);
    expect(game.damageDealt.torch).toBeCloseTo(10);
  });

  it('is not kept fierce by a weaker flame', () => {
    const target = dummy(300, 0);
    ignite(target, 100, 'meteor');
    play(6, () => ignite(target, 1, 'torch'));
    expect(lost(target)).toBeLessThan(300);
    expect(target.burnSource).toBe('torch');
  });
});
