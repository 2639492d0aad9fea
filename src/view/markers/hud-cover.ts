import { H, UI, W, zoom } from '../../engine/index.ts';

type Size = readonly [width: number, height: number];

/** What the HUD covers, in rem: a band along the top and the bottom, and a box in each corner. */
interface Cover {
  top: number;
  bottom: number;
  /** Top left, top right, bottom left and bottom right. */
  corners: readonly [Size, Size, Size, Size];
}

// These follow the layouts and the root font size in `ui/styles`, which the view cannot read.
// A browser test fails when the HUD outgrows them (`tests/support/hud-cover.ts`).
const WIDE: Cover = {
  top: 10.6,
  bottom: 4,
  corners: [
    [10.5, 13],
    [10.2, 12.8],
    [15.8, 7.2],
    [14.2, 8],
  ],
};
const SHORT: Cover = {
  top: 7.4,
  bottom: 3,
  corners: [
    [9.6, 9.8],
    [7.8, 9.2],
    [12.2, 6.6],
    [11.4, 6.6],
  ],
};
const NARROW: Cover = {
  top: 9.5,
  bottom: 9.6,
  corners: [
    [0, 0],
    [0, 0],
    [7.2, 17.8],
    [6, 16],
  ],
};

/** World units from the middle of the view, along a bearing, to where a circle first meets the HUD or an edge. */
export function roomToward(bearing: number, radius: number): number {
  const cover = H < 480 ? SHORT : W < 660 ? NARROW : WIDE;
  const rem = Math.max(14, 6 + 0.0139 * Math.min(W, H)) / zoom;
  const x = Math.cos(bearing);
  const y = Math.sin(bearing);
  const across = (x < 0 ? W / 2 - UI.x : UI.x + UI.width - W / 2) / zoom - radius;
  const down = (y < 0 ? H / 2 - UI.y : UI.y + UI.height - H / 2) / zoom - radius;
  const corner = cover.corners[Number(x >= 0) + 2 * Number(y >= 0)]!;
  return Math.min(
    across / Math.abs(x),
    (down - rem * (y < 0 ? cover.top : cover.bottom)) / Math.abs(y),
    Math.max((across - rem * corner[0]) / Math.abs(x), (down - rem * corner[1]) / Math.abs(y)),
  );
}
