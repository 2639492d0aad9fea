import { formatCount } from '../../engine/core/format.ts';
import { game } from '../../engine/core/state/index.ts';
import type { Stage } from '../../stage/index.ts';
import { html, withAttributes } from '../../ui/kit/dom.ts';
import { choose, preferred } from '../../ui/kit/focus.ts';
import { button, dialog, heading, scroller } from '../../ui/kit/parts.ts';
import { BACK } from '../../ui/kit/prompts.ts';
import type { Screen } from '../../ui/screens/screen.ts';
import { benchmark } from './activity.ts';
import { describeHeld, describeOutcome, type Load, LOADS, writeReport } from './report.ts';
import { type Bench, runBenchmark } from './run.ts';
import './benchmark.css';

const INVITATION =
  'Finds the most particles, then the most enemies, that this device draws at its display’s full rate. It takes about a minute, and the picture gets bright.';
const STOPPED = 'Stopped before the end, so there is no result.';
const UNKNOWN = '–';

/**
 * The Benchmark, as a screen to show over the title; load this module with `import()`. While it
 * runs it borrows the GPU from `display`, and the page's frames wait. Its Back button stops a
 * benchmark that is running, and otherwise calls `close`.
 */
export function createBenchmark(display: Pick<Stage, 'lend'>, close: () => void): Screen {
  let running: AbortController | undefined;
  const stage = html('div', 'benchmark-stage');
  const status = withAttributes(html('p', 'benchmark-status', INVITATION), { role: 'status' });
  const figures: Record<Load, HTMLElement> = {
    particles: html('b', '', UNKNOWN),
    enemies: html('b', '', UNKNOWN),
  };
  // It is copied from the page, so a translator must leave it as it is.
  const report = withAttributes(scroller('Report', 'benchmark-report'), { translate: 'no' });
  const startButton = preferred(button('Start', () => void start()));
  const copyButton = button('Copy report', () => void copy());
  const backButton = button('Back', () => (running ? running.abort() : close()), BACK);
  const held = LOADS.map((load) => html('p', '', figures[load], html('span', 'label', load)));
  const sheet = html(
    'div',
    'sheet',
    heading('This device', 'Benchmark'),
    html('div', 'panel', html('div', 'benchmark-figures', ...held), status, report),
    html('div', 'buttons', startButton, copyButton, backButton),
  );
  const element = dialog('Benchmark', 'benchmark is-veiled', stage, sheet);

  function show(text: string, reportText = ''): void {
    status.textContent = text;
    report.textContent = reportText;
    report.hidden = copyButton.hidden = reportText === '';
    startButton.hidden = running !== undefined;
    stage.hidden = running === undefined;
    backButton.firstElementChild!.textContent = running ? 'Stop' : 'Back';
    choose(running ? backButton : reportText ? copyButton : startButton);
  }

  const onTrial: Bench['onTrial'] = (load, count, ramp) => {
    const part = `${LOADS.indexOf(load) + 1} of ${LOADS.length}`;
    status.textContent = `Part ${part}: trying ${formatCount(count)} ${load}`;
    if (ramp.held > 0) figures[load].textContent = formatCount(ramp.held);
  };

  function forgetFigures(): void {
    for (const load of LOADS) figures[load].textContent = UNKNOWN;
  }

  async function start(): Promise<void> {
    if (game.phase !== 'menu') return show('The benchmark runs only from the title.');
    const { signal } = (running = new AbortController());
    benchmark.isRunning = true;
    forgetFigures();
    show('Measuring the display');
    try {
      const outcome = await display
        .lend((drawn) => runBenchmark({ drawn, stage, signal, onTrial }))
        .finally(() => {
          running = undefined;
          benchmark.isRunning = false;
        });
      for (const load of LOADS) figures[load].textContent = describeHeld(outcome.ramps[load]);
      show(describeOutcome(outcome), writeReport(outcome, navigator.userAgent));
    } catch (error) {
      forgetFigures();
      show(signal.aborted ? STOPPED : `The benchmark failed: ${(error as Error).message}`);
    }
  }

  /** Plain HTTP has no clipboard, and a sandboxed frame refuses it. */
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(report.textContent);
      status.textContent = 'The report is on the clipboard.';
    } catch {
      getSelection()?.selectAllChildren(report);
      status.textContent =
        'The clipboard is out of reach here. The report is selected, for you to copy.';
    }
  }

  // A hidden tab draws nothing, which says nothing of the device.
  document.addEventListener('visibilitychange', () => running?.abort());
  stage.hidden = report.hidden = copyButton.hidden = true;
  return { element };
}
