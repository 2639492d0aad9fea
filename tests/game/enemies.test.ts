import { beforeEach, describe, expect, it } from 'vitest';
import { ENEMIES } from '../../src/content/index.ts';
import { placeAt } from '../../src/engine/core/state/index.ts';
import { dist, Entity, game, pointToSegDist, ship, Sig, world } from '../../src/engine/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { damageEnemy, ignite, stun } from '../../src/game/combat/harm-enemy.ts';
import { addDust, takeDust } from '../../src/game/dust/banks.ts';
import { dustAt } from '../../src/game/dust/field.ts';
import { AFFIXES, type AffixId } from '../../src/game/horde/affixes.ts';
import { promote, spawnEnemy } from '../../src/game/horde/roster.ts';
import { endOf } from '../../src/game/threats/forecasts.ts';
import {
  begin,
  buoy,
  describeEach,
  dummy,
  effects,
  hit,
  listen,
  lost,
  pin,
  placeRock,
  play,
  speedOf,
  steer,
  step,
  sturdy,
  toughen,
  until,
} from './harness.ts';

/** Moves the ship in an instant, once it is time. */
function dodgeWhen(isTime: () => unknown, x: number, y: number): void {
  until(isTime);
  placeAt(ship, x, y);
}

const forecast = () => world.forecasts[0]!;
const elite = (affix: AffixId, x: number, y: number) => promote(spawnEnemy('mite', x, y), affix);

