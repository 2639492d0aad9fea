import { counts, type FrameRecord, spans } from './frames.ts';
import { passes } from './passes.ts';

/** One run of a pass, in ms from its frame's start on the same processor. */
export interface DiagSpan {
  name: string;
  /** How many passes it is inside. Always 0 on the GPU. */
  depth: number;
  startMs: number;
  endMs: number;
}

/** A pass's sums over one frame. A time is null where it did not run or was not measured. */
export interface DiagFramePass {
  name: string;
  depth: number;
  cpuMs: number | null;
  gpuMs: number | null;
  draws: number;
}

/** One frame, as plain data. */
export interface DiagFrame {
  id: number;
  /** When it began, by `performance.now()`. */
  atMs: number;
  /** The longest of its work, its GPU time, and the wait for the next frame or draw. */
  tookMs: number;
  workMs: number;
  gpuMs: number | null;
  drawCalls: number;
  /** It drew nothing, as the GPU was behind. */
  skipped: boolean;
  passes: DiagFramePass[];
  cpu: DiagSpan[];
  gpu: DiagSpan[];
  counts: Record<string, number>;
}

/** Null for NaN, which is how the recording marks what it does not know. */
export const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);

/** The counts that were given for a frame, by name. */
export function readCounts(frame: FrameRecord): Record<string, number> {
  const entries = counts.names.map(
    (name, i) => [name, counts.values[frame.countsAt + i]!] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => !Number.isNaN(value)));
}

/** A copy of a frame that is safe to keep. */
export function readFrame(frame: FrameRecord): DiagFrame {
  const sums = new Map<string, DiagFramePass>();
  const readSpans = (first: number, length: number, field: 'cpuMs' | 'gpuMs'): DiagSpan[] =>
    Array.from({ length }, (_, i) => {
      const span = first + i;
      const { name, depth } = passes[spans.pass[span]!]!;
      const sum = sums.get(name) ?? { name, depth, cpuMs: null, gpuMs: null, draws: 0 };
      sums.set(name, sum);
      sum[field] = (sum[field] ?? 0) + spans.ms[span]!;
      sum.draws += spans.draws[span]!;
      const [startMs, endMs] = [spans.start[span]!, spans.end[span]!];
      return { name, depth: field === 'cpuMs' ? depth : 0, startMs, endMs };
    });
  return {
    id: frame.id,
    atMs: frame.startMs,
    tookMs: frame.tookMs,
    workMs: frame.workMs,
    gpuMs: orNull(frame.gpuMs),
    drawCalls: frame.drawCalls,
    skipped: frame.skipped,
    cpu: readSpans(frame.cpuAt, frame.cpuSpans, 'cpuMs'),
    gpu: readSpans(frame.gpuAt, frame.gpuSpans, 'gpuMs'),
    passes: [...sums.values()],
    counts: readCounts(frame),
  };
}

/** A lane for each span, such that none overlap in one. On tiled GPUs passes do overlap. */
export function assignLanes(gpuSpans: readonly DiagSpan[]): number[] {
  // Stored times are 32-bit, so spans that abut may seem to overlap by a hair.
  const slackMs = 0.0005;
  const busyUntil: number[] = [];
  return gpuSpans.map(({ startMs, endMs }) => {
    const free = busyUntil.findIndex((until) => until <= startMs + slackMs);
    const lane = free < 0 ? busyUntil.length : free;
    busyUntil[lane] = endMs;
    return lane;
  });
}
