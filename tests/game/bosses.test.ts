import { beforeEach, describe, expect, it } from 'vitest';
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

/** Starts a fight at close range, and wears the boss down to the first attack of a phase. */
function fight(id: BossId, phase: number): Enemy {
  toughen();
  const boss = startBossFight(id, { x: 400, y: 0 });
  game.spawnProfile = 'none';
  until(() => boss.phase === phase || hit(boss, 1e9), 20);
  for (const enemy of world.enemies) if (enemy !== boss) hit(enemy, 1e9);
  world.forecasts.length = world.timedStrikes.length = 0;
  until(() => {
    if (boss.attacks > 0) return true;
    // From the same side, however the fight has gone so far.
    placeAt(ship, boss.x - 400, boss.y);
    ship.vx = ship.vy = 0;
    return false;
  });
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

  it('attacks in every phase, however hard it is hit, and pays once', () => {
    const killed = listen('boss_killed');
    const boss = fight(id, 0);
    const { hpMax } = boss;
    const attackedIn = new Set<number>();
    until(() => {
      if (killed.length > 0) return true;
      if (boss.action !== 'advance') attackedIn.add(boss.phase);
      hit(boss, 1e9, 'burst');
      return false;
    }, 20);
    play(0.2);
    expect([...attackedIn]).toEqual([0, 1, 2]);
    expect(game.damageDealt.burst).toBeCloseTo(hpMax);
    expect([killed.length, game.bossKills, world.artifactBoxes.length]).toEqual([1, 1, 1]);
    expect([activeBoss(), game.bossRoom, world.enemyBullets]).toEqual([undefined, null, []]);
  });

  it('strikes only ground that it has marked for a second', () => {
    fight(id, 2);
    const marked: Forecast[] = [...world.forecasts];
    const earlier = effects('strike').length;
    play(20, () => {
      marked.push(...world.forecasts.filter((each) => !marked.includes(each)));
      for (const enemy of world.enemies) if (!isBoss(enemy)) hit(enemy, 1e9);
    });
    const struck = effects('strike').slice(earlier);
    expect(struck).not.toEqual([]);
    for (const { x, y, size } of struck) {
      const ground = marked.find((each) => each.x === x && each.y === y && each.radius === size);
      expect(ground?.duration).toBeGreaterThanOrEqual(1);
    }
  });
});
