import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const read = (path: string) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const licenceOf = (name: string) => read(`node_modules/${name}/LICENSE`).trim();

it.each(['site', 'lib'])('dist/%s carries our licence', (build) => {
  expect(read('LICENSE')).toMatch(/^MIT License\n\nCopyright \(c\) the Starwake authors\n/);
  expect(read(`dist/${build}/licenses.txt`)).toContain(read('LICENSE'));
});

it('the site links to the whole licence of each package that it bundles, and of no other', () => {
  const notices = read('dist/site/licenses.txt');
  const inWorker = [...read('dist/site/sw.js').matchAll(/workbox:([\w-]+):/g)].map(
    ([, part]) => `workbox-${part}`,
  );
  expect(inWorker).toContain('workbox-precaching');
  const bundled = ['@dimforge/rapier2d-compat', '@fontsource-variable/oxanium', 'workbox-window'];
  for (const name of [...bundled, ...inWorker]) {
    expect(notices).toContain(`\n${name} `);
    expect(notices).toContain(licenceOf(name));
  }
  expect(notices).toMatch(/^valibot .*^vite /ms);
  expect(notices).not.toMatch(/^commander /m);
  expect(read('dist/site/index.html')).toContain('<link rel="license" href="./licenses.txt">');
});

it('the library carries the licence of each package whose code it holds', () => {
  const modules = readdirSync('dist/lib')
    .join()
    .matchAll(/node_modules-([^-]+)/g);
  const noticed = read('dist/lib/licenses.txt').matchAll(/^=+\n\n(?!rolldown )(\S+)/gm);
  const namesOf = (matches: Iterable<string[]>) => new Set([...matches].map(([, name]) => name));
  expect(namesOf(noticed)).toEqual(namesOf(modules));
  expect(read('dist/lib/licenses.txt')).toContain('valibot');
});
