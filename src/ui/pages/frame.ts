// What the pages share: a bar with the way back, and tabs.

import { icon } from '../art/icons/index.ts';
import { type Child, html, withAttributes } from '../kit/dom.ts';
import { choose, chosen } from '../kit/focus.ts';
import { button, dialog } from '../kit/parts.ts';
import { BACK, onlyFor, type Shortcut, withShortcut } from '../kit/prompts.ts';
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

/** A row of tabs, which calls `show` with the name of the one that is selected. */
export function createTabs<Name extends string>(
  names: readonly Name[],
  show: (name: Name) => void,
): { element: HTMLElement; reset(): void } {
  let selected = 0;
  const tabs = names.map((name, index) => {
    const tab = withAttributes(html('button', 'page-tab label', name), { role: 'tab' });
    tab.addEventListener('click', () => select(index));
    return tab;
  });

  function select(index: number): void {
    selected = (index + names.length) % names.length;
    tabs.forEach((tab, i) => (tab.ariaSelected = String(i === selected)));
    show(names[selected]!);
  }

  function stepper(label: string, by: number, shortcut: Shortcut): HTMLElement {
    const element = withShortcut(html('button', 'page-step'), shortcut);
    element.addEventListener('click', () => {
      select(selected + by);
      if (chosen?.role === 'tab') choose(tabs[selected]);
    });
    withAttributes(element, { 'aria-label': label, tabindex: '-1' });
    return onlyFor(element, 'keyboard', 'mouse', 'gamepad');
  }

  return {
    element: html(
      'div',
      'page-tabs',
      stepper('Previous tab', -1, { key: 'KeyQ', pad: 'leftBumper' }),
      withAttributes(html('div', '', ...tabs), { role: 'tablist' }),
      stepper('Next tab', 1, { key: 'KeyE', pad: 'rightBumper' }),
    ),
    reset: () => select(selected),
  };
}

/** Named figures, as a description list. */
export function figures(values: Record<string, string>): HTMLElement {
  const rows = Object.entries(values).map(([name, value]) =>
    html('div', '', html('dt', 'label', name), html('dd', '', value)),
  );
  return html('dl', 'page-figures', ...rows);
}

/** A line of a list that can be acted on: what it is, a detail, and its buttons. */
export function listed(name: string, detail: string, ...buttons: HTMLElement[]): HTMLElement {
  const words = html('p', 'page-row-name', name, html('small', '', detail));
  const controls = html('div', 'page-row-controls', ...buttons);
  return withAttributes(html('div', 'page-row', words, controls), {
    role: 'group',
    'aria-label': name,
  });
}
