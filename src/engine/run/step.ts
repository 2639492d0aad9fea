import { Clock } from '../core/clock.ts';
import { SIM_DT } from '../core/config/index.ts';
import { Modifiers } from '../core/modifiers.ts';
import { camera, game, playerInput, ship } from '../core/state/index.ts';
import { diagTimePass, diagTimePasses } from '../diag/index.ts';
import { Physics } from '../physics/index.ts';
import { updateShip } from '../player/index.ts';
import { recalcUnderWarp } from '../player/warp.ts';
import { ShipRecoil } from '../vfx/ship-recoil.ts';
import { followShip } from './follow-camera.ts';
import { plugged } from './rules.ts';

function updateModifiers(): void {
  Modifiers.tick(SIM_DT);
  recalcUnderWarp(ship, SIM_DT);
}

function updateCameraAndRecoil(): void {
  followShip(camera, ship);
  ShipRecoil.update(SIM_DT);
}

const BEFORE_RULES = [
  { name: 'input', run: () => plugged.source?.sample(playerInput) },
  { name: 'modifiers', run: updateModifiers },
  { name: 'ship', run: () => updateShip(ship, playerInput, SIM_DT) },
  { name: 'physics', run: () => Physics.update(ship, SIM_DT) },
];

/** Advances the run by `SIM_DT`. */
export function takeStep(): void {
  diagTimePasses(BEFORE_RULES);
  plugged.rules?.step();
  diagTimePass('camera', updateCameraAndRecoil);

  Clock.advanceSimStep();
  game._simFrame++;
  game.time = game._simFrame * SIM_DT;
}
