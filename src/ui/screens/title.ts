import { HULLS } from '../../content/index.ts';
import { savedRuns } from '../../game/career/runs.ts';
import { glyph } from '../art/icons/glyph.ts';
import { wordmark } from '../art/wordmark.ts';
import { twistWords } from '../career/wording.ts';
import { decorative, html, withAttributes } from '../kit/dom.ts';
import { preferred } from '../kit/focus.ts';
import { fullScreenButton } from '../kit/full-screen.ts';
import { createMeter } from '../kit/live.ts';
import { button, dialog } from '../kit/parts.ts';
import { CONFIRM, onlyFor } from '../kit/prompts.ts';
import { purse } from '../kit/purse.ts';
import { labelSave } from '../profile/describe.ts';
import type { Shell } from '../shell.ts';
import type { Screen } from './screen.ts';

/** The title, which is also the loading screen. */
export interface TitleScreen extends Screen {
  setProgress(fraction: number): void;
}

function entry(name: string, onPress: () => void): HTMLElement {
  const element = html('button', 'title-entry label', glyph(`menu${name}`), name);
  element.addEventListener('click', onPress);
  return element;
}

/** The Lab cannot be worked by a pad, so a pad is not offered it. */
function labLink(): HTMLElement {
  const link = html('a', 'button title-lab', html('span', 'button-label', 'Effect Lab'));
  return onlyFor(withAttributes(link, { href: 'lab/' }), 'keyboard', 'mouse', 'touch');
}

/** The wordmark above the drifting hull, and below it the one press that flies, over the pages. */
export function createTitle(shell: Shell): TitleScreen {
  const { launcher, store } = shell;
  const meter = createMeter('');
  const status = withAttributes(html('p', 'label'), { role: 'status' });
  const bar = withAttributes(meter.element, { role: 'progressbar', 'aria-label': 'Loading' });
  const starts = html('div', 'title-starts');
  const pages = html(
    'nav',
    'title-pages',
    entry('Modes', () => shell.open('modes')),
    entry('Hangar', () => shell.open('hangar')),
    entry('Codex', () => shell.open('codex')),
    entry('Records', () => shell.open('records')),
    entry('Settings', () => shell.open('settings')),
    entry('Benchmark', () => shell.open('benchmark')),
  );
  const element = dialog(
    'Starwake',
    'title',
    html('div', 'masthead', html('h1', '', wordmark()), html('p', 'tagline', 'Speed is a weapon')),
    html('div', 'title-menu', html('div', 'loading', status, bar), starts, pages),
    html('div', 'title-corners', purse(store), labLink(), fullScreenButton()),
  );

  function setLaunching(isLaunching: boolean): void {
    element.classList.toggle('is-launching', isLaunching);
    status.textContent = isLaunching ? 'Launching when ready' : 'Loading';
  }

  function starter(label: string, detail: string, start: () => void): HTMLElement {
    const press = (): void => {
      setLaunching(true);
      start();
    };
    const starting = button(label, press, CONFIRM);
    starting.append(decorative(html('small', '', detail)));
    return withAttributes(starting, { 'aria-description': detail });
  }

  function fill(): void {
    if (element.hidden) return;
    const [run] = savedRuns(store.profile);
    const hull = launcher.chosenHull();
    const detail = [HULLS[hull].name, ...twistWords(launcher.nextRun())].join(' · ');
    const fresh = starter(run ? 'New run' : 'Launch', detail, () => launcher.launch());
    const resume = run && starter('Continue', labelSave(run), () => launcher.resume(run.id));
    starts.replaceChildren(...(resume ? [preferred(resume), fresh] : [preferred(fresh)]));
    launcher.showHull(hull);
  }

  store.subscribe(fill);
  return {
    element,
    open() {
      setLaunching(false);
      fill();
    },
    setProgress(fraction) {
      meter.set(fraction);
      bar.setAttribute('aria-valuenow', String(Math.round(fraction * 100)));
      element.classList.toggle('is-loaded', fraction >= 1);
    },
  };
}
