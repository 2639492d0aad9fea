import { beginRecording, recordState, stopRecording } from '../capture/recorder.ts';
import { Clock } from '../core/clock.ts';
import { Entity } from '../core/entity.ts';
import { resetSmoothedFps } from '../core/fps.ts';
import { clearFrameCache } from '../core/frame-cache.ts';
import { enemyGrid } from '../core/grid/index.ts';
import { hashText } from '../core/math/index.ts';
import { demand } from '../core/misuse.ts';
import { Modifiers } from '../core/modifiers.ts';
import { Sig } from '../core/signals.ts';
import { game, resetState, type RunDef, ship, world } from '../core/state/index.ts';
import { Physics } from '../physics/index.ts';
import { effectQueue } from '../vfx/effects.ts';
import { ShipRecoil } from '../vfx/ship-recoil.ts';
import { soundQueue } from '../vfx/sounds.ts';
import { resetFrameTiming } from './loop.ts';
import { plugged, runAsRules } from './rules.ts';

/** Drops the run and all that it left behind, and returns to the phase `'menu'`. */
export function endGame(): void {
  if (!plugged.inside) {
    stopRecording();
    const { replay } = plugged;
    plugged.replay = null;
    replay?.leave();
  }
  resetState();
  Entity.clear();
  Modifiers.clear();
  Sig.clear();
  resetSmoothedFps();
  Clock.reset();
  resetFrameTiming();
  Physics.close();
  enemyGrid.clear();
  clearFrameCache();
  ShipRecoil.reset();
  effectQueue.clear();
  soundQueue.clear();
}

/** Begins a run on fresh state and calls the rules' `start`. Called by the rules, it stays in one capture. */
export function startNewGame(runDef: RunDef = { seed: '' }): void {
  demand(typeof runDef?.seed === 'string', 'startNewGame takes { seed }, and the seed is text.');
  const isNewRun = !plugged.inside;
  endGame();
  if (isNewRun) beginRecording(runDef);
  game.runDef = runDef;
  game.rngState = world.seed = hashText(runDef.seed);
  Entity.create('ship', ship);
  game.phase = 'playing';
  try {
    runAsRules('start', () => plugged.rules?.start(runDef));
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
