import { describe, expect, it, vi } from 'vitest';
import {
  clock,
  diag,
  frameOf,
  pass,
  play,
  playBehindGpu,
  RENDERER,
  row,
  rowNames,
  snapshot,
  timeGpu,
} from './rig.ts';

describe('CPU passes', () => {
  it('nests passes, sums repeats, and gives now, mean and worst', () => {
    for (const steps of [1, 4, 0, 1])
      frameOf(() => pass('step', 1, () => Array.from({ length: steps }, () => pass('enemies', 2))));
    expect(row('step')).toMatchObject({ depth: 0, cpu: { now: 3, mean: 4, worst: 9 } });
    expect(row('enemies')).toMatchObject({ depth: 1, cpu: { now: 2, mean: 4, worst: 8 } });
    expect(row('step')?.cpuShare).toBeCloseTo(0.25);
    expect(snapshot().cpu).toEqual({ frameMs: expect.closeTo(4), passes: { step: 4, enemies: 4 } });
  });

  it('times passes that run back to back apart, and still runs them outside a frame', () => {
    const passes = [
      { name: 'weapons', run: () => (clock.ms += 2) },
      { name: 'bullets', run: () => (clock.ms += 3) },
    ];
    frameOf(() => pass('step', 1, () => diag.diagTimePasses(passes)));
    expect(snapshot().cpu.passes).toEqual({ step: 6, weapons: 2, bullets: 3 });
    const before = clock.ms;
    diag.diagTimePasses(passes);
    expect(clock.ms - before).toBeCloseTo(5);
  });

  it('puts a pass that starts late where it runs', () => {
    const render = (...names: string[]) => {
      pass('render', 0, () => names.forEach((name) => pass(name, 1)));
      pass('ui', 1);
    };
    frameOf(() => render('forces', 'splat'));
    frameOf(() => render('forces', 'emit', 'splat'));
    expect(rowNames()).toEqual(['render', 'forces', 'emit', 'splat', 'ui']);
  });

  it('follows the order of a new renderer', () => {
    diag.diagSetRenderer(RENDERER);
    play(1, { cpu: { step: 1, points: 1, backdrop: 1 } });
    diag.diagSetRenderer({ ...RENDERER, tier: 'low' });
    play(1, { cpu: { step: 1, backdrop: 1, points: 1 } });
    expect(rowNames()).toEqual(['step', 'backdrop', 'points']);
  });

  it('keeps the sums right when a frame has more repeats than room', () => {
    frameOf(() => {
      for (let i = 0; i < 500; i++) diag.diagTimePass('enemies', () => (clock.ms += 0.25));
      pass('render', 2);
    });
    expect(snapshot().cpu.passes).toEqual({ enemies: 125, render: 2 });
  });

  it('stays bounded under endless new names and endless nesting', () => {
    for (let i = 0; i < 400; i++) frameOf(() => pass(`name ${i}`, 1));
    expect(rowNames()).toEqual(['other passes']);
    frameOf(() => Array.from({ length: 100 }, () => diag.diagBeginPass('name 0')));
    frameOf(() => pass('name 1', 1));
    expect(row('name 1')?.depth).toBe(0);
  });

  it('closes what was left open and ignores what was never opened', () => {
    frameOf(() => {
      pass('step', 1, () => diag.diagBeginPass('forgotten'));
      diag.diagEndPass('unknown');
      diag.diagBeginPass('ui');
      clock.ms += 2;
    });
    expect(snapshot().cpu.passes).toEqual({ step: 1, forgotten: 0, ui: 2 });
  });

  it('does not count the wait after a frame that threw as work', () => {
    diag.diagBeginFrame();
    pass('step', 2);
    diag.diagBeginPass('view');
    clock.ms += 100;
    play(1, { cpu: { step: 2 } });
    expect(snapshot().recent.cpu?.worst).toBe(2);
  });

  it('reads no clock outside a frame, so a headless run pays nothing', () => {
    play(1);
    const now = vi.spyOn(performance, 'now');
    const work = vi.fn();
    diag.diagTimePass('enemies', work);
    diag.diagEndFrame();
    expect(work).toHaveBeenCalledOnce();
    expect(now).not.toHaveBeenCalled();
  });

  it('times the systems of a real step apart', async () => {
    const { takeStep } = await import('../../../src/engine/run/step.ts');
    frameOf(() => pass('step', 0, takeStep));
    expect(rowNames()).toEqual(['step', 'input', 'modifiers', 'ship', 'physics', 'camera']);
  });

  it('counts draw calls by pass and by frame, without counting one twice', () => {
    frameOf(() => {
      pass('bloom', 1, () => diag.diagSetPassDrawCount('bloom', 9));
      pass('sprites', 1);
      diag.diagSetPassDrawCount('sprites', 2);
    });
    expect([row('bloom')?.draws, row('sprites')?.draws]).toEqual([9, 2]);
    expect(snapshot().recent.drawCalls).toBe(11);
    frameOf(() => {
      diag.diagSetPassDrawCount('bloom', 9);
      diag.diagAddDrawCalls(9);
      diag.diagAddDrawCalls(3);
    });
    expect(snapshot().recent.drawCalls).toBe(12);
  });
});

