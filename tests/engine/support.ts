import type { BoundedQueue } from '../../src/engine/core/collections/bounded-queue.ts';
import { type Enemy, makeMover } from '../../src/engine/core/state/index.ts';
import {
  gameLoopTick,
  makeInput,
  playerInput,
  type Rules,
  setInputSource,
  setRules,
  startNewGame,
} from '../../src/engine/index.ts';

/** Options that make a property test try the same cases on every run. */
export const SEEDED = { seed: 20_261, numRuns: 200 };

/** Feeds the real loop the timestamps of a display. */
export class FakeDisplay {
  #now = 0;

  constructor() {
    gameLoopTick(this.#now);
  }

  /** One frame, `ms` after the last. */
  frame(ms = 1000 / 60): void {
    gameLoopTick((this.#now += ms));
  }

  /** `seconds` of even frames. */
  play(seconds: number, hz = 60): void {
    for (let i = Math.round(seconds * hz); i > 0; i--) this.frame(1000 / hz);
  }
}

/** Starts a run with nobody at the controls, under whichever rules are given. */
export function startRun(rules: Partial<Rules> = {}, seed = 'test'): FakeDisplay {
  setRules({ start() {}, step() {}, ...rules });
  setInputSource(null);
  Object.assign(playerInput, makeInput());
  startNewGame({ seed });
  return new FakeDisplay();
}

/** Empties a queue, and returns copies of what was in it. */
export function drained<Item extends object>(queue: BoundedQueue<Item>): Item[] {
  const items: Item[] = [];
  queue.drain((item) => items.push({ ...item }));
  return items;
}

/** A living enemy at rest. */
export function makeEnemy(fields: Partial<Enemy> = {}): Enemy {
  return {
    ...makeMover(),
    eid: 0,
    _entityType: 'enemy',
    kind: 'dummy',
    radius: 10,
    mass: 1,
    affix: '',
    hp: 1,
    hpMax: 1,
    shield: 0,
    lastHitBy: '',
    faceX: 1,
    faceY: 0,
    action: 'advance',
    actionTimer: 0,
    blocked: 0,
    hitFlashTimer: 0,
    ramTimer: 0,
    stunTimer: 0,
    hasteTimer: 0,
    burnTimer: 0,
    burnRate: 0,
    burnSource: '',
    patrol: 0,
    phase: 0,
    attacks: 0,
    ...fields,
  };
}
