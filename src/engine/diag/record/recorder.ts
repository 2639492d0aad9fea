import { forgetLastDelivery } from './delivery.ts';
import { observeCadence } from './display.ts';
import { counts, FRAME_ROOM, frameById, history, restartAverages, ring, spans } from './frames.ts';
import { keepIfSpike, refreshKept } from './kept-frames.ts';
import { type Pass, passNamed, placeBehind } from './passes.ts';
import { reviewFrames, reviewGpuTime } from './review.ts';

/** One pass on the GPU. `startMs` counts from the frame's first pass there. */
export interface DiagGpuPass {
  name: string;
  startMs: number;
  ms: number;
}

const MAX_DEPTH = 16;
/** Past this many spans a repeat only adds to its pass's sum, leaving room for passes yet to come. */
const ROOM_FOR_REPEATS = FRAME_ROOM.cpu - 24;
const NO_SPAN = -1;

/** The passes that are open, outermost first. */
const stack = Array.from({ length: MAX_DEPTH }, () => ({
  name: '',
  pass: undefined as Pass | undefined,
  span: NO_SPAN,
  /** A repeat that has no span of its own, and adds its time to the first. */
  isFolded: false,
  startMs: NaN,
}));

// Fields, not variables: V8 updates a fractional field in place, but boxes a variable anew.
const recorder = {
  /** Looked up once a frame: in a page the global is a getter that costs as much as the reading. */
  clock: performance,
  frame: ring[0]!,
  isRecording: false,
  isListening: false,
  depth: 0,
  lastOpened: undefined as Pass | undefined,
  /** The latest reading of the clock, in ms into the frame. */
  ms: NaN,
  timestampMs: NaN,
  passDraws: 0,
};
const latestCounts = new Float32Array(FRAME_ROOM.counts).fill(NaN);

function onVisibilityChange(): void {
  recorder.timestampMs = NaN;
  forgetLastDelivery();
}

function closeDownTo(depth: number): void {
  while (recorder.depth > depth) {
    const { pass, span, isFolded, startMs } = stack[--recorder.depth]!;
    if (span === NO_SPAN) continue;
    spans.ms[span]! += recorder.ms - startMs;
    if (!isFolded) spans.end[span] = recorder.ms;
    if (pass!.drawsFrame === recorder.frame.id) spans.draws[pass!.span] = pass!.draws;
  }
}

function closeFrame(): void {
  const { frame } = recorder;
  closeDownTo(0);
  recorder.isRecording = false;
  frame.workMs = recorder.ms;
  frame.drawCalls = Math.max(frame.drawCalls, recorder.passDraws);
  counts.values.set(latestCounts, frame.countsAt);
  history.ended = frame.id;
  if (frame.drawCalls > 0) history.drawn = frame.id;
  else frame.skipped = history.inFlight > 0;
  keepIfSpike(frame);
}

/** Times the frame that has just made way for one at `timestampMs`. */
function settlePrevious(timestampMs: number): void {
  const { frame } = recorder;
  const intervalMs = timestampMs - recorder.timestampMs;
  frame.intervalMs = intervalMs > 0 ? intervalMs : NaN;
  const drawn = frameById(history.drawn);
  if (drawn && frame.skipped) drawn.heldMs = (drawn.heldMs || drawn.intervalMs) + (intervalMs || 0);
  observeCadence(frame);
  reviewFrames();
}

/** Starts recording an animation frame, given its timestamp, and returns the frame's id. */
export function diagBeginFrame(timestampMs?: number): number {
  recorder.clock = performance;
  const startMs = recorder.clock.now();
  // A frame that threw ends at its last clock reading, so that the idle time after it is not work.
  if (recorder.isRecording) closeFrame();
  if (history.latest > 0) settlePrevious(timestampMs ?? startMs);
  if (!recorder.isListening)
    globalThis.document?.addEventListener('visibilitychange', onVisibilityChange);
  recorder.isListening = true;

  const id = ++history.latest;
  recorder.frame = ring[id % ring.length]!;
  recorder.frame.reset(id);
  recorder.frame.startMs = startMs;
  recorder.timestampMs = timestampMs ?? startMs;
  recorder.isRecording = true;
  recorder.lastOpened = undefined;
  recorder.ms = recorder.passDraws = 0;
  return id;
}

/** Ends the frame, and any pass that is still open. */
export function diagEndFrame(): void {
  if (!recorder.isRecording) return;
  recorder.ms = recorder.clock.now() - recorder.frame.startMs;
  closeFrame();
}

/** Removes the page listener. The gap before any later frame is not timed, and its averages start afresh. */
export function stopRecording(): void {
  diagEndFrame();
  globalThis.document?.removeEventListener('visibilitychange', onVisibilityChange);
  recorder.isListening = false;
  onVisibilityChange();
  restartAverages();
}

/** Opens a pass inside whichever is open. Repeats are summed. Outside a frame it does nothing. */
export function diagBeginPass(name: string): void {
  if (!recorder.isRecording) return;
  recorder.ms = recorder.clock.now() - recorder.frame.startMs;
  openPass(name);
}

