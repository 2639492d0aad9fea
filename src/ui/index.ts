import '@fontsource-variable/oxanium/index.css';
import './styles/index.css';
import { forEachDespiteErrors } from '../engine/core/despite-errors.ts';
import { game, type Phase } from '../engine/core/state/index.ts';
import { watchKeyLabels } from '../engine/input/key-labels.ts';
import { lastDevice, watchLastDevice } from '../engine/input/last-device.ts';
import { ACCESSIBILITY } from '../engine/platform/accessibility.ts';
import type { Atlas } from '../view/art/atlas.ts';
import { html, withAttributes } from './kit/dom.ts';
import { choose, chosen, keepChoiceIn } from './kit/focus.ts';
import { onChange, updateAll, type Widget } from './kit/live.ts';
import { relabelKeys } from './kit/prompts.ts';
import { startNavigation } from './navigation/index.ts';
import { createCoach } from './overlays/coach.ts';
import { createToasts } from './overlays/toasts.ts';
import { createTouchStick } from './overlays/touch-stick.ts';
import type { ProfileStore } from './profile/store.ts';
import { createFailure } from './screens/failure.ts';
import type { InRun } from './screens/in-run.ts';
import { createQuestion } from './screens/question.ts';
import type { Screen } from './screens/screen.ts';
import { createTitle } from './screens/title.ts';
import type { Launcher, Offer, PageName, Question, Shell } from './shell.ts';

/** What the app adds to the interface once it has loaded. */
interface Extras {
  /** Whether a new player's first run has its prompts. */
  teaches: boolean;
  loadBenchmark: (close: () => void) => Promise<Screen>;
  saveCapture: () => void;
}

/** The whole interface: the HUD, one screen for each phase, and the pages that open over those. */
export interface Ui extends Pick<Shell, 'notify' | 'ask'> {
  /** Shows the screen for `game.phase`. Call it every frame. */
  update(): void;
  /** Fetches all but the title. */
  load(extras: Extras): Promise<void>;
  /** Lends the pages the game's art. */
  setAtlas(atlas: Atlas): void;
  /** Fills the title's loading bar, 0..1. At 1 the bar goes away. */
  setProgress(fraction: number): void;
  /** Names what a demo scene shows, below the ship. An empty text hides it. */
  setCaption(text: string): void;
  /** Removes the interface and its keys for good. A failure can still be shown. */
  hide(): void;
  /** Replaces everything with a page that says why the game cannot run. */
  showFailure(title: string, advice: string, offer?: Offer): void;
}

/** Builds the interface inside `root`, and shows the title at once. */
export function createUi(root: HTMLElement, store: ProfileStore, launcher: Launcher): Ui {
  const toasts = createToasts();
  const shell: Shell = { launcher, store, open, ask, notify: toasts.notify };
  const caption = withAttributes(html('p', 'caption'), { role: 'status' });
  const stick = createTouchStick();
  const title = createTitle(shell);
  const widgets: Widget[] = [stick];
  const questions: (Screen & Pick<Question, 'isUrgent'>)[] = [];
  let inRun: InRun | undefined;
  let pages: Record<PageName, Screen> | undefined;
  let page: PageName | null = null;
  /** The control that opened the page, to which the choice returns. */
  let opener: HTMLElement | undefined;
  let showing: Screen | null = null;
  let phaseBegan = 0;
  let isHidden = false;

  function open(name: PageName | null): void {
    if (name) opener = chosen;
    page = name;
  }

  function ask(question: Question): Promise<boolean> {
    return new Promise((resolve) => {
      const screen = createQuestion(question, (isYes) => {
        questions.splice(questions.indexOf(asked), 1);
        screen.element.remove();
        resolve(isYes);
      });
      const asked = { ...screen, isUrgent: question.isUrgent };
      if (asked.isUrgent) questions.unshift(asked);
      else questions.push(asked);
      toasts.element.before(screen.element);
      refresh();
    });
  }

  function show(screen: Screen | null): void {
    if (screen === showing) return;
    if (showing) showing.element.hidden = true;
    showing = screen;
    choose(undefined);
    if (!screen) return;
    screen.element.hidden = false;
    screen.open?.();
    if (!opener || !screen.element.contains(opener)) return;
    choose(opener);
    opener = undefined;
  }

  const watchPhase = onChange((phase: Phase) => {
    phaseBegan = game.wallTime;
    page = null;
    opener = undefined;
    caption.hidden = phase !== 'playing';
    if (inRun) inRun.hud.element.hidden = caption.hidden;
  });
  const setDevice = onChange((device: string) => (root.dataset.device = device));
  const setMotion = onChange((isReduced) => (root.dataset.motion = isReduced ? 'reduced' : 'full'));

  function screenToShow(): Screen | null {
    const { phase, wallTime } = game;
    const isAtLeisure = page || phase === 'menu' || phase === 'paused';
    if (questions[0] && (isAtLeisure || questions[0].isUrgent)) return questions[0];
    if (page && pages) return pages[page];
    const screen = phase === 'menu' ? title : inRun?.screens[phase];
    return screen && wallTime - phaseBegan >= (screen.delay ?? -Infinity) ? screen : null;
  }

  function refresh(): void {
    setDevice(lastDevice);
    setMotion(ACCESSIBILITY.reducedMotion);
    if (!isHidden) {
      watchPhase(game.phase);
      show(screenToShow());
      if (game.phase === 'playing') inRun?.hud.update();
    }
    showing?.update?.();
    if (showing) keepChoiceIn(showing.element);
  }

  async function load({ teaches, loadBenchmark, saveCapture }: Extras): Promise<void> {
    if (isHidden) return;
    const [{ createInRun }, { createPages }, benchmark] = await Promise.all([
      import('./screens/in-run.ts'),
      import('./pages/index.ts'),
      loadBenchmark(() => open(null)),
    ]);
    if (isHidden) return;
    inRun = createInRun({
      start: () => launcher.start(),
      quit: () => launcher.quit(),
      openSettings: () => open('settings'),
      saveCapture,
      salvageBanked: () => store.profile.salvage,
    });
    inRun.hud.element.hidden = true;
    pages = { ...createPages(shell), benchmark };
    if (teaches) widgets.push(createCoach(store));
    root.prepend(inRun.hud.element, ...widgets.map((widget) => widget.element));
    const screens = [...Object.values(inRun.screens), ...Object.values(pages)];
    title.element.after(...screens.map((screen) => screen.element));
  }

  function hide(): void {
    isHidden = true;
    show(null);
    root.replaceChildren();
  }

  root.replaceChildren(caption, title.element, toasts.element);
  watchLastDevice();
  watchKeyLabels(() => relabelKeys(root));
  store.subscribe(() => relabelKeys(root));
  const pollPads = startNavigation({
    root,
    showing: () => showing,
    canPause: () => !isHidden,
    refresh,
  });
  const chores = [pollPads, refresh, () => updateAll(widgets)];
  title.setProgress(0);
  refresh();

  return {
    update: () => forEachDespiteErrors(chores, (chore) => chore()),
    load,
    hide,
    ask,
    notify: toasts.notify,
    setAtlas: (atlas) => void (shell.atlas = atlas),
    setProgress: (fraction) => title.setProgress(fraction),
    setCaption: onChange((text: string) => (caption.textContent = text)),
    showFailure(heading, advice, offer) {
      hide();
      const failure = createFailure(heading, advice, offer);
      root.append(failure.element);
      show(failure);
      refresh();
    },
  };
}
