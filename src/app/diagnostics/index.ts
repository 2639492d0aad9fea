import {
  debugOverlay,
  diagExpanded,
  setDebugOverlay,
  setDiagExpanded,
} from '../../engine/core/state/index.ts';
import {
  diagGetPerfSnapshot,
  diagGetReport,
  diagTimePass,
  drawDiagOverlay,
} from '../../engine/diag/index.ts';
import { html } from '../../ui/kit/dom.ts';
import { button, setText } from './dom.ts';
import { createExportButtons } from './exports.ts';
import { Sheet } from './sheet.ts';
import { createSlowFrames } from './slow-frames.ts';
import { createSwitches, type Switch } from './switches.ts';
import './diagnostics.css';

export type { Switch };

type View = 'off' | 'compact' | 'expanded';

/** Figures that change faster than this cannot be read, and drawing them is not free. */
const REDRAW_MS = 330;
const NEXT_VIEW = { off: 'compact', compact: 'expanded', expanded: 'off' } as const;

/** The engine's flags are the state, so that setting them from the console works too. */
const currentView = (): View => (!debugOverlay ? 'off' : diagExpanded ? 'expanded' : 'compact');

/** Adds the overlay to `parent`, and has F3 step through its views. Call `draw` once a frame. */
export function mountDiagnostics(
  parent: HTMLElement,
  switches: readonly Switch[],
  startOpen: boolean,
): { draw(): void } {
  const sheet = new Sheet(redraw);
  const switchboard = createSwitches(switches);
  const slowFrames = createSlowFrames();
  const resize = button('Expand', () => show(diagExpanded ? 'compact' : 'expanded'));
  const bar = html(
    'div',
    'diag-bar',
    html('span', 'diag-title', 'Profiler'),
    html('span', 'diag-exports', ...createExportButtons()),
    resize,
    button('Close', () => show('off')),
  );
  const root = html('aside', 'diag', bar, sheet.element, switchboard.element, slowFrames.element);
  root.setAttribute('aria-label', 'Diagnostics');
  // A press in the panel is not steering, and a key on one of its buttons is not the game's.
  root.addEventListener('pointerdown', (event) => event.stopPropagation());
  root.addEventListener('keydown', (event) => {
    if (event.code === 'Space' || event.key === 'Enter') event.stopPropagation();
  });

  let shown: View | undefined;
  let drawnAt = -Infinity;

  function redraw(): void {
    const view = currentView();
    if (view !== shown) {
      root.dataset.view = shown = view;
      root.hidden = view === 'off';
      setText(resize, view === 'expanded' ? 'Shrink' : 'Expand');
    }
    if (view === 'off') return;
    drawnAt = performance.now();
    if (view === 'expanded') {
      slowFrames.refresh();
      switchboard.refresh();
    }
    const snapshot = diagGetPerfSnapshot();
    sheet.draw((ctx) => drawDiagOverlay(ctx, snapshot), diagGetReport(diagExpanded, snapshot));
  }

  function show(view: View): void {
    setDebugOverlay(view !== 'off');
    setDiagExpanded(view === 'expanded');
    redraw();
  }

  window.addEventListener('keydown', (event) => {
    if (event.key !== 'F3') return;
    event.preventDefault();
    if (!event.repeat) show(NEXT_VIEW[currentView()]);
  });
  parent.append(root);
  show(startOpen ? 'compact' : 'off');

  return {
    draw() {
      const isDue = debugOverlay && performance.now() - drawnAt >= REDRAW_MS;
      // A pass of its own, so that what the overlay costs is not laid to the game.
      if (isDue || currentView() !== shown) diagTimePass('profiler', redraw);
    },
  };
}
