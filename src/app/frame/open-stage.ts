import { forEachDespiteErrors } from '../../engine/core/despite-errors.ts';
import { game, type Phase, setDimensions } from '../../engine/core/state/index.ts';
import { reportRenderError } from '../../engine/diag/index.ts';
import { PERF_FLAGS } from '../../engine/platform/perf-flags.ts';
import { updateSafeInsets } from '../../engine/platform/safe-insets.ts';
import { setPaused } from '../../engine/run/lifecycle.ts';
import { gameLoopTick } from '../../engine/run/loop.ts';
import { createStage, type Stage, type StageOptions } from '../../stage/index.ts';
import type { Ui } from '../../ui/index.ts';
import type { View } from '../../view/index.ts';
import { handleFaults } from '../play/faults.ts';
import type { Runs } from '../play/runs.ts';
import { keepAwake } from '../play/wake-lock.ts';
import { playSound } from './sound.ts';

/** The phases in which a new renderer's moment of blackness costs the player nothing. */
const CALM_PHASES: readonly Phase[] = ['menu', 'paused', 'briefing'];

/** Lets the stage rest behind a menu, and keeps it from changing tier in a fight. */
function tellActivity(stage: Stage, ui: Ui): void {
  const resting = game.phase === 'paused' || ui.isCovered();
  const busy = !CALM_PHASES.includes(game.phase);
  if (resting === stage.settings.resting && busy === stage.settings.busy) return;
  // The stage's `onFailure` tells the player if nothing can draw.
  stage.configure({ resting, busy }).catch(() => {});
}

/** Runs the game's frames on a new stage: the step, the view, the picture, the sound and the interface. */
export async function openStage(
  element: HTMLElement,
  { view, ui, runs }: { view: View; ui: Ui; runs: Runs },
  options: StageOptions,
): Promise<Stage> {
  const { noParticles, noPostFx, noBackground, dpr } = PERF_FLAGS;
  if (noParticles) view.frame.hiddenParts.add('particles');
  if (noPostFx) view.frame.hiddenParts.add('post');
  if (noBackground) view.frame.hiddenParts.add('backdrop');

  const onFault = handleFaults(ui, runs);
  const stage = await createStage(element, {
    ...options,
    frame: view.frame,
    precompile: true,
    pixelRatio: dpr,
    onResize({ width, height, scale }) {
      setDimensions(width, height, 1, scale);
      updateSafeInsets();
    },
    onLoss() {
      setPaused(true);
      ui.notify('The graphics stopped, and are starting again. Nothing is lost.');
      ui.update();
    },
    // A full budget is routine in a fight, and the profiler's log has it.
    onWarning() {},
    onError: (source, error) =>
      (source.startsWith('GPU') ? reportRenderError : onFault)(source, error),
  });

  const chores = [() => runs.watch(), () => keepAwake(game.phase === 'playing'), () => ui.update()];
  stage.onFrame((_, nowMs) => gameLoopTick(nowMs), 'step');
  stage.onFrame(() => {
    tellActivity(stage, ui);
    const isStruggling = stage.renderer.tier === 'low' && stage.trim.scale < 0.8;
    if (!stage.isSkipping) view.fill(stage.budget, isStruggling);
  }, 'view');
  stage.afterFrame(playSound, 'audio');
  stage.afterFrame(() => forEachDespiteErrors(chores, (chore) => chore()), 'ui');
  return stage;
}