describeEach('each enemy', idsOf(ENEMIES), {
  mite: [
    'runs the ship down and bites',
    () => {
      spawnEnemy('mite', -300, 200);
      until(() => game.damageTaken, 5);
      expect([game.damageTaken, game.lastHurtBy]).toEqual([ENEMIES.mite.damage, 'mite']);
    },
  ],
  lancer: [
    'marks a lane, waits, and charges down it',
    () => {
      const enemy = sturdy('lancer', 350, 0);
      step();
      expect(forecast().length).toBeGreaterThan(350);
      expect(until(() => speedOf(enemy) > 0)).toBeGreaterThan(0.7);
      expect(speedOf(enemy)).toBeGreaterThan(4 * ENEMIES.lancer.speed);
      until(() => game.lastHurtBy === 'lancer', 1);
    },
  ],
  spitter: [
    'shoots from a distance',
    () => {
      const enemy = sturdy('spitter', 450, 0);
      until(() => world.enemyBullets.length);
      until(() => game.lastHurtBy === 'spitter', 3);
      expect(dist(enemy, ship)).toBeGreaterThan(300);
    },
  ],
  brood: [
    'splits into mites when it dies',
    () => {
      hit(spawnEnemy('brood', 400, 0), 1e9);
      step();
      expect(world.enemies.map(({ kind }) => kind)).toEqual(Array(6).fill('mite'));
    },
  ],
  fuse: [
    'stops short and blows itself up, which pays nothing',
    () => {
      const killed = listen('enemy_killed');
      hit(spawnEnemy('fuse', 300, 0), 1, 'ram');
      until(() => world.enemies.length === 0);
      expect([game.damageTaken, effects('strike').length]).toEqual([ENEMIES.fuse.damage, 1]);
      expect([game.kills, killed, world.xpOrbs, Entity.count]).toEqual([0, [], [], 1]);
    },
  ],
  aegis: [
    'turns hits from the front until its shield breaks, but not from behind',
    () => {
      const enemy = spawnEnemy('aegis', 300, 0);
      hit(enemy, 10);
      expect(lost(enemy)).toBe(0);
      damageEnemy(enemy, { source: 'test', damage: 5, knockBack: 0 }, { x: 400, y: 0 });
      expect(lost(enemy)).toBe(5);
      hit(enemy, 1e9);
      hit(enemy, 10);
      expect(lost(enemy)).toBe(15);
    },
  ],
  lobber: [
    'lobs over rocks, and its shell lands even if it has died',
    () => {
      placeRock(250, 0, 100);
      const enemy = sturdy('lobber', 500, 0);
      step();
      hit(enemy, 1e9);
      expect(until(() => game.lastHurtBy === 'lobber')).toBeGreaterThan(1.2);
    },
  ],
  leech: [
    'saps the engines and feeds in heat until the ship stalls',
    () => {
      const enemy = sturdy('leech', 200, 0);
      until(() => enemy.action === 'strike');
      play(1);
      expect([ship.heat > 10, ship.electricHitTimer > 0]).toEqual([true, true]);
      until(() => ship.stalled, 8);
      expect(until(() => !ship.stalled)).toBeLessThan(2);
      expect(game.damageTaken).toBe(0);
    },
  ],
  mender: [
    'mends its neighbours and puts out their fires, but not itself',
    () => {
      const enemy = pin(sturdy('mender', 400, 0));
      const [near, far] = [dummy(450, 0), dummy(-400, 0)];
      for (const each of [enemy, near, far]) hit(each, 1000);
      ignite(near, 1, 'torch');
      play(0.5);
      expect([lost(enemy), lost(near), near.burnTimer, lost(far)]).toEqual([1000, 0, 0, 1000]);
    },
  ],
  needle: [
    'marks a long line, and strikes all of it at once',
    () => {
      sturdy('needle', 600, 0);
      dodgeWhen(forecast, -350, 0);
      expect(until(() => game.lastHurtBy === 'needle')).toBeGreaterThan(1);
      expect([world.enemyBullets, effects('strike').length]).toEqual([[], 1]);
    },
  ],
  sower: [
    'leaves mines that lie in wait',
    () => {
      const enemy = sturdy('sower', 500, 0);
      step();
      hit(enemy, 1e9);
      play(5);
      const [laid] = world.enemyBullets;
      expect([laid!.isMine, speedOf(laid!) < 1, game.damageTaken]).toEqual([true, true, 0]);
      placeAt(ship, laid!.x, laid!.y);
      step();
      expect(game.lastHurtBy).toBe('sower');
    },
  ],
  wraith: [
    'marks a spot by the ship, and arrives there as it strikes',
    () => {
      const enemy = sturdy('wraith', 600, 0);
      step();
      const spot = forecast();
      until(() => dist(enemy, spot) < 300);
      expect(dist(enemy, spot)).toBeLessThan(5);
      expect([effects('strike').length, game.lastHurtBy]).toEqual([1, 'wraith']);
    },
  ],
  ironclad: [
    'plates the enemies round it, until its own armour is cracked',
    () => {
      const enemy = pin(sturdy('ironclad', 600, 0));
      const [near, far] = [dummy(600, 100), dummy(600, 400)];
      step();
      hit(near, 100);
      hit(far, 100);
      expect(lost(near)).toBeLessThan(lost(far) / 5);
      damageEnemy(enemy, { source: 'ram', damage: 1, knockBack: 0, cracks: true }, ship);
      const late = dummy(600, -100);
      play(4);
      expect(late.armour).toBe(0);
    },
  ],
  grazer: [
    'eats the dust, belches shots when full, and spills what it holds when it dies',
    () => {
      const bank = { x: 420, y: 0 };
      const enemy = pin(sturdy('grazer', 500, 0));
      addDust(bank, 100);
      play(0.1);
      expect(dustAt(bank.x, bank.y)).toBeLessThan(0.01);
      until(() => (addDust(bank, 100), world.enemyBullets.length), 5);
      until(() => dustAt(bank.x, bank.y) < 0.01);
      takeDust(enemy, 300);
      hit(enemy, 1e9);
      step();
      expect(takeDust({ x: 500, y: 0 }, 300)).toBeGreaterThan(3);
    },
  ],
  shears: [
    'cuts the wake, so that a lap closes no loop',
    () => {
      toughen();
      const closures = [listen('loop'), listen('loop_fizzled')];
      const lap = () =>
        play(5.5, () => steer(Math.cos(1.25 * game.time), Math.sin(1.25 * game.time)));
      const enemy = sturdy('shears', 400, 200);
      lap();
      expect([effects('enemyMove').length, closures.flat()]).toEqual([1, []]);
      hit(enemy, 1e9);
      lap();
      expect(closures.flat()).not.toEqual([]);
    },
  ],
  augur: [
    'hits a ship that holds its course, boosting or not, and none that turns 300 ms late',
    () => {
      const isHit = (boost: boolean, turn: number): boolean => {
        begin();
        steer(1, 0);
        play(1);
        sturdy('augur', ship.x, 500);
        until(forecast);
        play(0.3);
        steer(Math.cos(turn), Math.sin(turn), boost);
        until(() => effects('strike').length);
        return game.lastHurtBy === 'augur';
      };
      expect([isHit(false, 0), isHit(true, 0)]).toEqual([true, true]);
      expect([isHit(false, Math.PI / 4), isHit(true, Math.PI / 4)]).toEqual([false, false]);
    },
  ],
});

