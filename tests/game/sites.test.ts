import { describe, expect, it } from 'vitest';
import { SITES, WHEEL_SLOTS } from '../../src/content/index.ts';
import { DISCO } from '../../src/content/sites/disco/rules.ts';
import { EVENT_KINDS } from '../../src/content/sites/event/rules.ts';
import { warpPuddles } from '../../src/content/sites/puddles/rules.ts';
import { PYLON } from '../../src/content/sites/pylons/rules.ts';
import { JELLYFISH } from '../../src/content/sites/shoal/rules.ts';
import { SIGILS } from '../../src/content/sites/sigil/rules.ts';
import { along } from '../../src/engine/core/math/index.ts';
import type { ChunkContents, Feature } from '../../src/engine/core/state/index.ts';
import {
  angle,
  CFG,
  dist,
  game,
  Modifiers,
  ship,
  world,
  xpForLevel,
} from '../../src/engine/index.ts';
import { idsOf, rowOf } from '../../src/game/catalog/table.ts';
import { WHEEL } from '../../src/game/progress/wheel.ts';
import { choices, surroundings, voyage } from '../../src/game/state.ts';
import { hubAt } from '../../src/game/world/layout.ts';
import {
  arm,
  buoy,
  type Claim,
  describeEach,
  dummy,
  lost,
  moveTo,
  play,
  speedOf,
  steer,
  step,
  until,
  xpEarned,
} from './harness.ts';
import { beginMission, pickAll } from './voyage.ts';

type List = keyof ChunkContents;

/** Starts a calm run, and stops the unarmed ship in the clearing of a chunk that has such a feature. */
function findIn<Thing extends Feature>(list: () => Thing[]): Thing {
  for (let seed = 0; ; seed++) {
    beginMission('beacons', { seed: String(seed) });
    const feature = list().find(({ chunk }) => chunk === surroundings().centreChunk);
    if (!feature) continue;
    game.mission = game.sideQuest = null;
    ship.weapons = [];
    return feature;
  }
}

const find = <Name extends List>(list: Name) =>
  findIn<ChunkContents[Name][number]>(() => world[list]);

/** Flies out of a feature's reach and back to its chunk. Returns what now stands in its slot. */
function reloaded<Name extends List>(list: Name, { chunk, slot }: Feature) {
  moveTo(hubAt(3, 0));
  step();
  expect(world.chunks.has(chunk)).toBe(false);
  moveTo(hubAt(0, 0));
  step();
  const features: Feature[] = world[list];
  const again = features.find((each) => each.chunk === chunk && each.slot === slot);
  return again as ChunkContents[Name][number] | undefined;
}

/** Throws the ship at something, from a bearing and at a multiple of its top speed. */
function flyAt(thing: Feature, pace: number, bearing = 0): void {
  moveTo(along(thing, bearing, thing.radius + ship.radius + 12));
  ship.angle = angle(ship, thing);
  ship.vx = Math.cos(ship.angle) * pace * ship.maxSpeed;
  ship.vy = Math.sin(ship.angle) * pace * ship.maxSpeed;
  play(0.1);
}

const gemsDropped = () => world.gems.length + voyage().salvage;

