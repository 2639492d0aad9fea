import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'vite';

const ROOT = join(import.meta.dirname, '..');

/**
 * Adds the Effect Lab and the format's JSON Schema to the site. The Lab is a build of its own: as a
 * second entry it would split the game's chunks, and keep in them what only the Lab calls.
 */
export function labPage(): Plugin {
  let outDir: string;
  return {
    name: 'lab-page',
    apply: 'build',
    configResolved: (config) => void (outDir = resolve(config.root, config.build.outDir, 'lab')),
    generateBundle() {
      const source = readFileSync(join(ROOT, 'src/gpu/effects/effect.schema.json'));
      this.emitFile({ type: 'asset', fileName: 'effect.schema.json', source });
    },
    // The service worker lists the site's files after this.
    async writeBundle() {
      await build({ configFile: join(ROOT, 'vite.config.ts'), mode: 'lab', build: { outDir } });
    },
  };
}
