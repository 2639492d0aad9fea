import { describe, expect, it, vi } from 'vitest';
import { clock, diag, HZ_60, play, playBehindGpu, snapshot, timeGpu } from './rig.ts';

const hertz = () => Math.round(1000 / (snapshot().displayIntervalMs ?? NaN));
const gcPauses = () => diag.getMemorySnapshot().gcPauses;

describe('the display', () => {
  it.each([30, 59.94, 60, 120, 144, 240])('finds %d Hz, and no fault in healthy frames', (hz) => {
    play(300, { intervalMs: 1000 / hz, cpu: { step: 2 } });
    expect(hertz()).toBe(Math.round(hz));
    expect([snapshot().slowFrames, gcPauses()]).toEqual([0, 0]);
    expect(snapshot().deliveredFps).toBeCloseTo(hz, 1);
    expect(snapshot().verdict.bound).toBe('display');
  });

  it('finds 144 Hz from timestamps in whole milliseconds', () => {
    for (let i = 0; i < 300; i++)
      play(1, { intervalMs: Math.round(((i + 1) * 1000) / 144) - Math.round((i * 1000) / 144) });
    expect(hertz()).toBe(144);
    expect(snapshot().slowFrames).toBe(0);
  });

  it.each([
    ['5 fps with no work to show for it', { intervalMs: 200 }],
    ['30 fps of CPU work', { intervalMs: 2 * HZ_60, cpu: { step: 25 } }],
    ['30 fps of GPU work', { intervalMs: 2 * HZ_60, gpu: { splat: 25 } }],
  ])('does not take %s for the display', (_, plan) => {
    play(200, plan);
    expect(snapshot().displayIntervalMs).toBeNull();
    play(20);
    play(200, plan);
    expect(hertz()).toBe(60);
    expect(snapshot().slowFrames).toBeGreaterThan(190);
    expect(gcPauses()).toBe(0);
  });

  it.each([
    [60, 30, 2],
    [144, 60, 8],
    [60, 144, 2],
  ])('follows a change from %i to %i Hz without blaming a frame', (from, to, step) => {
    play(100, { intervalMs: 1000 / from });
    play(100, { intervalMs: 1000 / to, cpu: { step } });
    expect(hertz()).toBe(to);
    expect([snapshot().slowFrames, gcPauses()]).toEqual([0, 0]);
  });
});

describe('finished frames', () => {
  it('counts them, not animation frames', () => {
    playBehindGpu(200, 12);
    const { fps, deliveredFps, finishedFrames, frames, stutterMs } = snapshot();
    expect([finishedFrames, frames, hertz()]).toEqual([200, 2400, 60]);
    expect(fps).toBeCloseTo(5, 1);
    expect(deliveredFps).toBeCloseTo(5);
    expect(stutterMs).toBeCloseTo(0);
  });

  it('gives no rate before two have finished, and a falling one when they stop', () => {
    play(1);
    expect(snapshot()).toMatchObject({ deliveredFps: null, stutterMs: null });
    play(100);
    play(300, { draws: false });
    expect(snapshot().deliveredFps).toBeLessThan(12);
  });

  it('measures stutter as the standard deviation of the last 60 gaps', () => {
    play(10, { intervalMs: 100 });
    for (let i = 0; i < 60; i++) play(1, { intervalMs: i % 2 ? 10 : 20 });
    expect(snapshot().stutterMs).toBeCloseTo(5);
  });

  it('warns once after 180 frames under 24 fps', () => {
    const track = vi.fn();
    diag.initRemoteErrors(track);
    play(400, { intervalMs: 1000 / 25 });
    play(179, { intervalMs: 200 });
    expect(snapshot().lowFps).toBe(false);
    play(400, { intervalMs: 200 });
    expect(snapshot().lowFps).toBe(true);
    expect(track).toHaveBeenCalledExactlyOnceWith('perf_warning', expect.anything());
    play(100);
    expect(snapshot().lowFps).toBe(false);
  });
});

