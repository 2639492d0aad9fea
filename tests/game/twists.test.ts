import { describe, expect, it } from 'vitest';
import { type MutatorId, MUTATORS, RUNGS } from '../../src/content/index.ts';
import { dist, game, type RunDef, ship, world } from '../../src/engine/index.ts';
import { activeBosses } from '../../src/game/bosses/fight.ts';
import { dealCards } from '../../src/game/cards/deck.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { secondAffixOf, spawnEnemy } from '../../src/game/horde/index.ts';
import { packCheckpoint } from '../../src/game/run/midway.ts';
import { expectVisitors } from '../../src/game/sites/visitors.ts';
import { arrivals, voyage } from '../../src/game/state.ts';
import { FakeDisplay } from '../engine/support.ts';
import {
  arm,
  begin,
  buoy,
  calm,
  describeEach,
  dummy,
  hurt,
  launch,
  listen,
  lost,
  play,
  runAt,
  slay,
  speedOf,
  steer,
  step,
  toughen,
  until,
} from './harness.ts';
import { finishSector, jump, sealArena } from './voyage.ts';

type Twists = Pick<RunDef, 'rung' | 'mutators'>;

/** Measures something in a quiet run without a twist, and then with it. */
function compare<Value>(plain: Twists, twisted: Twists, measure: () => Value): [Value, Value] {
  const under = (twists: Twists): Value => (begin('kestrel', 'test', twists), measure());
  return [under(plain), under(twisted)];
}
const atRung = <Value>(rung: number, measure: () => Value) =>
  compare({ rung: rung - 1 }, { rung }, measure);
const mutated = <Value>(id: MutatorId, measure: () => Value) =>
  compare({}, { mutators: [id] }, measure);
const ratio = ([plain, twisted]: [number, number]) => twisted / plain;

const miteHealth = () => spawnEnemy('mite', 900, 0).hpMax;

function miteSpeed(): number {
  const mite = spawnEnemy('mite', 1100, 0);
  play(1.5);
  return speedOf(mite);
}

function firstShot(): number {
  arm('pulse');
  const target = dummy(200, 0);
  until(() => lost(target) > 0);
  return lost(target);
}

function nextElite() {
  game.spawnProfile = 'open';
  arrivals().eliteTimer = 0.5;
  toughen();
  const seconds = until(() => world.enemies.some(({ affix }) => affix));
  return { seconds, elite: world.enemies.find(({ affix }) => affix)! };
}

