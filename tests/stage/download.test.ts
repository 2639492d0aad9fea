import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { expect, it } from 'vitest';

/** Bundles a program against the built package, as a user's Vite would. */
async function bundle(program: string): Promise<{ first: string; all: string }> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    plugins: [
      {
        name: 'program',
        resolveId: (id) => (id === 'program' ? `${process.cwd()}/program.js` : undefined),
        load: (id) => (id.endsWith('/program.js') ? program : undefined),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'program' } },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');
  const entry = chunks.find(({ isEntry }) => isEntry)!;
  const first = chunks.filter((one) => one === entry || entry.imports.includes(one.fileName));
  const codeOf = (some: typeof chunks): string => some.map(({ code }) => code).join('');
  return { first: codeOf(first), all: codeOf(chunks) };
}

const kilobytes = (code: string): number => gzipSync(code).length / 1000;

it('a stage adds under 20 kB to the renderer, fetches its profiler later, and never a run', async () => {
  const gpu = await bundle(`import * as gpu from 'starwake/gpu'; window.gpu = gpu;`);
  const { first, all } = await bundle(
    `import { createStage, EFFECTS } from 'starwake/stage'; (await createStage()).play(EFFECTS.campfire);`,
  );
  expect(kilobytes(first) - kilobytes(gpu.first)).toBeLessThan(20);
  expect(kilobytes(first)).toBeLessThan(90);
  for (const ofTheProfiler of ['Copy report', 'gpuSpans']) {
    expect(first).not.toContain(ofTheProfiler);
    expect(all).toContain(ofTheProfiler);
  }
  expect(all).not.toContain('spawnBurst');
  for (const ofARun of ['rapier', '_simFrame', 'playerBullets']) expect(all).not.toContain(ofARun);
});
