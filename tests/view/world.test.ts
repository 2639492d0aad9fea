import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { type SceneName, SCENES } from '../../src/app/scenes/index.ts';
import { BIOMES, MISSIONS } from '../../src/content/index.ts';
import { EVENT_KINDS } from '../../src/content/sites/event/rules.ts';
import { SIGILS } from '../../src/content/sites/sigil/rules.ts';
import { DEBUG_FLAGS } from '../../src/engine/core/config/index.ts';
import { along, angleDiff, type Point, TAU, xpForLevel } from '../../src/engine/core/math/index.ts';
import { hashState } from '../../src/engine/core/registry/index.ts';
import {
  camera,
  game,
  makeChunkContents,
  makeVisitors,
  type Mission,
  placeAt,
  setDimensions,
  ship,
  world,
  zoom,
} from '../../src/engine/core/state/index.ts';
import { initPhysics } from '../../src/engine/physics/index.ts';
import { startNewGame } from '../../src/engine/run/lifecycle.ts';
import { gameLoopTick } from '../../src/engine/run/loop.ts';
import { setInputSource, setRules } from '../../src/engine/run/rules.ts';
import { activeBoss } from '../../src/game/bosses/fight.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { IDLE } from '../../src/game/headless.ts';
import { GOAL_COLOR } from '../../src/game/missions/kit.ts';
import { currentGoal } from '../../src/game/run/orders.ts';
import { THREAT_COLOR } from '../../src/game/threats/shots.ts';
import { TIERS } from '../../src/gpu/frame/tiers.ts';
import type { SpriteId } from '../../src/view/art/atlas.ts';
import { createView, type View } from '../../src/view/index.ts';
import { type Drawn, drawnOn, REGIONS } from './records.ts';

/** The sprites by which each mission is known. A cache is hidden, and has a test of its own. */
const SIGNATURES: Record<Mission['type'], SpriteId[]> = {
  beacons: ['beacon'],
  extraction: ['reactor'],
  chase: ['courier'],
  scavenge: [],
  gauntlet: ['post', 'fireball'],
  holdout: ['station', 'raid'],
  infiltrate: ['relay', 'sentry'],
  convoy: ['freighter'],
  exterminate: ['nest'],
};

let view: View;
let ticks = 0;

function open(scene: SceneName, show?: string) {
  const { rules, source } = SCENES[scene].open({
    count: undefined,
    show,
    controls: IDLE,
    ui: {} as never,
  });
  setRules(rules);
  setInputSource(source);
  startNewGame({ seed: 'aurora' });
  view = createView(REGIONS);
  ticks = 0;
}

function play(seconds: number, afterTick = () => {}) {
  for (let left = 20 * seconds; left > 0; left--) {
    gameLoopTick(50 * ticks++);
    afterTick();
  }
}

function picture(): Drawn[] {
  view.frame.settle();
  view.fill(TIERS.high);
  return (['world', 'markings', 'threats'] as const).flatMap((layer) => drawnOn(view.frame, layer));
}

function lookAt({ x, y }: Point) {
  Object.assign(camera, { x, y, prevX: x, prevY: y });
  placeAt(ship, x, y);
}

const inWorld = () =>
  new Set(
    picture()
      .filter(({ layer }) => layer === 'world')
      .map(({ id }) => id),
  );
const markers = () =>
  picture().filter(({ id, layer }) => id === 'medallion' && layer === 'threats');

beforeAll(initPhysics);
afterEach(() => setDimensions(1280, 720));

