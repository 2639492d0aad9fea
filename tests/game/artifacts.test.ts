import { expect, it } from 'vitest';
import { type ArtifactId, ARTIFACTS } from '../../src/content/index.ts';
import { CFG, dist, type Enemy, game, ship, world } from '../../src/engine/index.ts';
import { ALLOWANCE } from '../../src/game/cards/choice.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { ignite } from '../../src/game/combat/harm-enemy.ts';
import { promote, spawnEnemy } from '../../src/game/horde/roster.ts';
import { dropXp } from '../../src/game/loot/xp.ts';
import { nextMilestone } from '../../src/game/progress/streaks.ts';
import { levelCost } from '../../src/game/ship/levels.ts';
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
  play,
  slay,
  steer,
  step,
  sturdy,
  take,
  until,
  xpEarned,
} from './harness.ts';
import { blow, flyLoop, hitHull, numbersIn, ramAt, ramSpeed, stall } from './perks.ts';

type Numbers = [number, number, number, number];

/** A claim about a ship that holds the artifact, handed the numbers on its card. It must be seen to act. */
const holding = (id: ArtifactId, statement: string, test: (...numbers: Numbers) => void): Claim => [
  statement,
  () => {
    take('artifact', id, 'epic');
    const numbers = numbersIn(ARTIFACTS[id].description);
    expect(test, 'Every number on the card is tested').toHaveLength(numbers.length);
    test(...(numbers as Numbers));
    step();
    expect(effects('prize').map(({ source }) => source)).toContain(id);
  },
];

function gainLevels(count: number): void {
  for (let i = 0; i < count; i++) {
    game.xp = levelCost();
    step();
    take('supply', 'tuning');
  }
}

const reachMilestone = () => slay(nextMilestone() - game.killStreak);
/** A boss that is well into a phase, so that hits land. */
const bossAt = (x: number, phase: number) =>
  Object.assign(dummy(x, 0, 'matriarch'), { phase, attacks: 1 });
const armoured = (enemy: Enemy) => Object.assign(enemy, { armour: 0.9 });

function tapBoost(): void {
  steer(1, 0, true);
  step();
  steer(0, 0);
}

const LOOPS = {
  whirlpool: holding('whirlpool', 'drags in those beyond a loop’s fire', (beyond) => {
    let line: Enemy[] = [];
    const wave = flyLoop(({ x }) => {
      line = Array.from({ length: 20 }, (_, i) => buoy(x, 400 + 40 * i));
    });
    const start = line.map((enemy) => dist(enemy, wave) - wave.reach);
    play(0.2);
    const isDragged = line.map((enemy, i) => dist(enemy, wave) - wave.reach < start[i]! - 80);
    const last = isDragged.lastIndexOf(true);
    expect(start[last]).toBeGreaterThan(beyond - 40);
    expect(start[last]).toBeLessThan(beyond + 30);
  }),
  daisyChain: holding(
    'daisyChain',
    'feeds each loop from those before',
    (power, reach, seconds, most) => {
      for (let loops = 1; loops <= most + 1; loops++) {
        flyLoop();
        expect(ship.loopPower).toBeCloseTo(1 + power * Math.min(loops, most));
        expect(ship.loopReach).toBeCloseTo(1 + reach * Math.min(loops, most));
      }
      expect(until(() => ship.loopPower === 1)).toBeCloseTo(seconds, 1);
    },
  ),
  hearth: holding('hearth', 'mends the hull by the dust burnt', (hull) => {
    ship.hp = 10;
    const { dust } = flyLoop();
    expect(ship.hp).toBeCloseTo(10 + hull * dust);
  }),
  afterglow: holding(
    'afterglow',
    'burns on in what a loop has struck, and in nothing else',
    (share) => {
      const shot = dummy(300, 0);
      hit(shot, 10, 'pulse');
      expect(shot.burnTimer).toBe(0);
      let victim!: Enemy;
      const wave = flyLoop(({ x }) => (victim = dummy(x, 0)));
      play(4);
      expect(lost(victim) / wave.hit.damage).toBeCloseTo(1 + share, 1);
    },
  ),
  snare: holding('snare', 'stuns what touches the wake, in pulses', (rest, seconds) => {
    steer(1, 0);
    play(2);
    const [on, off] = [pin(sturdy('mite', 150, 0)), pin(sturdy('mite', 150, 120))];
    until(() => on.stunTimer > 0);
    const stunned = until(() => on.stunTimer === 0);
    expect(stunned).toBeCloseTo(seconds, 1);
    expect(stunned + until(() => on.stunTimer > 0)).toBeCloseTo(rest, 1);
    expect(off.stunTimer).toBe(0);
  }),
  slingshot: holding('slingshot', 'makes the boost free after a loop', (seconds) => {
    flyLoop();
    steer(1, 0, true);
    expect(until(() => ship.heat > 0)).toBeCloseTo(seconds, 1);
  }),
};

