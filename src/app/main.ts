// The title, and no more than it needs. The rest of the game loads behind it, from load.ts.

import * as engine from '../engine/index.ts';
import * as state from '../game/state.ts';
import { nextTask } from '../gpu/deadline.ts';
import type { ParticleSample } from '../gpu/index.ts';
import type { Stage } from '../stage/index.ts';
import { createUi } from '../ui/index.ts';
import { catchInstallOffer } from '../ui/profile/eviction.ts';
import { ProfileStore } from '../ui/profile/store.ts';
import type { Shell } from '../ui/shell.ts';
import { loadAtlas } from './boot/art.ts';
import { explain } from './boot/failures.ts';
import { readOptions } from './boot/options.ts';
import { readStatus, type Status } from './frame/status.ts';
import { openDroppedFiles } from './play/dropped-files.ts';
import { createLauncher } from './play/launcher.ts';
import { Runs } from './play/runs.ts';
import { saveCapture } from './play/save-capture.ts';
import { followSettings } from './play/settings.ts';

declare global {
  interface Window {
    /** The game as the console and the tests see it. */
    starwake: {
      /** Resolves when a run can start. */
      ready: Promise<void>;
      engine: typeof engine;
      /** Starwake's own slices of state. */
      state: typeof state;
      status(): Status;
      saveCapture: typeof saveCapture;
      /** The live particles, read back from the GPU. It stalls the page. */
      readParticles(): Promise<ParticleSample[]>;
    };
  }
}

// Reports reach the overlay's log and the console. They never leave the page.
engine.initRemoteErrors((event, detail) => console.warn(event, detail));

const options = readOptions(location.search, engine.diagEvent);
const tell = (news: string): void => ui.notify(news);
const ask: Shell['ask'] = (question) => ui.ask(question);
const store = new ProfileStore(tell);
const runs = new Runs(store, tell);
const launcher = createLauncher(options, store, runs, ask);
followSettings(store);
const uiRoot = document.getElementById('ui')!;
const ui = createUi(uiRoot, store, launcher);
const surface = document.getElementById('stage')!;
const controls = engine.createControls(surface);
/** Absent until it has loaded and started to draw. */
let stage: Stage | undefined;

for (const gesture of ['keydown', 'pointerdown', 'pointerup']) {
  window.addEventListener(gesture, () => engine.MicroSfx.unlock(), { capture: true });
}

async function loadTheRest(): Promise<void> {
  const loading = import('./boot/load.ts').catch(explain(ui, 'download'));
  // The art and the probe take longest, so they start while the rest downloads. `load` awaits both.
  if (!new URLSearchParams(location.search).has('scene')) loadAtlas().catch(() => {});
  setTimeout(() => void engine.initDeviceCapabilities());
  const { load } = await loading;
  // Running that script and opening the stage would together hold up the title for too long.
  await nextTask();
  const started = load({ options, store, runs, launcher, ui, surface, controls });
  // `loaded` rejects with the same failure.
  started.staged.then(
    (made) => (stage = made),
    () => {},
  );
  await started.loaded;
  launcher.ready();
}

window.starwake = {
  engine,
  state,
  saveCapture,
  status: () => readStatus(stage),
  readParticles: async () => (stage?.isDrawing ? stage.renderer.readParticles() : []),
  ready: loadTheRest(),
};
openDroppedFiles(uiRoot, window.starwake.ready, { store, launcher, ask, notify: tell });
catchInstallOffer();