describe('the world', () => {
  // A site's location is only the ground that its things stand on.
  const lists = [...idsOf(makeChunkContents()), ...idsOf(makeVisitors()), 'gems' as const].filter(
    (list) => list !== 'locations',
  );

  it.each(lists)('draws its %s in view, and none of them out of view', (list) => {
    open(
      ['hubs', 'spokes', 'starlightBeams', 'terrain', 'floaters'].includes(list)
        ? 'biome'
        : 'sites',
      'drift',
    );
    play(0.2);
    const things = world[list].splice(0);
    const [first] = things;
    const countWith = (some: Point[]) => {
      Object.assign(world, { [list]: some, eventStars: [] });
      return picture().filter(({ layer }) => layer === 'world').length;
    };
    picture();
    lookAt(first!);
    expect(countWith(things)).toBeGreaterThan(countWith([]));
    lookAt({ x: 50_000, y: 0 });
    expect(countWith(things)).toBe(countWith([]));
  });

  it.each(idsOf(BIOMES))('has rocks of its own in %s', (biome) => {
    open('biome', biome);
    lookAt(world.terrain[0]!);
    const rocks = [...inWorld()].filter((id) => id?.includes('Rock'));
    expect(new Set(rocks.map((id) => id!.split('Rock')[0]))).toEqual(new Set([biome]));
  });

  it.each([
    ['events', EVENT_KINDS],
    ['sigils', idsOf(SIGILS)],
  ] as const)('tells the kinds of its %s apart by shape', (list, kinds) => {
    open('sites');
    const site = world[list][0]!;
    lookAt(site);
    const looks = kinds.map((kind) => {
      site.kind = kind;
      return [...inWorld()].join();
    });
    expect(new Set(looks).size).toBe(kinds.length);
  });
});

describe('every rock is drawn as soon as it is in view', () => {
  /** Checks one picture, and returns how many rocks are in it. */
  function expectRocksDrawn(): number {
    const images = picture().filter(({ id }) => id);
    const { width, height } = view.frame.view;
    const inView = world.terrain
      .map(({ x, y, radius }) => ({ x: x - camera.x, y: y - camera.y, radius }))
      .filter(
        ({ x, y, radius }) => Math.abs(x) < width / 2 + radius && Math.abs(y) < height / 2 + radius,
      );
    const missing = inView.filter(
      ({ x, y }) => !images.some((image) => Math.hypot(image.x - x, image.y - y) < 0.01),
    );
    expect(missing).toEqual([]);
    return inView.length;
  }

  it('on a fast flight across chunks', () => {
    open('biome', 'drift');
    let sightings = 0;
    play(8, () => {
      lookAt({ x: ship.x + 45, y: ship.y + 20 });
      sightings += expectRocksDrawn();
    });
    expect(sightings).toBeGreaterThan(50);
  });

  it('when a phone is turned', () => {
    open('biome', 'drift');
    let sightings = 0;
    play(2, () => {
      lookAt({ x: ship.x + 45, y: ship.y + 20 });
      setDimensions(360, 840);
      sightings += expectRocksDrawn();
      setDimensions(840, 360);
      sightings += expectRocksDrawn();
    });
    expect(sightings).toBeGreaterThan(20);
  });
});

it('a scene that nobody touches picks its own cards', () => {
  open('biome', 'drift');
  game.xp = xpForLevel(game.level);
  play(2);
  expect(game).toMatchObject({ level: 2, phase: 'playing' });
});

describe('a mission', () => {
  it.each(idsOf(MISSIONS))('%s is drawn soundly, and the drawing leaves the run alone', (type) => {
    const seen = new Set<SpriteId | undefined>();
    const faults: Drawn[] = [];
    open('mission', type);
    play(7, () => {
      for (const drawn of picture()) {
        if (drawn.layer === 'world') seen.add(drawn.id);
        if (!drawn.isFinite || (drawn.layer === 'world' && drawn.color === THREAT_COLOR))
          faults.push(drawn);
      }
    });
    const hash = hashState();
    expect(faults).toEqual([]);
    expect(SIGNATURES[type].filter((id) => !seen.has(id))).toEqual([]);
    open('mission', type);
    play(7);
    expect(hashState()).toBe(hash);
  });

  it('shows only the ground to search until a cache is found', () => {
    open('mission', 'scavenge');
    const [cache] = (game.mission as Mission<'scavenge'>).caches;
    lookAt(cache!);
    expect(inWorld()).not.toContain('cache');
    expect(picture().filter(({ id, color }) => !id && color === GOAL_COLOR).length).toBeGreaterThan(
      10,
    );
    cache!.isFound = true;
    expect(inWorld()).toContain('cache');
  });
});