describe('rows', () => {
  it.each([240, 60, 3])('drops a pass within a second of its stopping, at %i fps', (fps) => {
    const intervalMs = 1000 / fps;
    play(2 * fps, { intervalMs, cpu: { bloom: 1, sprites: 1 }, gpu: { bloom: 1, sprites: 1 } });
    play(fps, { intervalMs, cpu: { sprites: 1 }, gpu: { sprites: 1 } });
    expect(rowNames()).toEqual(['sprites']);
    expect(snapshot().gpu.passes).toEqual({ sprites: 1 });
  });

  it('keeps the rows of a GPU that takes seconds a frame, until a draw leaves one out', () => {
    playBehindGpu(3, 200, { cpu: { bloom: 1, sprites: 1 }, gpu: { bloom: 2000, sprites: 1300 } });
    expect(snapshot().gpu).toEqual({ frameMs: 3300, passes: { bloom: 2000, sprites: 1300 } });
    play(1, { cpu: { sprites: 1 } });
    expect(rowNames()).not.toContain('bloom');
  });

  it('drops the rows on a change of back end or tier, but not of anything else', () => {
    diag.diagSetRenderer(RENDERER);
    const last = play(10, { cpu: { splat: 1 }, gpu: { splat: 5 } });
    diag.diagSetRenderer({ ...RENDERER, scale: 0.5 });
    expect(rowNames()).toEqual(['splat']);
    diag.diagSetRenderer({ ...RENDERER, tier: 'low' });
    play(1, { cpu: { points: 1 } });
    timeGpu(last, { splat: 5 });
    expect(rowNames()).toEqual(['points']);
    expect(snapshot().gpu).toEqual({ frameMs: null, passes: {} });
  });
});

describe('GPU times', () => {
  it('gives null until one arrives, and again once they stop', () => {
    play(5);
    expect(snapshot().gpu.frameMs).toBeNull();
    play(5, { gpu: { splat: 2 } });
    expect(snapshot().gpu.frameMs).toBe(2);
    play(400);
    expect(snapshot().gpu).toEqual({ frameMs: null, passes: {} });
  });

  it('attaches late times to their own frames, in any order, from a reused array', () => {
    const first = play(1, { cpu: { step: 25 } });
    const second = play(1, { cpu: { step: 30 } });
    play(5);
    const reused = [{ name: 'splat', startMs: 0, ms: 7 }];
    diag.diagSetGpuTimes(second, 7, reused);
    reused[0]!.ms = 3;
    diag.diagSetGpuTimes(first, 3, reused);
    expect(diag.diagDrainSpikes().map(({ gpu }) => gpu[0]?.endMs)).toEqual([3, 7]);
    expect(row('splat')?.gpu).toEqual({ now: 7, mean: 5, worst: 7 });
  });

  it('takes the frame from the caller, keeps zeros, and ignores unsound times', () => {
    const overlapping = [0, 1, 2].map((startMs) => ({ name: `p${startMs}`, startMs, ms: 4 }));
    diag.diagSetGpuTimes(play(1), 6, overlapping);
    diag.diagSetGpuTimes(play(1), 0, [{ name: 'p0', startMs: 0, ms: 0 }]);
    for (const bad of [NaN, -1, Infinity]) diag.diagSetGpuTimes(play(1), bad, overlapping);
    for (const unknown of [0, -1, 999, NaN]) diag.diagSetGpuTimes(unknown, 50, overlapping);
    expect(snapshot().gpu).toEqual({ frameMs: 3, passes: { p0: 2, p1: 4, p2: 4 } });
  });
});
