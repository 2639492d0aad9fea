import { angleDiff, magnitude, type Point } from '../../engine/index.ts';
import { roomToward } from './hud-cover.ts';

const MOST_MARKERS = 12;
/** However small the view, no marker comes nearer than this to its middle, where the ship is. */
const LEAST_REACH = 120;
/** A marker's arrow reaches this many times its radius. */
const ARROW_REACH = 1.45;
/** A marker whose place is taken slides along the track in these steps of radians, at most this far. */
const SLIDE = { step: 0.01, most: 0.9 };

/** A marker's place, relative to the camera. */
export interface Berth extends Point {
  radius: number;
  bearing: number;
}

/** The line round the view, just inside the HUD, on which markers stand without overlapping. */
export class Track {
  readonly #berths: Berth[] = Array.from({ length: MOST_MARKERS }, () => ({
    x: 0,
    y: 0,
    radius: 0,
    bearing: 0,
  }));
  #taken = 0;

  clear(): void {
    this.#taken = 0;
  }

  /** A free place at a bearing or close by it; undefined if there is none. */
  claim(bearing: number, radius: number): Berth | undefined {
    const berth = this.#berths[this.#taken];
    if (!berth) return undefined;
    berth.radius = radius;
    const rival = this.#rivalAt(berth, bearing);
    const way = rival && angleDiff(rival.bearing, bearing) < 0 ? -1 : 1;
    if (rival && !this.#slide(berth, bearing, way) && !this.#slide(berth, bearing, -way))
      return undefined;
    this.#taken++;
    return berth;
  }

  /** Slides a berth one way from a bearing until it is free. Tells whether it ever was. */
  #slide(berth: Berth, bearing: number, way: number): boolean {
    for (let slid = 0; slid < SLIDE.most; slid += SLIDE.step)
      if (!this.#rivalAt(berth, bearing + way * slid)) return true;
    return false;
  }

  /** Moves a berth to a bearing, and finds a taken one that it then overlaps. */
  #rivalAt(berth: Berth, bearing: number): Berth | undefined {
    const reach = Math.max(LEAST_REACH, roomToward(bearing, ARROW_REACH * berth.radius));
    berth.x = Math.cos(bearing) * reach;
    berth.y = Math.sin(bearing) * reach;
    berth.bearing = bearing;
    for (let i = 0; i < this.#taken; i++) {
      const other = this.#berths[i]!;
      if (magnitude(other.x - berth.x, other.y - berth.y) < other.radius + berth.radius)
        return other;
    }
    return undefined;
  }
}
