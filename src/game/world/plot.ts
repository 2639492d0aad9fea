import {
  along,
  chunkKey,
  circleOverlap,
  type Feature,
  lerp,
  makeChunkContents,
  type Point,
  pointToSegDist,
  type Rng,
  seededRandom,
  TAU,
  world,
} from '../../engine/index.ts';
import type { Chunk, FeatureList } from './features.ts';
import {
  CHUNK_SIZE,
  type Hub,
  hubAt,
  neighboursOf,
  reservedGround,
  SPOKE_RADIUS,
} from './layout.ts';

/** The radius of the ground that a site takes. */
export const SITE_RADIUS = 185;

/** The least space between two things that claim ground: room for any hull or enemy to pass. */
export const GAP = 110;

const TRIES = 14;

/** A chunk while it is being filled. It hands out ground that is clear of the lanes and of the rest. */
export class Plot {
  readonly contents: Chunk = { ...makeChunkContents(), own: new Map() };
  readonly rng: Rng;
  readonly hub: Hub;
  readonly neighbours: Hub[];
  readonly #key: string;
  readonly #claimed: (Point & { radius: number })[];
  #slots = 0;

  constructor(column: number, row: number) {
    this.#key = chunkKey(column, row);
    this.rng = seededRandom(`${world.seed}:${this.#key}`);
    this.hub = hubAt(column, row);
    this.neighbours = neighboursOf(this.hub);
    this.#claimed = [{ ...this.hub, radius: this.hub.radius - GAP }, ...reservedGround()];
  }

  between(min: number, max: number): number {
    return lerp(min, max, this.rng());
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.rng() * items.length)]!;
  }

  /** A point of the chunk, at least `margin` from its edges. */
  anywhere(margin: number): Point {
    const reach = CHUNK_SIZE / 2 - margin;
    return {
      x: this.hub.column * CHUNK_SIZE + this.between(-reach, reach),
      y: this.hub.row * CHUNK_SIZE + this.between(-reach, reach),
    };
  }

  /** Takes a clear circle for good; undefined if a few tries find none. */
  claim(radius: number): Point | undefined {
    for (let i = 0; i < TRIES; i++) {
      const spot = this.anywhere(radius + GAP / 2);
      if (!this.#isFree(spot, radius)) continue;
      this.#claimed.push({ ...spot, radius });
      return spot;
    }
    return undefined;
  }

  /** The fields that make something one of this chunk's features. */
  feature({ x, y }: Point, radius: number): Feature {
    return { x, y, radius, chunk: this.#key, slot: this.#slots++ };
  }

  /** `count` points evenly round a centre, from a bearing that the plot picks. */
  circle(centre: Point, count: number, radius: number): Point[] {
    const first = this.between(0, TAU);
    return Array.from({ length: count }, (_, i) =>
      along(centre, first + (TAU * i) / count, radius),
    );
  }

  /** Adds a feature to a list from `defineFeatures`. */
  add<Thing extends Feature>(list: FeatureList<Thing>, thing: NoInfer<Thing>): void {
    const { own } = this.contents;
    own.set(list, [...(own.get(list) ?? []), thing]);
  }

  #isFree(spot: Point, radius: number): boolean {
    return (
      this.neighbours.every((end) => pointToSegDist(spot, this.hub, end) > radius + SPOKE_RADIUS) &&
      !this.#claimed.some((other) => circleOverlap(spot, radius + GAP, other, other.radius))
    );
  }
}
