import { beforeEach, expect, it } from 'vitest';
import { game, ship, world } from '../../src/engine/index.ts';
import { spawnEnemy } from '../../src/game/horde/roster.ts';
import { beginMission } from '../../src/game/missions/index.ts';
import { postBounty } from '../../src/game/run/bounties.ts';
import { surroundings } from '../../src/game/state.ts';
import { CHUNK_SIZE } from '../../src/game/world/layout.ts';
import { DIAL, radarPicture, radarRocks } from '../../src/ui/hud/radar-picture.ts';
import { begin, beginRun, step } from '../game/harness.ts';

const spots = (path = '') =>
  [...path.matchAll(/M(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => ({ x: +x!, y: +y! }));

function crowdDots() {
  const { few, many, swarm } = radarPicture();
  return [few, many, swarm].flatMap((path) => spots(path));
}

beforeEach(() => begin());

it('puts a thing where it lies from the ship, and one out of range on the rim', () => {
  game.portal = { x: ship.x + CHUNK_SIZE / 2, y: ship.y, charge: 0 };
  expect(spots(radarPicture().portal)).toEqual([{ x: DIAL / 2, y: 0 }]);

  game.portal = { x: ship.x, y: ship.y - 9 * CHUNK_SIZE, charge: 0 };
  const [far] = spots(radarPicture().portal);
  expect(far!.x).toBe(0);
  expect(-far!.y / DIAL).toBeGreaterThan(0.8);
  expect(-far!.y / DIAL).toBeLessThan(1);
});

it('keeps the rocks’ path as the ship flies, and moves it the other way', () => {
  surroundings().obstacles = [{ x: 500, y: 0, radius: 100, outline: 0 }];
  const before = radarRocks();
  expect(spots(before.d)).toEqual([{ x: 400, y: 0 }]);

  ship.x += 300;
  expect(radarRocks().d).toBe(before.d);
  expect(radarRocks().transform).toContain('translate(-300 0)');
});

it('draws 20,000 enemies in a few hundred dots', () => {
  for (let i = 0; i < 20_000; i++)
    spawnEnemy('mite', ship.x + Math.cos(i) * i * 0.1, ship.y + Math.sin(i) * i * 0.1);
  expect(crowdDots().length).toBeGreaterThan(300);
  expect(crowdDots().length).toBeLessThan(600);
});

it('shows the clearing to search, and nothing of where the caches lie', () => {
  beginRun();
  beginMission({ type: 'scavenge', reward: 'refit' });
  const before = radarPicture();
  expect(spots(before.goal)).toHaveLength(1);
  if (game.mission?.type !== 'scavenge') throw new Error('The mission did not begin');
  for (const cache of game.mission.caches) cache.x += 60;
  expect(radarPicture()).toEqual(before);
});

it('shows an open bounty as well as the portal', () => {
  beginRun();
  beginMission({ type: 'beacons', reward: 'refit' });
  game.mission!.status = 'won';
  step();
  expect(radarPicture().goal).toBe('');
  postBounty('pyres');
  const { goal, portal } = radarPicture();
  expect(spots(goal)).toHaveLength(1);
  expect(spots(goal)).not.toEqual(spots(portal));
});

it('shows in the dark only what the lamps fall on', () => {
  ship.angle = 0;
  spawnEnemy('mite', ship.x + 60, ship.y);
  spawnEnemy('mite', ship.x - 1200, ship.y);
  world.weaponBoxes.push({ x: ship.x - 1200, y: ship.y, charge: 0 });
  expect(crowdDots()).toHaveLength(2);
  expect(spots(radarPicture().boxes)).toHaveLength(1);

  game.vision.darkness = 0.9;
  expect(crowdDots()).toHaveLength(1);
  expect(radarPicture().boxes).toBe('');
});