it('an arena has a wall from when it seals until its boss falls, and then a portal opens', () => {
  open('arena');
  const arena = game.bossArena!;
  const seenAt = (place: Point) => (lookAt(place), inWorld());
  const rim = along(arena, 0, arena.radius - 100);
  expect(seenAt(rim)).toContain('obelisk');
  expect(seenAt(rim)).not.toContain('mesh');
  arena.wakeTimer = 0;
  lookAt(arena);
  play(0.5, picture);
  expect(seenAt(rim)).toContain('mesh');
  activeBoss()!.hp = 0;
  play(1.5, picture);
  expect(seenAt(rim)).not.toContain('mesh');
  expect(seenAt(game.portal!)).toContain('portalStone');
});

describe('the markers', () => {
  const bearings = Array.from({ length: 24 }, (_, i) => (TAU * i) / 24);

  it.each([
    [1280, 720],
    [360, 640],
    [844, 390],
  ])('show the way to the goal from near and far, in a view of %i by %i', (width, height) => {
    setDimensions(width, height);
    open('mission', 'beacons');
    (game.mission as Mission<'beacons'>).rings.length = 1;
    const goal = currentGoal()!;
    for (const distance of [320, 600, 1000, 4000]) {
      for (const bearing of bearings) {
        lookAt(along(goal, bearing, -distance));
        const arrows = picture().filter(({ id, color }) => id === 'arrow' && color === GOAL_COLOR);
        expect(arrows).toHaveLength(1);
        const { x, y, angle } = arrows[0]!;
        expect(angleDiff(angle, bearing)).toBeCloseTo(0);
        expect(Math.max(Math.abs(x) / width, Math.abs(y) / height) * zoom).toBeLessThan(0.5);
      }
    }
  });

  it('stand apart when all point one way, and the goal’s is the largest and keeps its place', () => {
    open('mission', 'beacons');
    const goal = currentGoal()!;
    (game.mission as Mission<'beacons'>).rings = [{ ...goal, charge: 0 }];
    for (const bearing of bearings) {
      lookAt(along(goal, bearing, -2000));
      world.eventStars = [];
      world.weaponBoxes = [];
      const [alone] = markers();
      world.eventStars = ['level', 'wheel'].map((kind) => ({ ...goal, kind }));
      world.weaponBoxes = [{ ...goal, charge: 0 }];
      const all = markers();
      expect(all).toHaveLength(4);
      expect(all[0]).toEqual(alone);
      for (const [i, a] of all.entries()) {
        for (const b of all.slice(0, i)) {
          expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(a.radius + b.radius);
          expect(a.radius).toBeLessThan(alone!.radius);
        }
      }
    }
  });
});

it.each(idsOf(DEBUG_FLAGS))('the debug flag %s adds the rules’ circles', (flag) => {
  open('mission', 'beacons');
  lookAt(flag === 'layout' ? world.hubs[0]! : world.terrain[0]!);
  const circlesHere = () =>
    picture()
      .filter(({ id, layer, x, y }) => !id && layer === 'threats' && x === 0 && y === 0)
      .map(({ detail }) => detail);
  const radius = Math.fround((flag === 'layout' ? world.hubs : world.terrain)[0]!.radius);
  expect(circlesHere()).not.toContain(radius);
  DEBUG_FLAGS[flag] = true;
  const shown = circlesHere();
  DEBUG_FLAGS[flag] = false;
  expect(shown).toContain(radius);
});
