import type { DiagPassRow } from '../analysis/averages.ts';
import type { DiagSnapshot } from '../analysis/snapshot.ts';
import { passNotes } from '../export/sections.ts';
import { formatMs, formatStat } from '../format.ts';
import { factLine, list } from './lists.ts';
import { type Block, INK, LINE, type Pen, stack } from './pen.ts';

/** Widths in characters: of one figure, and of the draw calls. */
const FIGURE = 5;
const DRAWS = 4;
const INDENT = 8;
const ROW = 13;
/** A narrower table leaves out each processor's "now", to have room for the names. */
const FULL_FROM = 330;

/** A row per pass: now, mean and worst on each processor over a bar of its share, and its draws. */
export function passTable(pen: Pen, width: number, snapshot: DiagSnapshot): Block {
  const { recent, verdict } = snapshot;
  const skipped = width < FULL_FROM ? FIGURE : 0;
  const group = 3 * FIGURE + 1 - skipped;
  const groupWidth = group * pen.charWidth;
  const gpuLeft = width - DRAWS * pen.charWidth - groupWidth;
  const cpuLeft = gpuLeft - groupWidth;
  const inset = pen.charWidth / 2;
  const barOf = (share: number): number => (share < 0.02 ? 0 : share * (groupWidth - inset));
  const noGpu = recent.gpu ? '' : 'n/a'.padStart(2 * FIGURE);

  const head: Block = {
    height: 2 * LINE + 4,
    paint(x, y) {
      pen.text('CPU ms', x + cpuLeft + pen.charWidth, y, INK.cpu, 'bold');
      pen.text('GPU ms', x + gpuLeft + pen.charWidth, y, INK.gpu, 'bold');
      pen.text('PASSES', x, y + LINE, INK.dim, 'bold');
      pen.text('  now mean worst'.slice(skipped).repeat(2), x + cpuLeft, y + LINE, INK.dim);
      pen.textBefore('draws', x + width, y, INK.dim);
      pen.box(x, y + 2 * LINE + 1, width, 1, INK.rule);
    },
  };
  const row = ({ name, depth, cpu, gpu, cpuShare, gpuShare, draws }: DiagPassRow): Block => ({
    height: ROW,
    paint(x, y) {
      if (depth === 0) pen.box(x, y + 1, width, ROW - 1, INK.well);
      pen.box(x + cpuLeft + inset, y + 1, barOf(cpuShare), ROW - 1, INK.cpuBar);
      pen.box(x + gpuLeft + inset, y + 1, barOf(gpuShare), ROW - 1, INK.gpuBar);
      const isCostliest = name === verdict.pass;
      const color = isCostliest ? INK.warn : depth === 0 ? INK.text : INK.soft;
      const indent = depth * INDENT;
      pen.text(pen.clip(name, cpuLeft + inset - indent), x + indent, y, color);
      const onGpu = gpu ? formatStat(gpu, FIGURE) : draws > 0 ? noGpu : '';
      const figures = formatStat(cpu, FIGURE).slice(skipped) + onGpu.slice(skipped).padEnd(group);
      pen.text((figures + String(draws || '').padStart(DRAWS)).trimEnd(), x + cpuLeft, y, color);
    },
  });
  const whole = { name: 'frame', depth: 0, cpuShare: 0, gpuShare: 0, draws: recent.drawCalls };
  const table = stack([
    head,
    row({ ...whole, cpu: recent.cpu, gpu: recent.gpu }),
    ...recent.rows.map(row),
  ]);
  return stack([table, ...passNotes(snapshot).map((note) => factLine(pen, width, note))], 4);
}

/** The compact view's table: each pass's mean on the GPU, over a bar of its share. */
export function gpuPassList(pen: Pen, width: number, snapshot: DiagSnapshot): Block {
  const facts = snapshot.recent.rows.flatMap(({ name, gpu, gpuShare }) =>
    gpu ? [{ label: name, value: formatMs(gpu.mean), fill: gpuShare }] : [],
  );
  const notes = passNotes(snapshot).filter(({ warn }) => warn);
  const section = { title: 'GPU passes', total: 'mean ms', facts: [...facts, ...notes] };
  return list(pen, width, section, INK.gpuBar);
}
