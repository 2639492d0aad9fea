import { recordInput, recordState } from '../capture/recorder.ts';
import { Clock } from '../core/clock.ts';
import { SIM_DT } from '../core/config/index.ts';
import { clamp } from '../core/math/index.ts';
import { Modifiers } from '../core/modifiers.ts';
import { AXIS_MAX, camera, playerInput, ship } from '../core/state/index.ts';
import { diagTimePass, diagTimePasses } from '../diag/index.ts';
import { Physics } from '../physics/index.ts';
import { updateShip } from '../player/index.ts';
import { recalcUnderWarp } from '../player/warp.ts';
import { ShipRecoil } from '../vfx/ship-recoil.ts';
import { followShip } from './follow-camera.ts';
import { plugged, runAsRules } from './rules.ts';

const wholeAxis = (axis: number): number => Math.round(clamp(axis, -AXIS_MAX, AXIS_MAX)) | 0;

/** Whatever a source writes, the step sees exactly what a capture can hold. */
function sampleInput(): void {
  (plugged.replay ?? plugged.source)?.sample(playerInput);
  playerInput.moveX = wholeAxis(playerInput.moveX);
  playerInput.moveY = wholeAxis(playerInput.moveY);
  recordInput(playerInput);
}

function updateModifiers(): void {
  Modifiers.tick(SIM_DT);
  recalcUnderWarp(ship, SIM_DT);
}

function updateCameraAndRecoil(): void {
  followShip(camera, ship);
  ShipRecoil.update(SIM_DT);
}

const BEFORE_RULES = [
  { name: 'modifiers', run: updateModifiers },
  { name: 'ship', run: () => updateShip(ship, playerInput, SIM_DT) },
  { name: 'physics', run: () => Physics.update(ship, SIM_DT) },
];

function advance(): void {
  diagTimePasses(BEFORE_RULES);
  plugged.rules?.step();
  diagTimePass('camera', updateCameraAndRecoil);

  Clock.advanceSimStep();
}

/** Advances the run by `SIM_DT`. */
export function takeStep(): void {
  diagTimePass('input', sampleInput);
  runAsRules('step', advance);
  recordState();
  plugged.replay?.afterStep();
}
