import { recordInput, recordState } from '../capture/recorder.ts';
import { Clock } from '../core/clock.ts';
import { SIM_DT } from '../core/config/index.ts';
import { clamp } from '../core/math/index.ts';
import { validate } from '../core/misuse.ts';
import { Modifiers } from '../core/modifiers.ts';
import { AXIS_MAX, camera, drift, MAX_BUTTONS, playerInput, ship } from '../core/state/index.ts';
import { diagTimePass, diagTimePasses } from '../diag/index.ts';
import { notePresses } from '../input/pressed.ts';
import { terrain } from '../physics/terrain-hook.ts';
import { updateShip } from '../player/index.ts';
import { recalcUnderWarp } from '../player/warp.ts';
import { ShipRecoil } from '../vfx/ship-recoil.ts';
import { followShip } from './follow-camera.ts';
import { runAsRules, runner } from './rules.ts';

const wholeAxis = (axis: number): number => Math.round(clamp(axis, -AXIS_MAX, AXIS_MAX)) | 0;

/** Whatever a source writes, the step sees exactly what a capture can hold. */
function sampleInput(): void {
  (runner.replay ?? runner.source)?.sample(playerInput);
  playerInput.moveX = wholeAxis(playerInput.moveX);
  playerInput.moveY = wholeAxis(playerInput.moveY);
  playerInput.aimX = wholeAxis(playerInput.aimX);
  playerInput.aimY = wholeAxis(playerInput.aimY);
  playerInput.buttons &= (1 << MAX_BUTTONS) - 1;
  notePresses(playerInput.buttons);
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

/** Records the camera's position before the rules move it, so that drawing can interpolate. */
function savePreviousCamera(): void {
  camera.prevX = camera.x;
  camera.prevY = camera.y;
}

const MODIFIERS = { name: 'modifiers', run: updateModifiers };
const WITH_FLIGHT = [
  MODIFIERS,
  { name: 'ship', run: () => updateShip(ship, playerInput, SIM_DT) },
  { name: 'physics', run: () => (terrain.step ?? drift)(ship, SIM_DT) },
];
const WITHOUT_FLIGHT = [
  MODIFIERS,
  { name: 'physics', run: () => terrain.step?.(ship, SIM_DT) },
  { name: 'camera', run: savePreviousCamera },
];

function advance(): void {
  const isFlying = runner.rules?.flight !== false;
  diagTimePasses(isFlying ? WITH_FLIGHT : WITHOUT_FLIGHT);
  runner.rules?.step();
  if (isFlying) diagTimePass('camera', updateCameraAndRecoil);

  Clock.advanceSimStep();
}

/** Takes one step now, whatever the phase and the time, as for a test or a search. */
export function takeStep(): void {
  validate(!runner.inside, 'takeStep was called from the rules, which it runs.');
  diagTimePass('input', sampleInput);
  runAsRules('step', advance);
  recordState();
  runner.replay?.afterStep();
}
