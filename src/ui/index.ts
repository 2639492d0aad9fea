import '@fontsource-variable/oxanium/index.css';
import './styles/index.css';
import {
  ACCESSIBILITY,
  forEachDespiteErrors,
  game,
  watchKeyLabels,
  watchLastDevice,
} from '../engine/index.ts';
import type { Atlas } from '../view/art/atlas.ts';
import { followDevice } from './kit/device.ts';
import { html, withAttributes } from './kit/dom.ts';
import { keepChoiceIn } from './kit/focus.ts';
import { onChange, updateAll, type Widget } from './kit/live.ts';
import { relabelKeys } from './kit/prompts.ts';
import { startNavigation } from './navigation/index.ts';
import { createCoach } from './overlays/coach.ts';
import { createToasts } from './overlays/toasts.ts';
import { createTouchStick } from './overlays/touch-stick.ts';
import type { ProfileStore } from './profile/store.ts';
import { ScreenStack } from './screen-stack.ts';
import { createFailure } from './screens/failure.ts';
import type { Screen } from './screens/screen.ts';
import { createTitle } from './screens/title.ts';
import type { Launcher, Offer, PageName, PictureControls, Question, Shell } from './shell.ts';

/** What the app adds to the interface once it has loaded. */
interface Extras {
  /** Whether a new player's first run has its prompts. */
  teaches: boolean;
  picture: PictureControls;
  loadBenchmark: (close: () => void) => Promise<Screen>;
  saveCapture: () => void;
  copyLink: () => void;
}

/** The whole interface: the HUD, one screen for each phase, and the pages that open over those. */
export interface Ui extends Pick<Shell, 'notify' | 'ask'> {
  /** Shows the screen for `game.phase`. Call it every frame. */
  update(): void;
  /** Whether a page or a question hides the picture. */
  isCovered(): boolean;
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

const doChore = (chore: () => void): void => chore();

/** Builds the interface inside `root`, and shows the title at once. */
export function createUi(root: HTMLElement, store: ProfileStore, launcher: Launcher): Ui {
  const stack = new ScreenStack();
  const toasts = createToasts();
  const shell: Shell = { launcher, store, open, ask, notify: toasts.notify };
  const caption = withAttributes(html('p', 'caption'), { role: 'status' });
  const title = createTitle(shell);
  const widgets: Widget[] = [createTouchStick()];
  let hud: Widget | undefined;
  let isHidden = false;

  const setMotion = onChange((isReduced) => (root.dataset.motion = isReduced ? 'reduced' : 'full'));
  const setFlying = onChange((isFlying: boolean) => {
    caption.hidden = !isFlying;
    if (hud) hud.element.hidden = !isFlying;
  });

  function open(page: PageName | null): void {
    stack.open(page);
  }

  function ask(question: Question): Promise<boolean> {
    return new Promise((resolve) => {
      toasts.element.before(stack.ask(question, resolve));
      refresh();
    });
  }

  function refresh(): void {
    followDevice(root);
    setMotion(ACCESSIBILITY.reducedMotion);
    if (!isHidden) {
      setFlying(game.phase === 'playing');
      stack.showTop();
      if (game.phase === 'playing') hud?.update();
    }
    stack.showing?.update?.();
    if (stack.showing) keepChoiceIn(stack.showing.element);
    followScreens(stack.isCovered);
  }

  async function load({ teaches, picture, loadBenchmark, ...sharing }: Extras): Promise<void> {
    if (isHidden) return;
    const [{ createInRun }, { createPages }, benchmark] = await Promise.all([
      import('./screens/in-run.ts'),
      import('./pages/index.ts'),
      loadBenchmark(() => open(null)),
    ]);
    if (isHidden) return;
    const inRun = createInRun({
      start: () => launcher.start(),
      quit: () => launcher.quit(),
      openSettings: () => open('settings'),
      toggleProfiler: () => picture.toggleProfiler(),
      ...sharing,
      career: () => store.profile,
      ownRun: () => launcher.ownRun(),
    });
    const pages = { ...createPages(shell, picture), benchmark } satisfies Record<PageName, Screen>;
    Object.assign(stack.phases, inRun.screens);
    Object.assign(stack.pages, pages);
    hud = inRun.hud;
    hud.element.hidden = true;
    if (teaches) widgets.push(createCoach(store));
    root.prepend(hud.element, ...widgets.map((widget) => widget.element));
    const screens = [...Object.values(inRun.screens), ...Object.values(pages)];
    title.element.after(...screens.map((screen) => screen.element));
  }

  function hide(): void {
    isHidden = true;
    stack.show(null);
    root.replaceChildren();
  }

  stack.phases.menu = title;
  root.replaceChildren(caption, title.element, toasts.element);
  watchLastDevice();
  watchKeyLabels(() => relabelKeys(root));
  store.subscribe(() => relabelKeys(root));
  const { pollPads, followScreens } = startNavigation({
    root,
    showing: () => stack.showing,
    canPause: () => !isHidden,
    refresh,
  });
  const chores = [pollPads, refresh, () => updateAll(widgets)];
  title.setProgress(0);
  refresh();

  return {
    update: () => forEachDespiteErrors(chores, doChore),
    isCovered: () => stack.isCovered,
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
      stack.show(failure);
      refresh();
    },
  };
}
