import { DIAG } from '../config.ts';

/** Room in one frame for spans on the CPU, for spans on the GPU, and for named counts. */
export const FRAME_ROOM = { cpu: 112, gpu: 24, counts: 24 } as const;

const STRIDE = FRAME_ROOM.cpu + FRAME_ROOM.gpu;
const SLOTS = DIAG.keptFrames + DIAG.maxSlowFrames + DIAG.maxSpikes;

/** Every frame's spans, a column per field. A span is one run of a pass, in ms into its frame. */
export const spans = {
  pass: new Uint8Array(SLOTS * STRIDE),
  start: new Float32Array(SLOTS * STRIDE),
  end: new Float32Array(SLOTS * STRIDE),
  /** Its length, and that of any later runs of its pass for which the frame had no room. */
  ms: new Float32Array(SLOTS * STRIDE),
  draws: new Uint16Array(SLOTS * STRIDE),
};
const SPAN_COLUMNS = Object.values(spans);

/** The names of the counts, and every frame's values of them. NaN is a count that was not given. */
export const counts = {
  names: [] as string[],
  values: new Float32Array(SLOTS * FRAME_ROOM.counts),
};

let slotsTaken = 0;

/** One animation frame. Times are in ms, and NaN until they are known. */
export class FrameRecord {
  id = -1;
  /** When its work began, by `performance.now()`. */
  startMs = NaN;
  workMs = NaN;
  /** To the next animation frame. It stays NaN if the page was hidden meanwhile. */
  intervalMs = NaN;
  /** To the next draw, where the draws in between were skipped. */
  heldMs = NaN;
  gpuMs = NaN;
  drawCalls = 0;
  /** It drew nothing, while the GPU was still at an earlier frame. */
  skipped = false;
  cpuSpans = 0;
  gpuSpans = 0;
  /** Where its parts of `spans` and `counts` begin. */
  readonly cpuAt = slotsTaken * STRIDE;
  readonly gpuAt = slotsTaken * STRIDE + FRAME_ROOM.cpu;
  readonly countsAt = slotsTaken++ * FRAME_ROOM.counts;

  /** The longest that it kept anything waiting: the CPU, the GPU or the next frame. */
  get tookMs(): number {
    return Math.max(this.workMs || 0, this.intervalMs || 0, this.heldMs || 0, this.gpuMs || 0);
  }

  /** Empties the record for a new frame. */
  reset(id: number): void {
    this.id = id;
    this.workMs = this.intervalMs = this.heldMs = this.gpuMs = NaN;
    this.drawCalls = this.cpuSpans = this.gpuSpans = 0;
    this.skipped = false;
  }

  /** Becomes a copy of `other`, to outlive it. */
  copy(other: FrameRecord): void {
    this.id = other.id;
    this.startMs = other.startMs;
    this.workMs = other.workMs;
    this.intervalMs = other.intervalMs;
    this.heldMs = other.heldMs;
    this.gpuMs = other.gpuMs;
    this.drawCalls = other.drawCalls;
    this.skipped = other.skipped;
    this.cpuSpans = other.cpuSpans;
    this.gpuSpans = other.gpuSpans;
    for (let i = 0; i < SPAN_COLUMNS.length; i++)
      SPAN_COLUMNS[i]!.copyWithin(this.cpuAt, other.cpuAt, other.cpuAt + STRIDE);
    counts.values.copyWithin(this.countsAt, other.countsAt, other.countsAt + FRAME_ROOM.counts);
  }
}

/** New records with storage of their own. All are made at import: there are `SLOTS` to go round. */
export function makeRecords(length: number): FrameRecord[] {
  return Array.from({ length }, () => new FrameRecord());
}

/** The latest frames; a frame's place is its id, wrapped. */
export const ring = makeRecords(DIAG.keptFrames);

/** The ids of notable frames. Frames count from 1. */
export const history = {
  /** The latest to have begun, and to have ended. */
  latest: 0,
  ended: 0,
  /** The latest with a draw call, and with a GPU time. */
  drawn: 0,
  timed: 0,
  /** The first that the averages may use. */
  epoch: 1,
  /** Not an id: how many drawn frames the GPU has yet to finish. */
  inFlight: 0,
};

/** Whether the present renderer has given any frame a GPU time. */
export const hasGpuTimes = (): boolean => history.timed >= history.epoch;

/** The frame with this id, while it is still kept. */
export function frameById(id: number): FrameRecord | undefined {
  const frame = id > 0 ? ring[id % ring.length] : undefined;
  return frame?.id === id ? frame : undefined;
}

/** The last `length` ended frames, or as many as there are, oldest first. */
export function latestFrames(length: number): FrameRecord[] {
  const frames: FrameRecord[] = [];
  for (let id = history.ended - length + 1; id <= history.ended; id++) {
    const frame = frameById(id);
    if (frame) frames.push(frame);
  }
  return frames;
}

/** Leaves every frame so far out of the averages, since they ran on another renderer. */
export function restartAverages(): void {
  history.epoch = history.latest + 1;
  history.inFlight = 0;
}
