import { CFG } from '../core/config/index.ts';
import { approach } from '../core/math/index.ts';
import type { ShipHeat, ShipStatus } from '../core/state/index.ts';
import { hasExclusiveState } from './states.ts';

/** Boosts or cools for `dt` seconds. Returns true on the step in which the ship stalls. */
export function updateHeat(ship: ShipHeat & ShipStatus, wantsBoost: boolean, dt: number): boolean {
  if (hasExclusiveState(ship, 'starpower')) {
    ship.heat = 0;
    ship.stalled = false;
    ship.boosting = wantsBoost;
    return false;
  }
  if (ship.stalled) {
    ship.heat = approach(ship.heat, 0, CFG.heat.stallCoolRate * dt);
    ship.stalled = ship.heat > 0;
    return false;
  }
  ship.heat = wantsBoost
    ? approach(ship.heat, CFG.heat.max, ship.heatRate * dt)
    : approach(ship.heat, 0, ship.coolRate * dt);
  ship.stalled = ship.heat >= CFG.heat.max;
  ship.boosting = wantsBoost && !ship.stalled;
  return ship.stalled;
}
