import { BoundedQueue } from '../collections/bounded-queue.ts';
import { defineStateClass } from '../registry/classes.ts';
import type {
  DamageNumber,
  DeferredAction,
  Enemy,
  EnemyBullet,
  Forecast,
  Patrol,
  PlayerBullet,
  TimedStrike,
  Warning,
} from './combat.ts';
import type { Box, Orb, Pickup } from './objects.ts';
import {
  type ChunkContents,
  makeChunkContents,
  makeMap,
  makeVisitors,
  type WorldMap,
  type WorldVisitors,
} from './places.ts';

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

class BurstQueue extends BoundedQueue<BurstRequest> {
  constructor() {
    super(BURST_QUEUE_CAPACITY, () => ({ x: 0, y: 0, count: 0, color: 0, life: 0, speed: 0 }));
  }
}

// Queued bursts are only visual, so a snapshot keeps none of them.
defineStateClass('BurstQueue', BurstQueue, {
  save() {},
  create: () => new BurstQueue(),
  load() {},
});

/** What moves, fights and is collected. */
interface WorldActors {
  enemies: Enemy[];
  enemyBullets: EnemyBullet[];
  playerBullets: PlayerBullet[];
  xpOrbs: Orb[];
  gems: Orb[];
  pickups: Pickup[];
  weaponBoxes: Box[];
  artifactBoxes: Box[];
  patrols: Patrol[];
  /** How many enemies of each kind are alive. */
  typeCounts: Record<string, number>;
  damageNumbers: DamageNumber[];
  particles: BoundedQueue<BurstRequest>;
}

/** What is about to happen. */
interface WorldThreats {
  forecasts: Forecast[];
  timedStrikes: TimedStrike[];
  warnings: Warning[];
  deferred: DeferredAction[];
}

/** Seconds until each source next adds something. */
interface WorldTimers {
  /** In enemies, not seconds, since the trickle's rate changes from step to step. */
  trickleTimer: number;
  waveTimer: number;
  proximityTimer: number;
  patrolTimer: number;
  /** From 0 to 1, when the next artifact box drops. */
  artifactProgress: number;
}

/** Everything in a run apart from the ship. */
export type WorldState = WorldActors &
  WorldThreats &
  WorldMap &
  ChunkContents &
  WorldVisitors &
  WorldTimers;

function makeActors(): WorldActors {
  return {
    enemies: [],
    enemyBullets: [],
    playerBullets: [],
    xpOrbs: [],
    gems: [],
    pickups: [],
    weaponBoxes: [],
    artifactBoxes: [],
    patrols: [],
    typeCounts: {},
    damageNumbers: [],
    particles: new BurstQueue(),
  };
}

function makeThreats(): WorldThreats {
  return { forecasts: [], timedStrikes: [], warnings: [], deferred: [] };
}

function makeTimers(): WorldTimers {
  return {
    trickleTimer: 0,
    waveTimer: 0,
    proximityTimer: 0,
    patrolTimer: 0,
    artifactProgress: 0,
  };
}

/** An empty world. */
export function makeWorld(): WorldState {
  return {
    ...makeActors(),
    ...makeThreats(),
    ...makeMap(),
    ...makeChunkContents(),
    ...makeVisitors(),
    ...makeTimers(),
  };
}