describe('slow frames and spikes', () => {
  it('keeps the latest 30 slow frames, with passes and counts, for longer than the trace', () => {
    const ids = Array.from({ length: 35 }, (_, enemies) => {
      play(20);
      diag.diagSetCounts({ enemies });
      return play(1, { intervalMs: 2 * HZ_60, cpu: { step: 18 } });
    });
    play(10);
    timeGpu(ids[34]!, { splat: 4 });
    play(4000);
    expect(diag.diagListSlowFrames().map(({ id }) => id)).toEqual(ids.slice(5).reverse());
    expect(diag.diagGetSlowFrame(ids[0]!)).toBeNull();
    const frame = diag.diagGetSlowFrame(ids[34]!)!;
    expect(frame).toMatchObject({ workMs: expect.closeTo(18), gpuMs: 4, counts: { enemies: 34 } });
    expect(diag.diagDescribeFrame(frame)).toMatch(/took 33.3 ms[^]*step: CPU 18.0[^]*enemies: 34/);
  });

  it('finds a frame slow by a GPU time that comes late, or by the draws that it held up', () => {
    const late = play(50) - 20;
    timeGpu(late, { splat: 40 });
    playBehindGpu(1, 12);
    play(10);
    expect(diag.diagListSlowFrames()).toEqual([
      { id: 51, tookMs: expect.closeTo(200) },
      { id: late, tookMs: 40 },
    ]);
  });

  it("hands over a run's first 30 frames of over 20 ms of work, once each", () => {
    play(5, { intervalMs: 100, cpu: { step: 20 } });
    play(20, { cpu: { step: 21 } });
    expect(diag.diagDrainSpikes().map(({ id }) => id - 6)).toEqual([...Array(20).keys()]);
    play(20, { cpu: { step: 21 } });
    expect(diag.diagDrainSpikes()).toHaveLength(10);
    play(1, { cpu: { step: 21 } });
    expect(diag.diagDrainSpikes()).toEqual([]);
    diag.diagResetSpikes();
    play(1, { cpu: { step: 22 } });
    expect(diag.diagDrainSpikes()).toMatchObject([{ passes: [{ name: 'step', cpuMs: 22 }] }]);
  });
});

describe('memory pressure', () => {
  it('infers a pause from a lone gap that nothing else explains, until it is reset', () => {
    for (const refreshes of [3, 5]) {
      play(50);
      play(1, { intervalMs: refreshes * HZ_60 });
    }
    play(10);
    expect(diag.getMemorySnapshot()).toEqual({
      gcPauses: 2,
      gcTotalMs: expect.closeTo(6 * HZ_60),
      gcWorstMs: expect.closeTo(4 * HZ_60),
      heap: null,
    });
    diag.resetMemoryPressure();
    expect(diag.getMemorySnapshot()).toMatchObject({ gcPauses: 0, gcTotalMs: 0, gcWorstMs: 0 });
  });

  it.each([
    ['long work', () => play(1, { intervalMs: 2 * HZ_60, cpu: { step: 18 } })],
    ['a long GPU frame', () => play(1, { intervalMs: 100, gpu: { splat: 90 } })],
    ['skipped draws', () => playBehindGpu(1, 3, { intervalMs: 100 })],
    ['a breakpoint', () => play(1, { intervalMs: 5000 })],
  ])('does not take %s for one', (_, disturb) => {
    play(50);
    disturb();
    play(10);
    expect([snapshot().slowFrames, gcPauses()]).toEqual([1, 0]);
  });

  it('leaves time in a hidden page out of everything', () => {
    const page = new EventTarget();
    vi.stubGlobal('document', page);
    play(50);
    page.dispatchEvent(new Event('visibilitychange'));
    clock.ms += 300;
    page.dispatchEvent(new Event('visibilitychange'));
    play(10);
    expect([snapshot().slowFrames, gcPauses()]).toEqual([0, 0]);
    expect(snapshot().stutterMs).toBeCloseTo(0);
  });

  it('takes frames by hand, and reads the heap where the browser gives it', () => {
    diag.memoryTick(1000 / 30, 2);
    diag.memoryTick(NaN, 2);
    diag.memoryTick(50, 2, 10);
    const memory = { usedJSHeapSize: 1, totalJSHeapSize: 2, jsHeapSizeLimit: 3 };
    vi.stubGlobal('performance', { memory });
    expect(diag.getMemorySnapshot()).toMatchObject({
      gcPauses: 1,
      gcWorstMs: 40,
      heap: { usedBytes: 1, totalBytes: 2, limitBytes: 3 },
    });
  });
});
