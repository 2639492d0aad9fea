import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, resolveConfig } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import floor from '../../scripts/browser-floor.json' with { type: 'json' };

interface Report {
  diagnostics: { filename: string; code: string }[];
}

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What a linter prints in a project that has our settings, and only these files. */
function runOn(files: [string, string][], linter: string, ...args: string[]): string {
  const copy = mkdtempSync(join(tmpdir(), 'starwake-lint-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of ['.oxlintrc.json', 'biome.jsonc', 'package.json', 'scripts'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  for (const [path, text] of files) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), text);
  }
  const command = [join(ROOT, 'node_modules', linter), ...args];
  return spawnSync(process.execPath, command, { cwd: copy, encoding: 'utf8' }).stdout;
}

/** The files that the tests have given, by path and text. The linter is run once, over them all. */
const FILES: [string, string][] = [];
let report: Report | undefined;

function rulesBrokenBy(path: string): string[] {
  report ??= JSON.parse(runOn(FILES, 'oxlint/bin/oxlint', '--format=json', 'src')) as Report;
  return report.diagnostics
    .filter(({ filename }) => normalizePath(filename) === path)
    .map(({ code }) => code);
}

/** A test that each of the files breaks just these rules. */
function itLints(title: string, files: [string, string][], rules: string[]): void {
  FILES.push(...files);
  it(title, () => {
    for (const [path, text] of files)
      expect.soft(rulesBrokenBy(path), `${path}: ${text}`).toEqual(rules);
  });
}

/** The same for lines, each as a file of its own in its folder. */
function itLintsLines(title: string, samples: [string, string][], rules: string[]): void {
  const files = samples.map(([folder, line], i): [string, string] => [
    `src/${folder}/sample-${FILES.length + i}.ts`,
    line,
  ]);
  itLints(title, files, rules);
}

const importing = (pairs: [string, string][]): [string, string][] =>
  pairs.map(([folder, path]) => [folder, `import { a } from '${path}'; export const b = a;`]);

const DETERMINISTIC = [
  'game',
  'game/weapons',
  'content/weapons/a',
  'engine/core/math',
  'engine/player',
  'engine/physics',
];

const evaluating = (expressions: string[], folders = DETERMINISTIC): [string, string][] =>
  folders.flatMap((folder) =>
    expressions.map((expression): [string, string] => [folder, `export const a = ${expression};`]),
  );

describe('the linter', () => {
  itLintsLines(
    'rejects each import that crosses a layer the wrong way',
    importing([
      ['gpu', '../engine/index.ts'],
      ['gpu/webgl2', '../../view/a.ts'],
      ['engine', '../game/a.ts'],
      ['engine/vfx', '../../gpu/a.ts'],
      ['engine/vfx', '../run/loop.ts'],
      ['engine/core', '../player/states.ts'],
      ['engine/core/math', '../../platform/storage.ts'],
      ['gpu', '../stage/a.ts'],
      ['stage', '../ui/a.ts'],
      ['stage', '../engine/index.ts'],
      ['game', '../ui/a.ts'],
      ['engine', '../content/a.ts'],
      ['game', '@dimforge/rapier2d-compat'],
      ['view', '../ui/a.ts'],
      ['view', '../gpu/frame/a.ts'],
      ['ui', '../gpu/a.ts'],
      ['ui', '../view/a.ts'],
      ['cli', '../app/a.ts'],
    ]),
    ['eslint(no-restricted-imports)'],
  );

  itLintsLines(
    'holds the systems to their order, below the content, and all of Starwake to the entry point',
    importing([
      ['game/combat', '../weapons/a.ts'],
      ['game/run', '../../content/index.ts'],
      ['game/run', '../rules.ts'],
      ['game/unlisted', '../lists.ts'],
      ['game/weapons', '../horde/bodies.ts'],
      ['content/weapons/a', '../../../view/brush.ts'],
      ['game', '../content/looks.ts'],
      ...['game', 'content', 'view', 'ui'].map((folder): [string, string] => [
        folder,
        '../engine/core/clock.ts',
      ]),
    ]),
    ['starwake(layers)'],
  );

  itLints(
    'rejects a cycle of imports',
    [
      ['src/app/a.ts', "import { b } from './b.ts'; export const a = [b];"],
      ['src/app/b.ts', "import { a } from './a.ts'; export const b = [a];"],
    ],
    ['import(no-cycle)'],
  );

  itLintsLines(
    'rejects Math.random and the built-in transcendental functions in rules',
    evaluating(
      'random sin cos tan asin acos atan atan2 pow exp log log2 hypot cbrt tanh'
        .split(' ')
        .map((name) => `Math.${name}`),
    ),
    ['eslint(no-restricted-properties)'],
  );

  itLintsLines(
    'rejects the exponent operator in rules',
    evaluating(['2 ** 0.5', '({ x: 2 }).x **= 2']),
    ['starwake(no-exponent-operator)'],
  );

  itLintsLines(
    'rejects the wall clock, timers and the page in rules',
    evaluating([
      'Date.now()',
      'performance.now()',
      'crypto',
      'window',
      'document',
      'navigator',
      'localStorage',
      'setTimeout',
      'setInterval',
      'requestAnimationFrame',
    ]),
    ['eslint(no-restricted-globals)'],
  );

  itLintsLines(
    'accepts what each layer is allowed',
    [
      ...importing([
        ['game', '../engine/index.ts'],
        ['game', '../content/index.ts'],
        ['game/weapons', '../horde/index.ts'],
        ['content/weapons/a', '../../../game/weapons/kit.ts'],
        ['engine/run', '../player/index.ts'],
        ['view', '../gpu/index.ts'],
        ['ui', '../view/art/a.ts'],
        ['cli', '../game/a.ts'],
      ]),
      ...evaluating(['Math.sqrt(Math.PI)']),
      ...evaluating(['Math.sin(Math.random()) ** performance.now()'], ['view']),
    ],
    [],
  );
});

describe('the browser floor', () => {
  itLintsLines(
    'rejects a newer global, static method or member',
    evaluating(
      [
        'new CloseWatcher()',
        'scheduler.yield()',
        'AbortSignal.any([])',
        'URL.parse("a:")',
        'document.startViewTransition()',
        'navigator.wakeLock.request()',
        'document.body.showPopover()',
        'document.body.ariaBrailleLabel',
      ],
      ['ui'],
    ),
    ['starwake(browser-floor)'],
  );

  itLintsLines(
    'accepts what the floor has, and what the code allows to be absent',
    evaluating(
      [
        'AbortSignal.timeout(1)',
        'document.body.ariaLabel',
        'navigator.wakeLock?.request()',
        'document.startViewTransition?.()',
        'typeof CloseWatcher',
        '[1].map((scheduler) => scheduler)',
      ],
      ['ui'],
    ),
    [],
  );

  it('rejects newer styles, unless they are under @supports', () => {
    const newer = [
      'a { top: anchor(top) }',
      'a { field-sizing: content }',
      'a:popover-open { top: 0 }',
      '@starting-style { a { top: 0 } }',
    ];
    const safe = [
      'a:has(b) { & i { color: color-mix(in srgb, red, blue) } }',
      '@supports (field-sizing: content) { a { field-sizing: content } }',
    ];
    const samples = [...newer, ...safe];
    const files = samples.map((css, i): [string, string] => [`src/sample-${i}.css`, css]);
    const output = runOn(files, '@biomejs/biome/bin/biome', 'lint', '--reporter=github');
    expect(samples.filter((_, i) => output.includes(`sample-${i}.css`))).toEqual(newer);
  });

  it('is the target of both builds, and what the manual states', async () => {
    for (const mode of ['production', 'library']) {
      const { build } = await resolveConfig({ mode }, 'build');
      expect(build.target).toEqual(Object.entries(floor).map((entry) => entry.join('')));
      expect(build.cssTarget).toEqual(build.target);
    }
    expect(readFileSync('docs/compatibility.md', 'utf8')).toContain(
      `Chrome or Edge ${floor.chrome}, Firefox ${floor.firefox} or Safari ${floor.safari}`,
    );
  });
});
