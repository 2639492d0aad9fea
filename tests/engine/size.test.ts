import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { bundle, gzippedKb } from '../../bench/lib/bundle.ts';

it.each([
  ['lerp', 1],
  ['gameLoopTick, setRules, startNewGame, Sig', 12],
])('a program that takes %s from the built package is under %d kB gzipped', async (names, kb) => {
  mkdirSync('reports', { recursive: true });
  const folder = mkdtempSync('reports/size-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const entry = join(folder, 'main.js');
  writeFileSync(entry, `export { ${names} } from 'starwake/engine';`);
  expect(gzippedKb((await bundle(entry, 'es', 'small')).script)).toBeLessThan(kb);
});
