import { DIAG } from '../config.ts';
import { formatMs } from '../format.ts';
import { display, likelyIntervalMs } from '../record/display.ts';
import { type FrameRecord, latestFrames } from '../record/frames.ts';
import { isSlow } from '../record/review.ts';
import { type Block, INK, LINE, type Pen } from './pen.ts';

const KEY = [
  ['CPU', INK.cpu],
  ['GPU', INK.gpu],
  ['slow', INK.warn],
] as const;

/** The top of the scale: doubles of the budget, until all but the odd hitch fit. */
function ceilingFor(frames: readonly FrameRecord[], budgetMs: number): number {
  const times = Float32Array.from(frames, (frame) => frame.tookMs).sort();
  const tallMs = times[Math.floor((times.length - 1) * 0.96)] ?? 0;
  return budgetMs * 2 ** Math.max(1, Math.ceil(Math.log2(tallMs / budgetMs)));
}

/** The last 120 frames against the display's budget: each one's length, CPU work and GPU time. */
export function graph(pen: Pen, width: number, plotHeight: number): Block {
  const frames = latestFrames(DIAG.recentFrames);
  const budgetMs = likelyIntervalMs();
  const ceilingMs = ceilingFor(frames, budgetMs);
  const heightOf = (ms: number): number => Math.min(1, ms / ceilingMs) * plotHeight;
  const pitch = width / DIAG.recentFrames;
  return {
    height: plotHeight + LINE + 2,
    paint(x, y) {
      const floor = y + plotHeight;
      const left = x + width - frames.length * pitch;
      const bars = (color: string, msOf: (frame: FrameRecord) => number): void => {
        // Neighbours of one height are one box, which makes a steady graph cheap.
        const heights = frames.map((frame) => Math.ceil(heightOf(msOf(frame))));
        for (let from = 0, to = 1; from < heights.length; from = to++) {
          const height = heights[from]!;
          while (heights[to] === height) to++;
          pen.box(left + from * pitch, floor - height, (to - from) * pitch, height, color);
        }
      };
      pen.box(x, y, width, plotHeight, INK.well);
      bars(INK.idle, (frame) => (isSlow(frame) ? 0 : frame.tookMs));
      bars(INK.slow, (frame) => (isSlow(frame) ? frame.tookMs : 0));
      // The taller goes behind, so that neither processor hides the other.
      bars(INK.gpuPlot, (frame) => (frame.gpuMs >= frame.workMs ? frame.gpuMs : 0));
      bars(INK.cpu, (frame) => frame.workMs);
      bars(INK.gpuPlot, (frame) => (frame.gpuMs < frame.workMs ? frame.gpuMs : 0));
      frames.forEach((frame, i) => {
        if (isSlow(frame))
          pen.box(left + i * pitch, floor - heightOf(frame.tookMs), pitch, 2, INK.warn);
      });
      pen.box(x, floor - heightOf(budgetMs), width, 1, INK.text);

      const scale = `${formatMs(ceilingMs)} ms`;
      pen.box(x, y, scale.length * pen.charWidth + 6, LINE, INK.well);
      pen.text(scale, x + 3, y, INK.dim);
      KEY.forEach(([name, color], i) =>
        pen.text(name, x + i * 4 * pen.charWidth, floor + 2, color),
      );
      const basis = display.intervalMs ? 'budget' : 'assumed';
      pen.textBefore(`— ${basis} ${formatMs(budgetMs)} ms`, x + width, floor + 2, INK.dim);
    },
  };
}
