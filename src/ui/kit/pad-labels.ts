import { PAD_LAYOUT } from '../../engine/index.ts';
import { type Child, svg } from './dom.ts';

/** The buttons of the W3C standard layout, by index. The face buttons go by their places. */
const NAMES = 'Bottom Right Left Top LB RB LT RT Select Start L3 R3 Up Down Left Right'.split(' ');

const FACES = new Map([
  [PAD_LAYOUT.north, [12, 4.5]],
  [PAD_LAYOUT.east, [19.5, 12]],
  [PAD_LAYOUT.south, [12, 19.5]],
  [PAD_LAYOUT.west, [4.5, 12]],
]);

/** Whether a pad's button is one of the four on its face. */
export const isFaceButton = (button: number): boolean => FACES.has(button);

/** What a pad's button is called. */
export function padLabel(button: number): string {
  const name = NAMES[button] ?? `Button ${button + 1}`;
  return isFaceButton(button) ? `${name} face` : name;
}

/** A face button is shown by its place among the four, which is true of every maker's pad. */
export function padLegend(button: number): Child {
  if (!isFaceButton(button)) return padLabel(button);
  const dots = [...FACES].map(([each, [x, y]]) =>
    svg('circle', { cx: `${x}`, cy: `${y}`, r: '4', class: each === button ? 'is-filled' : '' }),
  );
  return svg('svg', { viewBox: '0 0 24 24' }, ...dots);
}