describeEach('each affix', idsOf(AFFIXES), {
  swift: [
    'outruns its kind',
    () => {
      const [fast, plain] = [elite('swift', 800, 0), elite('warded', -800, 0)];
      play(2);
      expect(speedOf(fast)).toBeGreaterThan(1.4 * speedOf(plain));
    },
  ],
  warded: [
    'takes no harm from any side, nor from fire, until its shield breaks',
    () => {
      const enemy = elite('warded', 600, 0);
      damageEnemy(enemy, { source: 'test', damage: 5, knockBack: 0 }, { x: 900, y: 0 });
      ignite(enemy, 10, 'torch');
      play(0.5);
      hit(enemy, 1e9);
      expect([lost(enemy), enemy.shield]).toEqual([0, 0]);
      hit(enemy, 5);
      expect(lost(enemy)).toBeCloseTo(5);
    },
  ],
  volatile: [
    'marks the ground where it died, and then explodes',
    () => {
      hit(elite('volatile', 120, 0), 1e9);
      step();
      expect(world.forecasts).toHaveLength(1);
      expect(until(() => game.damageTaken)).toBeGreaterThan(1);
    },
  ],
  regenerating: [
    'mends itself, but not back from the dead',
    () => {
      const enemy = pin(elite('regenerating', 600, 0));
      hit(enemy, enemy.hpMax / 5);
      until(() => lost(enemy) === 0, 5);
      hit(enemy, enemy.hp);
      step();
      expect(game.eliteKills).toBe(1);
    },
  ],
  commander: [
    'speeds up those round it, and no others',
    () => {
      const leader = elite('commander', 800, 0);
      const [near, far] = [spawnEnemy('mite', 800, 100), spawnEnemy('mite', -800, 0)];
      play(1.5);
      for (const other of [far, leader])
        expect(speedOf(near)).toBeGreaterThan(1.35 * speedOf(other));
    },
  ],
  barbed: [
    'throws a ring of shots',
    () => {
      pin(elite('barbed', 400, 0));
      until(() => world.enemyBullets.length);
      const shots = world.enemyBullets;
      expect(shots.length).toBeGreaterThanOrEqual(8);
      expect(shots.reduce((sum, { vx }) => sum + vx, 0)).toBeCloseTo(0);
    },
  ],
});

describe('a forecast', () => {
  beforeEach(() => {
    begin();
    toughen();
  });

  it.each(['fuse', 'lobber', 'needle', 'wraith'] as const)(
    'of a %s is the very ground that is struck',
    (kind) => {
      sturdy(kind, 300, 100);
      until(forecast);
      const { x, y, radius } = forecast();
      const end = endOf(forecast());
      dodgeWhen(forecast, -100, 500);
      expect(until(() => effects('strike').length)).toBeGreaterThan(0.75);
      expect(effects('strike')).toMatchObject([
        { x, y, size: radius, vx: end.x - x, vy: end.y - y },
      ]);
      expect(game.damageTaken).toBe(0);
    },
  );

  it.each(['fuse', 'needle', 'wraith', 'lancer'] as const)(
    'of a %s is called off by its death',
    (kind) => {
      const enemy = sturdy(kind, 300, 0);
      until(forecast);
      hit(enemy, 1e9);
      step();
      expect([world.forecasts, game.kills]).toEqual([[], 1]);
    },
  );

  it('holds a lancer to its lane through a crowd, blows, a stun and a rock', () => {
    const enemy = sturdy('lancer', 350, 0);
    step();
    const lane = forecast();
    placeAt(ship, 0, 300);
    placeRock(-60, 30, 60);
    for (let x = 350; x > 100; x -= 50) buoy(x, 15, 'brood');
    stun(enemy, 5);
    while (enemy.action !== 'advance') {
      expect(pointToSegDist(enemy, lane, endOf(lane))).toBeLessThan(0.5);
      damageEnemy(enemy, { source: 'test', damage: 1, knockBack: 500 }, ship);
      step();
    }
    expect(enemy.x).toBeLessThan(60);
  });
});

