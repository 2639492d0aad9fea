import { wordmark } from '../art/wordmark.ts';
import { html } from '../kit/dom.ts';
import { button, dialog } from '../kit/parts.ts';
import type { Offer } from '../shell.ts';
import type { Screen } from './screen.ts';

/** An opaque page that says why the game cannot run and what to try. */
export function createFailure(title: string, advice: string, offer?: Offer): Screen {
  const reload = button('Reload', () => location.reload());
  const message = html('div', 'panel', html('h1', '', title), html('p', '', advice));
  const sheet = html('div', 'sheet', wordmark(), message, reload);
  if (offer) sheet.append(button(offer.label, offer.act));
  return {
    element: dialog(title, 'failure', sheet),
    interrupts: true,
  };
}
