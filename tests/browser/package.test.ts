// The package as its users get it: installed by npm, far from this checkout.

import { exec, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Browser } from 'playwright';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import treeKill from 'tree-kill';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { launchChromium } from '../../scripts/browser/chromium.ts';
import { draw, skip, takeOverFrames } from '../../scripts/browser/hand-crank.ts';
import { BUILD_ID } from '../../src/engine/index.ts';
import { Game } from '../support/game.ts';
import { countLit } from '../support/pixels.ts';
import { followTutorial } from '../support/tutorial.ts';

const root = mkdtempSync(join(tmpdir(), 'starwake-'));
const source = join(root, 'source');
const TSC = `"${resolve('node_modules/.bin/tsc')}" --ignoreConfig --noEmit --strict`;

/** A user's shell has none of what npm, git and the test runner have set for this process. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_(cache|registry|userconfig)$)|GIT_|INIT_CWD|NODE_ENV|VITEST)/i.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

const run = async (command: string, cwd: string) =>
  (await promisify(exec)(command, { cwd, env })).stdout;

const PROGRAM = `
import * as engine from 'starwake/engine';
import { createFrame } from 'starwake/gpu';
await engine.initPhysics();
engine.setInputSource({ sample: (input) => engine.setSteering(input, 1, 0) });
engine.startNewGame({ seed: 'installed' });
for (let frame = 0; frame <= 60; frame++) engine.gameLoopTick((frame * 1000) / 60);
console.log(engine.BUILD_ID, engine.game._simFrame, createFrame().kindNames[0]);
`;
const PRINTED = `${BUILD_ID} 60 dust`;

const declareSignal = (name: string) =>
  `declare module 'starwake/engine' { interface Signals { ${name}: true } }`;

/** It fails if the types are missing, loose, or closed to a signal of the user's. */
const TYPED_PROGRAM = `${PROGRAM}
${declareSignal('mine')}
engine.Sig.fire('mine');
engine.Sig.fire('theirs');
// @ts-expect-error
engine.Sig.fire('unheard of');
// @ts-expect-error
createFrame().burst('unheard of', 0, 0, 1);
`;

async function install(route: string, spec: string): Promise<void> {
  const project = join(root, route);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(project, 'main.js'), PROGRAM);
  writeFileSync(join(project, 'typed.ts'), TYPED_PROGRAM);
  writeFileSync(join(project, 'more.ts'), `import 'starwake/engine'; ${declareSignal('theirs')}`);
  writeFileSync(
    join(project, 'index.html'),
    '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  );
  await run(`npm install "${spec}"`, project);
}

/** A repository of the files as they are now, committed or not. Packing rebuilds, so not in place. */
async function copyCheckout(): Promise<void> {
  const listed = execSync('git ls-files -z --cached --others --exclude-standard', {
    encoding: 'utf8',
  });
  for (const path of listed.split('\0').filter(existsSync)) cpSync(path, join(source, path));
  const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  await run(`git init -q && git add . && ${git} commit -qnm test`, source);
}

/** It packs with this checkout's dependencies. The git route installs them afresh, for the same build. */
async function installTarball(): Promise<void> {
  // A lock file that is older than them keeps `npm run setup` from installing over them.
  utimesSync(join(source, 'package-lock.json'), 0, 0);
  symlinkSync(resolve('node_modules'), join(source, 'node_modules'), 'junction');
  const [{ filename }] = JSON.parse(await run('npm pack --json', source));
  await install('tarball', join(source, filename));
}

