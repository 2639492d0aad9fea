// All that loads behind the title: the rules, the view, the renderers and the profiler.

import { forEachDespiteErrors } from '../../engine/core/despite-errors.ts';
import { game } from '../../engine/core/state/index.ts';
import { diagEvent, diagSetSsSubTimings } from '../../engine/diag/index.ts';
import type { InputSource } from '../../engine/input/source.ts';
import { initPhysics } from '../../engine/physics/index.ts';
import { initDeviceCapabilities } from '../../engine/platform/device-caps.ts';
import { initPerfFlags, PERF_FLAGS } from '../../engine/platform/perf-flags.ts';
import { preloadAllAssets } from '../../engine/platform/preload.ts';
import { setInputSource, setRules } from '../../engine/run/rules.ts';
import { AUTOPILOT } from '../../game/autopilot/index.ts';
import { HULLS } from '../../game/content/hulls.ts';
import { STARWAKE } from '../../game/rules.ts';
import type { Ui } from '../../ui/index.ts';
import { owns } from '../../ui/profile/progress.ts';
import type { ProfileStore } from '../../ui/profile/store.ts';
import type { Screen } from '../../ui/screens/screen.ts';
import type { Launcher } from '../../ui/shell.ts';
import { bakeAtlas } from '../../view/art/atlas.ts';
import { createView, type View } from '../../view/index.ts';
import { mountDiagnostics } from '../diagnostics/index.ts';
import { Display } from '../frame/display.ts';
import { createFrameCap } from '../frame/frame-cap.ts';
import { runFrames } from '../frame/frame-loop.ts';
import { listSwitches } from '../frame/switches.ts';
import { handleFaults } from '../play/faults.ts';
import type { Runs } from '../play/runs.ts';
import { SAVE_CAPTURE } from '../play/save-capture.ts';
import { followPictureSettings, pictureFlags, shareEngineFlags } from '../play/settings.ts';
import { keepAwake } from '../play/wake-lock.ts';
import { SCENES } from '../scenes/index.ts';
import type { Program } from '../scenes/scene.ts';
import { explain } from './failures.ts';
import { installOffline } from './offline.ts';
import type { Options } from './options.ts';
import { readSceneOptions } from './scene-options.ts';

/** What the title has set up. */
interface App {
  options: Options;
  store: ProfileStore;
  runs: Runs;
  launcher: Launcher;
  ui: Ui;
  stage: HTMLElement;
  controls: InputSource;
}

/** A hull that has not been earned may be tried from the URL, but then nothing is stored. */
function keepProgress({ options: { hull }, store, runs, ui }: App): void {
  if (hull && !owns(store.profile, hull))
    return ui.notify(`${HULLS[hull].name} is locked, so this is a test flight: nothing is saved.`);
  store.attach();
  shareEngineFlags(store);
  window.addEventListener('storage', () => store.sync());
  window.addEventListener('pagehide', () => runs.bank());
  document.addEventListener('visibilitychange', () => runs.bank());
}

async function offerLowPerf({ store, ui }: App): Promise<void> {
  if (store.profile.settings.lowPerf !== null) return;
  ui.notify('The game is running slowly. Pause for a lighter picture.');
  const lowPerf = await ui.ask({
    title: 'Running slowly',
    text: 'Low-power mode draws a plainer picture, faster. You can change this in Settings.',
    yes: 'Turn it on',
    no: 'Keep the picture',
  });
  store.update(({ settings }) => (settings.lowPerf = lowPerf));
}

async function prepareGameView(display: Display, ui: Ui): Promise<View> {
  const started = performance.now();
  const atlas = await bakeAtlas();
  const baked = performance.now();
  display.setAtlas(atlas.image);
  diagSetSsSubTimings({ bake: baked - started, upload: performance.now() - baked });
  ui.setAtlas(atlas);
  return createView(atlas.sprites);
}

function showPicture({ options, store, runs, ui }: App, display: Display, view: View): void {
  const { noParticles, noPostFx, noBackground } = PERF_FLAGS;
  if (noParticles) view.frame.hiddenParts.add('particles');
  if (noPostFx) view.frame.hiddenParts.add('post');
  if (noBackground) view.frame.hiddenParts.add('backdrop');

  const overlay = mountDiagnostics(document.body, listSwitches(view.frame, display), options.diag);
  const isDue = createFrameCap();
  const chores = [
    () => runs.watch(),
    () => keepAwake(game.phase === 'playing'),
    () => ui.update(),
    () => overlay.draw(),
  ];
  runFrames(display, view, {
    isDue: (nowMs) => isDue(nowMs, store.profile.settings.frameCap),
    update: () => forEachDespiteErrors(chores, (chore) => chore()),
    onFault: handleFaults(ui, runs),
  });
}

/** Starts to load all that a run needs. The title gets its backdrop as soon as it can. */
export function load(app: App): { display: Display; loaded: Promise<void> } {
  const { options, store, ui, stage, controls } = app;
  const { scene, count, show } = readSceneOptions(location.search, diagEvent);
  // A demonstration starts by itself, stores nothing and asks nothing.
  const isDemo = scene !== undefined || options.autoplay;
  const program: Program = scene
    ? SCENES[scene].open({ count, show, ui, controls })
    : { rules: STARWAKE, source: options.autoplay ? AUTOPILOT : controls };
  setRules(program.rules);
  setInputSource(program.source);
  if (isDemo) app.launcher.launch();
  else keepProgress(app);

  const display = new Display({
    stage,
    budget: program.budget,
    isGoverned: !scene,
    onLoss() {
      ui.notify('The graphics stopped, and are starting again. Nothing is lost.');
      ui.update();
    },
    onFailure: explain(ui, 'lost'),
    onLowPerfOffer: isDemo ? undefined : () => void offerLowPerf(app),
  });
  const probed = initDeviceCapabilities();
  const drawing = probed.then(() => {
    initPerfFlags(diagEvent, pictureFlags(store.profile.settings));
    followPictureSettings(store, display);
    return display.start();
  });
  const painting = drawing.then(async () =>
    showPicture(app, display, program.view ?? (await prepareGameView(display, ui))),
  );
  const loadBenchmark = async (close: () => void): Promise<Screen> =>
    (await import('../benchmark/index.ts')).createBenchmark(display, close);
  const loaded = preloadAllAssets(
    [
      () => probed.then(() => {}),
      () => drawing,
      () => painting.catch(explain(ui, 'graphics')),
      () => (program.rules ? initPhysics().catch(explain(ui, 'physics')) : Promise.resolve()),
      () =>
        ui
          .load({ teaches: !isDemo, loadBenchmark, saveCapture: SAVE_CAPTURE.act })
          .catch(explain(ui, 'download')),
      () => document.fonts.ready.then(() => {}),
    ],
    (fraction) => ui.setProgress(fraction),
  ).then(() => {
    if (isDemo) return;
    void installOffline(() =>
      ui.notify('An update is ready. It starts after you next close every tab of the game.'),
    );
  });
  return { display, loaded };
}
