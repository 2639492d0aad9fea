import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mulberry32, SpatialGrid } from '../../../src/engine/index.ts';
import { SEEDED } from '../support.ts';

interface Circle {
  x: number;
  y: number;
  radius: number;
}

// Quarters add and square exactly, so a tangent is a tangent both to the grid and to brute force.
const quarters = (min: number, max: number) =>
  fc.integer({ min: 4 * min, max: 4 * max }).map((n) => n / 4);

/** Clusters: at the origin, where the table of cells wraps onto it, and very far out. */
const centre = fc.constantFrom(0, 0, 0, 16 * 32, -16 * 28, 1e7, -1e7, 2 ** 40);
const circle = fc
  .record({
    centre,
    x: quarters(-150, 150),
    y: quarters(-150, 150),
    radius: fc.oneof({ arbitrary: quarters(0, 30), weight: 6 }, fc.constant(0), quarters(50, 3000)),
  })
  .map(({ centre, x, y, radius }): Circle => ({ x: x + centre, y: y - centre, radius }));
const crowd = fc.array(circle, { maxLength: 200, size: 'max' });
const cellSize = fc.constantFrom(1, 28, 32, 500);

const touch = (a: Circle, b: Circle) =>
  (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (a.radius + b.radius) ** 2;
const ascending = (numbers: readonly number[]) => numbers.toSorted((a, b) => a - b);

function fill(grid: SpatialGrid<number>, circles: Circle[]): SpatialGrid<number> {
  grid.clear();
  circles.forEach(({ x, y, radius }, i) =>
    radius === 0 ? grid.insertPoint(i, x, y) : grid.insert(i, x, y, radius),
  );
  return grid;
}

function expectQueryToMatch(grid: SpatialGrid<number>, circles: Circle[], probe: Circle): void {
  const touching = circles.flatMap((each, i) => (touch(each, probe) ? [i] : []));
  expect(ascending(grid.query(probe.x, probe.y, probe.radius))).toEqual(touching);
  expect(grid.countNear(probe.x, probe.y, probe.radius)).toBe(touching.length);
}

function expectPairsToMatch(grid: SpatialGrid<number>, circles: Circle[]): void {
  const key = (a: number, b: number) => Math.min(a, b) * circles.length + Math.max(a, b);
  const touching: number[] = [];
  for (let a = 0; a < circles.length; a++)
    for (let b = a + 1; b < circles.length; b++)
      if (touch(circles[a]!, circles[b]!)) touching.push(key(a, b));
  const visited: number[] = [];
  grid.forEachPair((a, b) => visited.push(key(a, b)));
  expect(ascending(visited).join()).toBe(touching.join());
}

it('finds and counts what brute force finds, each once, however often it is refilled', () => {
  const probes = fc.array(circle, { minLength: 3, maxLength: 3 });
  const property = fc.property(cellSize, crowd, crowd, probes, (size, first, second, probes) => {
    const grid = new SpatialGrid<number>(size);
    for (const circles of [first, second]) {
      fill(grid, circles);
      for (const probe of probes) expectQueryToMatch(grid, circles, probe);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

it('visits the pairs that brute force finds, each once', () => {
  const property = fc.property(cellSize, crowd, (size, circles) =>
    expectPairsToMatch(fill(new SpatialGrid(size), circles), circles),
  );
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

it('stays exact for a crowd of thousands', () => {
  const rng = mulberry32(1);
  const circles = Array.from({ length: 2500 }, () => ({
    x: (rng() - 0.5) * 4000,
    y: (rng() - 0.5) * 4000,
    radius: rng() * 40,
  }));
  const grid = fill(new SpatialGrid(28), circles);
  expectPairsToMatch(grid, circles);
  for (const radius of [0, 300, 5000, Infinity])
    expectQueryToMatch(grid, circles, { x: -20, y: 7, radius });
});

it('finds an item that was inserted after a query', () => {
  const grid = new SpatialGrid<string>(10);
  expect(grid.query(0, 0, 5)).toEqual([]);
  grid.insertPoint('late', 3, 4);
  expect(grid.query(0, 0, 5)).toEqual(['late']);
});

it('answers every query in one array, which counting leaves alone', () => {
  const grid = new SpatialGrid<string>(10);
  grid.insertPoint('here', 0, 0);
  const results = grid.query(0, 0, 1);
  grid.countNear(99, 99, 1);
  expect(results).toEqual(['here']);
  expect(grid.query(99, 99, 1)).toBe(results);
});

it('is not thrown off by an item whose position is NaN', () => {
  const grid = new SpatialGrid<string>(10);
  grid.insert('lost', NaN, NaN, 5);
  grid.insert('here', 0, 0, 5);
  expect(grid.query(0, 0, 100)).toEqual(['here']);
});

it.each([0, -1, NaN])('refuses a cell size of %d', (size) => {
  expect(() => new SpatialGrid(size)).toThrow(RangeError);
});

it('visits every pair of a stack, with memory in step with the count', () => {
  const count = 4000;
  const grid = fill(new SpatialGrid(28), Array(count).fill({ x: 5, y: 5, radius: 10 }));
  const before = process.memoryUsage().arrayBuffers;
  let pairs = 0;
  grid.forEachPair(() => pairs++);
  expect(pairs).toBe((count * (count - 1)) / 2);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(1000 * count);
});
