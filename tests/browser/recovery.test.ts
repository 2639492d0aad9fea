import { afterEach, describe, expect, it } from 'vitest';
import { draw, skip } from '../../scripts/browser/hand-crank.ts';
import type { BackendName } from '../../src/gpu/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { PLAIN, SAMPLE_PROFILE, SPARKS, useBrowser, withProfile } from '../support/browser.ts';
import type { Game } from '../support/game.ts';

const open = useBrowser('webgpu');

let game: Game;
afterEach(() => game.close());

/** Takes the GPU away from the stage's canvas, as a driver's reset would. */
function loseGpu(backend: BackendName): Promise<void> {
  return game.loseCanvas((canvas) =>
    canvas.evaluate((element, name) => {
      if (name === 'webgl2')
        element.getContext(name)!.getExtension('WEBGL_lose_context')!.loseContext();
      else (element.getContext(name) as GPUCanvasContext).getConfiguration()!.device.destroy();
    }, backend),
  );
}

describe.each(BACKENDS)('on %s', (backend) => {
  it('a lost GPU is rebuilt with the run paused and unchanged; lost twice, WebGL2 takes over', async () => {
    game = await open(`renderer=${backend}&autoplay&seed=lost&dpr=0.5`, { byHand: true });
    await game.ready();

    for (const [losses, rebuilt] of [
      [1, backend],
      [2, 'webgl2'],
    ] as const) {
      await skip(game.page, 0.5);
      await draw(game.page);
      const hash = await game.hash();
      await loseGpu(backend);
      await draw(game.page, 2);

      await game.dialog('Paused').waitFor();
      expect(await game.hash()).toBe(hash);
      await game.expectPicture();
      // The loss itself is reported, and is the only error.
      game.complaints.splice(0).forEach((text) => expect(text).toMatch(/^render_error .*GPU lost/));
      await game.expectHealthy(rebuilt, losses);

      await game.page.keyboard.press('Escape');
      await skip(game.page, 0.1);
      expect(await game.hash()).not.toBe(hash);
    }
    if (backend === 'webgpu') expect((await game.status()).reason).toContain('lost 2 times');
  });

  it('any size of window is drawn in its own shape, within the GPU’s limit', async () => {
    game = await open(`renderer=${backend}&${SPARKS}&dpr=4`, {
      viewport: { width: 100, height: 60 },
    });
    await game.ready();
    const readSize = () =>
      game.canvas.evaluate(({ width, height }: HTMLCanvasElement) => [width, height]);
    await expect.poll(readSize).toEqual([400, 240]);
    const limit = await game.canvas.evaluate((canvas: HTMLCanvasElement) => {
      const gl = canvas.getContext('webgl2');
      if (gl) return gl.getParameter(gl.MAX_TEXTURE_SIZE) as number;
      return (canvas.getContext('webgpu') as GPUCanvasContext).getConfiguration()!.device.limits
        .maxTextureDimension2D;
    });

    for (const [width, height, expected] of [
      [limit / 2, 8, [limit, 16]],
      [1, 1, [4, 4]],
      [31, 77, [124, 308]],
    ] as const) {
      await game.page.setViewportSize({ width, height });
      await expect.poll(readSize).toEqual(expected);
      await game.drawn();
      expect((await game.status()).scale).toBe(expected[0] / width);
      await game.expectHealthy(backend);
    }
    await game.expectPicture();
  });
});

it(
  'a GPU that is lost under a pause, and again as it recovers, leaves the run as it was',
  { tags: 'long' },
  async () => {
    game = await open(`renderer=webgpu&${PLAIN}`, { byHand: true });
    await game.page.keyboard.press('Enter');
    await game.ready();
    await draw(game.page, 2);
    await game.page.keyboard.press('Escape');
    const hash = await game.hash();
    // The next device is lost as it starts, and WebGL2 is refused once, as while a driver resets.
    await game.page.evaluate(`{
    const { createShaderModule } = GPUDevice.prototype;
    GPUDevice.prototype.createShaderModule = function (descriptor) {
      this.destroy();
      return createShaderModule.call(this, descriptor);
    };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
      if (type !== 'webgl2') return getContext.call(this, type, ...rest);
      HTMLCanvasElement.prototype.getContext = getContext;
      return null;
    };
  }`);
    await loseGpu('webgpu');
    await draw(game.page, 2);
    expect(await game.status()).toMatchObject({ backend: 'webgl2', phase: 'paused', errors: 1 });
    expect(await game.hash()).toBe(hash);
    expect(await game.notices()).toContainEqual(expect.stringContaining('Nothing is lost'));
  },
);

it('while the GPU finishes nothing, the run goes on and no work piles up', async () => {
  game = await open(`renderer=webgpu&${SPARKS}&dpr=0.25`);
  await game.ready();
  await game.drawn();
  await game.page.evaluate(`{
    const { onSubmittedWorkDone } = GPUQueue.prototype;
    window.held = [];
    GPUQueue.prototype.onSubmittedWorkDone = () => new Promise((done) => held.push(done));
    window.release = () => {
      GPUQueue.prototype.onSubmittedWorkDone = onSubmittedWorkDone;
      held.forEach((done) => done());
    };
  }`);
  const { simFrame } = await game.status();
  await expect.poll(async () => (await game.status()).simFrame).toBeGreaterThan(simFrame + 40);
  expect(await game.page.evaluate('held.length')).toBe(2);
  await game.page.evaluate('release()');
  await game.drawn(4);
  await game.expectHealthy('webgpu');
});

// This comes last: after its GPU process has crashed twice, Chromium offers no GPU at all.
it(
  'a crash of the GPU process is survived; with no GPU left, the checkpoint and the capture are',
  { tags: 'long' },
  async () => {
    game = await open(`renderer=webgpu&${PLAIN}`, {
      byHand: true,
      prepare: withProfile(SAMPLE_PROFILE),
    });
    await game.continueRun();
    const hash = await game.hash();
    const { simFrame } = await game.status();

    await game.crashGpu();
    await expect
      .poll(() => game.status())
      .toMatchObject({ backend: 'webgpu', errors: 1, phase: 'paused' });
    await draw(game.page, 2);
    expect(await game.hash()).toBe(hash);

    await game.crashGpu();
    await game
      .dialog('Starwake lost its graphics')
      .getByRole('button', { name: 'Reload' })
      .waitFor();
    expect((await game.saveCapture()).endHash).toBe(hash);
    await game.page.goto(game.page.url());
    expect(await game.checkpoints()).toMatchObject([{ runDef: { carry: { steps: simFrame } } }]);
  },
);