const RAMS = {
  kineticCore: holding('kineticCore', 'blasts on a heavy ram, and no lighter one', (rest) => {
    const bystander = dummy(0, 130);
    ramAt(2);
    expect(lost(bystander)).toBe(0);
    ramAt(3);
    expect(lost(bystander)).toBeGreaterThan(0);
    play(rest - 0.1);
    ramAt(3);
    expect(effects('explosion')).toHaveLength(1);
    play(0.1);
    ramAt(3);
    expect(effects('explosion')).toHaveLength(2);
  }),
  heatSink: holding('heatSink', 'vents heat for each kill by ramming', (heat) => {
    Object.assign(ship, { heat: 50, coolRate: 0 });
    slay(3);
    ramAt(1);
    expect(ship.heat).toBe(50 - heat);
  }),
  scrapEater: holding('scrapEater', 'restores an unbroken shield by ramming', (shield) => {
    hurt(10);
    slay(3);
    ramAt(1);
    expect(ship.shield).toBe(ship.shieldMax - 10 + shield);
    hurt(1000);
    slay(1, 'ram');
    expect(ship.shield).toBe(0);
  }),
  wedge: holding('wedge', 'rams elites and bosses harder', (factor) => {
    const [plain, elite, boss] = [dummy(300, 0), promote(dummy(400, 0), 'swift'), bossAt(700, 0)];
    elite.hp = elite.hpMax = 1e6;
    const blows = [blow(plain, 'ram'), blow(elite, 'ram'), blow(boss, 'ram'), blow(elite)];
    expect(blows).toEqual([100, 100 * factor, 100 * factor, 100]);
  }),
  mirrorProw: holding('mirrorProw', 'returns a shot at ramming speed only', () => {
    const gunner = dummy(500, 0);
    fireShot(gunner, Math.PI, 600);
    until(() => game.damageTaken > 0);
    const taken = game.damageTaken;
    play(1);
    fireShot(gunner, Math.PI, 600);
    until(() => ((ship.vx = ramSpeed(1)), world.enemyBullets.length === 0));
    expect([game.damageTaken, Object.keys(game.damageDealt)]).toEqual([taken, ['mirrorProw']]);
  }),
};

const BOOST = {
  meltdown: holding('meltdown', 'blows up what is round a stalling ship', (radius) => {
    const [near, far] = [dummy(10 - radius, 0), dummy(radius + 30, 0)];
    step();
    stall();
    expect([lost(near) > 0, lost(far)]).toEqual([true, 0]);
  }),
  bypassValve: holding('bypassValve', 'ends a stall at once, and then rests', (rest) => {
    stall();
    expect(ship).toMatchObject({ stalled: false, heat: 0 });
    play(rest - 2);
    stall();
    expect(ship.stalled).toBe(true);
    play(2);
    stall();
    expect(ship.stalled).toBe(false);
  }),
  redline: holding('redline', 'lights nearby enemies as soon as the ship is hot', (heat) => {
    const [near, far] = [dummy(150, 0), dummy(400, 0)];
    play(1.3, () => (ship.heat = heat - 1));
    expect(near.burnTimer).toBe(0);
    ship.heat = heat + 2;
    step();
    expect([near.burnTimer > 0, far.burnTimer]).toEqual([true, 0]);
  }),
  hairTrigger: holding(
    'hairTrigger',
    'speeds the guns as the boost lights',
    (rate, seconds, rest) => {
      const rateOnBoost = () => (tapBoost(), ship.fireRateMult);
      expect(rateOnBoost()).toBeCloseTo(1 + rate);
      expect(until(() => ship.fireRateMult === 1)).toBeCloseTo(seconds, 1);
      play(rest - seconds - 0.2);
      expect(rateOnBoost()).toBe(1);
      play(0.3);
      expect(rateOnBoost()).toBeCloseTo(1 + rate);
    },
  ),
  ramScoop: holding('ramScoop', 'draws crystals from afar, in the briefest boost', (factor) => {
    dropXp(0, (factor - 0.1) * ship.magnetRange, 1);
    dropXp(0, -(factor + 0.3) * ship.magnetRange, 10);
    play(1.3);
    expect(xpEarned()).toBe(0);
    tapBoost();
    play(2);
    expect(xpEarned()).toBe(1);
  }),
  gyroscope: holding('gyroscope', 'turns the ship at once in a boost, and only then', () => {
    const turned = (boost: boolean) => {
      steer(1, 0, boost);
      play(1);
      steer(-1, 0, boost);
      step();
      return Math.abs(ship.angle);
    };
    expect(turned(true)).toBeCloseTo(Math.PI);
    expect(turned(false)).toBeLessThan(0.5);
  }),
};

