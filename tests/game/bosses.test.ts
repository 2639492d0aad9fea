import { beforeEach, describe, expect, it } from 'vitest';
import type { Nautilus } from '../../src/content/bosses/nautilus/rules.ts';
import type { Serpent } from '../../src/content/bosses/serpent/rules.ts';
import { BOSSES, type BossId, HULLS } from '../../src/content/index.ts';
import { type Enemy, type Forecast, placeAt } from '../../src/engine/core/state/index.ts';
import {
  angle,
  angleDiff,
  dist,
  game,
  pointToSegDist,
  ship,
  world,
} from '../../src/engine/index.ts';
import { currentAttack } from '../../src/game/bosses/behaviour.ts';
import { activeBoss, startBossFight } from '../../src/game/bosses/fight.ts';
import type { Boss } from '../../src/game/catalog/enemy.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { isBoss } from '../../src/game/horde/roster.ts';
import { endOf } from '../../src/game/threats/forecasts.ts';
import {
  begin,
  type Claim,
  describeEach,
  effects,
  hit,
  listen,
  placeRock,
  play,
  speedOf,
  steer,
  toughen,
  until,
} from './harness.ts';

/** Starts a fight at close range, at the first attack of a phase. */
function fight(id: BossId, phase: number): Enemy {
  toughen();
  const boss = startBossFight(id, { x: 400, y: 0 });
  game.spawnProfile = 'none';
  Object.assign(boss, { phase, hp: boss.hpMax * BOSSES[id].phases[phase]!.below, actionTimer: 0 });
  until(() => boss.attacks > 0);
  return boss;
}

/** As `fight`, once the serpent has paid out its whole body. */
function uncoiled(phase: number): Serpent {
  toughen();
  const boss = startBossFight('serpent', { x: 400, y: 0 }) as Serpent;
  game.spawnProfile = 'none';
  Object.assign(boss, {
    phase,
    hp: boss.hpMax * BOSSES.serpent.phases[phase]!.below,
    actionTimer: 7,
  });
  until(() => boss.attacks > 0);
  return boss;
}

const finish = (boss: Enemy, each?: () => void) =>
  until(() => (each?.(), boss.action === 'advance'));
const lanes = () => world.forecasts.filter(({ length }) => length > 0);
const distinct = (values: number[]) => new Set(values.map(Math.round)).size;

/** A claim about the attack that a phase adds, which no earlier phase of the boss has. */
const opensWith = (
  id: BossId,
  phase: number,
  statement: string,
  test: (boss: Enemy) => void,
): Claim => [
  statement,
  () => {
    const boss = fight(id, phase - 1);
    const earlier = BOSSES[id].phases.slice(0, phase - 1).flatMap(({ attacks }) => attacks);
    expect(earlier).not.toContain(currentAttack(boss));
    test(boss);
  },
];

const PHASES = idsOf(BOSSES).flatMap((id) => BOSSES[id].phases.map((_, i) => `${id} ${i + 1}`));

