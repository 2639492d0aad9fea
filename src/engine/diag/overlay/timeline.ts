import { formatMs } from '../format.ts';
import { assignLanes, type DiagFrame, type DiagSpan } from '../record/frame-detail.ts';
import { type Block, INK, LINE, type Pen, stack } from './pen.ts';

const SHADES = {
  CPU: ['#5cf2e0', '#3cc4c4', '#86dcff', '#52aee0'],
  GPU: ['#b9a2ff', '#9583f0', '#dcaeff', '#8fa2ff'],
};
const MAX_LANES = 4;
/** The room for a track's name and length, in characters. */
const GUTTER = 9;

interface Track {
  name: keyof typeof SHADES;
  ms: number | null;
  spans: readonly DiagSpan[];
  lanes: readonly number[];
  minLanes: number;
}

/** Each track has its own scale, as one processor may take a hundred times as long as the other. */
function track(pen: Pen, width: number, { name, ms, spans, lanes, minLanes }: Track): Block {
  const laneCount = Math.min(MAX_LANES, Math.max(minLanes, ...lanes.map((lane) => lane + 1)));
  const gutter = GUTTER * pen.charWidth;
  const scale = (width - gutter) / Math.max(ms ?? 0, ...spans.map(({ endMs }) => endMs));
  const pitch = LINE + 1;
  return {
    height: laneCount * pitch,
    paint(x, y) {
      pen.text(`${name} ${formatMs(ms)}`, x, y, SHADES[name][0]!);
      pen.box(x + gutter, y, width - gutter, laneCount * pitch - 1, INK.well);
      let shown = 0;
      spans.forEach((span, i) => {
        const lane = lanes[i]!;
        const length = (span.endMs - span.startMs) * scale;
        if (lane >= laneCount || !(length > 0)) return;
        const left = x + gutter + span.startMs * scale;
        const shade = SHADES[name][shown++ % SHADES[name].length]!;
        pen.box(left, y + lane * pitch, Math.max(0.5, length - 1), LINE, shade);
        if (length > Math.min(4, span.name.length) * pen.charWidth + 4)
          pen.text(pen.clip(span.name, length - 4), left + 2, y + lane * pitch, INK.onColor);
      });
    },
  };
}

/** One frame's passes along time: nested on the CPU, and side by side where the GPU overlaps them. */
export function timeline(pen: Pen, width: number, { cpu, gpu, workMs, gpuMs }: DiagFrame): Block {
  const depths = cpu.map(({ depth }) => depth);
  const tracks: Track[] = [
    { name: 'CPU', ms: workMs, spans: cpu, lanes: depths, minLanes: 2 },
    { name: 'GPU', ms: gpuMs, spans: gpu, lanes: assignLanes(gpu), minLanes: 1 },
  ];
  return stack(
    tracks.map((one) => track(pen, width, one)),
    3,
  );
}
