import { describe, expect, it } from 'vitest';
import { type BiomeId, BIOMES, HULLS, MISSIONS } from '../../src/content/index.ts';
import type { Chase } from '../../src/content/missions/chase/rules.ts';
import type { Convoy } from '../../src/content/missions/convoy/rules.ts';
import type { Gauntlet } from '../../src/content/missions/gauntlet/rules.ts';
import type { Infiltrate } from '../../src/content/missions/infiltrate/rules.ts';
import { along } from '../../src/engine/core/math/index.ts';
import { placeAt, type Rock } from '../../src/engine/core/state/index.ts';
import {
  chunkKey,
  dist,
  Entity,
  game,
  type Point,
  pointToSegDist,
  ship,
  SIM_DT,
  world,
} from '../../src/engine/index.ts';
import { Physics } from '../../src/engine/physics/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { direct } from '../../src/game/director/index.ts';
import { launchPatrol } from '../../src/game/director/patrols.ts';
import { spawnWave } from '../../src/game/director/placement.ts';
import { dropWeaponBox } from '../../src/game/loot/boxes.ts';
import { dropGems } from '../../src/game/loot/salvage.ts';
import { besiege, makeWard } from '../../src/game/missions/raids.ts';
import { PORTAL, updatePortal } from '../../src/game/run/portal.ts';
import { arrivals, surroundings, voyage } from '../../src/game/state.ts';
import { emptyChunks, streamChunks } from '../../src/game/world/chunks.ts';
import { loadedLists } from '../../src/game/world/features.ts';
import { generateChunk } from '../../src/game/world/generate.ts';
import { chunkIndex, hubAt } from '../../src/game/world/layout.ts';
import { GAP } from '../../src/game/world/plot.ts';
import { calm, launch, moveTo, play, runAt, speedOf, steer, toughen } from './harness.ts';
import { beginMission } from './voyage.ts';

type Plans = Chase & Convoy & Gauntlet & Infiltrate;

const SEEDS = Array.from({ length: 200 }, (_, i) => `seed ${i}`);
const ORIGIN = { x: 0, y: 0 };
/** The furthest that any hull reaches from its centre. */
const HULL_REACH = Math.max(
  ...Object.values(HULLS).flatMap(({ polygon }) =>
    polygon.map((x, i) => (i % 2 === 0 ? Math.hypot(x, polygon[i + 1]!) : 0)),
  ),
);
/** A rock's outline strays this far beyond its circle. */
const BULGE = 1.07;

/** Finds the solid things of the chunks round a point, and remembers them. */
function surveyor() {
  const chunks = new Map<string, Rock[]>();
  return (at: Point): Rock[] =>
    [-1, 1].flatMap((across) =>
      [-1, 1].flatMap((down) => {
        const place = [chunkIndex(at.x + 900 * across), chunkIndex(at.y + 900 * down)] as const;
        if (!chunks.has(chunkKey(...place))) {
          const { terrain, structures } = generateChunk(...place);
          chunks.set(chunkKey(...place), [...terrain, ...structures]);
        }
        return chunks.get(chunkKey(...place))!;
      }),
    );
}

/** The places that a mission sends the ship to, and the route along which it or something else flies. */
function groundOf(plan: object): { places: Point[]; route: Point[] } {
  const { courier, freighter, gates, sentries: _, ...rest } = plan as Partial<Plans>;
  const route = (courier ?? freighter)?.route ?? gates ?? [];
  const places = Object.values<unknown>(rest)
    .flat()
    .filter((each) => each instanceof Object);
  return { places: [...(places as Point[]), ...route], route };
}

const clearance = (at: Point, rocks: readonly Rock[]) =>
  Math.min(...rocks.map((rock) => dist(at, rock) - BULGE * rock.radius));

