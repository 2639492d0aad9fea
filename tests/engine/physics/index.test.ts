import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import {
  initPhysics,
  makeMover,
  makeShip,
  Physics,
  type ShipState,
  SIM_DT,
} from '../../../src/engine/index.ts';

const SQUARE = [-1, -1, 1, -1, 1, 1, -1, 1];
const DIAMOND = [1, 0, 0, 1, -1, 0, 0, -1];

function launch(fields: Partial<ShipState>): ShipState {
  const ship = { ...makeShip(), angle: 0, ...fields };
  Physics.open(ship);
  return ship;
}

function addRock(x: number, y: number, radius = 42, outline = SQUARE) {
  const rock = { x, y, radius, outline: 0 };
  Physics.addRock(rock, outline);
  return rock;
}

function addLoose(x: number, y: number, motion: { vx?: number; spin?: number } = {}) {
  const body = { ...makeMover(x, y), radius: 20, outline: 0, angle: 0, spin: 0, ...motion };
  Physics.addLoose(body, SQUARE, { density: 0.2, damping: motion.vx ? 0 : 1 });
  return body;
}

/** Returns the hardest impact on the way. */
function fly(ship: ShipState, steps: number): number {
  let hardest = 0;
  for (let i = 0; i < steps; i++) {
    Physics.update(ship, SIM_DT);
    hardest = Math.max(hardest, Physics.impact);
  }
  return hardest;
}

afterEach(() => Physics.close());

describe('before Rapier has loaded', () => {
  it('moves the ship through empty space', () => {
    const ship = { ...makeShip(), vx: 60 };
    fly(ship, 2);
    expect([ship.prevX, ship.x]).toEqual([1, 2]);
  });

  it('refuses to open a world, and says what to do', async () => {
    vi.resetModules();
    const fresh = await import('../../../src/engine/physics/index.ts');
    expect(() => fresh.Physics.open(makeShip())).toThrow('await initPhysics()');
  });
});

