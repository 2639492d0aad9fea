import { expect, it } from 'vitest';
import { type ArmId, FUSIONS } from '../../src/content/index.ts';
import { dist, game, ship, world } from '../../src/engine/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { addDust } from '../../src/game/dust/banks.ts';
import { volleyOf } from '../../src/game/weapons/firing.ts';
import {
  clump,
  dealtBy,
  fireOnce,
  flyStraight,
  hurtCount,
  igniteLoop,
  plated,
  row,
  shootAtShip,
} from './armoury.ts';
import {
  arm,
  begin,
  bullets,
  buoy,
  describeEach,
  dummy,
  effects,
  lost,
  pin,
  placeRock,
  play,
  steer,
  step,
  sturdy,
  until,
} from './harness.ts';

describeEach('each fusion', idsOf(FUSIONS), {
  scythe: [
    'cuts once on the way out, and once on the way home',
    () => {
      const target = dummy(250, 0);
      const { damage } = fireOnce('scythe');
      play(0.7);
      expect(lost(target)).toBe(damage);
      until(() => bullets().length === 0, 1.5);
      expect(lost(target)).toBe(2 * damage);
    },
  ],
  ricochet: [
    'glances round corners, harder each time',
    () => {
      const path = [dummy(480, 0), dummy(600, 200), dummy(820, 120)];
      fireOnce('ricochet');
      play(2);
      const [first, second, third] = path.map(lost) as [number, number, number];
      expect(first).toBeGreaterThan(0);
      expect(second).toBeGreaterThan(first);
      expect(third).toBeGreaterThan(second);
    },
  ],
  cluster: [
    'bursts, and then so does each of its bomblets',
    () => {
      dummy(300, 0);
      const { count } = fireOnce('cluster');
      until(() => effects('explosion').length === 1);
      expect(bullets()).toHaveLength(count);
      play(1);
      expect([effects('explosion').length, bullets().length]).toEqual([count + 1, 0]);
    },
  ],
  meteor: [
    'bowls through enemies and rocks, and leaves fire',
    () => {
      placeRock(300, 0, 60);
      const line = [dummy(150, 0), dummy(450, 0), dummy(520, 0)];
      fireOnce('meteor');
      play(1.5);
      expect(line.map((enemy) => enemy.burnTimer > 0)).toEqual([true, true, true]);
    },
  ],
  tempest: [
    'stuns what it strikes, but no boss',
    () => {
      const stunOn = (kind: 'mite' | 'prism') => {
        begin();
        const enemy = sturdy(kind, 400, 0);
        fireOnce('tempest');
        expect(lost(enemy)).toBeGreaterThan(0);
        return enemy.stunTimer;
      };
      expect([stunOn('mite') > 1, stunOn('prism')]).toEqual([true, 0]);
    },
  ],
  singularity: [
    'drags a crowd together, and only then hurts it',
    () => {
      const crowd = [buoy(400, -100), buoy(400, 100)] as const;
      fireOnce('singularity');
      play(1.5);
      expect(dist(...crowd)).toBeLessThan(70);
      expect(hurtCount([...crowd])).toBe(0);
      play(0.3);
      expect(hurtCount([...crowd])).toBe(2);
    },
  ],
  corona: [
    'wheels through every bearing, except in a rock’s shadow',
    () => {
      placeRock(-150, 0, 70);
      const open = [dummy(200, 0), dummy(0, 200), dummy(0, -200)];
      const shaded = dummy(-330, 0);
      arm('corona');
      play(4);
      expect([hurtCount(open), lost(shaded)]).toEqual([3, 0]);
    },
  ],
  barrage: [
    'rolls out ahead, near rows first',
    () => {
      const [near, far, astern] = [dummy(100, 0), dummy(480, 0), dummy(-250, 0)];
      fireOnce('barrage');
      until(() => lost(near) > 0);
      expect(lost(far)).toBe(0);
      play(1);
      expect([lost(far) > 0, lost(astern)]).toEqual([true, 0]);
    },
  ],
  wildfire: [
    'breeds from its kills, and only from them',
    () => {
      const bursts = (health: number) => {
        begin();
        dummy(200, 0).hp = health;
        const { count } = fireOnce('wildfire');
        play(8);
        return effects('explosion').length - count;
      };
      expect([bursts(1e6), bursts(1)]).toEqual([0, 2]);
    },
  ],
  sun: [
    'trails the ship, and swells with its heat',
    () => {
      const { area } = volleyOf('sun', 1);
      const edge = dummy(0, 1.3 * area);
      arm('sun');
      play(1);
      expect(lost(edge)).toBe(0);
      play(1, () => (ship.heat = 90));
      expect(lost(edge)).toBeGreaterThan(0);
      steer(1, 0);
      play(4);
      expect(bullets()).toHaveLength(1);
      expect(ship.x - bullets()[0]!.x).toBeGreaterThan(60);
    },
  ],
});

