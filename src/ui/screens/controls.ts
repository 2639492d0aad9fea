import { icon } from '../art/icons/index.ts';
import { type Child, html } from '../kit/dom.ts';
import { keycap } from '../kit/parts.ts';

function control(action: string, ...ways: Child[]): HTMLElement {
  return html('div', 'control', html('dt', 'label', action), html('dd', '', ...ways));
}

const note = (text: string): HTMLElement => html('span', 'control-note', text);

/** The legend of the keys and the mouse buttons. */
export function controls(): HTMLElement {
  return html(
    'dl',
    'controls',
    control('Fly', keycap('WASD'), keycap('Arrows'), icon('mouseLeft'), note('hold mouse')),
    control('Boost', keycap('Space'), keycap('Shift'), icon('mouseRight'), note('right button')),
    control('Ram', note('Boost into enemies')),
    control('Pause', keycap('Esc')),
    control('Diagnostics', keycap('F3')),
  );
}