describe('over 200 seeds', () => {
  it('keeps every goal, route, portal and spawn clear of terrain, and within reach', () => {
    const faults: string[] = [];
    for (const seed of SEEDS) {
      launch({ seed });
      const rocksNear = surveyor();
      const check = (what: string, isSo: boolean) => isSo || faults.push(`${seed}: ${what}`);

      // Rocks are islands with room for any hull between them, so all clear ground is connected.
      const loaded = surroundings().obstacles;
      const isIsland = (rock: Rock) =>
        loaded.every(
          (other) =>
            other === rock ||
            dist(rock, other) - BULGE * (rock.radius + other.radius) > 2 * HULL_REACH,
        );
      check('a gap', loaded.every(isIsland));
      check('the start', clearance(ship, loaded) > GAP);

      for (const [type, rules] of Object.entries(MISSIONS)) {
        const { places, route } = groundOf(rules.plan());
        check(`no goal in ${type}`, places.length > 0);
        for (const at of places)
          check(type, clearance(at, rocksNear(at)) > 0 && dist(at, ORIGIN) <= world.levelRadius);
        for (const [i, to] of route.slice(1).entries()) {
          const isClear = (rock: Rock) =>
            pointToSegDist(rock, route[i]!, to) > BULGE * rock.radius + HULL_REACH;
          check(`the route of ${type}`, [...rocksNear(route[i]!), ...rocksNear(to)].every(isClear));
        }
      }

      voyage().sectorTime = 170;
      for (let i = 0; i < 30; i++) direct();
      launchPatrol();
      spawnWave(1, 30);
      besiege({ ...ORIGIN, ...makeWard(60) });
      const isInOpen = (at: Point) => loaded.every((rock) => dist(at, rock) > rock.radius);
      check('a spawn', world.enemies.every(isInOpen));

      game.mission!.status = 'won';
      for (const at of [ORIGIN, hubAt(1, 1), along(hubAt(-1, 0), 0, 200), along(ORIGIN, 4, 2400)]) {
        moveTo(at);
        game.portal = null;
        updatePortal();
        check(
          'the portal',
          clearance(game.portal!, rocksNear(game.portal!)) > 0.85 * PORTAL.radius,
        );
      }
    }
    expect(faults).toEqual([]);
  });

  it('keeps an arena bare', () => {
    const { carry } = runAt(3);
    for (const seed of SEEDS) {
      launch({ seed, carry: carry! });
      const arena = game.bossArena!;
      expect(clearance(arena, surveyor()(arena))).toBeGreaterThan(arena.radius);
      expect(dist(arena, ship)).toBeGreaterThan(arena.radius);
    }
  });

  it('makes a chunk the same, whatever the order of visits and whatever else has been drawn', () => {
    const contentsAfter = (tour: Point[]) => {
      for (const at of [...tour, hubAt(1, 1)]) {
        moveTo(at);
        game.rngState += tour.length;
        streamChunks();
      }
      const key = chunkKey(1, 1);
      const lists = loadedLists();
      return JSON.stringify(lists.map((list) => list.filter(({ chunk }) => chunk === key)));
    };
    const found = SEEDS.map((seed) => {
      launch({ seed });
      const first = contentsAfter([]);
      expect(contentsAfter([hubAt(3, 1)])).toBe(first);
      return first;
    });
    expect(new Set(found).size).toBe(SEEDS.length);
  });
});

it('frees what it leaves behind, over the distance of 30 minutes of straight flight', () => {
  const HASTE = 60;
  beginMission('beacons');
  game.spawnProfile = 'open';
  ship.weapons = [];
  const counts = () => ({
    chunks: world.chunks.size + world.visitedChunks.size,
    colliders: Physics.size,
    features: surroundings().obstacles.length + world.floaters.length + world.hubs.length,
    drops: world.gems.length + world.weaponBoxes.length,
    visitors: world.belt.length + world.comets.length,
    entities: Entity.count - world.enemies.length,
  });
  const samples: ReturnType<typeof counts>[] = [];
  play((30 * 60) / HASTE, () => {
    placeAt(ship, ship.x + HASTE * ship.maxSpeed * SIM_DT, 500);
    if (game._simFrame % 15 !== 0) return;
    samples.push(counts());
    expect(Physics.size).toBe(
      1 + surroundings().obstacles.length + world.junk.length + world.belt.length,
    );
    arrivals().beltTimer = arrivals().cometTimer = 0;
    dropGems(along(ship, Math.PI / 2, 600), 3);
    dropWeaponBox(along(ship, Math.PI / 2, 600));
  });
  expect(ship.x).toBeGreaterThan(0.99 * 30 * 60 * ship.maxSpeed);
  const peak = (from: number, name: keyof (typeof samples)[0]) =>
    Math.max(...samples.slice(from, from + samples.length / 2).map((sample) => sample[name]));
  for (const name of idsOf(samples[0]!))
    expect(peak(samples.length / 2, name), name).toBeLessThanOrEqual(1.3 * peak(0, name));
});

describe('the biomes', () => {
  /** What a pilot feels: the pick-up, the slide in a turn, the coast, and the heat of a boost. */
  function feelOf(biome: BiomeId): number[] {
    launch({ seed: 'test' }, { biome });
    calm();
    toughen();
    emptyChunks();
    ship.angle = 0;
    steer(1, 0);
    play(0.15);
    const pickUp = speedOf(ship);
    play(1);
    const turn = ship.x;
    steer(0, 1);
    play(1);
    const [slide, cut] = [ship.x - turn, ship.y];
    steer(0, 0);
    play(2);
    const coast = ship.y - cut;
    steer(0, -1, true);
    play(1);
    return [pickUp, slide, coast, ship.heat];
  }

  it('each fly at least a tenth unlike every other', () => {
    const feels = idsOf(BIOMES).map(feelOf);
    for (const [i, one] of feels.entries()) {
      for (const other of feels.slice(0, i))
        expect(
          Math.max(...one.map((value, j) => Math.abs(Math.log(value / other[j]!)))),
        ).toBeGreaterThan(0.1);
    }
  });

  it.each(idsOf(BIOMES))('%s has rocks of its own sizes', (biome) => {
    launch({ seed: 'test' }, { biome });
    const { minRadius, maxRadius } = BIOMES[biome].rocks;
    expect(world.terrain.length).toBeGreaterThan(world.chunks.size);
    expect(world.terrain.filter(({ radius }) => radius < minRadius || radius > maxRadius)).toEqual(
      [],
    );
  });
});
