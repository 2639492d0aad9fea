import { expect, it, vi } from 'vitest';
import { preloadAllAssets } from '../../../src/engine/index.ts';

const done = () => Promise.resolve();

it('reports the share of steps that have finished, without waiting for a slow one', async () => {
  const progress: number[] = [];
  let finishSlow = () => {};
  const slow = () => new Promise<void>((resolve) => (finishSlow = resolve));
  const loading = preloadAllAssets([slow, done, done, done], (share) => progress.push(share));
  await vi.waitFor(() => expect(progress).toEqual([0, 0.25, 0.5, 0.75]), { interval: 1 });
  finishSlow();
  await loading;
  expect(progress.at(-1)).toBe(1);
});

it('is complete at once with no steps', async () => {
  const onProgress = vi.fn();
  await preloadAllAssets([], onProgress);
  expect(onProgress.mock.calls).toEqual([[1]]);
});

it('rejects with the first failure, and reports nothing after it', async () => {
  const onProgress = vi.fn();
  const broken = () => Promise.reject(new Error('no font'));
  await expect(preloadAllAssets([broken, done], onProgress)).rejects.toThrow('no font');
  expect(onProgress.mock.calls).toEqual([[0]]);
});
