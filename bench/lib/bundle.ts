import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { FAST_OUTPUT } from '../../scripts/fast-output.ts';

/** The project's folder. */
export const ROOT = join(import.meta.dirname, '../..');

/** A module and all that it imports as one minified script, as the game is built or as Vite's defaults would. */
export async function bundle(
  entry: string,
  format: 'es' | 'iife',
  goal: 'fast' | 'small' = 'fast',
): Promise<{ script: string; styles: string }> {
  const built = await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: join(ROOT, entry), name: 'bench', formats: [format], cssFileName: 'page' },
      rolldownOptions: {
        external: [/^node:/],
        output: {
          ...(goal === 'fast' ? FAST_OUTPUT : { minify: true, comments: false }),
          codeSplitting: false,
        },
      },
    },
  });
  const files = [built].flat().flatMap((result) => ('output' in result ? result.output : []));
  return {
    script: files.map((file) => (file.type === 'chunk' ? file.code : '')).join(''),
    styles: files.map((file) => (file.type === 'asset' ? String(file.source) : '')).join(''),
  };
}

/** Thousands of bytes, once gzipped. */
export function gzippedKb(content: string | Buffer): number {
  return gzipSync(content).length / 1000;
}

/** A fresh instance of a bundled module. It is read from a file, which tsx leaves as it is. */
export async function importScript<Module>(script: string): Promise<Module> {
  const folder = mkdtempSync(join(tmpdir(), 'starwake-bench-'));
  const file = join(folder, 'bundle.mjs');
  writeFileSync(file, script);
  try {
    return (await import(pathToFileURL(file).href)) as Module;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
