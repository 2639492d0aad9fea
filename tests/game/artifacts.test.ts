import { expect, it } from 'vitest';
import { type ArtifactId, ARTIFACTS } from '../../src/content/index.ts';
import { CFG, game, ship, world, xpForLevel } from '../../src/engine/index.ts';
import { ALLOWANCE } from '../../src/game/cards/choice.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { promote, spawnEnemy } from '../../src/game/horde/roster.ts';
import { dropXp } from '../../src/game/loot/xp.ts';
import { nextMilestone } from '../../src/game/progress/streaks.ts';
import { luck } from '../../src/game/ship/buffs.ts';
import { fireShot } from '../../src/game/threats/shots.ts';
import {
  arm,
  begin,
  buoy,
  type Claim,
  describeEach,
  dummy,
  effects,
  hit,
  hurt,
  listen,
  lost,
  pin,
  placeRock,
  play,
  slay,
  steer,
  step,
  sturdy,
  take,
  until,
  xpEarned,
} from './harness.ts';

/** A claim about a ship that holds the artifact. */
const holding = (id: ArtifactId, statement: string, test: () => void): Claim => [
  statement,
  () => {
    take('artifact', id, 'epic');
    test();
  },
];

function stall(): void {
  const stalls = listen('ship_stalled');
  ship.heat = CFG.heat.max;
  until(() => stalls.length);
}

function ramAt(strength: number): void {
  buoy(ship.x + 30, ship.y).hp = 1;
  ship.vx = 1.1 * ship.maxSpeed * ship.ramThresholds[strength - 1]!;
  step();
  ship.vx = 0;
}

function gainLevels(count: number): void {
  for (let i = 0; i < count; i++) {
    game.xp = xpForLevel(game.level);
    step();
    take('supply', 'tuning');
  }
}

const reachMilestone = () => slay(nextMilestone() - game.killStreak);
const hitHull = (damage: number) => {
  ship.shield = 0;
  hurt(damage);
};

