import { expect, it } from 'vitest';
import { diag, frameOf, HZ_60, pass, play, playBehindGpu, snapshot } from './rig.ts';

const verdict = () => snapshot().verdict;

it('has nothing to say before the first frames', () => {
  expect(verdict()).toEqual({ bound: 'unknown', pass: null, text: 'Measuring' });
});

it('waits on the display while the frames keep up', () => {
  play(200, { cpu: { step: 2 }, gpu: { splat: 4, bloom: 1 } });
  expect(verdict().text).toBe('Waiting on the display · costliest: splat, 4.00 ms GPU');
});

it('blames the CPU, and the system rather than the step that holds it', () => {
  for (let i = 0; i < 200; i++) {
    frameOf(() => pass('step', 3, () => pass('enemies', 25)), 2 * HZ_60);
    diag.diagFrameFinished();
  }
  expect(verdict().text).toBe('CPU-bound · costliest: enemies, 25.0 ms CPU');
});

it('blames the GPU whether the browser slows down or draws are skipped', () => {
  play(200, { intervalMs: 2 * HZ_60, gpu: { splat: 5, bloom: 25 } });
  expect(verdict()).toMatchObject({ bound: 'gpu', pass: 'bloom' });
  playBehindGpu(40, 6, { gpu: { splat: 80, bloom: 20 } });
  expect(verdict()).toMatchObject({ bound: 'gpu', pass: 'splat' });
});

it('knows a GPU that is behind with no timer, but names no pass', () => {
  playBehindGpu(40, 6);
  expect(verdict().text).toBe('GPU-bound · costliest: n/a, no pass was timed');
});

it('judges against the display that it has found', () => {
  play(50, { intervalMs: 1000 / 144 });
  play(200, { intervalMs: 2000 / 144, cpu: { step: 9 } });
  expect(verdict().bound).toBe('cpu');
});

it('does not guess when neither processor accounts for the wait', () => {
  play(100, { intervalMs: 100, gpu: { splat: 2 } });
  expect(verdict().text).toMatch(/^Held up outside the timed passes/);
});

it('needs a timer to tell a display that has slowed from a GPU that has', () => {
  play(100);
  play(200, { intervalMs: 2 * HZ_60 });
  expect(verdict().bound).toBe('unknown');
  play(200, { intervalMs: 2 * HZ_60, gpu: { splat: 2 } });
  expect(verdict().bound).toBe('display');
});
