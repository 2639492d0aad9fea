import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { crank, draw } from '../../scripts/browser/hand-crank.ts';
import { PLAIN, useBrowser } from '../support/browser.ts';
import { catchUp, showAfter } from '../support/frames.ts';
import type { Game } from '../support/game.ts';

/** A name for the test's own server that is not `localhost`, and so is not a secure context. */
const LAN_HOST = 'lan.test';
const open = useBrowser('nothing', [
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
  '--no-proxy-server',
]);
const FOLDER = '/games/starwake';
const built = (path: string): string => readFileSync(`dist/site/${path}`, 'utf8');

let game: Game;
let server: Server;
let origin: string;
/** Files that are served in place of the build's. */
let replaced: Record<string, string>;

/** A host as strict as any: the game is in a sub-folder, and may use its own origin and wasm alone. */
beforeEach(async () => {
  const files = sirv('dist/site', { dev: true });
  replaced = {};
  server = createServer((request, response) => {
    const path = request.url!.split('?')[0]!;
    response.setHeader(
      'Content-Security-Policy',
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
    );
    // A frame without an origin of its own fetches modules as a stranger.
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (path in replaced) {
      response.setHeader('Content-Type', path.endsWith('.js') ? 'text/javascript' : 'text/html');
      return void response.end(replaced[path]);
    }
    request.url = path.startsWith(FOLDER) ? path.slice(FOLDER.length) : '/nowhere';
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});

function stopServer(): void {
  server.close();
  server.closeAllConnections();
}

afterEach(async () => {
  stopServer();
  await game?.close();
});

it('the title needs at most 200 kB, gzipped', () => {
  const linked = [...built('index.html').matchAll(/"\.\/(assets\/[^"]+)"/g)].map(
    (match) => match[1]!,
  );
  const fonts = linked
    .flatMap((path) => built(path).match(/[\w-]+\.woff2/g) ?? [])
    .map((name) => `assets/${name}`);
  const sizes = ['index.html', ...linked, ...fonts].map(
    (path) => gzipSync(readFileSync(`dist/site/${path}`)).length,
  );
  expect([linked.length > 1, fonts.length > 0]).toEqual([true, true]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(200_000);
});

it(
  'installs, lets an update wait through a run and a reload, and plays with the server stopped',
  { tags: 'long' },
  async () => {
    game = await open(`renderer=webgl2&${PLAIN}`, {
      url: `${origin}${FOLDER}/`,
      byHand: true,
      serviceWorkers: 'allow',
    });
    const { page } = await game.ready();
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe('activated');
    const session = await page.context().newCDPSession(page);
    const { errors, manifest } = await session.send('Page.getAppManifest');
    expect([errors, manifest.startUrl]).toEqual([[], `${origin}${FOLDER}/`]);

    await page.keyboard.press('Enter');
    await catchUp(page);
    const hash = await game.hash();
    replaced[`${FOLDER}/index.html`] = '<title>The next release</title>';
    replaced[`${FOLDER}/sw.js`] = built('sw.js').replace(
      /(index\.html.,\s*.?revision.?:\s*.)/,
      '$1next',
    );
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect
      .poll(() => game.notices())
      .toEqual([expect.stringContaining('An update is ready')]);
    expect([(await game.status()).phase, await game.hash()]).toEqual(['playing', hash]);

    stopServer();
    await page.goto(`${page.url()}&seed=offline`);
    await page.keyboard.press('Enter');
    await game.ready();
    await crank(page, 0.2, 20);
    expect((await game.status()).simFrame).toBeGreaterThan(0);
    await game.expectHealthy('webgl2');

    const next = await page.context().newPage();
    const url = page.url();
    await page.close();
    await expect
      .poll(async () => {
        await next.goto('about:blank');
        await next.goto(url, { waitUntil: 'domcontentloaded' });
        return next.title();
      })
      .toBe('The next release');
  },
);

it('plays in a sandboxed frame, which blocks storage, and says once that nothing is saved', async () => {
  const source = `${FOLDER}/?renderer=webgl2&${PLAIN}&quality=low`;
  replaced['/portal'] =
    `<link rel="icon" href="${FOLDER}/icon.svg"><iframe sandbox="allow-scripts" width="440" height="240" src="${source}"></iframe>`;
  game = await open('', { url: `${origin}/portal`, serviceWorkers: 'allow' });
  const frame = game.page.frames()[1]!;
  await frame.getByRole('button', { name: 'Launch' }).click();
  await expect
    .poll(() => frame.evaluate(() => window.starwake.status().simFrame))
    .toBeGreaterThan(0);
  await game.page.keyboard.press('Escape');
  await frame.getByRole('button', { name: 'Resume' }).waitFor();

  expect(await frame.locator('.toast').allTextContents()).toEqual([
    expect.stringContaining('not being saved'),
  ]);
  expect(await frame.evaluate(() => window.starwake.status().errors)).toBe(0);
});

it('over plain HTTP and the strict policy, every screen works and asks nothing of another origin', async () => {
  const site = origin.replace('127.0.0.1', LAN_HOST);
  const origins = new Set<string>();
  game = await open(`renderer=webgpu&${PLAIN}`, {
    url: `${site}${FOLDER}/`,
    byHand: true,
    serviceWorkers: 'allow',
    async prepare(page) {
      page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
      await page.addInitScript(`window.violations = [];
        addEventListener('securitypolicyviolation', (event) => violations.push(event.effectiveDirective));`);
    },
  });
  const { page } = await game.ready();
  expect((await game.status()).reason).toContain('WebGPU needs HTTPS');
  for (const name of ['Hangar', 'Codex', 'Settings']) {
    await game.press(name);
    await draw(page);
    await game.dialog(name).waitFor();
    await game.press('Back');
  }
  await page.keyboard.press('Enter');
  await page.evaluate(() => window.starwake.state.choices().owedOffers.push('level'));
  await showAfter(page, 1);
  await game.dialog('Level up').waitFor();
  await page.keyboard.press('Digit1');
  await game.doomShip();
  await showAfter(page, 1.5);
  await game.dialog('Ship lost').waitFor();
  await game.saveCapture();

  expect([await page.evaluate('violations'), [...origins]]).toEqual([[], [site]]);
  await game.expectHealthy('webgl2');
  // The policy is in force, and a breach of it would have been heard.
  await page.evaluate(() => document.body.setAttribute('style', 'color: red'));
  await expect.poll(() => page.evaluate('violations')).toEqual(['style-src-attr']);
});
