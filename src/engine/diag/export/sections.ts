import { BUILD_ID, BUILD_VERSION } from '../../core/config/version.ts';
import { formatCount } from '../../core/format.ts';
import type { DiagSnapshot } from '../analysis/snapshot.ts';
import { formatBytes, formatMs } from '../format.ts';
import type { DiagLogEntry } from '../logs.ts';

/** One line of a section. Without a value, the label is prose and may wrap. */
export interface Fact {
  label: string;
  value?: string;
  /** The length of a bar behind the line, from 0 to 1. */
  fill?: number;
  warn?: boolean;
}

/** Facts under a heading. The overlay draws these and the report prints them, so the two agree. */
export interface Section {
  title: string;
  /** Stands opposite the title. */
  total?: string;
  facts: Fact[];
}

const SHOWN_EVENTS = 6;

/** The items that get a line each, and the rest, which share the last of `limit` lines. */
function splitAtLimit<Item>(all: Item[], limit: number): { shown: Item[]; rest: Item[] } {
  const count = all.length > limit ? limit - 1 : all.length;
  return { shown: all.slice(0, count), rest: all.slice(count) };
}

/** The back end and the tier, and the reason for them. */
export function describeRenderer({ renderer }: DiagSnapshot): { name: string; reason: string } {
  if (!renderer) return { name: 'No renderer', reason: 'Nothing has started to draw.' };
  return { name: `${renderer.backend} · ${renderer.tier} tier`, reason: renderer.reason };
}

/** Why there is no GPU time, or null if there is one. */
function whyNoGpuTime({ gpu, renderer }: DiagSnapshot): string | null {
  return gpu.frameMs === null ? (renderer?.timer ?? 'no timing has arrived lately') : null;
}

/** The notes under the table of passes: what is not in it, and why. */
export function passNotes(snapshot: DiagSnapshot): Fact[] {
  const why = whyNoGpuTime(snapshot);
  const missing = Object.entries(snapshot.renderer?.missingPasses ?? {});
  const byReason = new Map<string, string[]>();
  for (const [name, reason] of missing)
    byReason.set(reason, [...(byReason.get(reason) ?? []), name]);
  const off = snapshot.switchedOff.join(', ');
  return [
    ...(off ? [{ label: `Switched off: ${off}`, warn: true }] : []),
    ...(why === null ? [] : [{ label: `GPU time n/a: ${why}`, warn: true }]),
    ...Array.from(byReason, ([reason, names]) => ({ label: `${names.join(', ')} n/a: ${reason}` })),
  ];
}

/** Named counts, as facts. */
export function countFacts(counts: Record<string, number>): Fact[] {
  return Object.entries(counts).map(([label, count]) => ({ label, value: formatCount(count) }));
}

/** What the compact view counts: particles, draw calls and whatever the game gives. */
export function liveSection({ counts, particles, recent, errors }: DiagSnapshot): Section {
  const live = particles && { particles: particles.live };
  const facts = countFacts({ ...live, ...counts, 'draw calls': recent.drawCalls });
  if (errors > 0) facts.push({ label: 'errors', value: formatCount(errors), warn: true });
  return { title: 'Live', facts };
}

/** Live particles by kind, against their capacity. */
export function particleSection({ particles }: DiagSnapshot): Section {
  if (!particles) return { title: 'Particles', facts: [{ label: 'n/a: none reported' }] };
  const outOf = (of: { live: number; capacity: number }): string =>
    `${formatCount(of.live)} / ${formatCount(of.capacity)}`;
  const facts: Fact[] = particles.kinds.map((kind) => {
    return { label: kind.name, value: outOf(kind), fill: kind.live / kind.capacity || 0 };
  });
  const { dropped } = particles;
  facts.push({ label: 'dropped', value: formatCount(dropped), warn: dropped > 0 });
  return { title: 'Particles', total: outOf(particles), facts };
}

/** Live particles by effect, most first. Past `limit` lines the smallest share one. */
export function effectSection({ particles }: DiagSnapshot, limit = 12): Section {
  const all = (particles?.effects ?? []).toSorted((a, b) => b.live - a.live);
  const { shown, rest } = splitAtLimit(all, limit);
  const facts: Fact[] = shown.map(({ name, live, slots }) => ({
    label: name,
    value: `${formatCount(live)} / ${formatCount(slots)}`,
    fill: live / slots || 0,
  }));
  const live = rest.reduce((sum, effect) => sum + effect.live, 0);
  if (rest.length > 0) facts.push({ label: `${rest.length} more`, value: formatCount(live) });
  return { title: 'Effects', total: 'live / slots', facts };
}

