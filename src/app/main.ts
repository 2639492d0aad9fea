import * as engine from '../engine/index.ts';
import { AUTOPILOT } from '../game/autopilot/index.ts';
import { FIRST_HULL, type HullId } from '../game/content/hulls.ts';
import { STARWAKE } from '../game/rules.ts';
import type { ParticleSample } from '../gpu/index.ts';
import { createUi } from '../ui/index.ts';
import type { View } from '../view/index.ts';
import { mountDiagnostics } from './diagnostics/index.ts';
import { Display } from './display.ts';
import { runFrames } from './frame-loop.ts';
import { explain, load } from './load.ts';
import { readOptions } from './options.ts';
import { SCENES } from './scenes/index.ts';
import type { Program } from './scenes/scene.ts';
import { readStatus, type Status } from './status.ts';
import { listSwitches } from './switches.ts';

declare global {
  interface Window {
    /** The game as the console and the tests see it. */
    starwake: {
      /** Resolves when a run can start. */
      ready: Promise<void>;
      engine: typeof engine;
      status(): Status;
      /** The live particles, read back from the GPU. It stalls the page. */
      readParticles(): Promise<ParticleSample[]>;
    };
  }
}

// Reports reach the overlay's log and the console. They never leave the page.
engine.initRemoteErrors((event, detail) => console.warn(event, detail));

const options = readOptions(location.search, engine.diagEvent);
let hull = options.hull ?? FIRST_HULL;
const stage = document.getElementById('stage')!;
const ui = createUi(document.getElementById('ui')!, {
  start: requestRun,
  quit,
  salvageBanked: () => 0,
  chosenHull: () => hull,
  chooseHull,
});
const controls = engine.createControls(stage);
const program: Program = options.scene
  ? SCENES[options.scene].open({ count: options.count, show: options.show, ui, controls })
  : { rules: STARWAKE, source: options.autoplay ? AUTOPILOT : controls };
const display = new Display({
  stage,
  budget: program.budget,
  isGoverned: !options.scene,
  onFailure: explain(ui, 'lost'),
});

let isLoaded = false;
let isRunWanted = options.scene !== undefined || options.autoplay;

/** On the title, the view reads the hull that it shows adrift from `game.runDef`. */
function chooseHull(id: HullId): void {
  hull = id;
  if (engine.game.phase === 'menu') engine.game.runDef.hull = id;
}

function quit(): void {
  engine.endGame();
  chooseHull(hull);
}

function startRun(): void {
  engine.startNewGame({
    seed: options.seed ?? Math.random().toString(36).slice(2, 10),
    hull,
  });
  engine.diagResetSpikes();
  engine.resetMemoryPressure();
}

/** A press made while the game is loading counts: the run starts as soon as it can. */
function requestRun(): void {
  if (isLoaded) startRun();
  else isRunWanted = true;
}

function showPicture(view: View): void {
  const { noParticles, noPostFx, noBackground } = engine.PERF_FLAGS;
  if (noParticles) view.frame.hiddenParts.add('particles');
  if (noPostFx) view.frame.hiddenParts.add('post');
  if (noBackground) view.frame.hiddenParts.add('backdrop');

  const overlay = mountDiagnostics(document.body, listSwitches(view.frame, display), options.diag);
  runFrames(display, view, () => {
    ui.update();
    overlay.draw();
  });
}

chooseHull(hull);
engine.setRules(program.rules);
engine.setInputSource(program.source);
for (const gesture of ['keydown', 'pointerdown', 'pointerup']) {
  window.addEventListener(gesture, () => engine.MicroSfx.unlock(), { capture: true });
}

window.starwake = {
  engine,
  status: () => readStatus(display),
  readParticles: async () => (await display.renderer?.readParticles()) ?? [],
  ready: load(program, display, ui, showPicture).then(() => {
    isLoaded = true;
    if (isRunWanted) startRun();
  }),
};
