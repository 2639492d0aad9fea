// The built Effect Lab, in a sub-folder of a host with a strict policy.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, Page } from 'playwright';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/browser/chromium.ts';
import { EMITTER } from '../../src/lab/panel/fields.ts';
import { writeLink } from '../../src/lab/transfer/link.ts';
import { type Piece, toWork } from '../../src/lab/work/work.ts';
import { fixture, PIXI_CONFIG, png, SAMPLE } from '../lab/samples.ts';

const FOLDER = '/games/starwake';
const MARKUP = '</script><img src="https://example.test/x" onerror="alert(1)">';
const IMPORTS = { 'starwake/stage': '/dist/lib/stage.js' };

const [site, project] = ['dist/site', '.'].map((folder) => sirv(folder, { dev: true }));
/** The page of someone who has pasted the snippet. */
let theirPage = '';
const server = createServer((request, response) => {
  if (request.url === '/')
    return void response.setHeader('Content-Type', 'text/html').end(theirPage);
  if (!request.url!.startsWith(FOLDER)) return project!(request, response);
  request.url = request.url!.slice(FOLDER.length);
  response.setHeader(
    'Content-Security-Policy',
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  );
  site!(request, response);
});

let browser: Browser;
let page: Page;
let origin: string;
const faults: string[] = [];

const button = (name: string) => page.getByRole('button', { name, exact: true });
const slider = (name: string) => page.getByRole('slider', { name, exact: true });
const notice = () => page.locator('.notices').textContent();
const chips = () => page.locator('.chip').allTextContents();
const liveCount = async () =>
  Number((await page.locator('.live-count').textContent())!.replaceAll(',', ''));
const axe = async () =>
  (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target.join(' ')}`),
  );

async function choose(files: Record<string, string | Buffer>): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Import').click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: '',
      buffer: Buffer.from(content),
    })),
  );
}

function send(type: 'drop' | 'paste', content: string, fileName?: string): Promise<void> {
  return page.evaluate(
    ([kind, text, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData('text/plain', text);
      const init = { bubbles: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(new (kind === 'drop' ? DragEvent : ClipboardEvent)(kind, init));
    },
    [type, content, fileName] as const,
  );
}

/** What the dialog exports: its code, its link, its words and the file that it downloads. */
async function exported() {
  await button('Export').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button('Download').click()]);
  const text = readFileSync(await download.path(), 'utf8');
  const code = await page.getByLabel('Code').inputValue();
  const words = await page.getByRole('dialog').textContent();
  await page.keyboard.press('Escape');
  const json = JSON.parse(text);
  return { text, code, words, ...((json.effect ? json : { effect: json }) as Piece) };
}

/** The drafts in IndexedDB, as text. */
const stored = () =>
  page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('starwake-lab'));
    return JSON.stringify(
      await result(database.transaction('drafts').objectStore('drafts').getAll()),
    );
  });

async function countGreen(on: Page, selector: string): Promise<number> {
  const { data } = PNG.sync.read(await on.locator(selector).screenshot());
  return data.filter(
    (green, at) => at % 4 === 1 && green > 80 && data[at - 1]! + data[at + 1]! < green / 2,
  ).length;
}

/** Pastes a snippet into a fresh page. */
async function expectGreenFrom(code: string): Promise<void> {
  theirPage = `<!doctype html><link rel="icon" href="${FOLDER}/icon.svg">
    <script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>
    <script type="module">${code}</script>`;
  const theirs = await browser.newPage({ viewport: { width: 320, height: 240 } });
  theirs.on('pageerror', (error) => faults.push(error.message));
  await theirs.goto(origin);
  await expect.poll(() => countGreen(theirs, 'canvas')).toBeGreaterThan(500);
  await theirs.close();
}

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  browser = await launchChromium('webgpu');
  // With reduced motion the preview starts paused, and costs nothing until it is changed.
  const context = await browser.newContext({
    viewport: { width: 1024, height: 640 },
    reducedMotion: 'reduce',
  });
  context.setDefaultTimeout(60_000);
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => request.url().includes(origin) || faults.push(request.url()));
  // Thumbnails are drawn when they show, and are most of a software GPU's work. The phone's test has the quick ones.
  await context.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`@media (width > 900px) { #ui .tile canvas { display: none } }
      #ui .shelf:nth-of-type(2) canvas { display: none }`);
    document.adoptedStyleSheets.push(sheet);
  });
  page = await context.newPage();
  await page.goto(`${origin}${FOLDER}/lab/`);
});

afterEach(() => expect(faults.splice(0)).toEqual([]));

afterAll(async () => {
  await browser?.close();
  server.close();
});

