import { debugOverlay, diagExpanded } from '../../core/state/debug-overlay.ts';
import { diagGetPerfSnapshot, type DiagSnapshot } from '../analysis/snapshot.ts';
import { summarizeFrame } from '../export/report.ts';
import {
  buildSection,
  countFacts,
  deviceSection,
  effectSection,
  isShown,
  liveSection,
  logSections,
  memorySection,
  pacingSection,
  particleSection,
  poolSection,
  type Section,
  subTimingSections,
} from '../export/sections.ts';
import { formatMs } from '../format.ts';
import { type DiagFrame, readFrame } from '../record/frame-detail.ts';
import { frameById, history } from '../record/frames.ts';
import { graph } from './graph.ts';
import { heading, list, pairs } from './lists.ts';
import { gpuPassList, passTable } from './pass-table.ts';
import { type Block, INK, Pen, stack } from './pen.ts';
import { summary } from './summary.ts';
import { timeline } from './timeline.ts';

/** Lengths in CSS pixels. */
const MARGIN = 8;
const GAP = 10;
const GUTTER = 16;
const TABLE_WIDTH = 336;
const TWO_COLUMNS_FROM = 575;
const WIDEST = { compact: 280, expanded: 680 };

function sideBySide(left: Block, right: Block, offset: number): Block {
  return {
    height: Math.max(left.height, right.height),
    paint(x, y) {
      left.paint(x, y);
      right.paint(x + offset, y);
    },
  };
}

/** The latest frame of which most is known: its GPU times come some frames after it. */
function latestTimeline(pen: Pen, width: number, { gpu }: DiagSnapshot): Block[] {
  const record = frameById(gpu.frameMs === null ? history.drawn || history.ended : history.timed);
  if (!record) return [];
  const title = heading(pen, width, 'Timeline', `frame ${record.id}, ms`);
  return [stack([title, timeline(pen, width, readFrame(record))])];
}

function compactView(pen: Pen, width: number, snapshot: DiagSnapshot): Block {
  const blocks = [
    summary(pen, width, snapshot),
    graph(pen, width, 32),
    pairs(pen, width, liveSection(snapshot)),
    gpuPassList(pen, width, snapshot),
  ];
  return stack(blocks, GAP - 2);
}

function expandedView(pen: Pen, width: number, snapshot: DiagSnapshot): Block {
  const isWide = width >= TWO_COLUMNS_FROM;
  const left = isWide ? width - TABLE_WIDTH - GUTTER : width;
  const right = isWide ? TABLE_WIDTH : width;
  const lists = (columnWidth: number, sections: Section[]): Block[] =>
    sections.filter(isShown).map((section) => list(pen, columnWidth, section));

  const overview = [
    summary(pen, left, snapshot),
    graph(pen, left, 60),
    ...latestTimeline(pen, left, snapshot),
  ];
  const subTimings = subTimingSections(snapshot).filter(isShown);
  const passes = [
    passTable(pen, right, snapshot),
    ...subTimings.map((one) => pairs(pen, right, one)),
  ];
  const load = [
    pairs(pen, left, liveSection(snapshot)),
    ...lists(left, [
      effectSection(snapshot),
      particleSection(snapshot),
      pacingSection(snapshot),
      poolSection(snapshot),
      deviceSection(snapshot),
      buildSection(),
    ]),
  ];
  const records = lists(right, [memorySection(snapshot), ...logSections(snapshot)]);
  if (!isWide) return stack([...overview, ...passes, ...load, ...records], GAP);
  return sideBySide(
    stack([...overview, ...load], GAP),
    stack([...passes, ...records], GAP),
    left + GUTTER,
  );
}

function frameView(pen: Pen, width: number, frame: DiagFrame): Block {
  const isWide = width >= TWO_COLUMNS_FROM;
  const half = isWide ? (width - GUTTER) / 2 : width;
  const times = (title: string, field: 'cpuMs' | 'gpuMs', totalMs: number | null): Section => ({
    title,
    total: totalMs === null ? 'n/a' : 'ms, if above 0',
    facts: frame.passes.flatMap(({ name, depth, [field]: ms }) => {
      const label = ' '.repeat(field === 'cpuMs' ? depth : 0) + name;
      return ms ? [{ label, value: formatMs(ms), fill: ms / (totalMs || Infinity) }] : [];
    }),
  });
  const cpu = list(pen, half, times('CPU passes', 'cpuMs', frame.workMs), INK.cpuBar);
  const gpu = list(pen, half, times('GPU passes', 'gpuMs', frame.gpuMs), INK.gpuBar);
  const counts = countFacts({ ...frame.counts, 'draw calls': frame.drawCalls });
  const rest = stack([gpu, pairs(pen, half, { title: 'Counts', facts: counts })], GAP);
  const blocks = [
    pen.prose(summarizeFrame(frame), width, INK.warn),
    timeline(pen, width, frame),
    isWide ? sideBySide(cpu, rest, half + GUTTER) : stack([cpu, rest], GAP),
  ];
  return stack(blocks, GAP);
}

function drawPanel(
  ctx: CanvasRenderingContext2D,
  widest: number,
  layOut: (pen: Pen, width: number) => Block,
): number {
  const width = Math.min(widest, ctx.canvas.width / (ctx.getTransform().a || 1));
  ctx.save();
  const pen = new Pen(ctx);
  const content = layOut(pen, width - 2 * MARGIN);
  const height = content.height + 2 * MARGIN;
  pen.box(0, 0, width, height, INK.panel);
  content.paint(MARGIN, MARGIN);
  ctx.restore();
  return height;
}

/**
 * Draws the overlay at the context's origin, if `debugOverlay` is on, and returns its height. Scale
 * the context by the pixel ratio first. It fits a canvas down to 260 units wide.
 */
export function drawDiagOverlay(ctx: CanvasRenderingContext2D, snapshot?: DiagSnapshot): number {
  if (!debugOverlay) return 0;
  const view = diagExpanded ? expandedView : compactView;
  const widest = diagExpanded ? WIDEST.expanded : WIDEST.compact;
  return drawPanel(ctx, widest, (pen, width) =>
    view(pen, width, snapshot ?? diagGetPerfSnapshot()),
  );
}

/** Draws one frame's timeline, passes and counts at the context's origin, and returns the height. */
export function drawDiagFrame(ctx: CanvasRenderingContext2D, frame: DiagFrame): number {
  return drawPanel(ctx, WIDEST.expanded, (pen, width) => frameView(pen, width, frame));
}
