// The bar below the preview: its clock, what it costs, and the back end that draws it.

import { Pause, Play, RotateCcw, StepForward } from 'lucide';
import { diagGetPerfSnapshot } from '../../engine/diag/analysis/snapshot.ts';
import { formatMs } from '../../engine/diag/format.ts';
import type { BackendName } from '../../gpu/index.ts';
import { messageOf } from '../../stage/errors.ts';
import { html, withAttributes } from '../../ui/kit/dom.ts';
import { button, group, icon, iconButton, named, setPressed } from '../kit.ts';
import type { Notices } from '../notices.ts';
import type { Preview } from './preview.ts';

const BACKENDS: [BackendName, string][] = [
  ['webgpu', 'WebGPU'],
  ['webgl2', 'WebGL2'],
];
const REFRESH_MS = 250;

const inMs = (ms: number): string => `${formatMs(ms)} ms`;

function createClock(preview: Preview): HTMLElement {
  const toggle = iconButton('Pause', Pause, () => setPaused(!preview.isPaused));
  function setPaused(isPaused: boolean): void {
    preview.setPaused(isPaused);
    named(toggle, isPaused ? 'Play' : 'Pause').replaceChildren(icon(isPaused ? Play : Pause));
  }
  setPaused(preview.isPaused);
  const step = iconButton('Step one frame', StepForward, () => {
    setPaused(true);
    preview.step();
  });
  return group(
    'cluster',
    'Clock',
    toggle,
    step,
    iconButton('Replay', RotateCcw, () => preview.replay()),
  );
}

/** A row for each pass, with its share of the frame as a bar. */
function listPasses(passes: Record<string, number>, frameMs: number): HTMLElement[] {
  return Object.entries(passes).map(([name, ms]) => {
    const row = html('div', '', html('dt', '', name), html('dd', '', inMs(ms)));
    row.style.setProperty('--share', String(Math.min(1, ms / frameMs)));
    return row;
  });
}

export function createTransport(preview: Preview, notices: Notices): HTMLElement {
  const { stage } = preview.player;
  const count = html('b', 'live-count', '0');
  const total = html('b', '', '–');
  const passes = html('div', 'passes');
  const cost = html(
    'details',
    'cost',
    withAttributes(html('summary', '', html('span', 'label', 'GPU'), total), {
      title: 'The GPU’s time for each pass',
    }),
    passes,
  );

  async function choose(backend: BackendName, name: string): Promise<void> {
    await stage.configure({ backend });
    preview.redraw();
    if (stage.renderer.backend !== backend)
      notices.refuse(`${name} did not start: ${stage.reason}`);
  }
  const switches = BACKENDS.map(([backend, name]) => {
    const press = (): void =>
      void choose(backend, name).catch((error: unknown) => notices.refuse(messageOf(error)));
    return button('segment', press, name);
  });

  let refreshedAt = -Infinity;
  stage.afterFrame((_, nowMs) => {
    if (!preview.isPaused && Math.abs(nowMs - refreshedAt) < REFRESH_MS) return;
    refreshedAt = nowMs;
    const { particles, backend, timer } = stage.renderer.stats();
    const { gpu } = diagGetPerfSnapshot();
    count.textContent = particles.live.toLocaleString('en');
    total.textContent = gpu.frameMs === null ? '–' : inMs(gpu.frameMs);
    passes.replaceChildren(
      gpu.frameMs === null
        ? html('p', '', `GPU times: ${timer ?? 'on their way'}.`)
        : html('dl', '', ...listPasses(gpu.passes, gpu.frameMs)),
    );
    for (const [i, each] of switches.entries()) setPressed(each, BACKENDS[i]![0] === backend);
  }, 'meters');
  // The profiler is what gathers the GPU's times. Without it the Lab still works.
  stage.loadProfiler().catch(() => {});

  return html(
    'div',
    'bar transport',
    createClock(preview),
    html('p', 'reading', count, html('span', 'label', 'live')),
    cost,
    group('segments', 'Back end', ...switches),
  );
}
