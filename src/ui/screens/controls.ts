import { type Child, html } from '../kit/dom.ts';
import { howTo } from '../kit/prompts.ts';

function control(action: string, ways: Child[]): HTMLElement {
  return html('div', 'control', html('dt', 'label', action), html('dd', '', ...ways));
}

/** The legend of the controls, for the device last used. */
export function controls(): HTMLElement {
  return html(
    'dl',
    'controls',
    control('Fly', howTo('fly')),
    control('Boost', howTo('boost')),
    control('Pause', howTo('pause')),
  );
}
