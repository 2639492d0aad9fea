import fontUrl from '@fontsource-variable/oxanium/files/oxanium-latin-wght-normal.woff2?url';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import type { Effect } from '../../src/stage/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { rgbAt } from '../support/pixels.ts';
import { litBox, loseGpu, shoot, stageForTest } from '../support/stage.ts';

afterEach(() => vi.restoreAllMocks());

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

/** Squares of red, green and blue in a row. */
function stripes(side: number): OffscreenCanvas {
  const context = new OffscreenCanvas(3 * side, side).getContext('2d', {
    willReadFrequently: true,
  })!;
  ['#f00', '#0f0', '#00f'].forEach((color, i) => {
    context.fillStyle = color;
    context.fillRect(i * side, 0, side, side);
  });
  return context.canvas;
}

const square = (i: number) => ({ frame: { x: 16 * i, y: 0, w: 16, h: 16 } });
const SHEET = {
  frames: { 'red.png': square(0), 'blue.png': square(2) },
  animations: { blink: ['blue.png', 'red.png'] },
  meta: { image: 'stripes.png', scale: '2' },
};

/** Stands in for a site's files. Any other path is missing. */
function serve(files: Record<string, Blob | Promise<Blob>>): void {
  vi.spyOn(window, 'fetch').mockImplementation(async (address) => {
    const { href, pathname } = new URL(address as string, location.href);
    const blob = await files[pathname];
    const response = new Response(blob, { status: blob ? 200 : 404 });
    return Object.defineProperty(response, 'url', { value: href });
  });
}

describe.each(BACKENDS)('on %s', (backend) => {
  it('draws images, grids, packed sheets and pixel art, and has them and its plays after a lost GPU', async () => {
    const { stage, element, errors } = await stageForTest({ backend });
    const png = await stripes(16).convertToBlob();
    const json = new Blob([`\uFEFF${JSON.stringify(SHEET, null, 2).replaceAll('\n', '\r\n')}`]);
    serve({ '/art/stripes.png': png, '/art/sheet.json': json });
    const names = await stage.load({
      whole: '/art/stripes.png',
      grid: { src: png, grid: { columns: 3 } },
      packed: '/art/sheet.json',
      tiny: { src: stripes(1), filter: 'nearest', density: 0.1 },
    });
    expect(names).toEqual(['whole', 'grid', 'red.png', 'blue.png', 'blink', 'tiny']);
    expect(stage.frame.images.get('red.png').width).toBe(8);

    stage.camera.x = 1000;
    stage.onFrame(() => {
      stage.sprite('whole', 950, -30);
      stage.sprite('grid', 1000, -30, 1);
      stage.sprite('blink', 1030, -30);
      stage.sprite('tiny', 950, 0);
    });
    const emitter = { rate: 10, life: 1, alpha: 1, images: ['red.png'] };
    const play = stage.play({ version: 1, emitters: [emitter] }, 1040, 20);
    const expectAll = async (dt: number): Promise<void> => {
      const picture = await shoot(stage, dt);
      const at = (x: number, y: number) => rgbAt(picture, 80 + x, 45 + y);
      expect([at(-66, -30), at(-34, -30), at(0, -30), at(30, -30)]).toEqual([
        RED,
        BLUE,
        GREEN,
        BLUE,
      ]);
      expect([at(-56, 0), at(-55, 0)]).toEqual([RED, GREEN]);
      expect(at(40, 20)).toEqual(RED);
      expect((await stage.renderer.readParticles()).length).toBeCloseTo(10, -0.5);
    };
    await expectAll(2);
    await loseGpu(stage, element);
    errors.length = 0;
    await expectAll(1 / 60);

    stage.clear();
    await stage.step(0.1);
    expect([play.isDone, await stage.renderer.readParticles()]).toEqual([true, []]);
  });

  it('draws a text in a loaded font, as a sprite and as the shape of an emitter', async () => {
    const { stage } = await stageForTest({ backend });
    const face = new FontFace(`Late ${backend}`, `url(${fontUrl})`);
    const font = `48px "Late ${backend}", monospace`;
    const stop = stage.onFrame(() => stage.text('iiii', 10, 0, { font, color: '#0f0' }));
    const standIn = litBox(await shoot(stage));
    document.fonts.add(await face.load());
    onTestFinished(() => void document.fonts.delete(face));
    const sprite = litBox(await shoot(stage));
    expect(sprite.width).toBeLessThan(0.6 * standIn.width);
    expect(sprite.x).toBeCloseTo(10, -0.6);
    stop();

    const shape = { type: 'text', text: 'iiii', font } as const;
    const effect: Effect = {
      version: 1,
      emitters: [{ shape, bursts: [{ count: 'pixels' }], life: 9 }],
    };
    stage.play(effect, 10, 0);
    const dots = litBox(await shoot(stage, 1 / 60));
    for (const side of ['x', 'y', 'width', 'height'] as const)
      expect(Math.abs(dots[side] - sprite[side])).toBeLessThan(4);
  });
});

