import { html, withAttributes } from '../kit/dom.ts';
import { choose, chosen } from '../kit/focus.ts';
import { onlyFor, type Shortcut, withShortcut } from '../kit/prompts.ts';

/** A row of tabs, which calls `show` with the name of the one that is selected. */
export function createTabs<Name extends string>(
  names: readonly Name[],
  show: (name: Name) => void,
): { element: HTMLElement; showAgain(): void } {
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
    showAgain: () => select(selected),
  };
}