/** Opens a pass at the latest reading of the clock. */
function openPass(name: string): void {
  const open = stack[recorder.depth];
  if (!recorder.isRecording || !open) return;
  const { frame } = recorder;
  const before = recorder.lastOpened;
  const pass = (open.pass = recorder.lastOpened = passNamed(name));
  // Another renderer may run the same passes in another order.
  const isNewHere = pass.frame < Math.min(history.epoch, frame.id);
  if (isNewHere && before && before !== pass) placeBehind(pass, before);
  const isRepeat = pass.frame === frame.id;
  open.name = name;
  open.startMs = recorder.ms;
  open.isFolded = isRepeat && frame.cpuSpans >= ROOM_FOR_REPEATS;
  recorder.depth++;

  if (open.isFolded) open.span = pass.span;
  else if (frame.cpuSpans === FRAME_ROOM.cpu) open.span = NO_SPAN;
  else {
    const span = (open.span = frame.cpuAt + frame.cpuSpans++);
    spans.pass[span] = pass.id;
    spans.start[span] = recorder.ms;
    spans.ms[span] = spans.draws[span] = 0;
    if (isRepeat) return;
    pass.frame = frame.id;
    pass.span = span;
    pass.depth = recorder.depth - 1;
    pass.parent = pass.depth > 0 ? stack[pass.depth - 1]!.pass : undefined;
  }
}

/** Closes a pass, and any left open inside it. A pass that is not open is ignored. */
export function diagEndPass(name: string): void {
  let depth = recorder.depth - 1;
  while (depth >= 0 && stack[depth]!.name !== name) depth--;
  if (depth < 0) return;
  recorder.ms = recorder.clock.now() - recorder.frame.startMs;
  closeDownTo(depth);
}

/** Runs `work` as a pass. */
export function diagTimePass(name: string, work: () => void): void {
  diagBeginPass(name);
  work();
  diagEndPass(name);
}

/** Runs passes one after another. Each starts at the last one's end, which halves the clock readings. */
export function diagTimePasses(passes: readonly { name: string; run(): void }[]): void {
  for (let i = 0; i < passes.length; i++) {
    const pass = passes[i]!;
    if (i === 0) diagBeginPass(pass.name);
    else openPass(pass.name);
    pass.run();
    diagEndPass(pass.name);
  }
}

/** Gives a pass's draw calls in this frame. The frame's total is at least the sum of these. */
export function diagSetPassDrawCount(name: string, count: number): void {
  if (!recorder.isRecording) return;
  const pass = passNamed(name, recorder.lastOpened);
  noteDraw(count);
  recorder.passDraws += count - (pass.drawsFrame === recorder.frame.id ? pass.draws : 0);
  pass.draws = count;
  pass.drawsFrame = recorder.frame.id;
  if (pass.frame === recorder.frame.id) spans.draws[pass.span] = count;
}

/** Adds to the frame's total of draw calls. A frame with none did not draw. */
export function diagAddDrawCalls(count: number): void {
  if (!recorder.isRecording) return;
  noteDraw(count);
  recorder.frame.drawCalls += count;
}

/** A frame is in flight from its first draw call, as it may finish before `diagEndFrame`. */
function noteDraw(count: number): void {
  if (count > 0 && recorder.frame.drawCalls + recorder.passDraws === 0) history.inFlight++;
}

/**
 * Gives the counts of things in this frame and those after it, by name. The object may be reused.
 * Up to 24 names are kept.
 */
export function diagSetCounts(given: Readonly<Record<string, number>>): void {
  latestCounts.fill(NaN);
  for (const name in given) {
    let index = counts.names.indexOf(name);
    if (index < 0 && counts.names.length < FRAME_ROOM.counts) index = counts.names.push(name) - 1;
    if (index >= 0) latestCounts[index] = given[name]!;
  }
}

/** Attaches the GPU's times to the frame that they measured, however late. The array may be reused. */
export function diagSetGpuTimes(
  frameId: number,
  frameMs: number,
  gpuPasses: readonly DiagGpuPass[],
): void {
  const frame = frameById(frameId);
  if (!frame || !(frameMs >= 0 && frameMs < Infinity)) return;
  frame.gpuMs = frameMs;
  frame.gpuSpans = 0;
  let pass: Pass | undefined;
  for (let i = 0; i < gpuPasses.length; i++) {
    const { name, startMs, ms } = gpuPasses[i]!;
    if (!(ms >= 0 && Number.isFinite(startMs + ms))) continue;
    pass = passNamed(name, pass);
    if (frame.gpuSpans === FRAME_ROOM.gpu) {
      const span = spans.pass.lastIndexOf(pass.id, frame.gpuAt + frame.gpuSpans - 1);
      if (span >= frame.gpuAt) spans.ms[span]! += ms;
      continue;
    }
    const span = frame.gpuAt + frame.gpuSpans++;
    spans.pass[span] = pass.id;
    spans.start[span] = startMs;
    spans.end[span] = startMs + ms;
    spans.ms[span] = ms;
  }
  history.timed = Math.max(history.timed, frameId);
  refreshKept(frame);
  reviewGpuTime(frame);
}