describeEach('each kind of site', idsOf(SITES), {
  event: [
    'is marked from afar, drains when it is left, and pays once',
    () => {
      const ring = Object.assign(find('events'), { kind: 'level' });
      moveTo(along(ring, 0, ring.radius + 30));
      play(0.3);
      expect(world.eventStars[0]).toEqual({ x: ring.x, y: ring.y, kind: 'level' });
      expect(game.found).toContain('event');
      moveTo(ring);
      play(0.5);
      moveTo(hubAt(0, 0));
      expect(until(() => ring.charge === 0)).toBeGreaterThan(0.5);
      moveTo(ring);
      expect(until(xpEarned)).toBeGreaterThan(2);
      expect(world.eventStars).not.toContainEqual(expect.objectContaining({ x: ring.x }));
      expect(reloaded('events', ring)).toBeUndefined();
    },
  ],
  regen: [
    'mends only a hurt hull, until it runs dry, and is not refilled by a reload',
    () => {
      const station = find('regenStations');
      moveTo(station);
      play(0.5);
      expect(station.charge).toBe(1);
      ship.hp = 1;
      until(() => !world.regenStations.includes(station));
      expect(ship.hp / ship.hpMax).toBeGreaterThan(0.25);

      const other = find('regenStations');
      ship.hp = 1;
      moveTo(other);
      play(1);
      const left = other.charge;
      expect(left).toBeCloseTo(0.75, 1);
      expect(reloaded('regenStations', other)!.charge).toBe(left);
    },
  ],
  puddles: [
    'give more thrust and no heat, and for a moment after',
    () => {
      const puddle = findIn(warpPuddles);
      const { thrust } = ship;
      moveTo(puddle);
      play(CFG.warp.inSeconds + 0.05);
      steer(0, 0, true);
      play(0.5, () => moveTo(puddle));
      expect([ship.boosting, ship.heat, ship.thrust > thrust]).toEqual([true, 0, true]);
      steer(0, 0);
      moveTo(hubAt(0, 0));
      expect(until(() => ship.thrust === thrust)).toBeCloseTo(CFG.warp.outSeconds, 1);
    },
  ],
  sigil: [
    'gives its buff once, for a while',
    () => {
      const sigil = find('sigils');
      const { name, change } = rowOf(SIGILS, sigil.kind);
      const before = ship[change.stat];
      moveTo(sigil);
      step();
      expect(ship[change.stat]).toBeCloseTo(before * (1 + change.value));
      expect(game.activeModifiers).toMatchObject([{ label: name }]);
      expect(reloaded('sigils', sigil)).toBeUndefined();
      play(game.activeModifiers[0]!.duration);
      expect([ship[change.stat], game.activeModifiers]).toEqual([before, []]);
    },
  ],
  disco: [
    'sprays beams all round once it is rammed, and then bursts into gems',
    () => {
      const ball = find('discoBalls');
      flyAt(ball, 1);
      expect(ball.timer).toBeNull();
      flyAt(ball, 2);
      moveTo(ball);
      const round = [0, 2, 4]
        .map((bearing) => along(ball, bearing, 150))
        .map(({ x, y }) => dummy(x, y));
      expect(until(gemsDropped)).toBeCloseTo(DISCO.seconds, 0);
      expect(round.every((enemy) => lost(enemy) > 0)).toBe(true);
      expect(reloaded('discoBalls', ball)).toBeUndefined();
    },
  ],
  pylons: [
    'arc between two that have been touched, until they run down',
    () => {
      const first = find('connNodes');
      const second = world.connNodes[world.connNodes.indexOf(first) + 1]!;
      const between = dummy((first.x + second.x) / 2, (first.y + second.y) / 2);
      moveTo(first);
      play(0.5);
      expect(lost(between)).toBe(0);
      moveTo(second);
      play(0.5);
      expect(game.damageDealt.pylons).toBeCloseTo(lost(between));
      expect(until(() => first.timer === 0, 60)).toBeCloseTo(PYLON.seconds - 0.5, 1);
      const dealt = game.damageDealt.pylons;
      play(0.5);
      expect(game.damageDealt.pylons).toBe(dealt);
    },
  ],
  shoal: [
    'drifts, marks its ground, and shocks friend and foe there',
    () => {
      const jelly = find('jellyfish');
      world.jellyfish = [jelly];
      const start = { ...jelly };
      jelly.timer = JELLYFISH.interval;
      until(() => (moveTo(jelly), world.forecasts.length));
      const marked = { ...world.forecasts[0]! };
      const foe = Object.assign(buoy(jelly.x + 60, jelly.y), {
        stunTimer: JELLYFISH.warning + 0.1,
      });
      expect(until(() => game.lastHurtBy === 'jellyfish')).toBeCloseTo(JELLYFISH.warning, 1);
      expect([dist(jelly, marked), dist(jelly, start) > 10]).toEqual([0, true]);
      expect([lost(foe) > 0, foe.stunTimer, ship.electricHitTimer > 0]).toEqual([
        true,
        JELLYFISH.stun,
        true,
      ]);
    },
  ],
  garden: [
    'opens into XP, once, when the ship is near',
    () => {
      const blossom = find('blossoms');
      play(1);
      expect(world.xpOrbs).toEqual([]);
      moveTo(blossom);
      until(xpEarned);
      expect(reloaded('blossoms', blossom)).toBeUndefined();
    },
  ],
  depot: [
    'has crates that one ram or several shots break into gems, once',
    () => {
      const rammed = find('destructibles');
      flyAt(rammed, 2);
      expect(gemsDropped()).toBeGreaterThan(0);
      expect(reloaded('destructibles', rammed)).toBeUndefined();

      const shot = find('destructibles');
      moveTo(along(shot, 0, -70));
      dummy(shot.x + 60, shot.y);
      world.destructibles = [shot];
      arm('pulse');
      until(() => shot.hits === 1);
      expect(gemsDropped()).toBe(0);
      until(gemsDropped);
    },
  ],
  wreck: [
    'is solid, sheds gems for a few hard knocks, and has no more after a reload',
    () => {
      const wreck = find('structures');
      const knocks = wreck.salvage;
      for (let i = 0; i <= knocks; i++) {
        const before = gemsDropped();
        ship.magnetRange = 0;
        flyAt(wreck, 2);
        expect(gemsDropped() > before).toBe(i < knocks);
        expect(dist(ship, wreck)).toBeGreaterThan(0.9 * wreck.radius);
      }
      expect(reloaded('structures', wreck)!.salvage).toBe(0);
    },
  ],
});

