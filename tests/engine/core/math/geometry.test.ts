import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  angle,
  angleDiff,
  chunkKey,
  circleOverlap,
  deg2rad,
  dist,
  dist2,
  normalizeAngle,
  pointInCircle,
  pointToSegDist,
  rad2deg,
  segmentEntry,
  turnToward,
} from '../../../../src/engine/index.ts';
import { SEEDED } from '../../support.ts';

const at = (x: number, y: number) => ({ x, y });

it('measures distance and direction between points, with y pointing down', () => {
  expect([dist(at(1, 1), at(4, 5)), dist2(at(1, 1), at(4, 5))]).toEqual([5, 25]);
  expect(angle(at(1, 1), at(1, 9))).toBeCloseTo(Math.PI / 2);
});

it('measures to the side of a segment, to its ends, and to one of no length', () => {
  const points = [at(5, 2), at(-3, 4), at(13, -4)];
  expect(points.map((point) => pointToSegDist(point, at(0, 0), at(10, 0)))).toEqual([2, 5, 5]);
  expect(pointToSegDist(at(4, 5), at(1, 1), at(1, 1))).toBe(5);
});

it('brings any angle within ±π without changing its direction', () => {
  const property = fc.property(fc.integer({ min: -1e5, max: 1e5 }), (hundredths) => {
    const radians = hundredths / 100;
    const normal = normalizeAngle(radians);
    expect(Math.abs(normal)).toBeLessThanOrEqual(Math.PI);
    expect(Math.sin(normal)).toBeCloseTo(Math.sin(radians), 9);
    expect(Math.cos(normal)).toBeCloseTo(Math.cos(radians), 9);
  });
  fc.assert(property, SEEDED);
});

it('turns the short way round', () => {
  expect(rad2deg(angleDiff(deg2rad(170), deg2rad(-170)))).toBeCloseTo(20);
  expect(rad2deg(angleDiff(deg2rad(-170), deg2rad(170)))).toBeCloseTo(-20);
  expect(rad2deg(turnToward(deg2rad(170), deg2rad(-100), deg2rad(30)))).toBeCloseTo(-160);
});

it('converts between degrees and radians', () => {
  expect([deg2rad(180), rad2deg(Math.PI / 2)]).toEqual([Math.PI, 90]);
});

it('counts touching as inside', () => {
  expect([5, 4.99].map((radius) => pointInCircle(at(3, 4), at(0, 0), radius))).toEqual([
    true,
    false,
  ]);
  expect([3, 2.99].map((radius) => circleOverlap(at(3, 4), 2, at(0, 0), radius))).toEqual([
    true,
    false,
  ]);
});

it('finds where a segment enters a circle, even one that it passes right through', () => {
  const entryTo = (x: number, y: number) => segmentEntry(at(0, 0), at(100, 0), at(x, y), 10);
  expect([entryTo(50, 0), entryTo(3, 0)]).toEqual([0.4, 0]);
  for (const miss of [entryTo(50, 11), entryTo(-20, 0), entryTo(111, 0)])
    expect(miss).toBe(Infinity);
});

it('gives each chunk a key of its own', () => {
  const keys = [chunkKey(1, 12), chunkKey(11, 2), chunkKey(12, 1), chunkKey(-1, 12)];
  expect(new Set(keys).size).toBe(4);
  expect(chunkKey(-0, 0)).toBe(chunkKey(0, 0));
});
