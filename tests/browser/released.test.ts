// The examples and the manual's programs of each release, as they were, on today's package.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/browser/chromium.ts';
import { Game } from '../support/game.ts';
import { countLit } from '../support/pixels.ts';

const ROOT = 'tests/released/0.1.0';
const node = (...words: string[]) => execFileSync(process.execPath, words, { encoding: 'utf8' });

it('the programs of 0.1.0 compile, and its minimal game runs', () => {
  expect(node('node_modules/typescript/bin/tsc', '-p', 'tests/released')).toBe('');
  expect(node('--import', 'tsx', `${ROOT}/manual/engine.ts`)).toMatch(/^starpower [\da-f]{8}/);
});

it('the pages of 0.1.0 draw, with nothing in the console', async () => {
  const cacheDir = mkdtempSync(join(tmpdir(), 'starwake-'));
  const server = await createServer({ root: ROOT, cacheDir, server: { port: 0, watch: null } });
  const [browser] = await Promise.all([launchChromium('webgl2'), server.listen()]);
  onTestFinished(async () => {
    await Promise.all([browser.close(), server.close()]);
    rmSync(cacheDir, { recursive: true });
  });
  for (const name of ['manual', 'fireworks', 'shepherd']) {
    const game = new Game(await browser.newPage({ viewport: { width: 240, height: 160 } }));
    await game.page.addInitScript('delete Navigator.prototype.gpu');
    await game.page.goto(`${server.resolvedUrls!.local[0]}${name}/`);
    await expect.poll(async () => countLit(await game.picture(), 131)).toBeGreaterThan(20);
    expect(game.complaints, name).toEqual([]);
    await game.close();
  }
});
