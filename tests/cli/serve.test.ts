import { once } from 'node:events';
import { existsSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { serveSite } from '../../scripts/browser/site.ts';
import { starwake } from './command.ts';

let site: Awaited<ReturnType<typeof serveSite>>;

beforeAll(async () => void (site = await serveSite()));
afterAll(() => site.close());

const run = (...args: string[]) => starwake('--no-open', ...args);

/** Sends the path as it is written; `fetch` would tidy it first. */
async function statusOf(path: string): Promise<number | undefined> {
  const [response] = (await once(get(site.url, { path }), 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

it('the server listens on loopback, and prints where', () => {
  expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*\/$/);
});

it('the server gives the page and the script that the page names, by a relative path', async () => {
  const page = await fetch(`${site.url}?seed=x`);
  expect(page.headers.get('content-type')).toMatch(/^text\/html/);
  const script = await fetch(
    new URL(/src="(\.\/[^"]+\.js)"/.exec(await page.text())![1]!, site.url),
  );
  expect(script.status).toBe(200);
  expect(script.headers.get('content-type')).toMatch(/javascript/);
  await script.arrayBuffer();
});

it.each([
  '/missing',
  '/assets/',
  '/../lib/cli.js',
  '/../../package.json',
  '/%2e%2e/%2e%2e/package.json',
  '/assets/..%2f..%2f..%2fpackage.json',
  '/..\\..\\package.json',
  '/%',
  '/%00',
])('%s is 404, and the server goes on', async (path) => {
  expect(await statusOf(path)).toBe(404);
  expect(await statusOf('/')).toBe(200);
});

it.each([
  ['bytes=0-8', 206],
  ['bytes=-5', 206],
  ['bytes=10-5', 416],
  ['bytes=99999999-', 416],
  ['pages=1-2', 200],
])('Range: %s is %i, and the server goes on', async (range, status) => {
  const response = await fetch(site.url, { headers: { range } });
  expect(response.status).toBe(status);
  expect(await response.text()).not.toContain('node_modules');
  expect(await statusOf('/')).toBe(200);
});

it.runIf(existsSync('/proc/self/fd'))('500 aborted downloads leave no file open', async () => {
  const sizeOf = (name: string) => statSync(`dist/site/assets/${name}`).size;
  const largest = readdirSync('dist/site/assets').sort((a, b) => sizeOf(b) - sizeOf(a))[0]!;
  for (let i = 0; i < 500; i++) {
    const [response] = await once(get(`${site.url}assets/${largest}`), 'response');
    (response as IncomingMessage).destroy();
  }
  const descriptors = `/proc/${site.pid}/fd`;
  const openCopies = () =>
    readdirSync(descriptors).filter((fd) => readlinkSync(`${descriptors}/${fd}`).endsWith(largest));
  await expect.poll(openCopies, { timeout: 30_000 }).toEqual([]);
  expect(await statusOf('/')).toBe(200);
});

it('a busy port gives status 1 and says what to do', () => {
  const { port } = new URL(site.url);
  expect(run('--port', port)).toMatchObject({
    status: 1,
    stderr: `starwake: Port ${port} is in use; choose another with --port.\n`,
  });
});

it.each([
  ['--fast'],
  ['--port', 'x'],
  ['--port', '65536'],
  ['--port'],
  ['--host', ''],
  ['sideways'],
])('a bad argument gives status 2: %s %s', (...args) => {
  expect(run(...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('error'),
  });
});

it('--version and --help give status 0', () => {
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--port') });
});