/** What `scene` returns with a fusion one level below `level`, and then at it. */
function beforeAndAt<Result>(level: number, scene: (level: number) => Result): Result[] {
  return [level - 1, level].map((each) => (begin(), scene(each)));
}

/** Whether a slow shot, which starts beside an enemy at `x`, is gone in a second. */
const isShotCut = (id: ArmId, x: number) => (level: number) => {
  shootAtShip(x, 0, 5);
  fireOnce(id, level);
  play(1);
  return world.enemyBullets.length === 0;
};

const projectilesOf = (id: ArmId) => (level: number) => {
  dummy(400, 0);
  fireOnce(id, level);
  return bullets().length;
};

/** The explosions of one volley at one sturdy enemy. */
const burstsOf = (id: ArmId) => (level: number) => {
  dummy(300, 0);
  fireOnce(id, level);
  until(() => bullets().length === 0);
  return effects('explosion').length;
};

describeEach('at level 2', idsOf(FUSIONS), {
  scythe: [
    'cuts down shots',
    () => expect(beforeAndAt(2, isShotCut('scythe', 300))).toEqual([false, true]),
  ],
  ricochet: [
    'bursts where it ends',
    () => expect(beforeAndAt(2, burstsOf('ricochet'))).toEqual([0, 2]),
  ],
  cluster: [
    'stuns with its bomblets',
    () => {
      const isStunned = (level: number) => {
        const ring = Array.from({ length: 8 }, (_, i) =>
          pin(sturdy('mite', 400 + 130 * Math.cos(i), 130 * Math.sin(i))),
        );
        fireOnce('cluster', level);
        until(() => bullets().length === 0);
        return ring.some(({ stunTimer }) => stunTimer > 0);
      };
      expect(beforeAndAt(2, isStunned)).toEqual([false, true]);
    },
  ],
  meteor: [
    'grows in thick dust',
    () => {
      const growth = (level: number) => {
        addDust({ x: 300, y: 0 }, 400);
        dummy(300, 0);
        const { area } = fireOnce('meteor', level);
        play(1);
        return bullets()[0]!.radius / area;
      };
      expect(beforeAndAt(2, growth)).toEqual([1, expect.closeTo(1.6)]);
    },
  ],
  tempest: [
    'strikes once more',
    () => {
      const bolts = (level: number) => (
        dummy(300, 0),
        fireOnce('tempest', level),
        effects('lightning').length
      );
      expect(beforeAndAt(2, bolts)).toEqual([3, 4]);
    },
  ],
  singularity: [
    'swallows shots',
    () => expect(beforeAndAt(2, isShotCut('singularity', 400))).toEqual([false, true]),
  ],
  corona: [
    'has a fourth beam',
    () => expect(beforeAndAt(2, projectilesOf('corona'))).toEqual([3, 4]),
  ],
  barrage: [
    'sets enemies alight',
    () => {
      const isAlight = (level: number) => {
        const target = dummy(200, 0);
        fireOnce('barrage', level);
        play(1);
        return target.burnTimer > 0;
      };
      expect(beforeAndAt(2, isAlight)).toEqual([false, true]);
    },
  ],
  wildfire: [
    'has a third wisp',
    () => expect(beforeAndAt(2, projectilesOf('wildfire'))).toEqual([2, 3]),
  ],
  sun: [
    'burns up shots',
    () => expect(beforeAndAt(2, isShotCut('sun', 85))).toEqual([false, true]),
  ],
});

