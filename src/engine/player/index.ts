import { Sig } from '../core/signals.ts';
import type { InputState, ShipState } from '../core/state/index.ts';
import { Juice } from '../vfx/juice.ts';
import { updateFeel } from './feel.ts';
import { updateHealth } from './health.ts';
import { updateHeat } from './heat.ts';
import { updateInvulnerability } from './invulnerability.ts';
import { steer } from './movement.ts';
import { dropShield, updateShield } from './shield.ts';

declare module '../core/signals.ts' {
  interface Signals {
    boost_started: true;
    /** It has been let go, or a stall has ended it. */
    boost_ended: true;
    ship_stalled: true;
  }
}

/** One step of everything that the ship does by itself, short of moving. */
export function updateShip(ship: ShipState, input: InputState, dt: number): void {
  updateInvulnerability(ship, dt);
  updateHealth(ship, dt);
  updateShield(ship, dt);
  const wasBoosting = ship.boosting;
  const hasJustStalled = updateHeat(ship, input.boost, dt);
  if (hasJustStalled) {
    dropShield(ship);
    Juice.fire('shield_broken');
    Sig.fire('ship_stalled');
  }
  if (ship.boosting !== wasBoosting) Sig.fire(ship.boosting ? 'boost_started' : 'boost_ended');
  steer(ship, input, dt);
  updateFeel(ship, dt);
}
