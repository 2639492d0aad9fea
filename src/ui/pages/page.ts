import { icon } from '../art/icons/index.ts';
import { type Child, html } from '../kit/dom.ts';
import { button, dialog } from '../kit/parts.ts';
import { BACK } from '../kit/prompts.ts';
import type { Shell } from '../shell.ts';

/** A hidden page under its name and its Back button. `aside` goes at the other end of that bar. */
export function page(
  shell: Shell,
  { name, className, aside = '' }: { name: string; className: string; aside?: Child },
  ...children: Child[]
): HTMLElement {
  const back = button('Back', () => shell.open(null), BACK);
  back.prepend(icon('menuBack'));
  back.ariaLabel = 'Back';
  const bar = html('div', 'page-bar', back, html('h2', '', name), html('div', 'page-aside', aside));
  return dialog(name, `page ${className}`, html('div', 'page-sheet', bar, ...children));
}
