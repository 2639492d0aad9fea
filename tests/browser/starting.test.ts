import type { Page } from 'playwright';
import { afterEach, describe, expect, it } from 'vitest';
import { PLAIN, SPARKS, useBrowser } from '../support/browser.ts';
import type { Game } from '../support/game.ts';

const open = useBrowser('webgpu');
const RAPIER = /rapier.*\.js$/;

const NO_WEBGPU = 'delete Navigator.prototype.gpu;';
const NO_WEBGL2 = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
    return type === 'webgl2' ? null : getContext.call(this, type, ...rest);
  };
}`;
const FAILING_PIPELINE = `GPUDevice.prototype.createComputePipelineAsync = async () => {
  throw new GPUPipelineError('the driver gave up', { reason: 'internal' });
};`;

const inject = (script: string) => ({ prepare: (page: Page) => page.addInitScript(script) });

let game: Game;
afterEach(() => game.close());

describe('WebGPU was asked for, but WebGL2 draws and says why, when', () => {
  it.each([
    ['there is none', NO_WEBGPU, 'This browser has no WebGPU'],
    ['the adapter is null', 'GPU.prototype.requestAdapter = async () => null;', 'no adapter'],
    [
      'asking for the adapter throws',
      'GPU.prototype.requestAdapter = () => { throw new Error(); };',
      'no adapter',
    ],
    [
      'asking for the adapter hangs',
      'GPU.prototype.requestAdapter = () => new Promise(() => {});',
      'did not answer',
    ],
    [
      'the device is refused',
      `GPUAdapter.prototype.requestDevice = async () => { throw new Error('not today'); };`,
      'WebGPU failed: not today',
    ],
    [
      'asking for the device hangs',
      'GPUAdapter.prototype.requestDevice = () => new Promise(() => {});',
      'WebGPU failed: the device did not answer',
    ],
    [
      'the device arrives lost',
      `const { requestDevice } = GPUAdapter.prototype;
      GPUAdapter.prototype.requestDevice = async function (descriptor) {
        const device = await requestDevice.call(this, descriptor);
        device.destroy();
        return device;
      };`,
      'WebGPU failed: the device was lost',
    ],
    [
      'the GPU computes wrongly',
      `const { createShaderModule } = GPUDevice.prototype;
      GPUDevice.prototype.createShaderModule = function ({ label, code }) {
        return createShaderModule.call(this, { label, code: code.replaceAll('exp(', 'exp2(') });
      };`,
      'WebGPU failed: its self-check',
    ],
  ])('%s', async (_, script, reason) => {
    game = await open(`renderer=webgpu&diag&${SPARKS}&dpr=0.5`, inject(`{ ${script} }`));
    await game.ready();
    await game.drawn();

    expect((await game.status()).reason).toContain(reason);
    await expect.poll(() => game.overlayText()).toContain(reason);
    await game.expectPicture();
    await game.expectHealthy('webgl2');
  });

  it('a pipeline fails after the canvas is taken; the mouse and resizing then work', async () => {
    game = await open('renderer=webgpu&noParticles&noBackground', inject(FAILING_PIPELINE));
    await game.ready();
    expect((await game.status()).reason).toContain('WebGPU failed: the driver gave up');

    await game.page.keyboard.press('Enter');
    await game.page.setViewportSize({ width: 400, height: 300 });
    await game.page.mouse.move(20, 150);
    await game.page.mouse.down();
    await expect
      .poll(() => game.page.evaluate(() => window.starwake.engine.ship.x))
      .toBeLessThan(-5);
    await expect.poll(() => game.canvas.getAttribute('width')).toBe('400');
    await game.expectHealthy('webgl2');
  });
});

it('with no WebGL2, WebGPU draws even where WebGL2 would have been chosen', async () => {
  game = await open(`lowPerf&${SPARKS}`, inject(NO_WEBGL2));
  await game.ready();
  await game.drawn();

  expect((await game.status()).reason).toContain('WebGL2 failed');
  await game.expectHealthy('webgpu');
});

describe('a readable page says what to try', () => {
  async function expectFailurePage(title: string, advice: RegExp): Promise<void> {
    await game.dialog(title).getByRole('button', { name: 'Reload' }).waitFor();
    expect(await game.dialog(title).innerText()).toMatch(advice);
    await expect(game.ready()).rejects.toThrow();
  }

  it.each([
    ['with neither API', NO_WEBGPU + NO_WEBGL2, /hardware acceleration.*no WebGPU.*no WebGL2/s],
    [
      'when both fail to start',
      FAILING_PIPELINE + NO_WEBGL2,
      /hardware acceleration.*driver gave up.*no WebGL2/s,
    ],
  ])('%s', async (_, script, advice) => {
    game = await open('', inject(script));
    await expectFailurePage('Starwake cannot draw here', advice);
    expect((await game.status()).backend).toBeNull();
  });

  it.each([/load-.*\.js$/, /in-run-.*\.css$/])('when the part %s does not arrive', async (part) => {
    game = await open(`renderer=webgl2&${PLAIN}`, {
      prepare: (page) => page.route(part, (route) => route.abort()),
    });
    await expectFailurePage('Starwake did not finish loading', /did not arrive.*reload/s);
  });

  it('when Rapier does not load', async () => {
    game = await open(`renderer=webgl2&${PLAIN}`, {
      prepare: (page) => page.route(RAPIER, (route) => route.abort()),
    });
    await expectFailurePage('Starwake did not finish loading', /physics.*reload/s);
    await expect.poll(async () => (await game.status()).backend).toBe('webgl2');
  });
});

it('an iPad that says it is a Mac with four cores gets touch controls, and is not called weak', async () => {
  game = await open(SPARKS, {
    userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15',
    ...inject(`${NO_WEBGPU}
      delete Navigator.prototype.deviceMemory;
      delete Navigator.prototype.getBattery;
      Object.defineProperties(navigator, { hardwareConcurrency: { value: 4 }, maxTouchPoints: { value: 5 } });
      const { getParameter } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        const value = getParameter.call(this, name);
        return /swiftshader/i.test(value) ? 'Apple GPU' : value;
      };`),
  });
  await game.ready();
  expect(await game.page.locator('#ui').getAttribute('data-device')).toBe('touch');
  expect(await game.page.evaluate(() => window.starwake.engine.PERF_FLAGS.lowPerf)).toBe(false);
});

it('malformed parameters are set aside, and the log says why', async () => {
  game = await open(`${SPARKS}&dpr=-1&hull=<b>`);
  await game.ready();
  await game.drawn();
  const report = await game.page.evaluate(() => window.starwake.engine.diagGetReport());
  for (const parameter of ['dpr=-1', 'hull=<b>']) expect(report).toContain(parameter);
  expect((await game.status()).scale).toBe(1);
});

it('an Enter pressed while the game is loading counts', async () => {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  game = await open(`renderer=webgl2&${PLAIN}`, {
    prepare: (page) => page.route(RAPIER, (route) => released.then(() => route.continue())),
  });
  await game.dialog('Starwake').waitFor();
  await game.page.keyboard.press('Enter');
  expect((await game.status()).phase).toBe('menu');

  release();
  await game.ready();
  expect((await game.status()).phase).toBe('playing');
  await game.drawn();
  await game.expectHealthy('webgl2');
});