describeEach('a rung', idsOf(RUNGS), {
  openSpace: [
    'is Standard as it comes',
    () => {
      const [plain, first] = compare({}, { rung: 1 }, () => {
        game.spawnProfile = 'open';
        play(3);
        return [game.rngState, ship.hpMax, world.enemies.map(({ x, hp }) => [x, hp])];
      });
      expect(first).toEqual(plain);
    },
  ],
  quickened: ['speeds the enemies', () => expect(ratio(atRung(2, miteSpeed))).toBeCloseTo(1.15)],
  veterans: [
    'gives an elite a second affix',
    () => {
      const seconds = atRung(3, () => secondAffixOf(nextElite().elite));
      expect(seconds).toEqual([undefined, expect.any(String)]);
    },
  ],
  partingShots: [
    'has a distant kill fire back, once a second',
    () => {
      const shots = atRung(5, () => {
        play(1.1);
        slay(1, 'test', 100);
        const fromNear = world.enemyBullets.length;
        slay(5, 'test', 400);
        const fired = world.enemyBullets.length;
        play(2);
        return [fromNear, fired, game.damageTaken > 0];
      });
      expect(shots).toEqual([
        [0, 0, false],
        [0, 1, true],
      ]);
    },
  ],
  noHarbour: [
    'mends nothing between sectors',
    () => {
      const hulls = [8, 9].map((rung) => {
        launch({ seed: 'test', rung });
        calm();
        ship.hp = ship.hpMax / 2;
        finishSector();
        jump();
        return ship.hp / ship.hpMax;
      });
      expect(hulls[0]).toBeGreaterThan(0.7);
      expect(hulls[1]).toBeCloseTo(0.5, 1);
    },
  ],
  wornShield: [
    'makes the shield wait longer',
    () => {
      const waits = atRung(6, () => {
        hurt(10);
        const { shield } = ship;
        return until(() => ship.shield > shield);
      });
      expect(ratio(waits)).toBeCloseTo(1.5, 1);
    },
  ],
  longGuns: [
    'shells a ship that holds its course',
    () => {
      const marks = atRung(8, () => {
        game.spawnProfile = 'boss';
        voyage().sectorTime = 5;
        steer(1, 0);
        play(1.1);
        const marked = world.forecasts.map((forecast) => dist(forecast, ship) > 200);
        play(1.3);
        return [marked, game.damageTaken > 0];
      });
      expect(marks).toEqual([
        [[], false],
        [[true], true],
      ]);
    },
  ],
  twinBosses: [
    'sends two different bosses, and holds the arena until both are dead',
    () => {
      const fights = [6, 7].map((rung) => {
        launch(runAt(3, { seed: 'test', rung }));
        calm();
        const boss = sealArena();
        const kinds = new Set(activeBosses().map(({ kind }) => kind));
        boss.hp = 0;
        step();
        return [kinds.size, game.sealedArena];
      });
      expect(fights).toEqual([
        [1, false],
        [2, true],
      ]);
    },
  ],
  hardened: [
    'toughens the enemies, and their hits',
    () => {
      expect(ratio(atRung(4, miteHealth))).toBeCloseTo(1.25);
      expect(ratio(atRung(4, () => (hurt(10), game.damageTaken)))).toBeCloseTo(1.25);
    },
  ],
  oneLife: [
    'offers no revive',
    () => expect(atRung(10, () => ((ship.hp = 0), step(), game.phase))).toEqual(['revive', 'dead']),
  ],
});

