// Real crashes of the GPU process, in a Chromium that starts a new one however often it must.

import type { Page } from 'playwright';
import { afterEach, expect, it } from 'vitest';
import { crank, skip } from '../../scripts/browser/hand-crank.ts';
import { type Game, useBrowser } from '../support/game.ts';
import { countLit } from '../support/pixels.ts';

const open = useBrowser('webgpu', [
  '--disable-gpu-process-crash-limit',
  '--disable-domain-blocking-for-3d-apis',
]);

/** While `window.isDoomed` is set, the next WebGPU renderer sees a crash in the middle of its start. */
async function crashAsItStarts(page: Page, isDoomed: boolean): Promise<void> {
  await page.exposeFunction('crash', () => game.crashGpu());
  await page.addInitScript(`{
    window.isDoomed = ${isDoomed};
    const { createComputePipelineAsync } = GPUDevice.prototype;
    GPUDevice.prototype.createComputePipelineAsync = async function (descriptor) {
      if (isDoomed) {
        isDoomed = false;
        await crash();
        await this.lost;
      }
      return createComputePipelineAsync.call(this, descriptor);
    };
  }`);
}

async function expectPicture(): Promise<void> {
  await crank(game.page, 2 / 30);
  expect(countLit(await game.picture(), 40)).toBeGreaterThan(500);
  expect(await game.page.locator('#stage canvas').count()).toBe(1);
}

let game: Game;
afterEach(() => game.close());

it('a crash during the boot still ends in a picture', async () => {
  game = await open('renderer=webgpu&scene=sparks&count=500', {
    byHand: true,
    prepare: (page) => crashAsItStarts(page, true),
  });
  await game.ready();
  expect(await game.page.evaluate('isDoomed')).toBe(false);
  await expectPicture();
});

it('crashes under a pause, during the recovery and in flight all leave the run as it was', async () => {
  game = await open('renderer=webgpu&autoplay', {
    byHand: true,
    prepare: (page) => crashAsItStarts(page, false),
  });
  await game.ready();

  async function crashAndRecover(): Promise<void> {
    const hash = await game.hash();
    const canvas = await game.page.locator('#stage canvas').elementHandle();
    await game.crashGpu();
    await expect.poll(() => canvas!.evaluate((element) => element.isConnected)).toBe(false);
    await expectPicture();
    expect([(await game.status()).phase, await game.hash()]).toEqual(['paused', hash]);
    await game.page.keyboard.press('Escape');
    await skip(game.page, 0.5);
    expect(await game.hash()).not.toBe(hash);
  }

  await crank(game.page, 3 / 30);
  await game.page.keyboard.press('Escape');
  await game.page.evaluate('isDoomed = true');
  await crashAndRecover();
  expect(await game.page.evaluate('isDoomed')).toBe(false);
  await crashAndRecover();
  expect((await game.status()).backend).toBe('webgl2');
});
