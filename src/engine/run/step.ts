import { Clock } from '../core/clock.ts';
import { SIM_DT } from '../core/config/index.ts';
import { Modifiers } from '../core/modifiers.ts';
import { camera, game, playerInput, ship } from '../core/state/index.ts';
import { Physics } from '../physics/index.ts';
import { updateShip } from '../player/index.ts';
import { ShipRecoil } from '../vfx/ship-recoil.ts';
import { followShip } from './follow-camera.ts';
import { plugged } from './rules.ts';

/** Advances the run by `SIM_DT`. */
export function takeStep(): void {
  plugged.source?.sample(playerInput);
  Modifiers.tick(SIM_DT);
  Modifiers.recalc(ship);
  updateShip(ship, playerInput, SIM_DT);
  Physics.update(ship, SIM_DT);
  plugged.rules?.step();
  followShip(camera, ship);
  ShipRecoil.update(SIM_DT);

  Clock.advanceSimStep();
  game._simFrame++;
  game.time = game._simFrame * SIM_DT;
}
