import { type DeferredAction, type Enemy, SIM_DT, world } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { findEnemy, spawnAround } from '../horde/index.ts';
import { keepWhere } from '../lists.ts';
import { fireRing, fireShot } from '../threats/shots.ts';
import { spawnWave } from './placement.ts';

const RING_SPEED = 190;

/** What each action does with its angle and its amount, which is a speed or a count. */
const ACTIONS = {
  shot: (owner, angle, speed) => fireShot(owner!, angle, speed),
  ring: (owner, angle, count) => fireRing(owner!, angle, count, RING_SPEED),
  hatch: (owner, _angle, count) => spawnAround(owner!, catalog.swarmer, count),
  wave: (_owner, bearing, count) => spawnWave(bearing, count),
} satisfies Record<string, (owner: Enemy | undefined, angle: number, amount: number) => void>;

/** Schedules an action for `delay` seconds from now. Its owner's death calls it off. */
export function defer(
  delay: number,
  action: keyof typeof ACTIONS,
  owner: Enemy | null,
  angle: number,
  amount: number,
): void {
  world.deferred.push({ delay, action, owner: owner?.eid ?? 0, angle, amount });
}

function stepDeferred(deferred: DeferredAction): boolean {
  const owner = findEnemy(deferred.owner);
  if (deferred.owner !== 0 && !owner) return false;
  if ((deferred.delay -= SIM_DT) > 0) return true;
  rowOf(ACTIONS, deferred.action)(owner, deferred.angle, deferred.amount);
  return false;
}

/** Does what has come due. */
export function runDeferred(): void {
  keepWhere(world.deferred, stepDeferred);
}
