import {
  debugOverlay,
  diagExpanded,
  setDebugOverlay,
  setDiagExpanded,
} from '../../engine/core/state/debug-overlay.ts';
import { formatFps, formatMs } from '../../engine/diag/format.ts';
import {
  diagGetPerfSnapshot,
  diagGetReport,
  type DiagSnapshot,
  diagTimePass,
  drawDiagOverlay,
} from '../../engine/diag/index.ts';
import { button, group, html, setText } from './dom.ts';
import { createExportButtons } from './exports.ts';
import { Sheet } from './sheet.ts';
import { createSlowFrames } from './slow-frames.ts';
import { adoptStyle } from './style.ts';
import { type OverlaySwitch, Switchboard } from './switches.ts';
import type { Profiler, ProfilerView } from './types.ts';

/** The profiler's panel on a page. */
interface Overlay extends Profiler {
  /** Call it once a frame. */
  draw(): void;
  addSwitch(one: OverlaySwitch): void;
  destroy(): void;
}

/** Figures that change faster than this cannot be read, and drawing them is not free. */
const REDRAW_MS = 330;
const NEXT_VIEW = { off: 'compact', compact: 'expanded', expanded: 'off' } as const;

/** The engine's flags are the state, so that setting them from the console works too. */
const currentView = (): ProfilerView =>
  !debugOverlay ? 'off' : diagExpanded ? 'expanded' : 'compact';

function setView(view: ProfilerView): void {
  setDebugOverlay(view !== 'off');
  setDiagExpanded(view === 'expanded');
}

/** The bar stays in sight, so a switch's effect on the whole frame can be read as it is pressed. */
const headline = ({ deliveredFps, cpu, gpu }: DiagSnapshot): string =>
  `${formatFps(deliveredFps)} FPS CPU ${formatMs(cpu.frameMs)} GPU ${formatMs(gpu.frameMs)}`;

/** Adds the overlay to `parent`. */
export function mountOverlay(parent: HTMLElement, switches: readonly OverlaySwitch[]): Overlay {
  const life = new AbortController();
  const { signal } = life;
  const sheet = new Sheet(redraw, signal);
  const switchboard = new Switchboard(redraw);
  for (const one of switches) switchboard.add(one);
  switchboard.element.append(group('Save', ...createExportButtons()));
  const slowFrames = createSlowFrames(signal);
  const title = html('span', 'diag-title');
  const resize = button('Expand', () => show(diagExpanded ? 'compact' : 'expanded'));
  const close = button('Close', () => show('off'));
  const bar = html('div', 'diag-bar', title, resize, close);
  const root = html('aside', 'diag', bar, sheet.element, switchboard.element, slowFrames.element);
  root.setAttribute('aria-label', 'Diagnostics');
  // A press or a swipe in the panel is not steering, and a key on one of its buttons is not the game's.
  for (const type of ['pointerdown', 'pointercancel'])
    root.addEventListener(type, (event) => event.stopPropagation(), { signal });
  root.addEventListener(
    'keydown',
    (event) => {
      if (event.code === 'Space' || event.key === 'Enter') event.stopPropagation();
    },
    { signal },
  );

  let shown: ProfilerView | undefined;
  let drawnAt = -Infinity;

  function redraw(): void {
    const view = currentView();
    if (view !== shown) {
      root.dataset.view = shown = view;
      root.hidden = view === 'off';
      root.scrollTop = 0;
      setText(resize, view === 'expanded' ? 'Shrink' : 'Expand');
    }
    if (view === 'off') return;
    drawnAt = performance.now();
    const snapshot = diagGetPerfSnapshot();
    setText(title, view === 'expanded' ? headline(snapshot) : 'PROFILER');
    if (view === 'expanded') {
      slowFrames.refresh();
      switchboard.refresh(snapshot);
    }
    sheet.draw((ctx) => drawDiagOverlay(ctx, snapshot), diagGetReport(diagExpanded, snapshot));
  }

  function show(view: ProfilerView): void {
    if (signal.aborted) return;
    setView(view);
    redraw();
  }

  adoptStyle(signal);
  parent.append(root);
  redraw();

  return {
    get view() {
      return signal.aborted ? 'off' : currentView();
    },
    show,
    addSwitch: (one) => switchboard.add(one),
    showNext: () => show(NEXT_VIEW[currentView()]),
    draw() {
      const isDue = debugOverlay && performance.now() - drawnAt >= REDRAW_MS;
      // A pass of its own, so that what the overlay costs is not laid to the program.
      if (isDue || currentView() !== shown) diagTimePass('profiler', redraw);
    },
    destroy() {
      life.abort();
      root.remove();
      setView('off');
    },
  };
}