describeEach('each boss phase', PHASES, {
  'matriarch 1': opensWith('matriarch', 1, 'hatches a swarm behind a fan of shots', (boss) => {
    finish(boss);
    expect(world.typeCounts.mite).toBe(36);
    expect(world.enemyBullets.length + Math.sign(game.damageTaken)).toBeGreaterThanOrEqual(5);
  }),
  'matriarch 2': opensWith('matriarch', 2, 'rains shells round the ship, one after another', () => {
    const shells = world.timedStrikes;
    expect(distinct(shells.map(({ timer }) => timer * 60))).toBe(7);
    for (const shell of shells) expect(dist(shell, ship)).toBeLessThan(200);
  }),
  'matriarch 3': opensWith(
    'matriarch',
    3,
    'rings the ship with one way out, then hits the middle',
    () => {
      const ring = world.timedStrikes.slice(0, -1);
      const middle = world.timedStrikes.at(-1)!;
      const gaps = ring.map((egg, i) => dist(egg, ring.at(i - 1)!) - 2 * egg.radius);
      expect(gaps.filter((gap) => gap > 4 * ship.radius)).toHaveLength(1);
      expect(dist(middle, ship)).toBeLessThan(1);
      expect(middle.timer).toBeGreaterThan(ring[0]!.timer);
    },
  ),
  'juggernaut 1': opensWith(
    'juggernaut',
    1,
    'stampedes down its lane, over a rock, and no further',
    (boss) => {
      const lane = lanes()[0]!;
      placeRock(200, 30, 60);
      placeAt(ship, 0, 400);
      finish(boss, () => expect(pointToSegDist(boss, lane, endOf(lane))).toBeLessThan(0.5));
      expect(dist(boss, lane)).toBeGreaterThan(800);
      play(0.5, () => expect(speedOf(boss)).toBeLessThan(2 * BOSSES.juggernaut.speed));
    },
  ),
  'juggernaut 2': opensWith(
    'juggernaut',
    2,
    'quakes the ground round it, and throws a ring',
    (boss) => {
      expect(world.forecasts).toMatchObject([{ x: boss.x, y: boss.y, length: 0 }]);
      placeAt(ship, boss.x - 250, boss.y);
      const before = game.damageTaken;
      finish(boss);
      expect(game.damageTaken).toBeGreaterThan(before);
      expect(world.enemyBullets.length).toBeGreaterThan(12);
    },
  ),
  'juggernaut 3': opensWith('juggernaut', 3, 'scatters mines all round', (boss) => {
    finish(boss);
    const laid = world.enemyBullets.filter(({ isMine }) => isMine);
    expect(distinct(laid.map((each) => 10 * angle(boss, each)))).toBeGreaterThan(11);
  }),
  'prism 1': opensWith(
    'prism',
    1,
    'fires a star of beams at once, one of them at the ship',
    (boss) => {
      expect(distinct(lanes().map((lane) => 10 * lane.angle))).toBe(6);
      expect(distinct(lanes().map(({ timer }) => 60 * timer))).toBe(1);
      finish(boss);
      expect(game.lastHurtBy).toBe('prism');
    },
  ),
  'prism 2': opensWith('prism', 2, 'sweeps beams across the ship, one after another', () => {
    const turns = lanes()
      .slice(1)
      .map((lane, i) => angleDiff(lanes()[i]!.angle, lane.angle));
    expect(distinct(turns.map((turn) => 100 * turn))).toBe(1);
    expect(distinct(lanes().map(({ timer }) => 60 * timer))).toBe(7);
  }),
  'prism 3': opensWith(
    'prism',
    3,
    'lays a lattice over the ship, one way and then the other',
    () => {
      const [first, last] = [lanes()[0]!, lanes().at(-1)!];
      expect(lanes()).toHaveLength(10);
      expect(angleDiff(first.angle, last.angle)).toBeCloseTo(Math.PI / 2);
      expect(last.timer).toBeGreaterThan(first.timer + 0.5);
      expect(lanes().filter((lane) => pointToSegDist(ship, lane, endOf(lane)) < 1)).toHaveLength(2);
    },
  ),
  'maelstrom 1': opensWith('maelstrom', 1, 'pours out a spiral of shots', (boss) => {
    finish(boss);
    expect(distinct(world.enemyBullets.map((shot) => dist(shot, boss)))).toBeGreaterThan(12);
    expect(distinct(world.enemyBullets.map((shot) => 20 * angle(boss, shot)))).toBeGreaterThan(25);
  }),
  'maelstrom 2': opensWith('maelstrom', 2, 'drags an idle ship into its blast', (boss) => {
    const { radius } = world.forecasts[0]!;
    expect(dist(ship, boss)).toBeGreaterThan(radius + ship.radius);
    finish(boss);
    expect(dist(ship, boss)).toBeLessThan(radius);
  }),
  'maelstrom 3': opensWith('maelstrom', 3, 'closes rings of blasts in on itself', (boss) => {
    const inTurn = world.forecasts.toSorted((a, b) => a.timer - b.timer);
    const reaches = inTurn.map((each) => Math.round(dist(each, boss)));
    expect(distinct(reaches)).toBe(3);
    expect(reaches).toEqual(reaches.toSorted((a, b) => b - a));
  }),
  'nautilus 1': opensWith(
    'nautilus',
    1,
    'reaches out with chains of blasts, one through the ship',
    (boss) => {
      const inTurn = world.forecasts.toSorted((a, b) => a.timer - b.timer);
      const reaches = inTurn.map((each) => Math.round(dist(each, boss)));
      expect(reaches).toEqual(reaches.toSorted((a, b) => a - b));
      expect(inTurn).toHaveLength(3 * distinct(reaches));
      finish(boss);
      expect(game.lastHurtBy).toBe('nautilus');
    },
  ),
  'nautilus 2': opensWith(
    'nautilus',
    2,
    'winds a spiral of growing blasts out from itself',
    (boss) => {
      const blasts = world.forecasts;
      const turns = blasts
        .slice(1)
        .map((each, i) => angleDiff(angle(boss, blasts[i]!), angle(boss, each)));
      expect(turns.reduce((sum, turn) => sum + turn)).toBeGreaterThan(2 * Math.PI);
      expect(blasts.at(-1)!.radius).toBeGreaterThan(2 * blasts[0]!.radius);
    },
  ),
  'nautilus 3': [
    'shells the way round its own dust',
    () => {
      const boss = fight('nautilus', 2) as Nautilus;
      Object.assign(boss, { attacks: 0, action: 'advance', actionTimer: 0 });
      world.timedStrikes.length = 0;
      until(() => boss.attacks > 0);
      const round = world.timedStrikes.filter(
        (each) => Math.abs(dist(each, boss.own.bank) - 150) < 1,
      );
      expect(round).toHaveLength(4);
    },
  ],
  'serpent 1': [
    'winds round the ship, lunges at it, and ripples shots from its coils',
    () => {
      const boss = uncoiled(0);
      const bearings = boss.own.coils.map((coil) => angle(ship, coil));
      expect(Math.abs(angleDiff(bearings[0]!, bearings.at(-1)!))).toBeGreaterThan(2);
      finish(boss);
      expect(game.lastHurtBy).toBe('serpent');
      until(() => boss.attacks === 2);
      finish(boss);
      expect(world.enemyBullets.length).toBeGreaterThan(14);
    },
  ],
  'serpent 2': [
    'sheds a skin that bursts where its body lay',
    () => {
      const { coils } = uncoiled(1).own;
      expect(world.forecasts).toHaveLength(10);
      for (const each of world.forecasts)
        expect(coils.some((coil) => dist(coil, each) < 10)).toBe(true);
    },
  ],
  'serpent 3': opensWith(
    'serpent',
    3,
    'marks the ship, and fans mines across its way out',
    (boss) => {
      expect(dist(world.forecasts[0]!, ship)).toBeLessThan(1);
      finish(boss);
      expect(world.enemyBullets.filter(({ isMine }) => isMine)).toHaveLength(6);
    },
  ),
});

