import { BoundedQueue } from '../bounded-queue.ts';
import type { Enemy, EnemyBullet, EventRing, PlayerBullet, Rock, XpOrb } from './entities.ts';

/** A request for particles. They themselves exist only on the GPU. */
export interface BurstRequest {
  x: number;
  y: number;
  count: number;
  /** 0xRRGGBB. */
  color: number;
  /** Seconds. */
  life: number;
  speed: number;
}

const BURST_QUEUE_CAPACITY = 256;

/** What moves, fights and is collected. */
export interface WorldActors {
  enemies: Enemy[];
  enemyBullets: EnemyBullet[];
  playerBullets: PlayerBullet[];
  xpOrbs: XpOrb[];
  particles: BoundedQueue<BurstRequest>;
}

/** What stands still. */
export interface WorldPlaces {
  seed: number;
  /** The rocks of each loaded chunk, by `chunkKey`. */
  chunks: Map<string, Rock[]>;
  /** The key of the chunk round which the others were loaded. */
  centreChunk: string;
  /** The rocks of all loaded chunks. */
  terrain: Rock[];
  events: EventRing[];
}

/** Seconds until each source next adds something. */
export interface WorldTimers {
  trickleTimer: number;
  waveTimer: number;
  eventTimer: number;
}

/** Everything in a run apart from the ship. */
export type WorldState = WorldActors & WorldPlaces & WorldTimers;

function makeActors(): WorldActors {
  return {
    enemies: [],
    enemyBullets: [],
    playerBullets: [],
    xpOrbs: [],
    particles: new BoundedQueue(BURST_QUEUE_CAPACITY, () => ({
      x: 0,
      y: 0,
      count: 0,
      color: 0,
      life: 0,
      speed: 0,
    })),
  };
}

function makePlaces(): WorldPlaces {
  return { seed: 0, chunks: new Map(), centreChunk: '', terrain: [], events: [] };
}

function makeTimers(): WorldTimers {
  return { trickleTimer: 0, waveTimer: 0, eventTimer: 0 };
}

/** An empty world. */
export function makeWorld(): WorldState {
  return { ...makeActors(), ...makePlaces(), ...makeTimers() };
}