it('a text that changes in every frame never fills the atlas', async () => {
  const { stage } = await stageForTest({ backend: 'webgl2' });
  stage.onFrame(() => stage.text(`Score ${stage.finished}`, 0, 0, { font: '90px monospace' }));
  for (let i = 0; i < 20; i++) await stage.step(0);
  expect(stage.frame.images.pages.filter(Boolean).length).toBe(1);
});

it('an image that cannot be loaded is named with its cause, and costs no other', async () => {
  const { stage } = await stageForTest({ backend: 'webgl2' });
  const png = await stripes(16).convertToBlob();
  serve({
    '/page.png': new Blob(['<!doctype html>'], { type: 'text/html' }),
    '/cut.png': png.slice(0, 30, 'image/png'),
    '/lonely.json': new Blob([JSON.stringify(SHEET)]),
  });
  const causes = [
    ['/gone.png', '/gone.png answered 404'],
    ['/page.png', 'a web page'],
    ['/cut.png', '(image/png, 30 bytes) cannot be decoded'],
    ['/lonely.json', 'stripes.png answered 404'],
    [new Blob([]), 'the file is empty'],
    [new Blob(['{ "frames": ']), 'its JSON is malformed'],
    [Object.assign(new Image(), { src: 'data:,' }), 'not an image that can be read'],
    [{ src: png, sheet: { ...SHEET, animations: { run: ['x'] } } }, '"run" names a frame'],
    [new OffscreenCanvas(5000, 1).getContext('2d')!.canvas, '5000×1 px, past the limit of 4096'],
    [undefined!, 'not a URL'],
  ] as const;
  for (const [bad, cause] of causes) {
    const message = await stage.load({ bad }).catch((error: Error) => error.message);
    expect(message).toMatch(/^Could not load "bad": /);
    expect(message).toContain(cause);
  }
  await expect(stage.load('puff.png' as never)).rejects.toThrow('takes images by name');
  const needsIt: Effect = { version: 1, emitters: [{ life: 1, rate: 1, images: ['bad'] }] };
  expect(() => stage.play(needsIt)).toThrow('No image is named "bad"');

  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><path d="M0 0h20v20H0" fill="#00f"/></svg>';
  const good = new Blob([svg], { type: 'image/svg+xml' });
  await expect(stage.load({ bad: '/gone.png', good })).rejects.toThrow('"bad"');
  await expect.poll(() => stage.frame.images.has('good'), { timeout: 60_000 }).toBe(true);
  await stage.load({ label: { text: 'Hi', font: '20px serif' } });
  stage.onFrame(() => stage.sprite('good', 0, 0).tint(0xffffff));
  expect(rgbAt(await shoot(stage), 80, 45)).toEqual(BLUE);
  expect(stage.frame.images.get('label').height).toBeGreaterThan(20);
});

it('of two loads under one name the later wins, however slow the earlier is', async () => {
  const { stage } = await stageForTest({ backend: 'webgl2' });
  let arrive!: (blob: Blob) => void;
  serve({ '/slow.png': new Promise((resolve) => (arrive = resolve)) });
  const slow = stage.load({ one: '/slow.png' });
  await stage.load({ one: stripes(2) });
  arrive(await stripes(16).convertToBlob());
  await slow;
  expect(stage.frame.images.get('one').height).toBe(2);
});