const GUNS = {
  echoChamber: holding('echoChamber', 'reloads some volleys at once', (every) => {
    const fired = listen('weapon_fired');
    dummy(200, 0);
    arm('rail');
    const waits = Array.from({ length: 2 * every + 1 }, (_, i) => until(() => fired.length > i));
    expect([...waits.keys()].filter((i) => waits[i]! < 0.05)).toEqual([every, 2 * every]);
  }),
  coldIron: holding('coldIron', 'pays for flying cold', (bonus) => {
    const target = dummy(0, 300);
    expect([blow(target), blow(target, 'ram')]).toEqual([100 + 100 * bonus, 100]);
    steer(1, 0, true);
    play(0.2);
    expect(blow(target)).toBe(100);
  }),
  longLens: holding('longLens', 'pays for distance', (bonus, beyond) => {
    const [near, far] = [dummy(beyond - 5, 0), dummy(0, beyond + 5)];
    expect([blow(near), blow(far), blow(far, 'loop')]).toEqual([100, 100 + 100 * bonus, 100]);
  }),
  drillBit: holding('drillBit', 'lets some shots crack armour', (chance) => {
    const target = dummy(300, 0);
    const tries = Array.from({ length: 2000 }, () => (blow(armoured(target)), target.armour));
    expect(Math.abs(tries.filter((armour) => armour === 0).length / 2000 - chance)).toBeLessThan(
      0.025,
    );
  }),
  contagion: holding('contagion', 'passes a fire on, once', (most) => {
    const crowd = Array.from({ length: most + 3 }, (_, i) => dummy(700, 20 + 10 * i));
    const burning = () => crowd.filter(({ hp, burnTimer }) => hp > 0 && burnTimer > 0);
    slay(1);
    expect(burning()).toHaveLength(0);
    ignite(dummy(700, 0), 1e9, 'torch');
    ignite(Object.assign(dummy(-700, 0), { hp: 1 }), 1, 'torch');
    for (const enemy of crowd) enemy.hp = 1e15;
    step();
    expect(burning()).toHaveLength(most);
    hit(burning()[0]!, 1e16);
    step();
    expect(burning()).toHaveLength(most - 1);
  }),
  shellShock: holding('shellShock', 'stuns by explosive weapons only', (seconds) => {
    const target = pin(sturdy('mite', 300, 0));
    blow(target, 'pulse');
    expect(target.stunTimer).toBe(0);
    blow(target, 'flak');
    expect(until(() => target.stunTimer === 0)).toBeCloseTo(seconds, 1);
  }),
  emptyRack: holding('emptyRack', 'pays for each weapon not taken', (bonus) => {
    const target = dummy(900, 0);
    for (const [i, id] of (['pulse', 'arc', 'nova', 'wake'] as const).entries()) {
      arm(id);
      expect(blow(target)).toBeCloseTo(100 + 100 * bonus * (3 - i));
    }
  }),
  closeShave: holding('closeShave', 'reloads on a near miss, and not a wide one', (rest) => {
    arm('rail');
    const isReloadedByMiss = (by: number) => {
      ship.weapons[0]!.cooldown = 99;
      fireShot({ ...ship, kind: 'spitter', x: 60, y: by } as unknown as Enemy, Math.PI, 900);
      play(0.2);
      return ship.weapons[0]!.cooldown < 90;
    };
    expect([150, 50, 50].map(isReloadedByMiss)).toEqual([false, true, false]);
    play(rest - 0.3);
    expect([isReloadedByMiss(50), game.damageTaken]).toEqual([true, 0]);
  }),
  coupDeGrace: holding('coupDeGrace', 'finishes the wounded', (below) => {
    const wounded = (enemy: Enemy, share: number) =>
      Object.assign(enemy, { hp: share * enemy.hpMax });
    const targets = [
      wounded(dummy(300, 0), below - 0.01),
      wounded(dummy(300, 50), below + 0.01),
      wounded(armoured(dummy(300, 100)), 0.1),
      wounded(bossAt(-600, 2), 0.1),
    ];
    for (const target of targets) blow(target);
    expect(targets.map(({ hp }) => hp === 0)).toEqual([true, false, false, false]);
  }),
};

