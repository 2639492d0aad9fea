import { wordmark } from '../art/wordmark.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { onAdjust, preferred } from '../kit/focus.ts';
import { createMeter } from '../kit/live.ts';
import { button, dialog } from '../kit/parts.ts';
import { CONFIRM } from '../kit/prompts.ts';
import { controls } from './controls.ts';
import { createHullPicker } from './hull-picker.ts';
import type { Screen, UiActions } from './screen.ts';

/** The title, which is also the loading screen. */
export interface TitleScreen extends Screen {
  setProgress(fraction: number): void;
}

/** The wordmark above the drifting hull, the picker round it, and Launch and the controls below. */
export function createTitle(actions: UiActions): TitleScreen {
  const meter = createMeter('');
  const status = withAttributes(html('p', 'label'), { role: 'status' });
  const bar = withAttributes(meter.element, { role: 'progressbar', 'aria-label': 'Loading' });
  const launch = preferred(button('Launch', start, CONFIRM));
  const picker = createHullPicker(actions);
  onAdjust(launch, picker.step);
  const element = dialog(
    'Starwake',
    'title',
    html('div', 'masthead', html('h1', '', wordmark()), html('p', 'tagline', 'Speed is a weapon')),
    picker.element,
    html('div', 'launch', launch, html('div', 'loading', bar, status)),
    controls(),
  );

  function setLaunching(isLaunching: boolean): void {
    element.classList.toggle('is-launching', isLaunching);
    status.textContent = isLaunching ? 'Launching when ready' : 'Loading';
  }

  function start(): void {
    setLaunching(true);
    actions.start();
  }

  return {
    element,
    open() {
      setLaunching(false);
      picker.open();
    },
    setProgress(fraction) {
      meter.set(fraction);
      bar.setAttribute('aria-valuenow', String(Math.round(fraction * 100)));
      element.classList.toggle('is-loaded', fraction >= 1);
    },
  };
}