it('the game links to the Lab, and loads none of it', () => {
  const page = readFileSync('dist/site/index.html', 'utf8');
  const scripts = [...page.matchAll(/"\.\/(assets\/[^"]+)"/g)].map(([, path]) =>
    readFileSync(`dist/site/${path}`, 'utf8'),
  );
  expect(scripts.join()).toMatch(/href:.lab\/./);
  expect(page + scripts.join()).not.toMatch(/lil-gui|starwake-lab|lab\/assets/);
});

it('edits a curve, adds a child, undoes, reloads, and exports a snippet that plays in a fresh page', async () => {
  await button('New effect').click();
  await page.getByLabel('Effect name').fill(MARKUP.slice(0, 60));
  await choose({ 'leaf.png': png(8) });
  await expect.poll(notice).toBe('Added leaf.png.');
  await button('Colour over life: white').click();

  const plot = page.locator('[data-key=size] .plot');
  await plot.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await plot.boundingBox())!;
  await page.mouse.move(x + width / 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y - 20, { steps: 3 });
  await page.mouse.up();

  await button('Add a child emitter').click();
  await button('Add a child emitter').click();
  expect(await chips()).toEqual(['sparks', 'glitter', 'glitter 2']);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await button('Redo').click();
  await button('Add ball').click();
  await expect.poll(stored).toMatch(/"collision":"bounce".*"ball"/);

  await page.reload();
  await expect.poll(() => countGreen(page, '.screen')).toBeGreaterThan(500);
  expect(await chips()).toEqual(['sparks', 'glitter']);
  const { effect, images, code, words, text } = await exported();
  expect(effect.emitters).toMatchObject([
    {
      images: ['leaf.png'],
      size: [
        [0, 1],
        [expect.closeTo(0.5, 1), 2],
        [1, 1],
      ],
    },
    { parent: { name: 'sparks', on: 'death' } },
  ]);
  expect(images['leaf.png']!.src).toContain(png(8).toString('base64'));
  expect(words).toContain('A link leaves your images out');

  await expectGreenFrom(code);

  await button('New effect').click();
  await send('paste', `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  await expect.poll(chips).toEqual(['sparks', 'glitter']);
  expect((await exported()).text).toBe(text);
});

it('names the cause of a refusal, and keeps the work in hand', async () => {
  const before = await exported();
  const refusals: [() => Promise<void>, RegExp][] = [
    [() => choose({ 'wide.png': png(2049, 1) }), /wide\.png .* 2049×1 px, over the limit of 2,048/],
    [() => choose({ 'torn.png': png(64).subarray(0, 40) }), /torn\.png .* cannot be decoded/],
    [() => send('drop', '{"a": 1}', 'notes.json'), /notes\.json .* not an effect/],
    [() => send('paste', `${origin}/#effect=eJwL`), /The link .* cut short/],
  ];
  for (const [bring, cause] of refusals) {
    await bring();
    await expect.poll(notice).toMatch(cause);
  }
  expect((await exported()).text).toBe(before.text);
});

it('converts a Pixi emitter, and asks for its images until it has them', async () => {
  const wanted = page.locator('.wanted');
  await send('drop', JSON.stringify(PIXI_CONFIG), 'smoke.json');
  await expect.poll(notice).toBe('Converted “smoke” from a Pixi emitter.');
  expect(await wanted.textContent()).toContain('art/Puff.png, ember.png');
  await choose({ 'puff.png': png(64), 'ember.png': png(64) });
  await wanted.waitFor({ state: 'hidden' });
  await expect.poll(() => countGreen(page, '.screen')).toBeGreaterThan(500);
});

it('opens a link, whose text stays text', async () => {
  const emitters = [
    { name: MARKUP, rate: 50, life: 1, images: [`https://example.test/${MARKUP}`] },
  ];
  await page.goto(await writeLink(toWork({ version: 1, name: MARKUP, emitters }), page.url()));
  await expect.poll(chips).toEqual([MARKUP]);
  await expect.poll(liveCount).toBeGreaterThan(0);
  expect(await page.locator('.wanted').textContent()).toContain(MARKUP);
  expect([await page.locator('img').count(), page.url()]).toEqual([0, `${origin}${FOLDER}/lab/`]);
});

