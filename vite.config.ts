import { defineConfig, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { buildId } from './scripts/build-id.ts';
import { wgsl } from './scripts/wgsl.ts';

const site: UserConfig = {
  base: './',
  // Rapier is one large chunk, which loads behind the title.
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 4000 },
};

const library: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/lib',
    minify: false,
    lib: {
      entry: { engine: 'src/engine/index.ts', gpu: 'src/gpu/index.ts', cli: 'src/cli/main.ts' },
      formats: ['es'],
    },
    rolldownOptions: { external: [/^node:/, ...Object.keys(manifest.dependencies)] },
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [wgsl(), buildId()],
  ...(mode === 'library' ? library : site),
}));
