import type { InputState, ShipState } from '../core/state/index.ts';
import { Juice } from '../vfx/juice.ts';
import { updateHeat } from './heat.ts';
import { updateInvulnerability } from './invulnerability.ts';
import { steer } from './movement.ts';
import { dropShield, recover } from './shield.ts';

/** One step of everything that the ship does by itself, short of moving. */
export function updateShip(ship: ShipState, input: InputState, dt: number): void {
  updateInvulnerability(ship, dt);
  recover(ship, dt);
  const hasJustStalled = updateHeat(ship, input.boost, dt);
  if (hasJustStalled) {
    dropShield(ship);
    Juice.fire('shield_broken');
  }
  steer(ship, input, dt);
}
