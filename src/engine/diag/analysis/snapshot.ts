import { getSmoothedFps } from '../../core/fps.ts';
import { type DiagLogEntry, logs } from '../logs.ts';
import { getMemorySnapshot, type MemorySnapshot } from '../memory.ts';
import { type DiagDelivery, readDelivery } from '../record/delivery.ts';
import { display } from '../record/display.ts';
import { orNull, readCounts } from '../record/frame-detail.ts';
import { frameById, history } from '../record/frames.ts';
import { countKept } from '../record/kept-frames.ts';
import {
  type DiagParticles,
  type DiagPool,
  type DiagRenderer,
  type DiagResource,
  reported,
} from '../reported.ts';
import { type DiagAverages, readAverages } from './averages.ts';
import { type DiagVerdict, judge } from './verdict.ts';

/** The recent mean ms of a frame, and of each pass that is still running. */
export interface DiagMeans {
  frameMs: number | null;
  passes: Record<string, number>;
}

/** All that the profiler knows, as plain data. What it does not know is null. */
export interface DiagSnapshot extends DiagDelivery {
  /** Animation frames so far. */
  frames: number;
  /** The moving average of `getSmoothedFps`. */
  fps: number;
  displayIntervalMs: number | null;
  verdict: DiagVerdict;
  cpu: DiagMeans;
  gpu: DiagMeans;
  recent: DiagAverages;
  slowFrames: number;
  spikes: number;
  renderer: DiagRenderer | null;
  particles: DiagParticles | null;
  /** The layers and particles that are not being drawn. */
  switchedOff: string[];
  counts: Record<string, number>;
  pools: Record<string, DiagPool>;
  subTimings: Record<'worldObjects' | 'stickerSetup', Record<string, number>>;
  /** `frame` is the one in which a resource was last reported. */
  resources: Record<string, DiagResource & { frame: number }>;
  memory: MemorySnapshot;
  /** Every exception and GPU error, repeats included. */
  errors: number;
  errorLog: DiagLogEntry[];
  eventLog: DiagLogEntry[];
}

function meansOf(recent: DiagAverages, side: 'cpu' | 'gpu'): DiagMeans {
  const passes: Record<string, number> = {};
  for (const { name, [side]: stat } of recent.rows) if (stat) passes[name] = stat.mean;
  return { frameMs: recent[side]?.mean ?? null, passes };
}

function copyEach<Value extends object>(map: Map<string, Value>): Record<string, Value> {
  return Object.fromEntries(Array.from(map, ([name, value]) => [name, { ...value }]));
}

function copyParticles({ live, capacity, dropped, kinds, effects }: DiagParticles): DiagParticles {
  return structuredClone({ live, capacity, dropped, kinds, ...(effects && { effects }) });
}

/** A copy of the profiler's state, safe to keep and to send as JSON. It needs no overlay. */
export function diagGetPerfSnapshot(): DiagSnapshot {
  const recent = readAverages();
  const delivery = readDelivery();
  const latest = frameById(history.ended);
  const { renderer, particles, worldObjects, stickerSetup } = reported;
  return {
    ...delivery,
    ...countKept(),
    frames: history.ended,
    fps: getSmoothedFps(),
    displayIntervalMs: orNull(display.intervalMs),
    verdict: judge(recent, delivery.deliveredFps),
    cpu: meansOf(recent, 'cpu'),
    gpu: meansOf(recent, 'gpu'),
    recent,
    renderer: renderer && { ...renderer, missingPasses: { ...renderer.missingPasses } },
    particles: particles && copyParticles(particles),
    switchedOff: [...reported.listSwitchedOff()],
    counts: latest ? readCounts(latest) : {},
    pools: copyEach(reported.pools),
    subTimings: { worldObjects: { ...worldObjects }, stickerSetup: { ...stickerSetup } },
    resources: copyEach(reported.resources),
    memory: getMemorySnapshot(),
    errors: logs.errorCount,
    errorLog: logs.errors.map((entry) => ({ ...entry })),
    eventLog: logs.events.map((entry) => ({ ...entry })),
  };
}
