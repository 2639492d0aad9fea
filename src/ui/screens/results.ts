import { html } from '../kit/dom.ts';
import { createMenu } from '../kit/menu.ts';
import { button, dialog, heading } from '../kit/parts.ts';
import { listBuild } from './build.ts';
import type { Screen, UiActions } from './screen.ts';
import { listTotals } from './totals.ts';

/** What the run came to, after the ship's death. */
export function createResults(actions: UiActions): Screen {
  const buttons = [
    button('Fly again', () => actions.start(), 'Enter'),
    button('Title', () => actions.quit()),
  ];
  const menu = createMenu(buttons);
  const totals = html('dl', 'totals');
  const build = html('div', 'build');
  const sheet = html(
    'div',
    'sheet',
    heading('Back to stardust', 'Ship lost'),
    html('div', 'panel', totals, build),
    html('div', 'buttons', ...buttons),
  );
  return {
    element: dialog('Ship lost', 'summary results is-veiled', sheet),
    open() {
      totals.replaceChildren(...listTotals());
      build.replaceChildren(...listBuild());
      menu.reset();
    },
    // A player who is still tapping the boost should not skip their results.
    onKey: (event) => event.code === 'Space' || menu.onKey(event),
  };
}
