import { expect, it } from 'vitest';
import type { DiagTrace, DiagTraceEvent } from '../../../src/engine/diag/index.ts';
import { clock, diag, frameOf, pass, play } from './rig.ts';

const exported = (): DiagTraceEvent[] =>
  (JSON.parse(JSON.stringify(diag.diagExportTrace())) as DiagTrace).traceEvents;

function slicesOn(events: DiagTraceEvent[], title: string): DiagTraceEvent[] {
  const track = events.find(({ name, args }) => name === 'thread_name' && args?.name === title);
  return events.filter(({ ph, tid }) => ph === 'X' && tid === track?.tid);
}

it('writes slices in microseconds on named CPU and GPU tracks, with counters and the log', () => {
  diag.diagSetCounts({ enemies: 7 });
  const id = frameOf(() => pass('step', 1, () => pass('enemies', 2)));
  diag.diagEvent('level up');
  play(3);
  diag.diagSetGpuTimes(id, 5, [{ name: 'splat', startMs: 1, ms: 4 }]);

  const events = exported();
  expect(slicesOn(events, 'CPU').slice(0, 3)).toMatchObject([
    { name: 'frame', ts: 1_000_000, dur: 3000, args: { id } },
    { name: 'step', ts: 1_000_000, dur: 3000 },
    { name: 'enemies', ts: 1_001_000, dur: 2000 },
  ]);
  expect(slicesOn(events, 'GPU frames')).toMatchObject([
    { ts: 1_003_000, dur: 5000, args: { id } },
  ]);
  expect(slicesOn(events, 'GPU')).toMatchObject([{ name: 'splat', ts: 1_004_000, dur: 4000 }]);
  expect(events.filter(({ ph }) => ph === 'C')).toMatchObject([
    { name: 'enemies', args: { value: 7 } },
  ]);
  expect(events.filter(({ ph }) => ph === 'i')).toMatchObject([{ name: 'level up', s: 't' }]);
});

it('never lets two slices on a track partly overlap, which Perfetto refuses', () => {
  clock.ms = 36e6;
  for (let i = 1; i < 200; i++) {
    const id = frameOf(() => pass('step', i / 7, () => pass('enemies', 1 / i)));
    const overlapping = [0, 1, 2].map((n) => ({ name: `p${n}`, startMs: (n * i) / 3, ms: i / 2 }));
    diag.diagSetGpuTimes(id, i, overlapping);
  }
  const events = exported();
  expect(slicesOn(events, 'GPU, overlapping')).toHaveLength(199);
  const openUntil = new Map<number, number[]>();
  for (const { ph, tid, ts, dur = NaN } of events) {
    if (ph !== 'X') continue;
    const ends = (openUntil.get(tid) ?? []).filter((end) => end > ts);
    expect(Number.isInteger(ts + dur) && dur >= 0).toBe(true);
    expect(ts + dur).toBeLessThanOrEqual(ends.at(-1) ?? Infinity);
    openUntil.set(tid, [...ends, ts + dur]);
  }
});

it('holds over 10 s of whole frames at 240 Hz', () => {
  const cpu = Object.fromEntries(Array.from({ length: 35 }, (_, i) => [`pass ${i}`, 0.1]));
  play(5000, { intervalMs: 1000 / 240, cpu });
  const slices = slicesOn(diag.diagExportTrace().traceEvents, 'CPU');
  expect(slices.at(-1)!.ts - slices[0]!.ts).toBeGreaterThan(10e6);
  expect(slices).toHaveLength(36 * slices.filter(({ name }) => name === 'frame').length);
});

it('is only the names of its tracks before the first frame', () => {
  expect(new Set(exported().map(({ ph }) => ph))).toEqual(new Set(['M']));
});
