import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  CFG,
  dist,
  dpr,
  H,
  makeCamera,
  makeUILayout,
  setDimensions,
  UI,
  uiScale,
  VIEW_RADIUS,
  W,
  zoom,
} from '../../../../src/engine/index.ts';
import { SEEDED } from '../../support.ts';

it('records the view, and lays the interface out over it', () => {
  setDimensions(360, 640, 0.8, 3);
  expect([W, H, uiScale, dpr]).toEqual([360, 640, 0.8, 3]);
  expect(UI).toEqual({ x: 0, y: 0, width: 360, height: 640, scale: 0.8, portrait: true });
});

it('keeps a usable zoom for a view that has no size', () => {
  setDimensions(0, NaN);
  expect([W, H]).toEqual([1, 1]);
  expect(zoom).toBeGreaterThan(0);
});

it('never lays out a negative size', () => {
  const insets = { top: 60, right: 60, bottom: 60, left: 60 };
  expect(makeUILayout(100, 100, 1, insets)).toMatchObject({ width: 0, height: 0 });
});

it('never shows anything beyond VIEW_RADIUS from the ship', () => {
  const side = fc.integer({ min: 1, max: 8000 });
  const property = fc.property(side, side, (width, height) => {
    setDimensions(width, height);
    const camera = makeCamera();
    const toCorner = dist(camera, camera.toW(0, 0, { x: 0, y: 0 }));
    expect(toCorner + CFG.camera.maxLead).toBeLessThanOrEqual(VIEW_RADIUS + 1e-9);
  });
  fc.assert(property, SEEDED);
});

it('projects the camera to the middle of the view, and back again', () => {
  setDimensions(2880, 1620);
  const camera = { ...makeCamera(), x: 100, y: -50 };
  expect(camera.toS(100, -50, { x: 0, y: 0 })).toEqual({ x: 1440, y: 810 });
  expect(camera.toS(110, -50, { x: 0, y: 0 })).toEqual({ x: 1460, y: 810 });
  expect(camera.toW(1460, 810, { x: 0, y: 0 })).toEqual({ x: 110, y: -50 });
});
