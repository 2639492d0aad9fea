import { html, withAttributes } from './kit/dom.ts';

const SHOWN_MS = 9000;
const MAX_SHOWN = 3;

/** Notices that go by themselves. They take no presses, so that they are never in the way. */
export function createToasts(): { element: HTMLElement; notify: (text: string) => void } {
  const element = withAttributes(html('div', 'toasts'), { role: 'log', 'aria-label': 'Notices' });
  return {
    element,
    notify(text) {
      const toast = html('p', 'toast', text);
      const others = [...element.children].filter((other) => other.textContent !== text);
      others.splice(0, others.length + 1 - MAX_SHOWN);
      for (const shown of Array.from(element.children)) if (!others.includes(shown)) shown.remove();
      element.append(toast);
      setTimeout(() => toast.remove(), SHOWN_MS);
    },
  };
}
