import { angleDiff, type Point } from '../../engine/core/math/index.ts';
import { H, UI, W, zoom } from '../../engine/core/state/index.ts';

/** CSS pixels, at an interface scale of 1, that the HUD keeps at each edge of the safe area. */
const INSET = { side: 62, top: 165, bottom: 140 };
const MOST_MARKERS = 12;
/** A marker whose place is taken slides along the track in these steps of radians, at most this far. */
const SLIDE = { step: 0.01, most: 0.7 };

/** A marker's place, relative to the camera. */
export interface Berth extends Point {
  radius: number;
  bearing: number;
}

/** The rounded line round the view, clear of the HUD, on which markers stand without overlapping. */
export class Track {
  readonly #berths: Berth[] = Array.from({ length: MOST_MARKERS }, () => ({
    x: 0,
    y: 0,
    radius: 0,
    bearing: 0,
  }));
  #taken = 0;
  #x = 0;
  #y = 0;
  #halfWidth = 0;
  #halfHeight = 0;

  /** Empties the track, and fits it to the view. */
  reset(): void {
    const top = UI.y + Math.min(INSET.top * UI.scale, 0.32 * UI.height);
    const bottom = UI.y + UI.height - Math.min(INSET.bottom * UI.scale, 0.3 * UI.height);
    this.#x = (UI.x + UI.width / 2 - W / 2) / zoom;
    this.#y = ((top + bottom) / 2 - H / 2) / zoom;
    this.#halfWidth = (UI.width / 2 - Math.min(INSET.side * UI.scale, 0.12 * UI.width)) / zoom;
    this.#halfHeight = (bottom - top) / 2 / zoom;
    this.#taken = 0;
  }

  /** The direction of a point from the track's middle. */
  bearingOf(x: number, y: number): number {
    return Math.atan2(y - this.#y, x - this.#x);
  }

  /** The nearest free place to a bearing, `inward` of the track; undefined if there is none near it. */
  claim(bearing: number, radius: number, inward = 0): Berth | undefined {
    const berth = this.#berths[this.#taken];
    if (!berth) return undefined;
    berth.radius = radius;
    const rival = this.#rivalAt(berth, bearing, inward);
    const way = rival && angleDiff(rival.bearing, bearing) < 0 ? -1 : 1;
    for (let slid = 0; slid < SLIDE.most; slid += SLIDE.step) {
      if (this.#rivalAt(berth, bearing + way * slid, inward)) continue;
      this.#taken++;
      return berth;
    }
    return undefined;
  }

  /** Moves a berth to a bearing, and finds a taken one that it then overlaps. */
  #rivalAt(berth: Berth, bearing: number, inward: number): Berth | undefined {
    const x = Math.cos(bearing);
    const y = Math.sin(bearing);
    const reach = ((x / this.#halfWidth) ** 4 + (y / this.#halfHeight) ** 4) ** -0.25 - inward;
    berth.x = this.#x + x * reach;
    berth.y = this.#y + y * reach;
    berth.bearing = bearing;
    for (let i = 0; i < this.#taken; i++) {
      const other = this.#berths[i]!;
      if (Math.hypot(other.x - berth.x, other.y - berth.y) < other.radius + berth.radius)
        return other;
    }
    return undefined;
  }
}
