import { type Warning, world } from '../../engine/index.ts';
import { icon } from '../art/icons/index.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { createRows, type Live, onChange, type Widget } from '../kit/live.ts';

const TEXTS: Partial<Record<string, string>> = {
  wave: 'Wave incoming',
  raid: 'Raiders incoming',
  elite: 'Elite approaching',
  boss: 'Boss approaching',
};

function createLine(): Live<Warning> {
  const text = html('span', '');
  const arrow = icon('arrow');
  return {
    element: html('p', 'warning shaded', arrow, text),
    set: onChange(({ kind, bearing }: Warning) => {
      text.textContent = TEXTS[kind] ?? 'Danger';
      arrow.style.rotate = `${bearing}rad`;
    }),
  };
}

/** A line for each thing that is coming, with an arrow toward it. */
export function createWarnings(): Widget {
  const lines = createRows('warnings', createLine);
  return {
    element: withAttributes(lines.element, { role: 'status' }),
    update: () => lines.set(world.warnings),
  };
}
