import { DIAG } from '../config.ts';
import { frameById, type FrameRecord, hasGpuTimes, history, spans } from '../record/frames.ts';
import { type Pass, passes, runningOrder } from '../record/passes.ts';

/** A time in ms, over the recent frames in which it was measured. */
export interface DiagStat {
  now: number;
  mean: number;
  worst: number;
}

/** One pass over the recent frames. A time is null where it did not run or was not measured. */
export interface DiagPassRow {
  name: string;
  depth: number;
  cpu: DiagStat | null;
  gpu: DiagStat | null;
  /** Its share of all the time on each processor, from 0 to 1, without the passes inside it. */
  cpuShare: number;
  gpuShare: number;
  draws: number;
}

/** The recent frames, summed up. */
export interface DiagAverages {
  cpu: DiagStat | null;
  gpu: DiagStat | null;
  /** Between animation frames. */
  interval: DiagStat | null;
  /** The share of frames whose draw was skipped, from 0 to 1. */
  skippedShare: number;
  /** In the latest frame that drew. */
  drawCalls: number;
  rows: DiagPassRow[];
}

/** A slow GPU gives few times, so the averages reach this far back for a couple of them. */
const SPARSE_GPU_MS = 6000;

class Tally {
  samples = 0;
  total = 0;
  now = 0;
  worst = 0;
  /** The frame that `now` belongs to. */
  frame: FrameRecord | undefined;

  add(frame: FrameRecord, ms: number): void {
    if (Number.isNaN(ms)) return;
    if (frame !== this.frame) {
      this.frame = frame;
      this.samples++;
      this.now = 0;
    }
    this.now += ms;
    this.total += ms;
    this.worst = Math.max(this.worst, this.now);
  }

  read(): DiagStat | null {
    const { samples, total, now, worst } = this;
    return samples > 0 ? { now, mean: total / samples, worst } : null;
  }
}

function recentFrames(): FrameRecord[] {
  const frames: FrameRecord[] = [];
  let timesWanted = hasGpuTimes() ? 2 : 0;
  for (let id = history.ended; id >= history.epoch; id--) {
    const frame = frameById(id);
    if (!frame) break;
    const ageMs = (frames[0] ?? frame).startMs - frame.startMs;
    const isRecent = frames.length < DIAG.recentFrames && ageMs <= DIAG.recentMs;
    const isNeeded = timesWanted > 0 || (frames[0]?.skipped && id >= history.drawn);
    if (!isRecent && !(isNeeded && ageMs <= SPARSE_GPU_MS)) break;
    frames.push(frame);
    if (!Number.isNaN(frame.gpuMs)) timesWanted--;
  }
  return frames.reverse();
}

function tallySpans(tallies: Tally[], frame: FrameRecord, first: number, length: number): void {
  for (let span = first; span < first + length; span++)
    tallies[spans.pass[span]!]!.add(frame, spans.ms[span]!);
}

/** Parents before their children, and otherwise in running order. */
function asTree(running: readonly Pass[], parent?: Pass): Pass[] {
  const isChild = (pass: Pass): boolean =>
    parent ? pass.parent === parent : !pass.parent || !running.includes(pass.parent);
  return running.filter(isChild).flatMap((pass) => [pass, ...asTree(running, pass)]);
}

/** Sums up the last 120 frames, or the last 3 s if that is less. */
export function readAverages(): DiagAverages {
  const frames = recentFrames();
  const [cpu, gpu, interval] = [new Tally(), new Tally(), new Tally()];
  /** The GPU's frames whose passes were timed. */
  const split = new Tally();
  const cpuByPass = passes.map(() => new Tally());
  const gpuByPass = passes.map(() => new Tally());
  let skipped = 0;
  for (const frame of frames) {
    cpu.add(frame, frame.workMs);
    gpu.add(frame, frame.gpuMs);
    if (frame.gpuSpans > 0) split.add(frame, frame.gpuMs);
    interval.add(frame, frame.intervalMs);
    tallySpans(cpuByPass, frame, frame.cpuAt, frame.cpuSpans);
    tallySpans(gpuByPass, frame, frame.gpuAt, frame.gpuSpans);
    if (frame.skipped) skipped++;
  }

  const latest = frames.at(-1);
  const running = runningOrder.filter(({ id }) => {
    const onCpu = cpuByPass[id]!.frame;
    const last = onCpu ?? gpuByPass[id]!.frame;
    if (!last || !latest) return false;
    // A pass has not stopped while it only waits for the next draw, or for the next GPU time.
    const isWaiting = onCpu ? latest.skipped && last.id >= history.drawn : last === split.frame;
    return isWaiting || latest.startMs - last.startMs <= DIAG.rowLifeMs;
  });

  const innerMs = passes.map(() => 0);
  for (const { id, parent } of passes) if (parent) innerMs[parent.id]! += cpuByPass[id]!.total;
  const rows = asTree(running).map(({ id, name, depth, draws, drawsFrame, frame }) => ({
    name,
    depth,
    cpu: cpuByPass[id]!.read(),
    gpu: gpuByPass[id]!.read(),
    cpuShare: Math.max(0, cpuByPass[id]!.total - innerMs[id]!) / cpu.total || 0,
    gpuShare: Math.min(1, gpuByPass[id]!.total / split.total) || 0,
    draws: drawsFrame >= frame ? draws : 0,
  }));
  return {
    cpu: cpu.read(),
    gpu: gpu.read(),
    interval: interval.read(),
    skippedShare: skipped / frames.length || 0,
    drawCalls: frames.findLast((frame) => frame.drawCalls > 0)?.drawCalls ?? 0,
    rows,
  };
}