it.each(idsOf(HULLS))('%s can fly out of the undertow', (hull) => {
  begin(hull);
  const boss = fight('maelstrom', 1);
  until(() => boss.action === 'strike');
  steer(-1, 0);
  finish(boss);
  expect(dist(ship, boss)).toBeGreaterThan(400);
});

describe.each(idsOf(BOSSES))('%s', (id) => {
  beforeEach(() => begin());

  it('lasts half a minute and attacks in every phase, however hard it is hit, and pays once', () => {
    const killed = listen('boss_killed');
    const boss = fight(id, 0);
    const { hpMax } = boss;
    const attackedIn = new Set<number>();
    until(() => {
      if (killed.length > 0) return true;
      if (boss.action !== 'advance') attackedIn.add(boss.phase);
      (boss as Boss).own.exposedTimer = 1;
      hit(boss, 1e9, 'burst');
      return false;
    }, 60);
    expect(game.time).toBeGreaterThan(30);
    play(0.2);
    expect([...attackedIn]).toEqual([0, 1, 2]);
    // A charge throws the ship off at ramming speed.
    expect(game.damageDealt.burst! + (game.damageDealt.ram ?? 0)).toBeCloseTo(hpMax);
    expect([killed.length, game.bossKills, world.artifactBoxes.length]).toEqual([1, 1, 1]);
    expect([activeBoss(), game.bossRoom, world.enemyBullets]).toEqual([undefined, null, []]);
  });

  it('strikes only ground that it has marked for a second', () => {
    fight(id, 2);
    const marked: Forecast[] = [...world.forecasts];
    const earlier = effects('strike').length;
    play(20, () => {
      marked.push(...world.forecasts.filter((each) => !marked.includes(each)));
      for (const enemy of world.enemies)
        if (!isBoss(enemy) && enemy.kind !== 'egg') hit(enemy, 1e9);
    });
    const struck = effects('strike').slice(earlier);
    expect(struck).not.toEqual([]);
    for (const { x, y, size } of struck) {
      const ground = marked.find((each) => each.x === x && each.y === y && each.radius === size);
      expect(ground?.duration).toBeGreaterThanOrEqual(1);
    }
  });
});
