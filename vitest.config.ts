import { playwright } from '@vitest/browser-playwright';
import type { LaunchOptions } from 'playwright';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { bakedAtlas } from './scripts/baked-atlas.ts';
import { launchOptions } from './scripts/browser/chromium.ts';
import { buildId } from './scripts/build-id.ts';

type Project = TestProjectInlineConfiguration;
type Files = { include: string[]; exclude?: string[] };

const PLAYS_RUNS = 'tests/{game,view}/**/*.test.ts';
const IN_PAGE = 'tests/**/*.browser.test.ts';
const ON_THE_BUILD = 'tests/browser/**/*.test.ts';
/** It needs the machine to itself. */
const READS_GPU_TIMERS = 'tests/browser/diagnostics.test.ts';

/** Thrown, the advice would be buried in Vitest's report of a failed start. */
function launchOptionsOrExit(): LaunchOptions {
  try {
    return launchOptions('webgpu');
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}

// Vitest leaves one core free of these. The in-page tests, which run beside them, take it.
const IN_NODE = { testTimeout: 60_000 };
const IN_CHROMIUM = { testTimeout: 120_000, hookTimeout: 120_000 };

/**
 * Each test of a run starts a new one, so they can share the loaded and optimised rules. Node loads
 * those itself: behind Vite's getters they run at half the speed.
 */
const RUNS: Project = {
  test: {
    name: 'runs',
    include: [PLAYS_RUNS],
    exclude: [IN_PAGE],
    ...IN_NODE,
    isolate: false,
    execArgv: ['--import', 'tsx'],
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
};

const IN_A_PAGE: Project = {
  extends: true,
  optimizeDeps: {
    include: [
      'wgpu-matrix',
      'idb-keyval',
      'image-dimensions',
      'uint8array-extras',
      'pixi.js',
      'valibot',
      '@dimforge/rapier2d-compat',
    ],
  },
  test: {
    name: 'in-page',
    include: [IN_PAGE],
    ...IN_CHROMIUM,
    browser: {
      enabled: true,
      // These share one GPU process, and one that kept it busy would make another's device miss its deadline.
      fileParallelism: false,
      headless: true,
      screenshotFailures: false,
      provider: playwright({
        // Read only if this project runs, so that the Node tests need no browser.
        get launchOptions() {
          return launchOptionsOrExit();
        },
      }),
      instances: [{ browser: 'chromium' }],
    },
  },
};

/** A software GPU takes every core that it can get, so these projects take turns. Loading takes only one. */
function onTheBuild(name: string, files: Files, turn: number): Project {
  const expect = { poll: { timeout: 60_000, interval: 100 } };
  const inTurn = { maxWorkers: 2, sequence: { groupOrder: turn } };
  return { extends: true, test: { name, ...files, ...IN_CHROMIUM, ...inTurn, expect } };
}

export default defineConfig({
  plugins: [buildId(), bakedAtlas()],
  test: {
    tags: [{ name: 'long', description: 'Left to `npm run test:long`.' }],
    globalSetup: 'tests/support/build.ts',
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: [PLAYS_RUNS, IN_PAGE, ON_THE_BUILD],
          ...IN_NODE,
        },
      },
      RUNS,
      IN_A_PAGE,
      onTheBuild('production', { include: [ON_THE_BUILD], exclude: [READS_GPU_TIMERS] }, 1),
      onTheBuild('production-timers', { include: [READS_GPU_TIMERS] }, 2),
    ],
  },
});
