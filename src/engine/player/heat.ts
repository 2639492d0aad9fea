import { CFG } from '../core/config/index.ts';
import { approach } from '../core/math/index.ts';
import type { ShipHandling, ShipHeat, ShipStatus } from '../core/state/index.ts';
import { hasExclusiveState } from './states.ts';

type Engines = ShipHeat & ShipStatus & Pick<ShipHandling, 'electricHitTimer'>;

/**
 * Boosts or cools for `dt` seconds; an electric hit stops the cooling. Returns true on the step in
 * which the ship stalls, which heat from any source can make it do.
 */
export function updateHeat(ship: Engines, wantsBoost: boolean, dt: number): boolean {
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
  if (wantsBoost && !ship.boosting) ship.heat += ship.boostCost;
  if (wantsBoost || ship.heat >= CFG.heat.max)
    ship.heat = Math.min(CFG.heat.max, ship.heat + ship.heatRate * dt);
  else if (ship.electricHitTimer === 0) ship.heat = approach(ship.heat, 0, ship.coolRate * dt);
  ship.stalled = ship.heat >= CFG.heat.max;
  ship.boosting = wantsBoost && !ship.stalled;
  return ship.stalled;
}
