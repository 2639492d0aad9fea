// Real crashes of the GPU process, in a Chromium that starts a new one however often it must.

import type { Page } from 'playwright';
import { afterEach, expect, it } from 'vitest';
import { draw, skip } from '../../scripts/browser/hand-crank.ts';
import { SPARKS, useBrowser } from '../support/browser.ts';
import type { Game } from '../support/game.ts';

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

async function expectToDraw(): Promise<void> {
  await draw(game.page, 2);
  await game.expectPicture();
  expect(await game.canvas.count()).toBe(1);
}

let game: Game;
afterEach(() => game.close());

it('a crash during the boot still ends in a picture', async () => {
  game = await open(`renderer=webgpu&${SPARKS}`, {
    byHand: true,
    prepare: (page) => crashAsItStarts(page, true),
  });
  await game.ready();
  expect(await game.page.evaluate('isDoomed')).toBe(false);
  await expectToDraw();
});

it(
  'crashes under a pause, during the recovery and in flight all leave the run as it was',
  { tags: 'long' },
  async () => {
    game = await open('renderer=webgpu&autoplay&dpr=0.5', {
      byHand: true,
      prepare: (page) => crashAsItStarts(page, false),
    });
    await game.ready();

    async function crashAndRecover(): Promise<void> {
      const hash = await game.hash();
      await game.loseCanvas(() => game.crashGpu());
      await expectToDraw();
      expect([(await game.status()).phase, await game.hash()]).toEqual(['paused', hash]);
      await game.page.keyboard.press('Escape');
      await skip(game.page, 0.5);
      expect(await game.hash()).not.toBe(hash);
    }

    await draw(game.page, 3);
    await game.page.keyboard.press('Escape');
    await game.page.evaluate('isDoomed = true');
    await crashAndRecover();
    expect(await game.page.evaluate('isDoomed')).toBe(false);
    await crashAndRecover();
    expect((await game.status()).backend).toBe('webgl2');
  },
);
