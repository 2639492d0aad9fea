import type { DiagSnapshot } from '../analysis/snapshot.ts';
import { describeRenderer } from '../export/sections.ts';
import { formatFps, formatMs } from '../format.ts';
import { type Block, INK, LINE, type Pen, stack } from './pen.ts';

const TILE_HEIGHT = 38;
const TILE_GAP = 4;

function tiles(pen: Pen, width: number, { deliveredFps, cpu, gpu, verdict }: DiagSnapshot): Block {
  const isLimited = verdict.bound === 'cpu' || verdict.bound === 'gpu';
  const figures = [
    { label: 'FPS', value: formatFps(deliveredFps), color: isLimited ? INK.warn : INK.text },
    { label: 'CPU ms', value: formatMs(cpu.frameMs), color: INK.cpu },
    { label: 'GPU ms', value: formatMs(gpu.frameMs), color: INK.gpu },
  ];
  const pitch = (width + TILE_GAP) / figures.length;
  return {
    height: TILE_HEIGHT,
    paint(x, y) {
      figures.forEach(({ label, value, color }, i) => {
        const left = x + i * pitch;
        pen.box(left, y, pitch - TILE_GAP, TILE_HEIGHT, INK.well);
        pen.text(value, left + 6, y + 2, value === 'n/a' ? INK.dim : color, 'big');
        pen.text(label, left + 6, y + 22, INK.dim);
      });
    },
  };
}

function verdictLine(pen: Pen, width: number, { verdict }: DiagSnapshot): Block {
  const color = verdict.bound === 'display' ? INK.cpu : INK.warn;
  const [headline = '', cost = ''] = verdict.text.split(' · ');
  return {
    height: 2 * LINE,
    paint(x, y) {
      pen.box(x, y + 1, 2, 2 * LINE - 1, color);
      pen.text(pen.clip(headline, width - 8), x + 8, y, color, 'bold');
      pen.text(pen.clip(cost, width - 8), x + 8, y + LINE, INK.text);
    },
  };
}

/** The top of both views: the back end and why, the three headline figures, and the verdict. */
export function summary(pen: Pen, width: number, snapshot: DiagSnapshot): Block {
  const { name, reason } = describeRenderer(snapshot);
  const title: Block = { height: LINE, paint: (x, y) => pen.text(name, x, y, INK.text, 'bold') };
  return stack(
    [
      stack([title, pen.prose(reason, width, INK.dim)]),
      tiles(pen, width, snapshot),
      verdictLine(pen, width, snapshot),
    ],
    6,
  );
}
