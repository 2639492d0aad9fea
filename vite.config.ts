import { defineConfig, type PluginOption, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };
import { bakedAtlas } from './scripts/baked-atlas.ts';
import floor from './scripts/browser-floor.json' with { type: 'json' };
import { buildId } from './scripts/build-id.ts';
import { FAST_OUTPUT } from './scripts/fast-output.ts';
import { labPage } from './scripts/lab-page.ts';
import { notices } from './scripts/notices.ts';
import { streamedRapier } from './scripts/streamed-rapier.ts';

const target = Object.entries(floor).map(([browser, version]) => browser + version);

/** What Workbox puts into the service worker, which it bundles by itself. */
const IN_SERVICE_WORKER = ['core', 'precaching', 'routing', 'strategies'].map(
  (part) => `workbox-${part}`,
);

const installable = (): PluginOption =>
  VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Starwake',
      short_name: 'Starwake',
      description: 'A survivors-like in space, where speed is a weapon.',
      display: 'fullscreen',
      theme_color: '#05060f',
      background_color: '#05060f',
      categories: ['games'],
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,txt,webp,wasm}'],
      maximumFileSizeToCacheInBytes: 5_000_000,
      // The page is the same whatever its query asks, and no other path is the game's.
      ignoreURLParametersMatching: [/^/],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });

const site: UserConfig = {
  base: './',
  build: {
    target,
    outDir: 'dist/site',
    // The large chunks load behind the title.
    chunkSizeWarningLimit: 1000,
    // A strict Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: { output: FAST_OUTPUT },
  },
};

const lab: UserConfig = {
  ...site,
  root: 'lab',
  publicDir: false,
  build: { ...site.build, outDir: '../dist/site/lab', emptyOutDir: true },
};

/** A module from outside `src` is named by its whole path, which differs from machine to machine. */
const withinProject = (name: string): string =>
  name.replace(/^.*(?=node_modules|package\.json)/, '');

const library: UserConfig = {
  publicDir: false,
  build: {
    target,
    outDir: 'dist/lib',
    minify: false,
    lib: {
      entry: {
        engine: 'src/engine/index.ts',
        gpu: 'src/gpu/index.ts',
        stage: 'src/stage/index.ts',
        cli: 'src/cli/main.ts',
      },
      formats: ['es'],
    },
    rolldownOptions: {
      // With valibot inside, a page can import the renderer and the stage with no bundler.
      external: [
        /^node:/,
        ...Object.keys(manifest.dependencies).filter((name) => name !== 'valibot'),
      ],
      output: {
        ...FAST_OUTPUT,
        minify: false,
        // A file for each module, so that a user's bundler can leave out whole ones.
        preserveModules: true,
        preserveModulesRoot: 'src',
        entryFileNames: ({ name }) => `${withinProject(name).replaceAll(/\W+/g, '-')}.js`,
      },
    },
  },
};

export default defineConfig(({ mode }) => {
  if (mode === 'library') return { ...library, plugins: [buildId(), notices()] };
  if (mode === 'lab') return { ...lab, plugins: [buildId(), notices()] };
  return {
    ...site,
    plugins: [
      buildId(),
      bakedAtlas(),
      streamedRapier(),
      notices(IN_SERVICE_WORKER),
      labPage(),
      installable(),
    ],
  };
});