describeEach('at level 3', idsOf(FUSIONS), {
  scythe: [
    'flies out again if it is caught in a boost',
    () => {
      const isRethrown = (level: number) => {
        dummy(300, 300);
        fireOnce('scythe', level);
        play(1);
        flyStraight(1, true);
        return bullets().some(({ age }) => age < 1);
      };
      expect(beforeAndAt(3, isRethrown)).toEqual([false, true]);
    },
  ],
  ricochet: [
    'has bounces back for its first kills',
    () => {
      const kills = (level: number) => {
        for (const enemy of row(20, 300, 100)) enemy.hp = 1;
        fireOnce('ricochet', level);
        bullets().length = 1;
        until(() => bullets().length === 0);
        return game.kills;
      };
      expect(beforeAndAt(3, kills)).toEqual([10, 15]);
    },
  ],
  cluster: [
    'bursts each bomblet twice',
    () => expect(beforeAndAt(3, burstsOf('cluster'))).toEqual([10, 19]),
  ],
  meteor: ['ends in a blast', () => expect(beforeAndAt(3, burstsOf('meteor'))).toEqual([0, 1])],
  tempest: [
    'hits only the nearest few, and more of them in thick dust',
    () => {
      const victims = (level: number) => {
        addDust({ x: 300, y: 0 }, 200);
        clump(300, 0);
        const { damage, count } = fireOnce('tempest', level);
        return dealtBy('tempest') / damage / count;
      };
      expect(beforeAndAt(3, victims)).toEqual([5, 7]);
    },
  ],
  singularity: [
    'cracks armour',
    () => {
      const armourLeft = (level: number) => {
        const target = plated(400, 0);
        fireOnce('singularity', level);
        until(() => lost(target) > 0);
        return target.armour;
      };
      expect(beforeAndAt(3, armourLeft)).toEqual([0.9, 0]);
    },
  ],
  corona: [
    'wheels faster in a boost',
    () => {
      const turned = (level: number) => (
        fireOnce('corona', level),
        flyStraight(1, true),
        bullets()[0]!.angle
      );
      const [before, after] = beforeAndAt(3, turned);
      expect(after! / before!).toBeCloseTo(1.5, 1);
    },
  ],
  barrage: [
    'is longer in a boost',
    () => {
      const bombs = (level: number) => (steer(1, 0, true), projectilesOf('barrage')(level));
      expect(beforeAndAt(3, bombs)).toEqual([12, 18]);
    },
  ],
  wildfire: [
    'breeds in thick dust without a kill',
    () => {
      const bursts = (level: number) => (addDust(ship, 900), burstsOf('wildfire')(level));
      expect(beforeAndAt(3, bursts)).toEqual([3, 21]);
    },
  ],
  sun: [
    'flares while a loop burns',
    () => {
      const swelling = (level: number) => {
        arm('sun', level);
        igniteLoop();
        step();
        return bullets()[0]!.radius / bullets()[0]!.area;
      };
      expect(beforeAndAt(3, swelling)).toEqual([1, expect.closeTo(1.6)]);
    },
  ],
});

it('a beam of the Corona burns only the nearest few in its line', () => {
  begin();
  const line = row(8, 100, 35);
  const { pierce } = fireOnce('corona');
  expect(line.map((enemy) => lost(enemy) > 0)).toEqual(line.map((_, i) => i <= pierce));
});
