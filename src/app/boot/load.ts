// All that loads behind the title: the rules, the view, the renderers and the profiler.

import { sprites } from 'virtual:atlas';
import { diagEvent, diagSetSsSubTimings } from '../../engine/diag/index.ts';
import type { InputSource } from '../../engine/input/source.ts';
import { initPhysics } from '../../engine/physics/index.ts';
import { initDeviceCapabilities } from '../../engine/platform/device-caps.ts';
import { initPerfFlags } from '../../engine/platform/perf-flags.ts';
import { preloadAllAssets } from '../../engine/platform/preload.ts';
import { setInputSource, setRules } from '../../engine/run/rules.ts';
import { AUTOPILOT } from '../../game/autopilot/index.ts';
import { STARWAKE } from '../../game/rules.ts';
import type { Stage } from '../../stage/index.ts';
import type { Ui } from '../../ui/index.ts';
import type { ProfileStore } from '../../ui/profile/store.ts';
import type { Screen } from '../../ui/screens/screen.ts';
import type { Launcher } from '../../ui/shell.ts';
import type { Atlas } from '../../view/art/atlas.ts';
import { isReadBackScrambled } from '../../view/art/kit/read-back.ts';
import { createView } from '../../view/index.ts';
import { openStage } from '../frame/open-stage.ts';
import { Picture } from '../frame/picture.ts';
import { keepProgress } from '../play/keep-progress.ts';
import { copyLink, offerLinks } from '../play/links.ts';
import type { Runs } from '../play/runs.ts';
import { SAVE_CAPTURE } from '../play/save-capture.ts';
import { SCENES } from '../scenes/index.ts';
import type { Program } from '../scenes/scene.ts';
import { loadAtlas } from './art.ts';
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
  /** The element that the stage covers. */
  surface: HTMLElement;
  controls: InputSource;
}

/** Where what was measured of this device is stored. It is no part of the profile, which moves between devices. */
const MEASURED_KEY = 'starwake.measured';

const setUpTimes = { load: 0, upload: 0 };

async function loadArt(ui: Ui): Promise<Atlas> {
  const started = performance.now();
  const atlas = await loadAtlas();
  setUpTimes.load = performance.now() - started;
  diagSetSsSubTimings(setUpTimes);
  ui.setAtlas(atlas);
  return atlas;
}

async function uploadArt(stage: Stage, atlas: Atlas | undefined): Promise<Stage> {
  const started = performance.now();
  if (atlas) await stage.setAtlas(atlas.image);
  setUpTimes.upload = performance.now() - started;
  return stage;
}

/** Starts to load all that a run needs. */
export function load(app: App): { staged: Promise<Stage>; loaded: Promise<void> } {
  const { options, store, runs, ui, surface, controls } = app;
  const { scene, count, show } = readSceneOptions(location.search, diagEvent);
  // A demonstration starts by itself, stores nothing and asks nothing.
  const isDemo = scene !== undefined || options.autoplay;
  const program: Program = scene
    ? SCENES[scene].open({ count, show, ui, controls })
    : { rules: STARWAKE, source: options.autoplay ? AUTOPILOT : controls };
  setRules(program.rules);
  setInputSource(program.source);
  if (isDemo) app.launcher.launch();
  else keepProgress(store, app.runs, (news) => ui.notify(news));

  const picture = new Picture(store, location.search);
  const probed = initDeviceCapabilities();
  // The setting that scrambles a canvas in Firefox also holds textures to a size that the art outgrows.
  const explainGraphics = (error: unknown): never =>
    explain(
      ui,
      error instanceof RangeError && isReadBackScrambled() ? 'privacy' : 'graphics',
    )(error);
  const opened = probed.then(() => {
    const { renderer, quality } = picture.choices;
    initPerfFlags(diagEvent, { renderer: renderer ?? undefined, quality: quality ?? undefined });
    return openStage(
      surface,
      { view: program.view ?? createView(sprites), ui, runs },
      {
        ...picture.settings,
        budget: program.budget,
        // A first picture keeps the GPU busy compiling, and would hold up the rest of the loading.
        manual: true,
        governed: !scene,
        remember: isDemo ? undefined : MEASURED_KEY,
        onFailure: explain(ui, 'lost'),
      },
    );
  });
  const staged = Promise.all([
    opened.catch(explainGraphics),
    program.view ? undefined : loadArt(ui).catch(explain(ui, 'download')),
  ]).then(([stage, atlas]) => uploadArt(stage, atlas).catch(explainGraphics));
  const startDrawing = async (stage: Stage): Promise<void> => {
    const profiler = await picture.attach(stage).catch(explain(ui, 'download'));
    if (options.diag) profiler.show('compact');
    await stage.configure({ manual: false });
  };
  const lend: Stage['lend'] = async (work) => (await staged).lend(work);
  const loadBenchmark = async (close: () => void): Promise<Screen> =>
    (await import('../benchmark/index.ts')).createBenchmark({ lend }, close);
  const loaded = preloadAllAssets(
    [
      () => probed.then(() => {}),
      () => staged.then(startDrawing),
      () => (program.rules ? initPhysics().catch(explain(ui, 'physics')) : Promise.resolve()),
      () =>
        ui
          .load({
            teaches: !isDemo,
            picture,
            loadBenchmark,
            saveCapture: SAVE_CAPTURE.act,
            copyLink: () => void copyLink(ui),
          })
          .catch(explain(ui, 'download')),
      () => document.fonts.ready.then(() => {}),
    ],
    (fraction) => ui.setProgress(fraction),
  ).then(() => {
    if (isDemo) return;
    offerLinks(ui, app.launcher);
    void installOffline(() =>
      ui.notify('An update is ready. It starts after you next close every tab of the game.'),
    );
  });
  return { staged, loaded };
}