it('has a control for every field, and passes axe', async () => {
  await send('drop', fixture('effect-1.json'), 'sample.json');
  await expect.poll(notice).toContain('Opened “every field');
  for (const name of ['emission', 'look', 'motion'])
    await page.getByRole('button', { name: `More ${name}` }).click();
  const keys = await page
    .locator('.fields [data-key]')
    .evaluateAll((rows) => rows.map((row) => row.dataset.key));
  expect(keys).toEqual(expect.arrayContaining(Object.keys(EMITTER)));
  expect(await axe()).toEqual([]);
  // Looking at an emitter changes nothing in it.
  for (const chip of await page.locator('.chip').all()) await chip.dispatchEvent('click');
  expect((await exported()).effect).toEqual(SAMPLE);
  await button('Export').click();
  expect(await axe()).toEqual([]);
  await page.keyboard.press('Escape');
});

it('works by keyboard', async () => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button('New effect').press('Enter');
  await slider('Rate').press('ArrowRight');
  expect(await page.getByRole('tooltip').textContent()).toContain('Particles a second.');
  await page.getByRole('spinbutton', { name: 'Life, to' }).fill('25');
  await press('Enter');
  // Each of these builds the panel again, and the focus must stay for the next key.
  await page.getByRole('combobox', { name: 'Shape' }).press('ArrowDown');
  await press('ArrowDown');
  await slider('Colour over life: stop 2').press('Delete');
  await slider('Opacity over life: stop 1').press('Shift+ArrowDown');
  await press('Tab', 'Shift+ArrowLeft');
  await button('Add vortex').press('Enter');
  await button('Move vortex 1').press('Delete');
  await press('Shift+ArrowRight');

  const { effect, code } = await exported();
  expect(effect.emitters[0]).toMatchObject({
    life: [0.8, 25],
    shape: { type: 'ring' },
    color: [
      [0, '#50e0ff'],
      [1, '#ff40c0'],
    ],
    alpha: [
      [0, 0.9],
      [0.9, 0],
    ],
  });
  expect(effect.emitters[0]!.rate).toBeGreaterThan(1200);
  expect(code).toMatch(/stage\.play\(effect, [1-9]\d+, 0\)/);
  expect(code).not.toContain('forces');
});

it('replays, steps, and times its passes on either back end', async () => {
  await button('New effect').click();
  for (const backend of ['WebGPU', 'WebGL2']) {
    await button(backend).click();
    await expect.poll(() => button(backend).getAttribute('aria-pressed')).toBe('true');
    // It makes 1,200 a second, and a step is a sixtieth of one.
    await button('Replay').click();
    await expect.poll(liveCount).toBe(20);
    await button('Step one frame').click();
    await expect.poll(liveCount).toBe(40);
    if (backend === 'WebGL2') continue;
    await button('Play').click();
    await expect.poll(() => page.locator('.passes dl').textContent()).toMatch(/\d ms/);
    await button('Pause').click();
  }
});

it(
  'switches on a fluid to ride, and lights a fire and a light, here and in its snippet',
  { tags: 'long' },
  async () => {
    await button('New effect').click();
    await button('Add current').click();
    expect(await button('Fluid').getAttribute('aria-pressed')).toBe('true');
    expect(await page.getByRole('spinbutton', { name: 'Ride the fluid' }).inputValue()).toBe('1');
    await button('Add fire').click();
    expect(await countGreen(page, '.screen')).toBe(0);
    await page.getByLabel('Colour of fire 2').fill('#00ff00');
    await button('Step one frame').click();
    // So young a flame is white but for its rim.
    await expect.poll(() => countGreen(page, '.screen')).toBeGreaterThan(0);
    await button('Add light').click();
    await page.getByLabel('Colour of light 3').fill('#00ff00');
    await button('Move light 3').press('Shift+ArrowLeft');
    await expect.poll(() => countGreen(page, '.screen')).toBeGreaterThan(500);
    await expectGreenFrom((await exported()).code);
    await button('New effect').click();
    await expect.poll(stored).toMatch(/"hasFluid":true.*"light".*"#00ff00"/);
  },
);

it('plays its gallery on a phone, with the server stopped', { tags: 'long' }, async () => {
  const viewport = page.viewportSize()!;
  onTestFinished(async () => {
    await once(server.listen(Number(new URL(origin).port), '127.0.0.1'), 'listening');
    await page.setViewportSize(viewport);
  });
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');
  server.close();
  server.closeAllConnections();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.reload();
  const tile = button('fountain');
  await tile.click();
  await button('Play').click();
  await expect.poll(liveCount).toBeGreaterThan(500);
  await button('Pause').click();
  await tile.locator('.is-drawn').waitFor();
  const shades = await tile
    .locator('canvas')
    .evaluate(
      (canvas: HTMLCanvasElement) =>
        new Set(canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data).size,
    );
  expect(shades).toBeGreaterThan(100);
  expect(await page.locator('#ui').evaluate((root) => root.scrollWidth)).toBe(360);
  expect(await axe()).toEqual([]);
});