describeEach('each artifact', idsOf(ARTIFACTS), {
  kineticCore: holding('kineticCore', 'blasts on a heavy ram, and no lighter one', () => {
    const bystander = dummy(0, 110);
    ramAt(2);
    expect(lost(bystander)).toBe(0);
    ramAt(3);
    expect(lost(bystander)).toBeGreaterThan(0);
  }),
  heatSink: holding('heatSink', 'vents 2 heat for each kill by ramming', () => {
    Object.assign(ship, { heat: 50, coolRate: 0 });
    slay(3);
    ramAt(1);
    expect(ship.heat).toBe(48);
  }),
  scrapEater: holding('scrapEater', 'restores 1 shield for each kill by ramming', () => {
    hurt(10);
    slay(3);
    ramAt(1);
    expect(ship.shield).toBe(ship.shieldMax - 9);
  }),
  meltdown: holding('meltdown', 'blows up what is round a stalling ship', () => {
    const [near, far] = [dummy(-300, 0), dummy(500, 0)];
    step();
    stall();
    expect([lost(near) > 0, lost(far)]).toEqual([true, 0]);
  }),
  bypassValve: holding('bypassValve', 'ends a stall at once, once in 20 s', () => {
    stall();
    expect(ship).toMatchObject({ stalled: false, heat: 0 });
    play(17);
    stall();
    expect(ship.stalled).toBe(true);
    play(3);
    stall();
    expect(ship.stalled).toBe(false);
  }),
  hairTrigger: holding(
    'hairTrigger',
    'adds 40% to fire rate for 2 s on a boost, once in 4 s',
    () => {
      const tapBoost = () => {
        steer(1, 0, true);
        step();
        steer(0, 0);
        return ship.fireRateMult;
      };
      expect(tapBoost()).toBeCloseTo(1.4);
      expect(until(() => ship.fireRateMult === 1)).toBeCloseTo(2, 1);
      expect(tapBoost()).toBe(1);
      play(2);
      expect(tapBoost()).toBeCloseTo(1.4);
    },
  ),
  ramScoop: holding(
    'ramScoop',
    'draws crystals from four times as far, in the briefest boost',
    () => {
      dropXp(0, 3.9 * ship.magnetRange, 1);
      dropXp(0, -4.3 * ship.magnetRange, 10);
      play(1.3);
      expect(xpEarned()).toBe(0);
      steer(1, 0, true);
      play(0.1);
      steer(0, 0);
      play(2);
      expect(xpEarned()).toBe(1);
    },
  ),
  redline: holding('redline', 'lights nearby enemies as soon as heat passes 60', () => {
    const [near, far] = [dummy(150, 0), dummy(400, 0)];
    play(1.3, () => (ship.heat = 59));
    expect(near.burnTimer).toBe(0);
    ship.heat = 65;
    step();
    expect([near.burnTimer > 0, far.burnTimer]).toEqual([true, 0]);
  }),
  powderKeg: holding('powderKeg', 'makes every 12th kill explode', () => {
    const bystander = dummy(700, 50);
    for (let i = 0; i < 11; i++) slay(1);
    expect(lost(bystander)).toBe(0);
    slay(1);
    expect(lost(bystander)).toBeGreaterThan(0);
    slay(12);
    expect(effects('explosion')).toHaveLength(2);
  }),
  bloodRush: holding(
    'bloodRush',
    'adds 20% to damage for 15 s at a milestone, up to three times',
    () => {
      for (const expected of [1.2, 1.4, 1.6, 1.6]) {
        reachMilestone();
        expect(ship.damageMult).toBeCloseTo(expected);
      }
      expect(until(() => ship.damageMult === 1, 16)).toBeCloseTo(15, 1);
      step();
      expect(game.activeModifiers).toEqual([]);
    },
  ),
  loadedDice: holding('loadedDice', 'doubles luck for 25 s at a milestone', () => {
    reachMilestone();
    expect(luck()).toBe(2);
    expect(until(() => luck() === 1, 26)).toBeCloseTo(25, 1);
  }),
  glassEcho: holding(
    'glassEcho',
    'stuns nearby enemies and wipes their shots when a shot breaks the shield',
    () => {
      const [near, far] = [pin(sturdy('mite', 200, 0)), pin(sturdy('mite', 600, 0))];
      ship.shield = 1;
      ship.shieldRegenTimer = 9;
      fireShot(near, Math.PI, 600);
      for (const enemy of [near, near, far]) fireShot(enemy, 1, 10);
      until(() => ship.shield === 0);
      expect([near.stunTimer > 1, far.stunTimer, world.enemyBullets.length]).toEqual([true, 0, 1]);
    },
  ),
  reactiveArmour: holding(
    'reactiveArmour',
    'blasts on a hit to the hull, not to the shield, once a second',
    () => {
      const bystander = dummy(120, 0);
      step();
      hurt(1);
      expect(lost(bystander)).toBe(0);
      hitHull(1);
      const once = lost(bystander);
      play(CFG.hitGrace);
      hitHull(1);
      expect([once > 0, lost(bystander)]).toEqual([true, once]);
      play(1);
      hitHull(1);
      expect(lost(bystander)).toBe(2 * once);
    },
  ),
  lastLight: holding(
    'lastLight',
    'grants 5 s of Star Power under a third of the hull, once a minute',
    () => {
      hitHull(0.6 * ship.hpMax);
      expect(ship.exclusiveState).toBeNull();
      hitHull(0.1 * ship.hpMax);
      expect(until(() => !ship.exclusiveState)).toBeCloseTo(5, 1);
      play(54);
      hitHull(1);
      expect(ship.exclusiveState).toBeNull();
      play(1.1);
      hitHull(1);
      expect(ship.exclusiveState).toBe('starpower');
    },
  ),
  fieldManual: holding('fieldManual', 'mends a fifth of the hull at each level', () => {
    ship.hp = 10;
    gainLevels(2);
    expect(ship.hp).toBeCloseTo(10 + 0.4 * ship.hpMax);
  }),
  secondThoughts: holding('secondThoughts', 'gives a reroll at levels 3 and 6', () => {
    gainLevels(4);
    expect(game.rerolls).toBe(ALLOWANCE.rerolls + 1);
    gainLevels(1);
    expect(game.rerolls).toBe(ALLOWANCE.rerolls + 2);
  }),
  echoChamber: holding('echoChamber', 'reloads every 7th volley at once', () => {
    const fired = listen('weapon_fired');
    dummy(200, 0);
    arm('rail');
    const waits = Array.from({ length: 15 }, (_, i) => until(() => fired.length > i));
    expect([...waits.keys()].filter((i) => waits[i]! < 0.05)).toEqual([7, 14]);
  }),
  gyroscope: holding('gyroscope', 'turns the ship at once for 12 s after it strikes a rock', () => {
    const struck = listen('rock_hit');
    placeRock(250, 0, 80);
    steer(1, 0);
    until(() => struck.length);
    steer(-1, 0);
    step();
    expect([Math.abs(ship.angle), ship.vy]).toEqual([expect.closeTo(Math.PI), expect.closeTo(0)]);
    play(0.5);
    steer(0, 0);
    expect(until(() => ship.superHandling === 0)).toBeCloseTo(11.5, 1);
  }),
  trophyRack: holding('trophyRack', 'adds 3% to damage for good, for each elite', () => {
    for (const x of [600, 700]) hit(promote(spawnEnemy('mite', x, 0), 'swift'), 1e9);
    slay(3);
    play(20);
    expect(ship.damageMult).toBeCloseTo(1.06);
  }),
  staticLattice: holding(
    'staticLattice',
    'throws lightning through nine enemies on every 10th crystal',
    () => {
      const line = Array.from({ length: 12 }, (_, i) => dummy(100 + 60 * i, 0));
      for (let i = 0; i < 9; i++) dropXp(0, 0, 1);
      step();
      expect(line.filter(lost)).toHaveLength(0);
      dropXp(0, 0, 1);
      step();
      expect(line.filter(lost)).toHaveLength(9);
      expect(Object.keys(game.damageDealt)).toEqual(['staticLattice']);
    },
  ),
});

it('pays once for each enemy that an artifact kills from inside another’s death', () => {
  begin();
  take('artifact', 'powderKeg');
  const killed = listen('enemy_killed');
  for (let i = 0; i < 30; i++) dummy(690 + 4 * i, 20).hp = 1;
  slay(36);
  play(0.2);
  expect(killed.some(({ str1 }) => str1 === 'powderKeg')).toBe(true);
  expect(new Set(killed.map(({ uid1 }) => uid1)).size).toBe(killed.length);
  expect([game.kills, killed.length + world.enemies.length]).toEqual([killed.length, 66]);
});
