import { diagGetPerfSnapshot, type DiagSnapshot } from '../analysis/snapshot.ts';
import { formatFps, formatMs, formatStat } from '../format.ts';
import type { DiagFrame } from '../record/frame-detail.ts';
import {
  buildSection,
  countFacts,
  describeRenderer,
  deviceSection,
  effectSection,
  type Fact,
  isShown,
  liveSection,
  logSections,
  memorySection,
  pacingSection,
  particleSection,
  passNotes,
  poolSection,
  type Section,
  subTimingSections,
} from './sections.ts';

const REPORTED_EVENTS = 20;

const printFact = ({ label, value }: Fact): string => (value ? `${label}: ${value}` : label);

/** A section of short facts goes on one line, to keep the report short. */
function printSection({ title, total, facts }: Section): string {
  const heading = total ? `${title} (${total})` : title;
  if (facts.length === 0) return heading;
  const isProse = facts.some(({ value }) => value === undefined);
  if (isProse) return [heading, ...facts.map(printFact)].join('\n  ');
  return `${heading}: ${facts.map(({ label, value }) => `${label} ${value}`).join('; ')}`;
}

function printPasses({ recent }: DiagSnapshot): string[] {
  const frame = { ...recent, name: 'frame', depth: 0, draws: recent.drawCalls };
  return [
    `${'Passes, ms'.padEnd(18)}CPU now   mean   worst  GPU now   mean   worst  draws`,
    ...[frame, ...recent.rows].map(({ name, depth, cpu, gpu, draws }) => {
      const label = `${'  '.repeat(depth)}${name}`.padEnd(18);
      const times = `${formatStat(cpu, 7)}  ${formatStat(gpu, 7)}`;
      return `${label}${times}${String(draws || '').padStart(7)}`.trimEnd();
    }),
  ];
}

function printGpuMeans({ gpu }: DiagSnapshot): string[] {
  const times = Object.entries(gpu.passes).map(([name, ms]) => `${name} ${formatMs(ms)} ms`);
  return times.length > 0 ? [`GPU passes: ${times.join('; ')}`] : [];
}

/** What the overlay shows, as plain text: in full for a bug report, or as the compact view. */
export function diagGetReport(full = true, snapshot = diagGetPerfSnapshot()): string {
  const { name, reason } = describeRenderer(snapshot);
  const { deliveredFps, cpu, gpu, verdict } = snapshot;
  const inMs = (ms: number | null): string => (ms === null ? 'n/a' : `${formatMs(ms)} ms`);
  const details = (): Section[] => [
    effectSection(snapshot, Infinity),
    particleSection(snapshot),
    poolSection(snapshot),
    ...subTimingSections(snapshot),
    pacingSection(snapshot),
    memorySection(snapshot, Infinity),
    deviceSection(snapshot),
    buildSection(),
    ...logSections(snapshot, REPORTED_EVENTS),
  ];
  return [
    `${name}: ${reason}`,
    `${formatFps(deliveredFps)} FPS, CPU ${inMs(cpu.frameMs)}, GPU ${inMs(gpu.frameMs)}`,
    verdict.text,
    ...(full ? printPasses(snapshot) : printGpuMeans(snapshot)),
    ...passNotes(snapshot).map(printFact),
    ...[liveSection(snapshot), ...(full ? details() : [])].filter(isShown).map(printSection),
  ].join('\n');
}

/** How long one frame took, and on what. */
export function summarizeFrame({ id, tookMs, workMs, gpuMs, skipped }: DiagFrame): string {
  const gpu = gpuMs === null ? `n/a (${skipped ? 'draw skipped' : 'not timed'})` : formatMs(gpuMs);
  return `Frame ${id} took ${formatMs(tookMs)} ms: CPU ${formatMs(workMs)}, GPU ${gpu}`;
}

/** One frame's passes and counts, as plain text. */
export function diagDescribeFrame(frame: DiagFrame): string {
  const passes = frame.passes.map(({ name, cpuMs, gpuMs }) => {
    const gpu = gpuMs === null ? '' : `, GPU ${formatMs(gpuMs)} ms`;
    return `${name}: CPU ${formatMs(cpuMs)} ms${gpu}`;
  });
  return [summarizeFrame(frame), ...passes, ...countFacts(frame.counts).map(printFact)].join('\n');
}
