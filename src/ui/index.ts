import '@fontsource-variable/oxanium/index.css';
import './styles/index.css';
import { game, type Phase } from '../engine/core/state/index.ts';
import { createHud } from './hud/index.ts';
import { listenForPause, listenToMenuKeys } from './input.ts';
import { html, withAttributes } from './kit/dom.ts';
import { onChange } from './kit/live.ts';
import { createFailure } from './screens/failure.ts';
import { createLevelUp } from './screens/level-up.ts';
import { createPause } from './screens/pause.ts';
import { createResults } from './screens/results.ts';
import { createRevive } from './screens/revive.ts';
import type { Screen, UiActions } from './screens/screen.ts';
import { createTitle } from './screens/title.ts';

export type { UiActions };

/** The whole interface: the HUD, and one screen for each phase. */
export interface Ui {
  /** Shows the screen for `game.phase`. Call it every frame. */
  update(): void;
  /** Fills the title's loading bar, 0..1. At 1 the bar goes away. */
  setProgress(fraction: number): void;
  /** Names what a demo scene shows, below the ship. An empty text hides it. */
  setCaption(text: string): void;
  /** Removes the interface and its keys for good. A failure can still be shown. */
  hide(): void;
  /** Replaces everything with a page that says why the game cannot run. */
  showFailure(title: string, advice: string): void;
}

/** Real seconds for which the ship's explosion plays before the results cover it. */
const RESULTS_DELAY = 1.1;

/** Builds the interface inside `root`, and shows the title at once. */
export function createUi(root: HTMLElement, actions: UiActions): Ui {
  const hud = createHud();
  const caption = withAttributes(html('p', 'caption'), { role: 'status' });
  const title = createTitle(actions);
  const screens: Record<Phase, Screen | null> = {
    menu: title,
    playing: null,
    paused: createPause(actions),
    levelup: createLevelUp(),
    revive: createRevive(),
    dead: createResults(actions),
  };
  const lifetime = new AbortController();
  let showing: Screen | null = null;
  let phaseBegan = 0;

  function show(screen: Screen | null): void {
    if (screen === showing) return;
    if (showing) showing.element.hidden = true;
    showing = screen;
    if (!screen) return;
    screen.element.hidden = false;
    screen.open();
  }

  const watchPhase = onChange((phase: Phase) => {
    phaseBegan = game.wallTime;
    hud.element.hidden = caption.hidden = phase !== 'playing';
  });

  function update(): void {
    if (lifetime.signal.aborted) return;
    watchPhase(game.phase);
    const isExploding = game.phase === 'dead' && game.wallTime - phaseBegan < RESULTS_DELAY;
    show(isExploding ? null : screens[game.phase]);
    if (game.phase === 'playing') hud.update();
    showing?.update?.();
  }

  function hide(): void {
    lifetime.abort();
    show(null);
    root.replaceChildren();
  }

  const dialogs = Object.values(screens).flatMap((screen) => screen?.element ?? []);
  root.replaceChildren(hud.element, caption, ...dialogs);
  root.addEventListener('click', update);
  // The boost is the right button, and Windows opens its menu on the release.
  root.addEventListener('contextmenu', (event) => event.preventDefault(), {
    signal: lifetime.signal,
  });
  listenToMenuKeys(root, () => showing, update);
  listenForPause(update, lifetime.signal);
  title.setProgress(0);
  update();

  return {
    update,
    hide,
    setProgress: (fraction) => title.setProgress(fraction),
    setCaption: onChange((text: string) => (caption.textContent = text)),
    showFailure(heading, advice) {
      hide();
      const failure = createFailure(heading, advice);
      root.append(failure.element);
      show(failure);
    },
  };
}
