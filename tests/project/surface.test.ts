import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import * as engine from '../../src/engine/index.ts';
import * as gpu from '../../src/gpu/index.ts';
import * as stage from '../../src/stage/index.ts';
import { exportsOf } from '../support/exports.ts';

const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ending))
    .map((path) => join(folder, path));

it.each(Object.entries({ engine, gpu, stage }))(
  'every export of starwake/%s has a contract',
  (name, values) => {
    const exported = exportsOf(`src/${name}/index.ts`);
    expect([...exported.keys()]).toEqual(expect.arrayContaining(Object.keys(values)));
    expect([...exported].filter(([, contract]) => contract === '').map(([name]) => name)).toEqual(
      [],
    );
  },
);

it.each(['engine', 'gpu', 'stage'])(
  'the reference has every export of starwake/%s; `npm run api` remakes it',
  (name) => {
    const page = readFileSync(`docs/api/${name}.md`, 'utf8');
    const exported = [...exportsOf(`src/${name}/index.ts`).keys()];
    expect(exported.filter((each) => !page.includes(`\n### \`${each}\`\n`))).toEqual([]);
  },
);

it('the examples import nothing of ours but the entry points', () => {
  const code = filesIn('examples', '.ts').map((path) => readFileSync(path, 'utf8'));
  const imported = [...code.join('').matchAll(/from '(?!\.\/)(.*)'/g)].map((match) => match[1]);
  expect(new Set(imported)).toEqual(new Set(['starwake/engine', 'starwake/gpu', 'starwake/stage']));
});

/** Where an excerpt's names come from: the public surface first, and then the game. */
function listHomes(): Map<string, string> {
  const modules = [
    ...filesIn('src/view', '.ts'),
    ...filesIn('src/game', '.ts'),
    'src/content/perks/kit.ts',
    'src/gpu/index.ts',
    'src/engine/index.ts',
  ];
  return new Map(
    modules.flatMap((path) => [...exportsOf(path).keys()].map((name) => [name, resolve(path)])),
  );
}

/** A block with imports must stand alone. One without is an excerpt, and is given what it uses. */
function asModule(block: string, homes: Map<string, string>): string {
  if (/^(import |export .* from )/m.test(block)) return block;
  const imports = [...new Set(block.match(/\w+/g))]
    .filter((name) => homes.has(name) && !new RegExp(`(const|let|function) ${name}\\b`).test(block))
    .map((name) => `import { ${name} } from ${JSON.stringify(homes.get(name))};`);
  return `${imports.join('')} declare global { function draw(frameId: number): void }\n${block}`;
}

/** One with a path in `src` is compiled as if it lay there. The tutorials' blocks are run elsewhere. */
const CODE_BLOCK = /^```(?:ts|js|typescript|javascript)(?: title="(src\/.*?)")?\n(.*?)^```/gms;

it('the code in the manual compiles', () => {
  mkdirSync('reports', { recursive: true });
  const folder = mkdtempSync('reports/manual-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const homes = listHomes();
  const pages = filesIn('docs', '.md').filter((page) => !page.startsWith(join('docs', 'api')));
  const blocks = ['README.md', ...pages].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(CODE_BLOCK)].map(
      ([, path, block], i) =>
        [path ?? `${page.replaceAll(/\W/g, '-')}-${i + 1}.ts`, block!] as const,
    ),
  );
  for (const [name, block] of blocks) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), asModule(block, homes));
  }
  const config = {
    extends: '../../tsconfig.json',
    compilerOptions: {
      verbatimModuleSyntax: false,
      moduleDetection: 'force',
      rootDirs: ['.', '../..'],
    },
    // The game adds to `Signals` at its source, which must come before any block that does so by name.
    include: ['../../src/game', '.', '../../src/**/*.d.ts'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));

  expect(blocks.length).toBeGreaterThan(4);
  expect(spawnSync(`npx tsc -p ${folder}`, { shell: true, encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  });
});
