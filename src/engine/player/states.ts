import { countDown } from '../core/math/index.ts';
import type { PlayerExclusiveState, ShipStatus } from '../core/state/index.ts';

/** Grants a state for `seconds`. The same state is extended, without a cap; another is replaced. */
export function applyExclusiveState(
  ship: ShipStatus,
  name: PlayerExclusiveState,
  seconds: number,
): void {
  if (ship.exclusiveState === name) {
    ship.exclusiveStateTimer += seconds;
    ship._exclusiveStateMaxTimer = Math.max(ship._exclusiveStateMaxTimer, ship.exclusiveStateTimer);
    return;
  }
  ship.exclusiveState = name;
  ship.exclusiveStateTimer = seconds;
  ship._exclusiveStateMaxTimer = seconds;
}

/** Whether the ship is in that state, with time left. */
export function hasExclusiveState(ship: ShipStatus, name: PlayerExclusiveState): boolean {
  return ship.exclusiveState === name && ship.exclusiveStateTimer > 0;
}

/** Ages the state by `dt` seconds, and empties the slot when its time is up. */
export function tickPlayerStates(ship: ShipStatus, dt: number): void {
  if (ship.exclusiveState === null) return;
  ship.exclusiveStateTimer = countDown(ship.exclusiveStateTimer, dt);
  if (ship.exclusiveStateTimer > 0) return;
  ship.exclusiveState = null;
  ship._exclusiveStateMaxTimer = 0;
}
