import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import Slugger from 'github-slugger';
import { satisfies, subset } from 'semver';
import { expect, it } from 'vitest';
import lock from '../../package-lock.json' with { type: 'json' };
import manifest from '../../package.json' with { type: 'json' };

/** These ask for a newer Node than they use: `npm test` runs the first, and `npm run knip` the second. */
const OVERSTATED = ['node_modules/naga-wasm', 'node_modules/strip-json-comments'];

it('every locked package runs on every Node that `engines` admits', () => {
  const packages: Record<string, { engines?: object; optional?: boolean }> = lock.packages;
  const stricter = Object.entries(packages).filter(([, { engines, optional }]) => {
    const { node = '*' } = (engines ?? {}) as { node?: string };
    return !optional && !subset(manifest.engines.node, node);
  });
  expect(stricter.map(([path]) => path).filter((path) => !OVERSTATED.includes(path))).toEqual([]);
  expect(satisfies(process.version, manifest.engines.node)).toBe(true);
});

it('no npm script needs a Unix shell', () => {
  const unixOnly = /(^|&& )(\w+=|(rm|cp|mv|mkdir|cat|export|sh|bash) |\.\/)|[$';`]/;
  expect(Object.values(manifest.scripts).filter((script) => unixOnly.test(script))).toEqual([]);
});

const proseOf = (page: string) => readFileSync(page, 'utf8').replaceAll(/^```.*?^```/gms, '');

function anchorsOf(page: string): string[] {
  const slugger = new Slugger();
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map((heading) => slugger.slug(heading[1]!));
}

/** npm adds the first three to whatever `files` lists. */
const isPacked = (path: string) =>
  existsSync(path) &&
  ['README.md', 'LICENSE', 'package.json', ...manifest.files].includes(path.split('/')[0]!);

it('every link in the manual leads to a file and a heading that the package holds', () => {
  const pages = ['docs', 'docs/api'].flatMap((folder) =>
    readdirSync(folder).map((name) => `${folder}/${name}`),
  );
  const links = ['README.md', 'CHANGELOG.md', ...pages]
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
        page,
        path: file ? posix.join(posix.dirname(page), file) : page,
        anchor,
      })),
    );
  expect(links.length).toBeGreaterThan(30);
  expect(
    links.filter(
      ({ path, anchor }) => !isPacked(path) || (anchor && !anchorsOf(path).includes(anchor)),
    ),
  ).toEqual([]);
});
