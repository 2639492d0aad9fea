import type { Point } from '../math/geometry.ts';
import type { Mover } from './mover.ts';
import type { LooseBody, Ring, Rock } from './objects.ts';

/** Something that a chunk brings, and that goes when the chunk does. */
export interface Feature extends Point {
  radius: number;
  /** Its chunk's key, and its number there, by which the chunk remembers what became of it. */
  chunk: string;
  slot: number;
}

/** A feature that comes in kinds. */
export interface KindOfFeature extends Feature {
  kind: string;
}

/** A lane of half-width `radius`, from its point to another. */
export interface Lane extends Feature {
  to: Point;
}

/** What gives a chunk its shape. */
export interface WorldGround {
  /** Clearings, and the lanes that join each to its neighbours. Nothing solid stands in either. */
  hubs: Feature[];
  spokes: Lane[];
  /** The spokes that speed and cool the ship. */
  starlightBeams: Lane[];
  terrain: (Feature & Rock)[];
  /** Wrecks and stations. A hard knock shakes gems out, while `salvage` lasts. */
  structures: (KindOfFeature & Rock & { salvage: number })[];
  /** Scenery that circles slowly, and touches nothing. */
  floaters: (KindOfFeature & Mover & { angle: number })[];
  junk: (Feature & LooseBody)[];
}

/** What stands at a chunk's sites. */
export interface WorldSites {
  locations: KindOfFeature[];
  /** Rings to charge. The kind is the id of the prize. */
  events: (KindOfFeature & Ring)[];
  /** Crates, which break after `hits` more knocks. */
  destructibles: (Feature & { hits: number; hitTimer: number })[];
  /** `charge` is how much of its repair is left, 0..1. */
  regenStations: (Feature & Ring)[];
  sigils: KindOfFeature[];
  /** `timer` is the seconds for which it still sprays beams; null until it is rammed. */
  discoBalls: (Feature & { angle: number; timer: number | null })[];
  /** Pylons. Lightning joins those of a group for which `timer`, in seconds, still runs. */
  connNodes: (Feature & { group: string; timer: number })[];
  /** `timer` is the seconds until its next shock. */
  jellyfish: (Feature & Mover & { timer: number })[];
  blossoms: (Feature & Ring)[];
}

/** A chunk's contents, and also the sum of all the loaded chunks'. */
export type ChunkContents = WorldGround & WorldSites;

/** Which world this is, and how much of it is loaded. */
export interface WorldMap {
  seed: number;
  biomeId: string;
  planetId: string;
  /** How far from the start the sector's goals and sites are placed. */
  levelRadius: number;
  /** The loaded chunks' columns and rows, by `chunkKey`. */
  chunks: Map<string, { column: number; row: number }>;
  /** By chunk and slot, the features that the ship has changed; null for one that is used up. */
  visitedChunks: Map<string, Map<number, Feature | null>>;
  /** The markers of the events that are near enough to be worth a detour. */
  eventStars: (Point & { kind: string })[];
}

/** What crosses the sky, and belongs to no chunk. */
export interface WorldVisitors {
  belt: LooseBody[];
  comets: Mover[];
  goldenStars: Mover[];
}

/** A chunk with nothing in it. */
export function makeChunkContents(): ChunkContents {
  return {
    hubs: [],
    spokes: [],
    starlightBeams: [],
    terrain: [],
    structures: [],
    floaters: [],
    junk: [],
    locations: [],
    events: [],
    destructibles: [],
    regenStations: [],
    sigils: [],
    discoBalls: [],
    connNodes: [],
    jellyfish: [],
    blossoms: [],
  };
}

/** No world yet. */
export function makeMap(): WorldMap {
  return {
    seed: 0,
    biomeId: '',
    planetId: '',
    levelRadius: 0,
    chunks: new Map(),
    visitedChunks: new Map(),
    eventStars: [],
  };
}

/** An empty sky. */
export function makeVisitors(): WorldVisitors {
  return { belt: [], comets: [], goldenStars: [] };
}
