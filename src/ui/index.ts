import '@fontsource-variable/oxanium/index.css';
import './styles/index.css';
import { game, type Phase } from '../engine/core/state/index.ts';
import { watchKeyLabels } from '../engine/input/key-labels.ts';
import { lastDevice, watchLastDevice } from '../engine/input/last-device.ts';
import { ACCESSIBILITY } from '../engine/platform/accessibility.ts';
import { html, withAttributes } from './kit/dom.ts';
import { choose, keepChoiceIn } from './kit/focus.ts';
import { onChange } from './kit/live.ts';
import { relabelKeys } from './kit/prompts.ts';
import { startNavigation } from './navigation.ts';
import { createFailure } from './screens/failure.ts';
import type { InRun } from './screens/in-run.ts';
import type { Screen, UiActions } from './screens/screen.ts';
import { createSettings } from './screens/settings.ts';
import { createTitle } from './screens/title.ts';
import { createTouchStick } from './touch-stick.ts';

/** The whole interface: the HUD, and one screen for each phase. */
export interface Ui {
  /** Shows the screen for `game.phase`. Call it every frame. */
  update(): void;
  /** Fetches the HUD and the screens of a run. */
  loadInRun(): Promise<void>;
  /** Fills the title's loading bar, 0..1. At 1 the bar goes away. */
  setProgress(fraction: number): void;
  /** Names what a demo scene shows, below the ship. An empty text hides it. */
  setCaption(text: string): void;
  /** Removes the interface and its keys for good. A failure can still be shown. */
  hide(): void;
  /** Replaces everything with a page that says why the game cannot run. */
  showFailure(title: string, advice: string): void;
}

/** Builds the interface inside `root`, and shows the title at once. */
export function createUi(root: HTMLElement, app: Omit<UiActions, 'openSettings'>): Ui {
  const actions: UiActions = { ...app, openSettings: () => (page = settings) };
  const caption = withAttributes(html('p', 'caption'), { role: 'status' });
  const stick = createTouchStick();
  const title = createTitle(actions);
  const settings = createSettings(() => (page = null));
  let inRun: InRun | undefined;
  let page: Screen | null = null;
  let showing: Screen | null = null;
  let phaseBegan = 0;
  let isHidden = false;

  function show(screen: Screen | null): void {
    if (screen === showing) return;
    if (showing) showing.element.hidden = true;
    showing = screen;
    choose(undefined);
    if (!screen) return;
    screen.element.hidden = false;
    screen.open?.();
  }

  const watchPhase = onChange((phase: Phase) => {
    phaseBegan = game.wallTime;
    page = null;
    caption.hidden = phase !== 'playing';
    if (inRun) inRun.hud.element.hidden = caption.hidden;
  });
  const setDevice = onChange((device: string) => (root.dataset.device = device));
  const setMotion = onChange((isReduced) => (root.dataset.motion = isReduced ? 'reduced' : 'full'));

  function screenOfPhase(): Screen | null {
    const screen = game.phase === 'menu' ? title : inRun?.screens[game.phase];
    return screen && game.wallTime - phaseBegan >= (screen.delay ?? -Infinity) ? screen : null;
  }

  function refresh(): void {
    setDevice(lastDevice);
    setMotion(ACCESSIBILITY.reducedMotion);
    if (!isHidden) {
      watchPhase(game.phase);
      show(page ?? screenOfPhase());
      if (game.phase === 'playing') inRun?.hud.update();
      stick.update();
    }
    showing?.update?.();
    if (showing) keepChoiceIn(showing.element);
  }

  function hide(): void {
    isHidden = true;
    show(null);
    root.replaceChildren();
  }

  root.replaceChildren(stick.element, caption, title.element, settings.element);
  root.addEventListener('click', refresh);
  // The boost is the right button, and Windows opens its menu on the release.
  root.addEventListener('contextmenu', (event) => event.preventDefault());
  watchLastDevice();
  watchKeyLabels(() => relabelKeys(root));
  const pollPads = startNavigation({
    root,
    showing: () => showing,
    canPause: () => !isHidden,
    refresh,
  });
  title.setProgress(0);
  refresh();

  return {
    update() {
      pollPads();
      refresh();
    },
    async loadInRun() {
      const { createInRun } = await import('./screens/in-run.ts');
      if (isHidden) return;
      inRun = createInRun(actions);
      inRun.hud.element.hidden = true;
      root.prepend(inRun.hud.element);
      title.element.after(...Object.values(inRun.screens).map((screen) => screen.element));
    },
    hide,
    setProgress: (fraction) => title.setProgress(fraction),
    setCaption: onChange((text: string) => (caption.textContent = text)),
    showFailure(heading, advice) {
      hide();
      const failure = createFailure(heading, advice);
      root.append(failure.element);
      show(failure);
      refresh();
    },
  };
}