describe('with Rapier', () => {
  beforeAll(initPhysics);

  it('loads it once for all who ask', () => {
    expect(initPhysics()).toBe(initPhysics());
  });

  it('neither slows nor caps a ship in open space', () => {
    const ship = launch({ vx: 3000 });
    expect(fly(ship, 180)).toBe(0);
    expect(ship.x).toBeCloseTo(9000, 0);
  });

  it("bounces the ship off a rock by the hull's restitution, and reports the impact", () => {
    const ship = launch({ vx: 400 });
    addRock(200, 0);
    const impact = fly(ship, 60);
    expect(ship.vx / 400).toBeCloseTo(-ship.terrainRestitution, 1);
    expect(impact).toBeGreaterThan(400);
  });

  it.each([0, 7, 19, 31, 44])(
    'stops 3,000 u/s at a thin rock, from %i units further back',
    (back) => {
      const ship = launch({ x: -back, vx: 3000 });
      addRock(400, 0, 100, [-0.02, -1, 0.02, -1, 0.02, 1, -0.02, 1]);
      fly(ship, 30);
      expect(ship.x).toBeLessThan(400);
      expect(ship.vx).toBeLessThanOrEqual(0);
    },
  );

  it('flies the same glancing course ten million units out', () => {
    const courseFrom = (start: number) => {
      const ship = launch({ x: start, y: -start, vx: 300 });
      addRock(start + 200, 25 - start, 60, DIAMOND);
      fly(ship, 90);
      return { x: ship.x - start, y: ship.y + start };
    };
    const home = courseFrom(0);
    const far = courseFrom(1e7);
    expect(home.y).toBeLessThan(-50);
    expect(far.x).toBeCloseTo(home.x, 2);
    expect(far.y).toBeCloseTo(home.y, 2);
  });

  it('still creeps at one unit a second ten million units out', () => {
    const ship = launch({ x: 1e7, vx: 1 });
    fly(ship, 60);
    expect(ship.x - 1e7).toBeCloseTo(1, 2);
  });

  it.each([4150, 4200, 9000])('keeps a rock at x = %i solid after the origin has moved', (x) => {
    const ship = launch({ vx: 1500 });
    addRock(x, 0);
    fly(ship, Math.ceil(x / 25) + 10);
    expect(ship.vx).toBeLessThan(0);
    expect(Math.abs(ship.x - x)).toBeLessThan(300);
  });

  it('leaves no ghost of a rock where the origin used to be', () => {
    const ship = launch({ vx: 1500 });
    addRock(-200, 0);
    addRock(500, 300);
    fly(ship, 10);
    ship.y = 300;
    ship.x = 1000;
    expect(fly(ship, 400)).toBe(0);
  });

  it('removes a rock twice without harm to the next one', () => {
    const ship = launch({ vx: 400 });
    const gone = addRock(150, 0);
    Physics.remove(gone);
    addRock(400, 0);
    Physics.remove(gone);
    expect(fly(ship, 40)).toBe(0);
    expect(fly(ship, 30)).toBeGreaterThan(400);
  });

  it('removes the whole of a rock that was added twice', () => {
    const ship = launch({ vx: 400 });
    const rock = addRock(150, 0);
    Physics.addRock(rock, SQUARE);
    Physics.remove(rock);
    expect(fly(ship, 60)).toBe(0);
  });

  it.each([0, 1e7])('sends a loose body tumbling, and lets it settle, %i units out', (start) => {
    const ship = launch({ x: start, vx: 400 });
    fly(ship, 1);
    const junk = addLoose(start + 200, 25);
    fly(ship, 40);
    expect(Math.hypot(junk.vx, junk.vy)).toBeGreaterThan(50);
    expect(Math.abs(junk.spin)).toBeGreaterThan(0.5);
    ship.vx = ship.vy = 0;
    fly(ship, 600);
    expect([junk.vx, junk.vy, junk.x - junk.prevX]).toEqual([0, 0, 0]);
    expect(junk.x - start).toBeGreaterThan(250);
  });

  it('carries loose bodies, adrift or asleep, across moves of the origin', () => {
    const ship = launch({ vx: 3000 });
    const adrift = addLoose(0, 300, { vx: 150, spin: 0.5 });
    const asleep = addLoose(9100, 0);
    fly(ship, 180);
    expect([adrift.x, adrift.y, adrift.angle]).toEqual(
      [450, 300, 1.5].map((n) => expect.closeTo(n, 0)),
    );
    expect([asleep.x, asleep.y]).toEqual([9100, 0]);
    fly(ship, 5);
    expect(asleep.x).toBeGreaterThan(9100);
  });

  it('counts its colliders, and frees those of loose bodies and of a wall', () => {
    launch({});
    const junk = addLoose(200, 0);
    expect(Physics.size).toBe(2);
    Physics.setWall({ x: 0, y: 0, radius: 500 });
    const walled = Physics.size;
    Physics.setWall({ x: 0, y: 0, radius: 600 });
    expect([walled > 2, Physics.size]).toEqual([true, walled]);
    Physics.setWall(null);
    Physics.remove(junk);
    Physics.remove(junk);
    expect(Physics.size).toBe(1);
  });

  it('forgets its rocks when it is opened again', () => {
    launch({});
    const old = addRock(150, 0);
    const ship = launch({ vx: 400 });
    expect(fly(ship, 60)).toBe(0);
    expect(() => Physics.remove(old)).not.toThrow();
  });

  it.each([
    ['no points', [], 20],
    ['points in a line', [0, 0, 1, 1, 2, 2], 20],
    ['half a point', [...SQUARE, 1], 20],
    ['no size', SQUARE, 0],
    ['a size that is no number', SQUARE, NaN],
  ])('refuses an outline with %s, before Rapier can panic', (_, outline, radius) => {
    launch({});
    expect(() => addRock(150, 0, radius, outline)).toThrow('three points that enclose an area');
    expect(Physics.size).toBe(1);
  });

  it('refuses a speed that is no number, which would stop the hull for good', () => {
    const ship = launch({ vx: NaN });
    expect(() => fly(ship, 1)).toThrow('not a finite number');
    ship.vx = 60;
    fly(ship, 60);
    expect(ship.x).toBeCloseTo(60);
  });

  it('opens a new world after a panic has wrecked the last', async () => {
    const { World } = await import('@dimforge/rapier2d-compat');
    const creating = vi.spyOn(World.prototype, 'createRigidBody');
    const wrecked = launch({});
    // Behind the wrapper's back: any use of a removed body is a panic.
    const [world] = creating.mock.contexts as InstanceType<typeof World>[];
    world!.removeRigidBody(creating.mock.results[0]!.value);
    creating.mockRestore();
    expect(() => fly(wrecked, 1)).toThrow('unreachable');

    const ship = launch({ vx: 400 });
    addRock(150, 0);
    expect(fly(ship, 60)).toBeGreaterThan(400);
  });
});
