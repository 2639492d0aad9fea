import { formatCount, game, type HistorySample } from '../../../engine/index.ts';
import { tinted } from '../../art/emblem.ts';
import { html, svg, withAttributes } from '../../kit/dom.ts';
import { formatClock } from '../../kit/format.ts';
import { headed } from './entries.ts';

/** A sector with less than this share of the run has no room for its number. */
const NAMED_SHARE = 0.06;

/** One strip of the chart. Each has its own scale, from 0 to its greatest value. */
interface Lane {
  name: string;
  key: keyof HistorySample;
  tint: string;
  note: (values: number[]) => string;
}

const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b));

const LANES: Lane[] = [
  {
    name: 'Enemies',
    key: 'enemies',
    tint: 'var(--ember)',
    note: () => `peak ${formatCount(game.peakEnemies)}`,
  },
  { name: 'Level', key: 'level', tint: 'var(--teal)', note: (all) => `reached ${most(all)}` },
  {
    name: 'Hull',
    key: 'hull',
    tint: 'var(--white)',
    note: (all) => `ended ${Math.round(Math.max(0, all.at(-1)!) * 100)}%`,
  },
];

function lane({ name, key, tint, note }: Lane, history: HistorySample[], end: number): HTMLElement {
  const values = history.map((sample) => sample[key]);
  const top = Math.max(1, most(values));
  const points = history.map(({ time }, i) => `${time / end} ${1 - Math.max(0, values[i]!) / top}`);
  const line = `M${points.join('L')}`;
  const plot = svg(
    'svg',
    { viewBox: '0 0 1 1', preserveAspectRatio: 'none' },
    svg('path', { class: 'chart-area', d: `${line}V1H${history[0]!.time / end}z` }),
    svg('path', { class: 'chart-line', d: line }),
  );
  const legend = html('p', '', html('b', '', name), ` ${note(values)}`);
  return tinted(html('div', 'chart-lane', legend, plot), tint);
}

/** A band for each sector, as wide as the time spent in it. */
function bands(history: HistorySample[], end: number): HTMLElement[] {
  const firsts = history.filter(({ sector }, i) => sector !== history[i - 1]?.sector);
  return firsts.map(({ sector, time }, i) => {
    const share = ((firsts[i + 1]?.time ?? end) - time) / end;
    const band = html('span', '', share >= NAMED_SHARE && !game.isHorde ? `S${sector}` : '');
    band.style.flexGrow = String(share * 100);
    return band;
  });
}

/** The crowd, the level and the hull over the whole run, under a heading. A run of no length has none. */
export function runChart(): HTMLElement[] {
  const { history } = game;
  const end = history.at(-1)?.time;
  if (!end || history.length < 2) return [];
  const lanes = LANES.map((each) => lane(each, history, end));
  const chart = html(
    'div',
    'chart',
    html('div', 'chart-bands', ...bands(history, end)),
    ...lanes,
    html(
      'div',
      'chart-axis',
      ...[0, end / 2, end].map((time) => html('span', '', formatClock(time))),
    ),
  );
  const summary = `Over ${formatClock(end)}: ${lanes.map((each) => each.textContent).join(', ')}`;
  return headed('The run', withAttributes(chart, { role: 'img', 'aria-label': summary }));
}
