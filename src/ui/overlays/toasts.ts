import { html, withAttributes } from '../kit/dom.ts';

const SHOWN_MS = 9000;
const MAX_SHOWN = 3;

/** Notices that go by themselves. They take no presses, so that they are never in the way. */
export function createToasts(): { element: HTMLElement; notify: (text: string) => void } {
  const element = withAttributes(html('div', 'toasts'), { role: 'log', 'aria-label': 'Notices' });
  // A screen that fills the height makes room for them by this.
  new ResizeObserver(() =>
    element.parentElement?.style.setProperty('--notices', `${element.offsetHeight}px`),
  ).observe(element);
  return {
    element,
    notify(text) {
      const toast = html('p', 'toast', text);
      // What a toast shows may have been translated.
      toast.dataset.text = text;
      element.querySelector(`[data-text="${CSS.escape(text)}"]`)?.remove();
      element.append(toast);
      if (element.childElementCount > MAX_SHOWN) element.firstElementChild!.remove();
      setTimeout(() => toast.remove(), SHOWN_MS);
    },
  };
}
