import { diagEvent, diagSetSsSubTimings } from '../engine/diag/index.ts';
import { initPhysics } from '../engine/physics/index.ts';
import { loadSkipRewardAnimations } from '../engine/platform/accessibility.ts';
import { initDeviceCapabilities } from '../engine/platform/device-caps.ts';
import { initPerfFlags } from '../engine/platform/perf-flags.ts';
import { preloadAllAssets } from '../engine/platform/preload.ts';
import type { Ui } from '../ui/index.ts';
import { bakeAtlas } from '../view/art/atlas.ts';
import { createView, type View } from '../view/index.ts';
import type { Display } from './display.ts';
import type { Program } from './scenes/scene.ts';

/** What to tell the player when a part of the game cannot start or go on. */
export const FAILURES = {
  graphics: [
    'Starwake cannot draw here',
    'It needs WebGPU or WebGL2. Turn on hardware acceleration in the browser’s settings, update the browser or the graphics driver, and reload.',
  ],
  lost: [
    'Starwake lost its graphics',
    'The GPU stopped and did not come back. Reload the page; if that does not help, restart the browser.',
  ],
  physics: [
    'Starwake did not finish loading',
    'Its physics engine did not start. Check the connection, make sure that WebAssembly is allowed, and reload.',
  ],
} as const;

/** Shows the advice for a failure, with its cause, and passes the error on. */
export function explain(ui: Ui, failure: keyof typeof FAILURES): (error: unknown) => never {
  return (error) => {
    const [title, advice] = FAILURES[failure];
    ui.showFailure(title, `${advice} (${error instanceof Error ? error.message : String(error)})`);
    throw error;
  };
}

function prepareGameView(display: Display): View {
  const started = performance.now();
  const { image, sprites } = bakeAtlas();
  const baked = performance.now();
  display.setAtlas(image);
  diagSetSsSubTimings({ bake: baked - started, upload: performance.now() - baked });
  return createView(sprites);
}

/** Loads all that a run needs. `onPicture` is called as soon as the title can have its backdrop. */
export function load(
  program: Program,
  display: Display,
  ui: Ui,
  onPicture: (view: View) => void,
): Promise<void> {
  loadSkipRewardAnimations();
  const probed = initDeviceCapabilities().then(() => void initPerfFlags(diagEvent));
  const drawing = probed.then(() => display.start());
  const painting = drawing.then(() => onPicture(program.view ?? prepareGameView(display)));

  return preloadAllAssets(
    [
      () => probed,
      () => drawing,
      () => painting.catch(explain(ui, 'graphics')),
      () => (program.rules ? initPhysics().catch(explain(ui, 'physics')) : Promise.resolve()),
      () => ui.loadInRun(),
      () => document.fonts.ready.then(() => {}),
    ],
    (fraction) => ui.setProgress(fraction),
  );
}
