import type { DiagStat } from './analysis/averages.ts';

/** Milliseconds to about three figures, without the unit; `n/a` for what was not measured. */
export function formatMs(ms: number | null | undefined): string {
  if (ms === null || ms === undefined) return 'n/a';
  return ms.toFixed(ms < 9.995 ? 2 : ms < 99.95 ? 1 : 0);
}

/** A size in kB or MB, of 1,000 and 1,000,000 bytes. */
export function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** A frame rate, with a decimal where it is low enough to matter. */
export function formatFps(fps: number | null): string {
  return fps === null ? 'n/a' : fps.toFixed(fps < 9.95 ? 1 : 0);
}

/** The now, mean and worst of a time, in columns of `width` characters; the last has one more. */
export function formatStat(stat: DiagStat | null, width: number): string {
  const cells = stat ? [stat.now, stat.mean, stat.worst].map(formatMs) : ['', '–', ''];
  return cells.map((cell, i) => cell.padStart(i < 2 ? width : width + 1)).join('');
}
