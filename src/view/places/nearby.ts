import type { Feature } from '../../engine/index.ts';
import type { Easel } from '../easel.ts';
import { drawOne, type Look, type Thing } from './look.ts';

/** A list is sifted again once the camera has gone this far, or after this many seconds. */
const STALE = { travel: 500, seconds: 2 };
/** Further than any feature wanders in that time. */
const WANDER = 60;

/** What was near when a list was last sifted, and how things then stood. */
interface Sifting {
  /** Each with a copy of its circle, which is far cheaper to read than things of so many shapes. */
  near: { feature: Feature; x: number; y: number; reach: number }[];
  length: number;
  last: Feature | undefined;
  x: number;
  y: number;
  time: number;
  width: number;
  height: number;
}

const siftings = new WeakMap<readonly Feature[], Sifting>();

function sift(easel: Easel, features: readonly Feature[], overhang: number): Sifting {
  const { camera, view, time } = easel.frame;
  const near: Sifting['near'] = [];
  for (const feature of features) {
    const { x, y, radius } = feature;
    const reach = radius + overhang + WANDER;
    if (easel.sees(easel.x(x), easel.y(y), reach + STALE.travel))
      near.push({ feature, x, y, reach });
  }
  return {
    near,
    length: features.length,
    last: features.at(-1),
    x: camera.x,
    y: camera.y,
    time,
    width: view.width,
    height: view.height,
  };
}

/** Features are only ever added at a list's end, so its length and its last one show any change. */
function holds(sifting: Sifting, { frame }: Easel, features: readonly Feature[]): boolean {
  const { camera, view, time } = frame;
  return (
    sifting.length === features.length &&
    sifting.last === features.at(-1) &&
    sifting.width === view.width &&
    sifting.height === view.height &&
    Math.abs(time - sifting.time) < STALE.seconds &&
    Math.abs(camera.x - sifting.x) + Math.abs(camera.y - sifting.y) < STALE.travel
  );
}

/** As `drawAll`, for what the chunks hold. Nearly all of that is far off, and is looked at only now and then. */
export function drawNearby<Kind extends Thing>(
  easel: Easel,
  features: readonly (Kind & Feature)[],
  look: Look<Kind>,
): void {
  let sifting = siftings.get(features);
  if (!sifting || easel.isFresh || !holds(sifting, easel, features))
    siftings.set(features, (sifting = sift(easel, features, look.overhang)));
  for (const { feature, x, y, reach } of sifting.near)
    if (easel.sees(easel.x(x), easel.y(y), reach)) drawOne(easel, feature as Kind & Feature, look);
}