describe('a stun', () => {
  beforeEach(() => begin());

  it('breaks a leech’s hold', () => {
    const enemy = sturdy('leech', 150, 0);
    until(() => ship.heat > 5);
    stun(enemy, 2);
    play(1);
    expect([ship.heat, ship.electricHitTimer]).toEqual([0, 0]);
  });

  it('stops spit, barbs and mending', () => {
    const [gunner, nurse] = [sturdy('spitter', 400, 0), sturdy('mender', -400, 0)];
    step();
    const patient = elite('barbed', -450, 0);
    hit(patient, 10);
    for (const enemy of [gunner, nurse, patient]) stun(enemy, 5);
    play(4.5, () => expect(world.enemyBullets).toEqual([]));
    expect(lost(patient)).toBeCloseTo(10);
  });
});

it('two leeches feed in twice the heat of one, and no more', () => {
  const heatFrom = (count: number) => {
    begin();
    for (let i = 0; i < count; i++) sturdy('leech', i ? 150 : -150, 0);
    play(2.5);
    return ship.heat;
  };
  expect(heatFrom(2) / heatFrom(1)).toBeCloseTo(2, 1);
});

describe('a crowd', () => {
  const KINDS = ['mite', 'mite', 'mite', 'mite', 'mite', 'mite', 'aegis', 'brood'] as const;

  it('does not stack, even when it starts on one spot', () => {
    begin();
    toughen();
    for (let i = 0; i < 200; i++) sturdy(KINDS[i % KINDS.length]!, 400, 0);
    play(8);
    const spacings = world.enemies.flatMap((a, i) =>
      world.enemies.slice(0, i).map((b) => dist(a, b) / (a.radius + b.radius)),
    );
    expect(Math.min(...spacings)).toBeGreaterThan(0.6);
  });

  it('flows round a rock, and never into it', () => {
    begin();
    toughen();
    const rock = placeRock(300, 0, 120);
    for (let i = 0; i < 120; i++)
      sturdy(KINDS[i % KINDS.length]!, 480 + 25 * (i % 12), 25 * Math.floor(i / 12) - 120);
    play(12, () => {
      const gaps = world.enemies.map((enemy) => dist(enemy, rock) - rock.radius - enemy.radius / 2);
      expect(Math.min(...gaps)).toBeGreaterThan(0);
    });
    expect(world.enemies.filter(({ x }) => x > rock.x)).toEqual([]);
  });
});

it('an enemy killed twice in a step pays once', () => {
  begin();
  const killed = listen('enemy_killed');
  const enemy = promote(spawnEnemy('brood', 250, 0), 'swift');
  enemy.hp = 1;
  ignite(enemy, 1, 'torch');
  ship.weapons = [{ id: 'rail', level: 1, cooldown: 0 }];
  Sig.on('weapon_fired', () => hit(enemy, 1e9));
  Sig.on('enemy_killed', () => hit(enemy, 1e9));
  play(0.1);
  expect([killed.length, game.kills, game.eliteKills]).toEqual([1, 1, 1]);
  expect([world.xpOrbs.length, world.weaponBoxes.length, world.enemies.length]).toEqual([1, 1, 6]);
  expect(game.damageDealt.test).toBeUndefined();
});

it('an elite with two affixes has both, whichever comes first', () => {
  begin();
  const enemy = pin(promote(spawnEnemy('mite', 400, 0), 'barbed', 'warded'));
  hit(enemy, 5);
  until(() => world.enemyBullets.length);
  expect(lost(enemy)).toBe(0);
});
