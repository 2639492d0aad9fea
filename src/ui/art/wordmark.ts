import { decorative, svg } from '../kit/dom.ts';

/** Centre lines of letters 60 high. Diagonals overshoot, and are cut level by the frame. */
const LETTERS = [
  { x: 0, d: 'M62 3H13L3 13v8l9 9h40l9 9v8L51 57H1' },
  { x: 90, d: 'M0 3h66M33 3v57' },
  { x: 167, d: 'M0 66L37 2l37 64' },
  { x: 266, d: 'M0 3h52l9 9v12l-9 9H3v27M35 33l30 32' },
  { x: 353, d: 'M0-6l26 64L51 4l25 54 26-64' },
  { x: 461, d: 'M0 66L37 2l37 64' },
  { x: 560, d: 'M3 0v60M64-4L20 30l44 34' },
  { x: 650, d: 'M0 3h60M0 30h48M0 57h60' },
];

const WAKE = 'M0 87Q380 86 668 84.5v4Q380 87.5 0 87z';
const STAR = 'M676 68l3 15.5 31 3-31 3-3 15.5-3-15.5-31-3 31-3z';

function gradient(id: string, toward: Record<string, string>, colors: string[]): SVGElement {
  const stops = colors.map((color, i) =>
    svg('stop', { offset: String(i / (colors.length - 1)), 'stop-color': color }),
  );
  return svg('linearGradient', { id, gradientUnits: 'userSpaceOnUse', ...toward }, ...stops);
}

/** The game's name, over a star and its wake. */
export function wordmark(): SVGElement {
  const letters = LETTERS.map(({ x, d }) => svg('path', { d, transform: `translate(${x})` }));
  const frame = svg(
    'svg',
    { height: '60', fill: 'none', stroke: 'url(#wordmark-metal)', 'stroke-width': '6' },
    ...letters,
  );
  return svg(
    'svg',
    { class: 'wordmark', viewBox: '0 0 710 106', role: 'img', 'aria-label': 'Starwake' },
    gradient('wordmark-metal', { x2: '0', y2: '60' }, ['#fff', '#effbff', '#8fdcff']),
    gradient('wordmark-wake', { x2: '676' }, [
      '#8a5cff00',
      '#a078ff',
      '#54b4ff',
      '#5cf2e0',
      '#fff',
    ]),
    decorative(frame),
    svg('path', { d: WAKE, fill: 'url(#wordmark-wake)' }),
    svg('path', { d: STAR, fill: '#fff' }),
  );
}
