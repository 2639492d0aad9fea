import { H, W } from '../../engine/core/state/index.ts';
import type { View } from '../../view/index.ts';
import { createSparkFrame, MOTES_ONLY, stepSparks } from '../benchmark/sparks.ts';
import { MAX_MOTES, moteBudget, type Scene } from './scene.ts';

function createSparkView(): View {
  const frame = createSparkFrame();
  return {
    frame,
    fill({ motes }) {
      frame.view.width = W;
      frame.view.height = H;
      stepSparks(frame, motes);
    },
  };
}

/** Sparks that are reborn anywhere, added together on black, and nothing else. Its count is of those. */
export const SPARKS: Scene = {
  maxCount: MAX_MOTES,
  open({ count, ui, controls }) {
    ui.hide();
    const budget = { ...MOTES_ONLY, ...moteBudget(count) };
    return { rules: null, source: controls, view: createSparkView(), budget };
  },
};