/** Any static host, with the folder deep under its root. */
async function host(folder: string): Promise<string> {
  const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/${folder}/`;
}

let browser: Browser;

async function newTab(): Promise<Game> {
  const game = new Game(await browser.newPage({ viewport: { width: 320, height: 180 } }));
  onTestFinished(() => game.close());
  return game;
}

async function expectToPlay(url: string): Promise<void> {
  const game = await newTab();
  await takeOverFrames(game.page);
  await game.page.goto(`${url}?autoplay&seed=installed&quality=low`);
  await game.ready();
  await skip(game.page, 10);
  await draw(game.page);
  expect((await game.status()).kills).toBeGreaterThan(0);
  await game.expectHealthy('webgl2');
}

beforeAll(async () => {
  await copyCheckout();
  await Promise.all([installTarball(), install('git', `git+${pathToFileURL(source).href}`)]);
  browser = await launchChromium('nothing');
}, 600_000);
afterAll(async () => {
  await browser?.close();
  // Windows holds a folder for a moment after the process that ran in it has ended.
  rmSync(root, { recursive: true, maxRetries: 10 });
});

describe('installed from the tarball', () => {
  const project = join(root, 'tarball');

  it('`npx starwake` serves a game that plays', async () => {
    // On Windows npx is a batch file, which only a shell can start.
    const npx = spawn('npx starwake --port 0 --no-open', { cwd: project, env, shell: true });
    onTestFinished(() => promisify<number>(treeKill)(npx.pid!));
    const [output] = await once(npx.stdout, 'data');
    await expectToPlay(/http:\S+/.exec(String(output))![0]);
  });

  it('its site plays from another host, under any path', async () => {
    await expectToPlay(await host('tarball/node_modules/starwake/dist/site'));
  });

  it.each(['nodenext', 'preserve'])(
    'both entry points have their types, for modules of %s',
    async (kind) => {
      expect(
        await run(`${TSC} --module ${kind} --lib es2023 typed.ts more.ts`, project).catch(
          ({ stdout }) => stdout,
        ),
      ).toBe('');
    },
  );

  it('both entry points run in a page built by Vite', async () => {
    await build({ root: project, base: './', logLevel: 'error', build: { minify: false } });
    const { page } = await newTab();
    const printed = page.waitForEvent('console');
    await page.goto(await host('tarball/dist'));
    expect((await printed).text()).toBe(PRINTED);
  });
});

describe.each(['tarball', 'git'])('installed from %s', (route) => {
  const project = join(root, route);

  it('both entry points run in Node', async () => {
    expect(await run('node main.js', project)).toBe(`${PRINTED}\n`);
  });

  it('it holds the licences, the manual and the examples', () => {
    const pages = readdirSync('docs').map((name) => `docs/${name}`);
    const wanted = [
      'LICENSE',
      'dist/site/licenses.txt',
      'dist/lib/licenses.txt',
      'examples',
      ...pages,
    ];
    const isMissing = (path: string) => !existsSync(join(project, 'node_modules/starwake', path));
    expect(wanted.filter(isMissing)).toEqual([]);
  });

  async function openTutorial(name: string): Promise<Game> {
    const page = join(project, `node_modules/starwake/docs/${name}.md`);
    const game = await newTab();
    await game.page.goto(await followTutorial(page, join(project, name)));
    await game.page.locator('canvas').waitFor();
    return game;
  }

  it('the first tutorial works as written', async () => {
    const game = await openTutorial('first-effect');
    const litOnTheLeft = async () => {
      const clip = { x: 0, y: 0, width: 60, height: 180 };
      return countLit(PNG.sync.read(await game.page.screenshot({ clip })), 131);
    };
    await game.page.getByRole('button').click();
    await game.page.mouse.move(20, 40);
    await expect.poll(litOnTheLeft).toBeGreaterThan(300);
    expect(game.complaints).toEqual([]);
  });

  it('the second tutorial works as written', async () => {
    const game = await openTutorial('first-game');
    await game.page.keyboard.down('KeyD');
    const score = () => game.page.evaluate(`import('/rules.js').then(({ hunt }) => hunt().score)`);
    await expect.poll(score).toBeGreaterThan(0);
    expect(countLit(PNG.sync.read(await game.page.screenshot()), 131)).toBeGreaterThan(200);
    expect(game.complaints).toEqual([]);
  });

  it('the command knows its version, and plays a run', async () => {
    expect(await run('npx starwake --version', project)).toBe(`${manifest.version}\n`);
    expect(JSON.parse(await run('npx starwake sim --steps 60 --json', project)).steps).toBe(60);
  });
});

it('git gives the very files that the tarball does', () => {
  const [tarball, git] = ['tarball', 'git'].map((route) =>
    readdirSync(join(root, route, 'node_modules/starwake/dist'), {
      recursive: true,
      withFileTypes: true,
    })
      .filter((entry) => entry.isFile())
      .map(
        ({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'latin1')] as const,
      ),
  );
  expect(git!.map(([name]) => name)).toEqual(tarball!.map(([name]) => name));
  expect(git!.filter(([, text], i) => text !== tarball![i]![1]).map(([name]) => name)).toEqual([]);
});