const SPOILS = {
  powderKeg: holding('powderKeg', 'makes some kills explode', (every, rest) => {
    const bystander = dummy(700, 50);
    slay(every - 1);
    expect(lost(bystander)).toBe(0);
    slay(1);
    expect(lost(bystander)).toBeGreaterThan(0);
    play(rest - 0.1);
    slay(3 * every);
    expect(effects('explosion')).toHaveLength(1);
    play(0.1);
    slay(every);
    expect(effects('explosion')).toHaveLength(2);
  }),
  staticLattice: holding(
    'staticLattice',
    'throws lightning from some crystals',
    (every, targets, rest) => {
      const line = Array.from({ length: 12 }, (_, i) => dummy(100 + 60 * i, 0));
      const boltsAfter = (crystals: number) => {
        for (let i = 0; i < crystals; i++) dropXp(0, 0, 1);
        step();
        return effects('trace').length / targets;
      };
      expect([boltsAfter(every - 1), boltsAfter(1)]).toEqual([0, 1]);
      expect(line.filter(lost)).toHaveLength(targets);
      play(rest - 0.1);
      expect(boltsAfter(every)).toBe(1);
      play(0.1);
      expect(boltsAfter(every)).toBe(2);
      expect(Object.keys(game.damageDealt)).toEqual(['staticLattice']);
    },
  ),
  bloodRush: holding('bloodRush', 'adds to damage at each milestone', (bonus, seconds, most) => {
    for (let milestones = 1; milestones <= most + 1; milestones++) {
      reachMilestone();
      expect(ship.damageMult).toBeCloseTo(1 + bonus * Math.min(milestones, most));
    }
    expect(until(() => ship.damageMult === 1, 30)).toBeCloseTo(seconds, 1);
    step();
    expect(game.activeModifiers).toEqual([]);
  }),
  loadedDice: holding('loadedDice', 'drops a pickup ahead at a milestone', (rest) => {
    const dropped = () => (reachMilestone(), world.pickups.length);
    expect(dropped()).toBe(1);
    expect(world.pickups[0]!.x).toBeGreaterThan(ship.x + 100);
    play(rest - 1);
    expect(dropped()).toBe(1);
    play(1);
    expect(dropped()).toBe(2);
  }),
  trophyRack: holding('trophyRack', 'adds to damage for good, for each elite', (bonus) => {
    for (const x of [600, 700]) hit(promote(spawnEnemy('mite', x, 0), 'swift'), 1e9);
    slay(3);
    play(20);
    expect(ship.damageMult).toBeCloseTo(1 + 2 * bonus);
  }),
  secondThoughts: holding('secondThoughts', 'gives rerolls with each level', (rerolls) => {
    gainLevels(3);
    game.xp = 0;
    expect(game.rerolls).toBe(ALLOWANCE.rerolls + 3 * rerolls);
  }),
};

const DEFENCE = {
  glassEcho: holding(
    'glassEcho',
    'stuns enemies and wipes their shots as the shield breaks',
    (seconds) => {
      const [near, far] = [pin(sturdy('mite', 200, 0)), pin(sturdy('mite', 600, 0))];
      ship.shield = 1;
      ship.shieldRegenTimer = 9;
      fireShot(near, Math.PI, 600);
      for (const enemy of [near, near, far]) fireShot(enemy, 1, 10);
      until(() => ship.shield === 0);
      expect([near.stunTimer, far.stunTimer, world.enemyBullets.length]).toEqual([seconds, 0, 1]);
    },
  ),
  reactiveArmour: holding(
    'reactiveArmour',
    'blasts on a hit to the hull, not to the shield',
    (rest) => {
      const bystander = dummy(120, 0);
      step();
      hurt(1);
      expect(lost(bystander)).toBe(0);
      hitHull(1);
      const once = lost(bystander);
      play(rest - CFG.hitGrace);
      hitHull(1);
      expect([once > 0, lost(bystander)]).toEqual([true, once]);
      play(0.1 + CFG.hitGrace);
      hitHull(1);
      expect(lost(bystander)).toBe(2 * once);
    },
  ),
  lastLight: holding(
    'lastLight',
    'grants Star Power to a hull that is nearly lost',
    (below, seconds, rest) => {
      hitHull((0.98 - below) * ship.hpMax);
      expect(ship.exclusiveState).toBeNull();
      hitHull(0.04 * ship.hpMax);
      expect(until(() => !ship.exclusiveState)).toBeCloseTo(seconds, 1);
      play(rest - seconds - 1);
      hitHull(1);
      expect(ship.exclusiveState).toBeNull();
      play(1.1);
      hitHull(1);
      expect(ship.exclusiveState).toBe('starpower');
    },
  ),
  fieldManual: holding('fieldManual', 'mends the hull at each level', (share) => {
    ship.hp = 10;
    gainLevels(2);
    expect(ship.hp).toBeCloseTo(10 + 2 * share * ship.hpMax);
  }),
};

describeEach('each artifact', idsOf(ARTIFACTS), {
  ...LOOPS,
  ...RAMS,
  ...BOOST,
  ...GUNS,
  ...SPOILS,
  ...DEFENCE,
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
