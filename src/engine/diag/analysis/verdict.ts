import { formatMs } from '../format.ts';
import { display, likelyIntervalMs } from '../record/display.ts';
import type { DiagAverages } from './averages.ts';

/** What limits the frame rate. */
export interface DiagVerdict {
  bound: 'cpu' | 'gpu' | 'display' | 'unknown';
  /** The costliest pass on the limiting processor, or on either if neither limits. */
  pass: string | null;
  /** Both, as one line. */
  text: string;
}

type Side = 'cpu' | 'gpu';

/** Frames that come within this factor of the display's interval are keeping up. */
const ON_PACE = 1.1;
/** Work above this share of the budget is enough to miss it. */
const FULL = 0.8;
/** Skipping this share of the draws shows a GPU that is behind, even with no timer. */
const MANY_SKIPS = 0.1;

function costliest({ rows }: DiagAverages, side: Side): { name: string; ms: number } | undefined {
  const share = `${side}Share` as const;
  const row = rows.toSorted((a, b) => b[share] - a[share])[0];
  return row?.[side] && row[share] > 0 ? { name: row.name, ms: row[side].mean } : undefined;
}

function verdictOf(
  bound: DiagVerdict['bound'],
  headline: string,
  averages: DiagAverages,
): DiagVerdict {
  const isGpuHeavier = (averages.gpu?.mean ?? 0) > (averages.cpu?.mean ?? 0);
  const side = bound === 'cpu' || bound === 'gpu' ? bound : isGpuHeavier ? 'gpu' : 'cpu';
  const top = costliest(averages, side);
  if (!top) return { bound, pass: null, text: `${headline} · costliest: n/a, no pass was timed` };
  const cost = `${top.name}, ${formatMs(top.ms)} ms ${side.toUpperCase()}`;
  return { bound, pass: top.name, text: `${headline} · costliest: ${cost}` };
}

/** Judges the recent frames. Where the measurements allow more than one answer it says so. */
export function judge(averages: DiagAverages, deliveredFps: number | null): DiagVerdict {
  const { cpu, gpu, interval, skippedShare } = averages;
  if (!cpu || !interval) return { bound: 'unknown', pass: null, text: 'Measuring' };
  const budgetMs = likelyIntervalMs();
  const paceMs = deliveredFps === null ? interval.mean : 1000 / deliveredFps;

  if (paceMs <= budgetMs * ON_PACE) {
    // A GPU that takes two refreshes a frame looks just like a display at half the rate.
    const hasSlowed = budgetMs > display.fastestMs * 1.5;
    if (hasSlowed && !gpu)
      return verdictOf('unknown', 'Slowed by the display or the GPU', averages);
    return verdictOf('display', 'Waiting on the display', averages);
  }
  const isBehind = skippedShare >= MANY_SKIPS;
  // While draws are skipped the CPU runs several frames to each one delivered, and is not the limit.
  if (isBehind || (gpu && gpu.mean > Math.max(cpu.mean, budgetMs * FULL)))
    return verdictOf('gpu', 'GPU-bound', averages);
  if (cpu.mean > Math.max(budgetMs * FULL, paceMs / 3))
    return verdictOf('cpu', 'CPU-bound', averages);
  const headline = gpu ? 'Held up outside the timed passes' : 'Held up by the GPU or the browser';
  return verdictOf('unknown', headline, averages);
}