/** The display, the evenness of frames, and the JavaScript heap. */
export function pacingSection(snapshot: DiagSnapshot): Section {
  const { displayIntervalMs, stutterMs, slowFrames, recent, lowFps } = snapshot;
  const { gcPauses, gcTotalMs, gcWorstMs, heap } = snapshot.memory;
  const pauses = `${gcPauses}×, ${formatMs(gcTotalMs)} ms, max ${formatMs(gcWorstMs)}`;
  const facts: Fact[] = [
    {
      label: 'display',
      value: displayIntervalMs
        ? `${Math.round(1000 / displayIntervalMs)} Hz`
        : 'n/a: no even cadence yet',
    },
    {
      label: 'stutter',
      value: stutterMs === null ? 'n/a: too few frames' : `${formatMs(stutterMs)} ms`,
    },
    { label: 'slow frames', value: formatCount(slowFrames), warn: slowFrames > 0 },
    {
      label: 'draws skipped',
      value: `${Math.round(recent.skippedShare * 100)}%`,
      warn: recent.skippedShare > 0,
    },
    { label: 'GC, inferred', value: gcPauses > 0 ? pauses : 'none', warn: gcPauses > 0 },
    {
      label: 'heap',
      value: heap
        ? `${formatBytes(heap.usedBytes)} / ${formatBytes(heap.totalBytes)}`
        : 'n/a: the browser hides it',
    },
  ];
  if (lowFps) facts.push({ label: 'The frame rate has stayed low.', warn: true });
  return { title: 'Pacing', facts };
}

/** The adapter, the size drawn, and the state of the GPU's timer. */
export function deviceSection({ renderer }: DiagSnapshot): Section {
  if (!renderer) return { title: 'Device', facts: [] };
  const { adapter, width, height, scale, droppedTimings } = renderer;
  return {
    title: 'Device',
    facts: [
      { label: adapter || 'adapter n/a: the browser hides it' },
      { label: 'drawn at', value: `${width}×${height}, scale ${scale.toFixed(2)}` },
      {
        label: 'GPU timings dropped',
        value: formatCount(droppedTimings),
        warn: droppedTimings > 0,
      },
    ],
  };
}

/** The code that is running, and the browser that runs it. */
export function buildSection(): Section {
  const browser = globalThis.navigator?.userAgent;
  const facts = [{ label: `Starwake ${BUILD_VERSION}, build ${BUILD_ID}` }];
  return { title: 'Build', facts: browser ? [...facts, { label: `Browser: ${browser}` }] : facts };
}

/** Canvases, textures and buffers, largest first. Past `limit` lines the smallest share one. */
export function memorySection({ resources }: DiagSnapshot, limit = 9): Section {
  const all = Object.entries(resources).sort(
    ([, a], [, b]) => Number(a.valid) - Number(b.valid) || b.bytes - a.bytes,
  );
  const sum = (some: typeof all): number => some.reduce((bytes, [, one]) => bytes + one.bytes, 0);
  const total = sum(all);
  const { shown, rest } = splitAtLimit(all, limit);
  const facts: Fact[] = shown.map(([name, { width, height, bytes, valid }]) => ({
    label: height > 1 ? `${name} ${width}×${height}` : name,
    value: valid ? formatBytes(bytes) : 'lost',
    fill: bytes / total || 0,
    warn: !valid,
  }));
  if (rest.length > 0) facts.push({ label: `${rest.length} more`, value: formatBytes(sum(rest)) });
  return { title: 'GPU memory', total: formatBytes(total), facts };
}

/** Each pool's objects in use, and spare. */
export function poolSection({ pools }: DiagSnapshot): Section {
  const facts = Object.entries(pools).map(([label, { used, spare }]) => ({
    label,
    value: `${formatCount(used)} + ${formatCount(spare)}`,
    fill: used / (used + spare) || 0,
  }));
  return { title: 'Pools', total: 'used + spare', facts };
}

/** The finer timers that the game keeps for itself. */
export function subTimingSections({ subTimings }: DiagSnapshot): Section[] {
  const section = (title: string, timings: Record<string, number>): Section => ({
    title,
    total: 'ms',
    facts: Object.entries(timings).map(([label, ms]) => ({ label, value: formatMs(ms) })),
  });
  return [
    section('World objects', subTimings.worldObjects),
    section('Sprite set-up', subTimings.stickerSetup),
  ];
}

/** The error log and the end of the event log, newest first. */
export function logSections(snapshot: DiagSnapshot, events = SHOWN_EVENTS): Section[] {
  const lines = (log: DiagLogEntry[], warn: boolean): Fact[] =>
    log.toReversed().map(({ atMs, message, count }) => ({
      label: `${(atMs / 1000).toFixed(1)}s ${message}${count > 1 ? ` (×${count})` : ''}`,
      warn,
    }));
  const { errors, errorLog, eventLog } = snapshot;
  return [
    {
      title: 'Errors',
      total: errors > 0 ? formatCount(errors) : 'none',
      facts: lines(errorLog, true),
    },
    { title: 'Events', facts: lines(eventLog.slice(-events), false) },
  ];
}

/** Whether a section has anything to say. */
export const isShown = ({ facts, total }: Section): boolean => facts.length > 0 || total === 'none';
