import { afterEach, expect, it, vi } from 'vitest';
import { stubBlockedStorage, stubStorage } from '../../support/storage.ts';

function loadPage() {
  vi.resetModules();
  return import('../../../src/engine/platform/accessibility.ts');
}

afterEach(() => vi.unstubAllGlobals());

it('plays reward animations until told otherwise, and remembers the choice on the next page', async () => {
  stubStorage();
  const first = await loadPage();
  expect(first.loadSkipRewardAnimations()).toBe(false);
  expect(first.setSkipRewardAnimations(true)).toBe(true);

  const second = await loadPage();
  expect(second.isSkipRewardAnimations()).toBe(false);
  expect(second.loadSkipRewardAnimations()).toBe(true);
  expect(second.isSkipRewardAnimations()).toBe(true);
  expect(second.ACCESSIBILITY.skipRewardAnimations).toBe(true);
});

it('keeps the choice for this page where storage is blocked, and says that it was not stored', async () => {
  stubBlockedStorage();
  const page = await loadPage();
  expect(page.setSkipRewardAnimations(true)).toBe(false);
  expect(page.loadSkipRewardAnimations()).toBe(true);
});
