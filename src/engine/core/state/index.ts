import { registerState } from '../registry/index.ts';
import { makeCamera } from './camera.ts';
import { makeGameState } from './game.ts';
import { makeInput } from './input.ts';
import { makeShip } from './make-ship.ts';
import { makeWorld } from './world.ts';

export * from './camera.ts';
export * from './combat.ts';
export * from './debug-overlay.ts';
export * from './game.ts';
export * from './input.ts';
export * from './make-ship.ts';
export * from './missions.ts';
export * from './mover.ts';
export * from './objects.ts';
export * from './places.ts';
export * from './progress.ts';
export * from './run-def.ts';
export * from './sector.ts';
export * from './ship.ts';
export * from './ui-layout.ts';
export * from './viewport.ts';
export * from './world.ts';

/** The run's progress and timers. Like its siblings it is rebound by a reset: never cache it. */
export let game = makeGameState();
/** The player's ship. */
export let ship = makeShip();
/** Everything in the run apart from the ship. */
export let world = makeWorld();
/** Where the player is looking. Rules never read it. */
export let camera = makeCamera();
/** The controls as the current step sees them. It survives a reset. */
export const playerInput = makeInput();

/** Rebinds `game`, `ship`, `world` and `camera` to fresh values. To begin a run, use `startNewGame`. */
export function resetState(): void {
  game = makeGameState();
  ship = makeShip();
  world = makeWorld();
  camera = makeCamera();
}

/** The fields of `game` that follow the wall clock or the display. Pausing changes `phase`. */
const UNHASHED = [
  'phase',
  'wallTime',
  'uiTime',
  'timeDilation',
  'levelSpeedMult',
  'juiceDilation',
  '_dt',
  '_rawDt',
  '_stepsThisFrame',
  '_alpha',
  '_hitFreezeTimer',
  '_invertScreenTimer',
  '_recentFreezes',
] as const;

function without<Whole, Key extends keyof Whole>(
  whole: Whole,
  keys: readonly Key[],
): Omit<Whole, Key> {
  const rest = { ...whole };
  for (const key of keys) delete rest[key];
  return rest;
}

registerState('core', {
  reset: resetState,
  save: () => ({ game, ship, world, camera: without(camera, ['toS', 'toW']), playerInput }),
  load(saved) {
    ({ game, ship, world } = saved);
    camera = Object.assign(makeCamera(), saved.camera);
    Object.assign(playerInput, saved.playerInput);
  },
  hash: () => [
    without(game, UNHASHED),
    without(ship, ['_invulnWallTime']),
    without(world, ['particles', 'damageNumbers']),
  ],
});