/** A claim about what follows when a ring of a kind has been charged. */
const gives = (kind: string, statement: string, check: () => void): Claim => [
  statement,
  () => {
    const ring = Object.assign(find('events'), { kind, charge: 1 });
    moveTo(ring);
    buoy(ring.x + 100, ring.y);
    step();
    check();
  },
];

describeEach('each star ring', EVENT_KINDS, {
  level: gives('level', 'gives a level’s XP', () => expect(xpEarned()).toBe(xpForLevel(1))),
  weaponBox: gives('weaponBox', 'deals weapons', () => {
    expect(choices().offers.map(({ type }) => type)).toEqual(['weapon', 'weapon', 'weapon']);
  }),
  purge: gives('purge', 'hurts the enemies round it', () => {
    play(1.5);
    expect(game.damageDealt.purge).toBeGreaterThan(0);
  }),
  starPower: gives('starPower', 'gives 15 s of Star Power', () => {
    expect([ship.exclusiveState, ship.exclusiveStateTimer]).toEqual(['starpower', 15]);
  }),
  wheel: gives('wheel', 'spins the wheel, which pays once as it stops, and then goes', () => {
    const wheel = Object.assign(game.wheel!, { slot: WHEEL_SLOTS.indexOf('prospector') });
    const paid = () => Modifiers.dump().filter(({ source }) => source === 'prospector').length;
    expect(until(paid)).toBeCloseTo(WHEEL.spin, 1);
    expect(wheel.isPaid).toBe(true);
    expect(until(() => !game.wheel)).toBeCloseTo(WHEEL.linger, 1);
    expect(paid()).toBe(1);
  }),
} as Record<(typeof EVENT_KINDS)[number], Claim>);

it('stops the wheel at every slot, and pays a spin that another cuts short', () => {
  const ring = find('events');
  const slots = new Set<number>();
  moveTo(ring);
  for (let i = 0; i < 80; i++) {
    const last = game.wheel;
    world.events.push({ ...ring, kind: 'wheel', charge: 1 });
    step();
    pickAll();
    expect(last?.isPaid).not.toBe(false);
    slots.add(game.wheel!.slot);
  }
  expect(slots.size).toBe(WHEEL_SLOTS.length);
});

describe('the ground', () => {
  it('has starlight beams that speed and cool a ship flying along them', () => {
    const fly = (isLit: boolean) => {
      const beam = find('starlightBeams');
      if (!isLit) world.starlightBeams = [];
      moveTo(beam);
      ship.angle = angle(beam, beam.to);
      ship.heat = 90;
      steer(Math.cos(ship.angle), Math.sin(ship.angle));
      play(1.2);
      return { speed: speedOf(ship), heat: ship.heat };
    };
    const [dark, lit] = [fly(false), fly(true)];
    expect(lit.speed / dark.speed).toBeGreaterThan(1.25);
    expect(lit.heat).toBeLessThan(dark.heat - 10);
  });

  it('has junk that a shove sends spinning into enemies', () => {
    const piece = find('junk');
    const wreck = world.structures.find(({ chunk }) => chunk === piece.chunk)!;
    const start = { ...piece };
    const course = angle(wreck, piece) + 1.2;
    const { x, y } = along(piece, course, 110);
    const victims = [-25, 0, 25].map((aside) => dummy(x + aside, y + aside));
    flyAt(piece, 2, course + Math.PI);
    moveTo(hubAt(0, 0));
    play(1);
    expect([dist(piece, start) > 100, piece.angle === start.angle]).toEqual([true, false]);
    expect(game.damageDealt.junk).toBeCloseTo(victims.reduce((sum, each) => sum + lost(each), 0));
  });

  it('has scenery that drifts about its place, and touches nothing', () => {
    const floater = find('floaters');
    const start = { ...floater };
    play(2);
    expect(dist(floater, start)).toBeGreaterThan(10);
    expect(surroundings().obstacles).not.toContain(floater);
  });
});

it('a wreck and a crate that were only begun on are as they were left', () => {
  const wreck = find('structures');
  flyAt(wreck, 2);
  const { salvage } = wreck;
  expect(salvage).toBe(2);
  expect(reloaded('structures', wreck)!.salvage).toBe(salvage);

  const crate = find('destructibles');
  moveTo(crate);
  step();
  expect(reloaded('destructibles', crate)!.hits).toBe(2);
});