describeEach('a mutator', idsOf(MUTATORS), {
  eggshell: [
    'trades hull for damage',
    () => {
      expect(ratio(mutated('eggshell', firstShot))).toBeCloseTo(2);
      expect(ratio(mutated('eggshell', () => ship.hp))).toBeCloseTo(1 / 3);
    },
  ],
  blackout: [
    'keeps any sector dark',
    () =>
      expect(mutated('blackout', () => (play(2), game.vision.darkness > 0.9))).toEqual([
        false,
        true,
      ]),
  ],
  blackIce: [
    'lets the ship slide on',
    () => {
      const slides = mutated('blackIce', () => {
        steer(1, 0);
        play(1.5);
        const { x } = ship;
        steer(0, 0);
        play(2);
        return ship.x - x;
      });
      expect(ratio(slides)).toBeGreaterThan(2.5);
    },
  ],
  stampede: [
    'makes enemies fast and frail',
    () => {
      expect(ratio(mutated('stampede', miteSpeed))).toBeCloseTo(1.3);
      expect(ratio(mutated('stampede', miteHealth))).toBeCloseTo(0.6);
    },
  ],
  titans: [
    'sends fewer and tougher enemies, and more elites',
    () => {
      const crowd = () => ((game.spawnProfile = 'open'), play(5), world.enemies.length);
      expect(ratio(mutated('titans', crowd))).toBeLessThan(0.7);
      expect(ratio(mutated('titans', miteHealth))).toBeCloseTo(1.5);
      expect(ratio(mutated('titans', () => nextElite().seconds))).toBeLessThan(0.6);
    },
  ],
  fastForward: [
    'takes more steps in a second',
    () => {
      const times = mutated('fastForward', () => {
        const display = new FakeDisplay();
        for (let i = 0; i < 120; i++) display.frame();
        return game.time;
      });
      expect(ratio(times)).toBeCloseTo(1.25, 1);
    },
  ],
  hotRod: [
    'boosts for longer, and fires less',
    () => {
      const boost = () => (steer(1, 0, true), until(() => ship.stalled));
      const volleys = () => {
        const fired = listen('weapon_fired');
        arm('pulse');
        dummy(200, 0);
        play(6);
        return fired.length;
      };
      expect(ratio(mutated('hotRod', boost))).toBeGreaterThan(2.5);
      expect(ratio(mutated('hotRod', volleys))).toBeCloseTo(0.5, 0.7);
    },
  ],
  meteorShower: [
    'brings the asteroids sooner',
    () => {
      const hasBelt = mutated('meteorShower', () => {
        expectVisitors();
        play(12.5);
        return world.belt.length > 0;
      });
      expect(hasBelt).toEqual([false, true]);
    },
  ],
  fireworks: [
    'makes a kill hurt its neighbours',
    () => {
      const isHurt = mutated('fireworks', () => {
        const neighbour = dummy(760, 0);
        play(0.6);
        slay(1);
        return lost(neighbour) > 0;
      });
      expect(isHurt).toEqual([false, true]);
    },
  ],
  highRoller: [
    'spins the wheel each minute, and makes hits harder',
    () => {
      const spins = () => ((voyage().sectorTime = 59.9), play(0.2), game.wheel !== null);
      expect(mutated('highRoller', spins)).toEqual([false, true]);
      expect(ratio(mutated('highRoller', () => (hurt(10), game.damageTaken)))).toBeCloseTo(1.3);
    },
  ],
  specialist: [
    'offers no third weapon, and hits harder',
    () => {
      const offersNew = mutated('specialist', () => {
        arm('pulse');
        arm('nova');
        const hands = Array.from({ length: 10 }, () => dealCards('weaponBox')).flat();
        return hands.some(({ type, id }) => type === 'weapon' && !['pulse', 'nova'].includes(id));
      });
      expect(offersNew).toEqual([true, false]);
      expect(ratio(mutated('specialist', firstShot))).toBeCloseTo(1.6);
    },
  ],
  thirst: [
    'drains the hull to a quarter, and mends it by ramming',
    () => {
      begin('kestrel', 'test', { mutators: ['thirst'] });
      ship.hp = ship.hpMax / 4 + 2;
      play(1);
      expect(ship.hp).toBeCloseTo(ship.hpMax / 4 + 1);
      play(2);
      expect(ship.hp).toBeCloseTo(ship.hpMax / 4, 1);
      buoy(500, 0);
      steer(1, 0, true);
      until(() => game.rams > 0);
      expect(ship.hp).toBeCloseTo(ship.hpMax / 4 + 2, 1);
    },
  ],
});

describe('a run’s definition', () => {
  const chosen = { rung: 6, mutators: ['eggshell', 'specialist'], unlocked: ['wedge'] };
  const inForce = () => [ship._base.hpMax ?? ship.hpMax, game.weaponSlotMax, game.runDef];

  it('keeps its twists through a portal and a checkpoint, and never doubles them', () => {
    launch({ seed: 'test', ...chosen });
    calm();
    const [hull, slots] = inForce();
    finishSector();
    jump();
    expect(inForce()).toMatchObject([hull, slots, chosen]);
    launch(JSON.parse(JSON.stringify(packCheckpoint())) as RunDef);
    expect(inForce()).toMatchObject([hull, slots, chosen]);
  });

  it('deals only what it has unlocked, or with no list everything', () => {
    const dealt = (twists: Partial<RunDef>): string[] => {
      begin('kestrel', 'test', twists);
      const hands = Array.from({ length: 150 }, () => dealCards('artifactBox'));
      return ['wedge', 'snare', 'heatSink'].filter((id) =>
        hands.flat().some((card) => card.id === id),
      );
    };
    expect(dealt({ unlocked: ['wedge'] })).toEqual(['wedge', 'heatSink']);
    expect(dealt({})).toEqual(['wedge', 'snare', 'heatSink']);
  });
});
