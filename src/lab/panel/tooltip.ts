import { html, withAttributes } from '../../ui/kit/dom.ts';

/** Shows the `data-about` of the row under the pointer or the keyboard, beside the panel. */
export function createTooltip(panel: HTMLElement): HTMLElement {
  const tip = withAttributes(html('div', 'tip'), { role: 'tooltip', id: 'tip', hidden: '' });

  function show(target: EventTarget | null): void {
    const row = (target as Element | null)?.closest<HTMLElement>('[data-about]');
    tip.hidden = !row;
    if (!row) return;
    // Doc comments put names between backticks.
    const parts = row.dataset
      .about!.split('`')
      .map((part, i) => (i % 2 ? html('code', '', part) : part));
    const field = row.dataset.key!.replace(/\.(\d+)/g, '[$1]');
    tip.replaceChildren(html('p', '', ...parts), html('code', '', field));
    tip.style.setProperty('--top', `${row.getBoundingClientRect().top}px`);
  }

  panel.addEventListener('pointerover', ({ target, buttons }) => show(buttons ? null : target));
  panel.addEventListener('focusin', ({ target }) => {
    const control = target as HTMLElement;
    if (!control.closest('[data-about]') || !control.matches(':focus-visible')) return;
    show(control);
    control.setAttribute('aria-describedby', tip.id);
  });
  for (const type of ['pointerleave', 'pointerdown', 'focusout', 'wheel'])
    panel.addEventListener(type, () => show(null), { passive: true });
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && show(null), true);
  return tip;
}
