import { beginRecording, recordState, stopRecording } from '../capture/recorder.ts';
import { Entity } from '../core/entity.ts';
import { resetSmoothedFps } from '../core/fps.ts';
import { clearFrameCache } from '../core/frame-cache.ts';
import { hashText } from '../core/math/index.ts';
import { validate } from '../core/misuse.ts';
import { resetParts } from '../core/registry/index.ts';
import { Sig } from '../core/signals.ts';
import { game, type RunDef, ship, world } from '../core/state/index.ts';
import { effectQueue } from '../vfx/effects.ts';
import { ShipRecoil } from '../vfx/ship-recoil.ts';
import { soundQueue } from '../vfx/sounds.ts';
import { resetFrameTiming } from './loop.ts';
import { runAsRules, runner } from './rules.ts';

/** Forgets all that is only seen, heard or timed by the display. */
export function clearPresentation(): void {
  resetSmoothedFps();
  resetFrameTiming();
  clearFrameCache();
  ShipRecoil.reset();
  effectQueue.clear();
  soundQueue.clear();
}

/** Drops the run and all that it left behind, and returns to the phase `'menu'`. */
export function endGame(): void {
  if (!runner.inside) {
    stopRecording();
    const { replay } = runner;
    runner.replay = null;
    replay?.leave();
  }
  resetParts();
  Sig.clear();
  runner.areListenersFixed = true;
  clearPresentation();
}

/** Begins a run on fresh state and calls the rules' `start`. Called by the rules, it stays in one capture. */
export function startNewGame(runDef: RunDef = { seed: '' }): void {
  validate(typeof runDef?.seed === 'string', 'startNewGame takes { seed }, and the seed is text.');
  const isNewRun = !runner.inside;
  endGame();
  if (isNewRun) beginRecording(runDef);
  game.runDef = runDef;
  game.rngState = world.seed = hashText(runDef.seed);
  Entity.create('ship', ship);
  game.phase = 'playing';
  try {
    runAsRules('start', () => runner.rules?.start(runDef));
  } catch (error) {
    // Half a run must not be stepped.
    endGame();
    throw error;
  }
  if (isNewRun) recordState();
}

/** Pauses a run in flight, or resumes a paused one. In any other phase it does nothing. */
export function setPaused(paused: boolean): void {
  if (game.phase === (paused ? 'playing' : 'paused')) game.phase = paused ? 'paused' : 'playing';
}
