import { glyph } from '../art/icons/glyph.ts';
import { html, withAttributes } from './dom.ts';
import { onlyFor } from './prompts.ts';

/** Enters or leaves full screen. It is hidden where that is not allowed, and from a pad, which browsers refuse. */
export function fullScreenButton(): HTMLButtonElement {
  const element = html('button', 'button is-square', glyph('expand'));
  element.hidden = !document.fullscreenEnabled;
  element.addEventListener('click', () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen({ navigationUI: 'hide' });
    change.catch(() => {});
  });
  withAttributes(element, { 'aria-label': 'Full screen', title: 'Full screen' });
  return onlyFor(element, 'keyboard', 'mouse', 'touch');
}
