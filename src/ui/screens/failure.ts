import { wordmark } from '../art/wordmark.ts';
import { html } from '../kit/dom.ts';
import { createMenu } from '../kit/menu.ts';
import { button, dialog } from '../kit/parts.ts';
import type { Screen } from './screen.ts';

/** An opaque page that says why the game cannot run and what to try. */
export function createFailure(title: string, advice: string): Screen {
  const reload = button('Reload', () => location.reload());
  const menu = createMenu([reload]);
  const message = html('div', 'panel', html('h1', '', title), html('p', '', advice));
  return {
    element: dialog(title, 'failure', html('div', 'sheet', wordmark(), message, reload)),
    open: () => menu.reset(),
    onKey: (event) => event.key === 'Enter' && menu.onKey(event),
  };
}
