import { SIM_DT } from '../../engine/core/config/index.ts';
import { H, W } from '../../engine/core/state/index.ts';
import { createFrame, type ParticleKind } from '../../gpu/index.ts';
import type { View } from '../../view/index.ts';
import { MAX_MOTES, type Scene } from './scene.ts';

/** The benchmark's particle, in CSS pixels: 20 to 100 a second, for 1 to 2 s, fading evenly. */
const SPARK: ParticleKind = {
  life: 1.5,
  lifeSpread: 1 / 3,
  speed: 60,
  speedSpread: 2 / 3,
  drag: 1.5,
  radius: 1.5,
};
const SPARK_COLOR = 0xff9940;

function createSparkView(): View {
  const frame = createFrame({ spark: SPARK });
  frame.hiddenParts.add('backdrop').add('post');
  frame.post.compression = 0;
  Object.assign(frame.motes, { colorA: SPARK_COLOR, colorB: SPARK_COLOR, filaments: 0, margin: 0 });
  return {
    frame,
    fill({ motes }) {
      frame.view.width = W;
      frame.view.height = H;
      frame.motes.count = motes;
      // One step a picture, however slow the device, so that every device does the same work.
      frame.begin(SIM_DT - frame.dt);
    },
  };
}

/** Sparks that are reborn anywhere, added together on black, and nothing else. Its count is of those. */
export const SPARKS: Scene = {
  maxCount: MAX_MOTES,
  open({ count, ui, controls }) {
    ui.hide();
    const budget = { cues: 1, effects: 1, ...(count === undefined ? {} : { motes: count }) };
    return { rules: null, source: controls, view: createSparkView(), budget };
  },
};
