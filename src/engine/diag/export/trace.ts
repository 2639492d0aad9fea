import { DIAG } from '../config.ts';
import { logs } from '../logs.ts';
import { assignLanes, type DiagFrame, type DiagSpan, readFrame } from '../record/frame-detail.ts';
import { latestFrames } from '../record/frames.ts';
import { reported } from '../reported.ts';

/** An event in Chrome's trace-event format. Times are in microseconds. */
export interface DiagTraceEvent {
  name: string;
  /** A slice, a counter, an instant or a track's name. */
  ph: 'X' | 'C' | 'i' | 'M';
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  cat?: string;
  /** An instant's scope: its own track. */
  s?: 't';
  args?: Record<string, unknown>;
}

/** As JSON, a file that Perfetto and `chrome://tracing` open. */
export interface DiagTrace {
  traceEvents: DiagTraceEvent[];
  displayTimeUnit: 'ms';
  otherData: Record<string, unknown>;
}

type Slice = DiagTraceEvent & { dur: number };

const PID = 1;
/** Thread ids. Passes that overlap on the GPU take further tracks after `gpuPasses`. */
const TRACK = { cpu: 1, log: 2, gpuFrames: 3, gpuPasses: 4 } as const;
const GPU_PLACEMENT =
  'GPU durations are measured. The GPU has its own clock, so each of its frames is placed at ' +
  'the end of its CPU frame, or of the GPU frame before it if that is later.';

const micros = (ms: number): number => Math.round(ms * 1000);

/** Slices on one track have to nest, so each is held between `from` and `until`. */
function slice(span: DiagSpan, tid: number, origin: number, until: number, from = origin): Slice {
  const ts = Math.min(Math.max(origin + micros(span.startMs), from), until);
  const dur = Math.max(0, Math.min(origin + micros(span.endMs), until) - ts);
  return {
    name: span.name,
    cat: tid === TRACK.cpu ? 'cpu' : 'gpu',
    ph: 'X',
    pid: PID,
    tid,
    ts,
    dur,
  };
}

class TraceWriter {
  readonly events: DiagTraceEvent[] = [];
  /** When the last slice on each track ends. */
  readonly #endOf = new Map<number, number>();
  readonly #counters = new Map<string, number>();

  /** Adds a whole frame's slice, at `at` or else after the last one on its track, and returns it. */
  #frame(tid: number, at: number, ms: number, args: Record<string, unknown>): Slice {
    const origin = Math.max(at, this.#endOf.get(tid) ?? 0);
    const event = slice({ name: 'frame', depth: 0, startMs: 0, endMs: ms }, tid, origin, Infinity);
    this.#endOf.set(tid, origin + event.dur);
    this.events.push({ ...event, args });
    return event;
  }

  addFrame(frame: DiagFrame): void {
    const { id, drawCalls, skipped } = frame;
    const cpu = this.#frame(TRACK.cpu, micros(frame.atMs), frame.workMs, {
      id,
      drawCalls,
      skipped,
    });
    for (const span of frame.cpu)
      this.events.push(slice(span, TRACK.cpu, cpu.ts, cpu.ts + cpu.dur));
    for (const [name, value] of Object.entries(frame.counts)) {
      if (this.#counters.get(name) === value) continue;
      this.#counters.set(name, value);
      this.events.push({ name, ph: 'C', pid: PID, tid: TRACK.cpu, ts: cpu.ts, args: { value } });
    }
    if (frame.gpuMs === null) return;

    const gpu = this.#frame(TRACK.gpuFrames, cpu.ts + cpu.dur, frame.gpuMs, { id });
    assignLanes(frame.gpu).forEach((lane, i) => {
      const tid = TRACK.gpuPasses + lane;
      const event = slice(frame.gpu[i]!, tid, gpu.ts, Infinity, this.#endOf.get(tid) ?? 0);
      this.#endOf.set(tid, event.ts + event.dur);
      this.events.push(event);
    });
  }

  /** The metadata events that name the process and every track in use. */
  names(): DiagTraceEvent[] {
    const named = (name: string, tid: number, title: string): DiagTraceEvent => {
      return { name, ph: 'M', pid: PID, tid, ts: 0, args: { name: title } };
    };
    const titles = ['CPU', 'Log', 'GPU frames', 'GPU'];
    const tracks = [...new Set([TRACK.cpu, TRACK.log, ...this.#endOf.keys()])];
    return [
      named('process_name', TRACK.cpu, 'Starwake'),
      ...tracks.map((tid) => named('thread_name', tid, titles[tid - 1] ?? 'GPU, overlapping')),
    ];
  }
}

/** The last 3,072 frames, with their passes on the CPU and the GPU, their counts and the logs. */
export function diagExportTrace(): DiagTrace {
  const writer = new TraceWriter();
  const frames = latestFrames(DIAG.keptFrames);
  for (const frame of frames) writer.addFrame(readFrame(frame));
  for (const cat of ['events', 'errors'] as const) {
    for (const { message: name, atMs } of logs[cat]) {
      if (atMs < (frames[0]?.startMs ?? 0)) continue;
      writer.events.push({
        name,
        cat,
        ph: 'i',
        s: 't',
        pid: PID,
        tid: TRACK.log,
        ts: micros(atMs),
      });
    }
  }
  return {
    traceEvents: [...writer.names(), ...writer.events],
    displayTimeUnit: 'ms',
    otherData: { ...reported.renderer, gpuPlacement: GPU_PLACEMENT },
  };
}
